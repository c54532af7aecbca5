cubelens_layer(bindings)

add_library(cubelens_c SHARED cubelens.cpp)
add_library(cubelens::cubelens ALIAS cubelens_c)
target_link_libraries(cubelens_c PRIVATE cubelens_store nlohmann_json::nlohmann_json)
target_compile_definitions(cubelens_c PRIVATE CUBELENS_VERSION="${PROJECT_VERSION}")
target_include_directories(cubelens_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_options(cubelens_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(cubelens_c PROPERTIES
    OUTPUT_NAME cubelens EXPORT_NAME cubelens VERSION ${PROJECT_VERSION} SOVERSION 1
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/cubelens.h
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
