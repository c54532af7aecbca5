cmake_minimum_required(VERSION 3.22)
project(Cubelens VERSION 0.1.0 DESCRIPTION "Scan a Rubik's cube and show the moves" LANGUAGES CXX)

include(CMakeDependentOption)
option(CUBELENS_SCANNER "Build the scanner (needs OpenCV)" ON)
cmake_dependent_option(CUBELENS_GUI "Build the window (needs Qt 6)" ON CUBELENS_SCANNER OFF)
option(CUBELENS_TESTS "Build the tests and benchmarks" ON)
option(CUBELENS_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(data)
add_subdirectory(solver)
if(CUBELENS_SCANNER)
    add_subdirectory(calibration)
    add_subdirectory(scanner)
endif()
add_subdirectory(cli)
