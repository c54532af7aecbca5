cubelens_layer(bindings)

# cubelens_c_library(TARGET NAME STEM): libNAME, from STEM.cpp and with the header STEM.h.
function(cubelens_c_library target name stem)
    add_library(${target} SHARED ${stem}.cpp)
    add_library(cubelens::${name} ALIAS ${target})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    if(APPLE)
        target_link_options(${target} PRIVATE LINKER:-exported_symbol,_cubelens_*)
    else()
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION 1
        PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/${stem}.h
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

cubelens_c_library(cubelens_c cubelens cubelens)
target_link_libraries(cubelens_c PRIVATE cubelens_store)
target_compile_definitions(cubelens_c PRIVATE CUBELENS_VERSION="${PROJECT_VERSION}")
add_custom_target(libraries DEPENDS cubelens_c)

if(CUBELENS_SCANNER)
    cubelens_c_library(cubelens_c_scan cubelens-scan cubelens_scan)
    target_link_libraries(cubelens_c_scan PRIVATE cubelens_sources opencv_imgproc INTERFACE cubelens_c)
    add_dependencies(libraries cubelens_c_scan)
endif()
