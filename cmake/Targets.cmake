# How every library and program of the project is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, checkouts in different folders share cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

add_library(cubelens_settings INTERFACE)
target_compile_options(cubelens_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno
    $<$<BOOL:${CUBELENS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely about joining std::strings.
    target_compile_options(cubelens_settings INTERFACE -Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Later ones take a reference into the tables for one into the temporary that named them.
    target_compile_options(cubelens_settings INTERFACE -Wno-dangling-reference)
endif()

if(CUBELENS_SANITIZE)
    add_compile_options(-fsanitize=${CUBELENS_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CUBELENS_SANITIZE})
endif()

# cubelens_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...])
function(cubelens_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC cubelens_settings ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()
