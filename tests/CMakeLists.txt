cubelens_layer(tests)

find_package(GTest REQUIRED)
include(GoogleTest)

cubelens_library(cubelens_test_support
    SOURCES support/scratch.cpp support/$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp
    PUBLIC cubelens_store GTest::gmock)
target_compile_definitions(cubelens_test_support PUBLIC
    CUBELENS_SAMPLES="${PROJECT_SOURCE_DIR}/samples" CUBELENS_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")

set(patience 300)
if(CUBELENS_SANITIZE)
    set(patience 1800)
endif()

# cubelens_tests(NAME SOURCES file... LIBRARIES target... [PROPERTIES name value...])
function(cubelens_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;PROPERTIES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE cubelens_test_support nlohmann_json::nlohmann_json ${ARG_LIBRARIES})
    # Test code itself needs no optimising, and builds twice as fast without.
    target_compile_options(${name} PRIVATE -O0)
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT ${patience} ${ARG_PROPERTIES})
endfunction()

cubelens_tests(solver-tests
    SOURCES platform/store_test.cpp platform/table_cache_test.cpp
            solver/cube_test.cpp solver/notation_test.cpp solver/solve_test.cpp
            solver/tables_test.cpp solver/methods_test.cpp solver/search_test.cpp solver/last_layer_test.cpp
            solver/big_cube_test.cpp solver/course_test.cpp solver/pasted_test.cpp solver/robot_test.cpp
            solver/goals_test.cpp solver/review_test.cpp
            cli/cube_commands_test.cpp
    LIBRARIES GTest::gtest_main)
add_dependencies(solver-tests programs)

cubelens_tests(library-tests SOURCES bindings/library_test.cpp LIBRARIES cubelens_c GTest::gtest_main)

add_executable(stress bench/stress.cpp)
target_link_libraries(stress PRIVATE cubelens_store)

if(NOT CUBELENS_SCANNER)
    return()
endif()

target_sources(library-tests PRIVATE bindings/scan_library_test.cpp)
target_link_libraries(library-tests PRIVATE cubelens_c_scan opencv_imgproc opencv_imgcodecs)

set(scanning cubelens_workflow cubelens_sources cubelens_renderer opencv_imgproc)
cubelens_tests(scanner-tests
    SOURCES calibration/profile_test.cpp scanner/decode_test.cpp scanner/locate_test.cpp scanner/session_test.cpp
            scanner/read_test.cpp scanner/corner_test.cpp scanner/follow_test.cpp scanner/network_test.cpp
            scanner/hard_light_test.cpp scanner/big_cube_test.cpp scanner/mishap_test.cpp cli/scan_command_test.cpp
            scanner/wild_test.cpp
    LIBRARIES ${scanning} GTest::gtest_main opencv_imgcodecs)
add_dependencies(scanner-tests programs)

# The rest start Linux's tools, or stand in for its devices.
if(WIN32)
    return()
endif()

target_sources(scanner-tests PRIVATE platform/media_test.cpp)
target_link_libraries(scanner-tests PRIVATE cubelens_training PkgConfig::lcms PkgConfig::heif)

