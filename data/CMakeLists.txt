cubelens_layer(data)

foreach(path profiles/default.json profiles/classic.json olls.csv plls.csv cmlls.csv patterns.csv)
    file(READ ${path} text)
    string(APPEND BUILT_IN_ROWS "BuiltInFile{\"${path}\", R\"file(${text})file\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
configure_file(built_in.cpp.in built_in.cpp @ONLY)

cubelens_library(cubelens_data
    SOURCES error.cpp language.cpp query.cpp sheet.cpp text.cpp
            ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp
    PUBLIC fmt::fmt tl::expected
    PRIVATE nlohmann_json::nlohmann_json Boost::headers PkgConfig::utf8proc PkgConfig::uriparser)
