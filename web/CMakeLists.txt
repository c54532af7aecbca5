cubelens_layer(web)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(packages ${page}/node_modules/.package-lock.json)
set(icon ${PROJECT_SOURCE_DIR}/data/icon.svg)
set(page_sources api camera colours cube3d dom main net pictures player)
list(TRANSFORM page_sources REPLACE .+ ${page}/src/\\0.ts)

add_custom_command(OUTPUT ${packages}
    COMMAND ${NPM} ci --ignore-scripts --loglevel=error
    WORKING_DIRECTORY ${page} DEPENDS ${page}/package-lock.json COMMENT "Installing the page's packages")
add_custom_command(OUTPUT page_files.cpp
    COMMAND ${page}/node_modules/.bin/esbuild ${page}/src/main.ts --bundle --minify --target=es2020 --log-level=warning
            --outfile=main.js
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${page} -DBUILT=. -DICON=${icon} -DOUTPUT=page_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
    DEPENDS ${packages} ${page_sources} ${page}/index.html ${page}/style.css ${icon} embed_page.cmake)

cubelens_library(cubelens_web
    SOURCES access.cpp arguments.cpp cube_api.cpp message.cpp scan_api.cpp server.cpp session.cpp site.cpp
            workflow_api.cpp page_files.cpp
    PUBLIC cubelens_workflow cubelens_sources
    PRIVATE Boost::headers Poco::Net nlohmann_json::nlohmann_json)
# The time goes into searches and pictures, and Beast builds twice as fast so.
target_compile_options(cubelens_web PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(cubelens-serve main.cpp)
target_link_libraries(cubelens-serve PRIVATE cubelens_web cubelens_console PkgConfig::qrencode)
