cubelens_layer(web)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(packages ${page}/node_modules/.package-lock.json)
set(built ${CMAKE_CURRENT_BINARY_DIR}/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/src/* ${page}/style/* ${PROJECT_SOURCE_DIR}/data/sounds/*
    ${PROJECT_SOURCE_DIR}/data/translations/*)
# On the device the page's files are fetched by the browser, and the core needs only the translations.
set(embedded $<IF:$<BOOL:${EMSCRIPTEN}>,words/*,*>)

add_custom_command(OUTPUT ${packages}
    COMMAND ${NPM} ci --ignore-scripts --loglevel=error
    WORKING_DIRECTORY ${page} DEPENDS ${page}/package-lock.json COMMENT "Installing the page's packages")
add_custom_command(OUTPUT page_files.cpp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${built}
    COMMAND node ${page}/build.mjs ${built}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DWANTED=${embedded} -DOUTPUT=page_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
    DEPENDS ${packages} ${page_sources} ${page}/build.mjs ${page}/index.html ${page}/icons.svg ${PROJECT_SOURCE_DIR}/data/voices.json
            ${PROJECT_SOURCE_DIR}/data/icon.svg embed_page.cmake
    VERBATIM)
set_source_files_properties(page_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

set(routes api.cpp arguments.cpp cube_api.cpp page_json.cpp timer_json.cpp scan_api.cpp session.cpp words.cpp workflow_api.cpp
    page_files.cpp)

# Other builds compile this too, so that the compiler and the linter see it.
add_library(cubelens_device OBJECT EXCLUDE_FROM_ALL device/exports.cpp device/searches.cpp)
target_link_libraries(cubelens_device PUBLIC cubelens_sources opencv_imgproc nlohmann_json::nlohmann_json)
if(CUBELENS_TESTS)
    set_target_properties(cubelens_device PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

if(EMSCRIPTEN)
    add_executable(cubelens-core ${routes})
    target_link_libraries(cubelens-core PRIVATE cubelens_device)
    target_compile_options(cubelens-core PRIVATE -Os)
    set_target_properties(cubelens-core PROPERTIES
        OUTPUT_NAME core SUFFIX .js LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/device/host.js)
    target_link_options(cubelens-core PRIVATE --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/device/host.js
        -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
        -sEXPORTED_FUNCTIONS=_cubelensMessage,_cubelensAsk -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
    return()
endif()

cubelens_library(cubelens_web
    SOURCES ${routes} server/access.cpp server/certificate.cpp server/message.cpp server/server.cpp server/site.cpp
            server/uploads.cpp
    PUBLIC cubelens_workflow cubelens_sources
    PRIVATE Poco::Net Poco::NetSSL OpenSSL::SSL nlohmann_json::nlohmann_json)
# The time goes into searches and pictures, and the rest builds faster so.
foreach(target cubelens_web cubelens_device)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(cubelens-serve server/main.cpp)
target_link_libraries(cubelens-serve PRIVATE cubelens_web cubelens_console)
if(qrencode_FOUND)
    target_link_libraries(cubelens-serve PRIVATE PkgConfig::qrencode)
    target_compile_definitions(cubelens-serve PRIVATE CUBELENS_QR)
endif()
