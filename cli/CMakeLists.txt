cubelens_layer(cli)

cubelens_library(cubelens_terminal
    SOURCES cube_argument.cpp drawing.cpp solve_options.cpp
    PUBLIC cubelens_console nlohmann_json::nlohmann_json)

# The main program links neither OpenCV nor Qt, whose start-up would take ten times as long as a solve.
add_executable(cubelens main.cpp batch.cpp cube_commands.cpp solve_command.cpp compare_command.cpp
                        tables_command.cpp play_command.cpp line_editor.cpp)
target_link_libraries(cubelens PRIVATE cubelens_terminal $<TARGET_NAME_IF_EXISTS:PkgConfig::editline>)

if(CUBELENS_SCANNER)
    add_executable(cubelens-scan scan_main.cpp scan_command.cpp scan_report.cpp profile_commands.cpp follow_command.cpp
        reconstruct_command.cpp
                                 guide_command.cpp camera_command.cpp live_scan.cpp)
    target_link_libraries(cubelens-scan PRIVATE cubelens_terminal cubelens_workflow cubelens_sources)
endif()
