# Most of a file's compile time goes into the headers of the libraries. So the sources that a target has in one folder are
# compiled as one unit, and must differ even in their private names. A file with compile options of its own stays apart,
# and so does every file of a target whose UNITY_BUILD is off.

if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes each source in a unit for a header, in which no class may have members of a private type.
    target_compile_options(cubelens_settings INTERFACE -Wno-subobject-linkage)
endif()

# Makes the units of every target in this directory and below it.
function(cubelens_make_units directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[a-z_0-9/]+\\.cpp$")
        foreach(source ${sources})
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory})
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME unit)
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
        endforeach()
    endforeach()
    get_directory_property(subdirectories DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(subdirectory ${subdirectories})
        cubelens_make_units(${subdirectory})
    endforeach()
endfunction()

cmake_language(DEFER CALL cubelens_make_units ${PROJECT_SOURCE_DIR})
