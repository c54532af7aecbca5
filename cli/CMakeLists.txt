cubelens_layer(cli)

cubelens_library(cubelens_terminal
    SOURCES command.cpp cube_argument.cpp drawing.cpp reporter.cpp solve_options.cpp
    PUBLIC cubelens_solver nlohmann_json::nlohmann_json
    PRIVATE CLI11::CLI11)
target_compile_definitions(cubelens_terminal PRIVATE CUBELENS_VERSION="${PROJECT_VERSION}")

# The main program links neither OpenCV nor Qt, whose start-up would take ten times as long as a solve.
add_executable(cubelens main.cpp batch.cpp cube_commands.cpp solve_command.cpp
    compare_command.cpp tables_command.cpp
                        play_command.cpp face_prompts.cpp line_editor.cpp)
target_link_libraries(cubelens PRIVATE cubelens_terminal PkgConfig::editline)

if(CUBELENS_SCANNER)
    add_executable(cubelens-scan scan_main.cpp scan_command.cpp scan_report.cpp profile_commands.cpp follow_command.cpp
                                 camera_command.cpp live_scan.cpp)
    target_link_libraries(cubelens-scan PRIVATE cubelens_terminal cubelens_scanner cubelens_sources)
endif()