add_library(stand-in-camera MODULE support/camera/calls.cpp support/camera/node.cpp support/camera/sensor.cpp)
target_link_libraries(stand-in-camera PRIVATE cubelens_sources opencv_imgproc opencv_imgcodecs ${CMAKE_DL_LIBS})
target_compile_options(stand-in-camera PRIVATE -U_FORTIFY_SOURCE)
set_target_properties(stand-in-camera PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_library(no-hevc MODULE support/no_hevc.cpp)
target_link_libraries(no-hevc PRIVATE PkgConfig::heif)
set_target_properties(no-hevc PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(with_camera ENVIRONMENT LD_PRELOAD=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/libstand-in-camera.so)

cubelens_tests(workflow-tests
    SOURCES workflow/checking_test.cpp workflow/aiming_test.cpp workflow/draft_test.cpp workflow/guiding_test.cpp
            workflow/learning_test.cpp
            workflow/model_test.cpp workflow/straying_test.cpp workflow/shelf_test.cpp workflow/tuning_test.cpp
            workflow/watching_test.cpp workflow/workflow_test.cpp workflow/reconstruction_test.cpp
            workflow/timer_test.cpp
    LIBRARIES ${scanning} GTest::gtest_main)
add_dependencies(workflow-tests programs film-cuber)

cubelens_tests(camera-tests
    SOURCES platform/camera_test.cpp
    LIBRARIES ${scanning} GTest::gtest_main
    PROPERTIES ${with_camera})
add_dependencies(camera-tests stand-in-camera programs)

if(CUBELENS_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    # CMake puts this before each test's command, which gives it a display of its own.
    set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    cubelens_tests(window-tests
        SOURCES gui/driver.cpp gui/window_workflow_test.cpp gui/window_test.cpp gui/window_camera_test.cpp
                gui/window_straying_test.cpp gui/window_guide_test.cpp gui/window_looks_test.cpp
                gui/window_course_test.cpp gui/window_timer_test.cpp
        LIBRARIES cubelens_window cubelens_renderer Qt6::Test
        PROPERTIES ${with_camera} RESOURCE_LOCK display)
    unset(CMAKE_CROSSCOMPILING_EMULATOR)
    add_dependencies(window-tests stand-in-camera film-cuber)

    add_executable(window-benchmark bench/window_benchmark.cpp)
    target_link_libraries(window-benchmark PRIVATE cubelens_window)
endif()

find_package(benchmark REQUIRED)
add_executable(benchmarks bench/benchmarks.cpp support/camera/sensor.cpp)
target_link_libraries(benchmarks PRIVATE ${scanning} opencv_imgcodecs benchmark::benchmark)

add_executable(rendered-solves bench/rendered_solves.cpp)
target_link_libraries(rendered-solves PRIVATE ${scanning})

add_executable(rendered-cubers bench/rendered_cubers.cpp)
target_link_libraries(rendered-cubers PRIVATE ${scanning})

add_executable(mishaps bench/mishaps.cpp)
target_link_libraries(mishaps PRIVATE ${scanning})

add_executable(rendered-scans bench/rendered_scans.cpp)
target_link_libraries(rendered-scans PRIVATE ${scanning})

add_executable(empty-rooms bench/empty_rooms.cpp)
target_link_libraries(empty-rooms PRIVATE ${scanning})

# The rest need every part.
if(NOT CUBELENS_GUI OR NOT CUBELENS_WEB)
    return()
endif()
add_subdirectory(fuzz)

# The server has the translations.
cubelens_tests(people-tests SOURCES workflow/people_test.cpp LIBRARIES cubelens_web ${scanning} GTest::gtest_main)
add_executable(people bench/people.cpp)
target_link_libraries(people PRIVATE cubelens_web ${scanning})

add_executable(device-frames bench/device_frames.cpp)
target_link_libraries(device-frames PRIVATE cubelens_device cubelens_web)

set(outside CUBELENS_BUILD=${PROJECT_BINARY_DIR} XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache
            CUBELENS_LIBRARY=$<TARGET_FILE:cubelens_c> PYTHONDONTWRITEBYTECODE=1
            PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support:${PROJECT_SOURCE_DIR}/bindings/python)
# The system's Python is the one that has the system's packages.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(test cli/terminal cli/faults cli/ordinary_files cli/phone_files bindings/python package/install web/api
             cli/manual pictures/floors)
    get_filename_component(folder ${test} DIRECTORY)
    get_filename_component(name ${test} NAME)
    add_test(NAME Outside.${name} COMMAND ${SYSTEM_PYTHON} -m unittest --verbose ${name}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(Outside.${name} PROPERTIES ENVIRONMENT "${outside}" TIMEOUT 600)
endforeach()
set_tests_properties(Outside.floors PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")
foreach(name notation page guiding phones timer)
    add_test(NAME Outside.${name} COMMAND node --test ${PROJECT_SOURCE_DIR}/web/page/tests/${name}.test.mjs)
    set_tests_properties(Outside.${name} PROPERTIES ENVIRONMENT "${outside}" TIMEOUT 600)
endforeach()
# A fake camera does not wait for a busy machine.
set_tests_properties(Outside.page Outside.guiding Outside.phones Outside.timer PROPERTIES RUN_SERIAL ON)
