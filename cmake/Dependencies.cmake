# Outside libraries. scripts/packages.txt names the Debian packages that provide them.

include(FeatureSummary)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    # It deprecates the only way to a format string's text that fmt 9 has.
    target_compile_options(cubelens_settings INTERFACE -Wno-deprecated-declarations)
endif()
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Boost 1.74 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)

if(EMSCRIPTEN)
    # The browser does the rest, and runs the core on one thread.
    find_package(OpenCV REQUIRED COMPONENTS core imgproc)
    find_program(NPM npm REQUIRED)
    add_library(Threads::Threads INTERFACE IMPORTED)
    return()
endif()

find_package(Threads REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# Its CMake target has another name in each version.
find_path(UTF8CPP_FOLDER utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

if(CUBELENS_TERMINAL)
    find_package(CLI11 REQUIRED)
    if(NOT WIN32)
        pkg_check_modules(editline REQUIRED IMPORTED_TARGET libedit)
    endif()
endif()

if(CUBELENS_SCANNER)
    find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs videoio)
    if(TARGET opencv_geometry)
        # OpenCV 5 has moved a part of imgproc there.
        set_property(TARGET opencv_imgproc APPEND PROPERTY INTERFACE_LINK_LIBRARIES opencv_geometry)
    endif()
    pkg_check_modules(ffmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libavfilter)
    pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif)
    pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpdemux)
    pkg_check_modules(lcms REQUIRED IMPORTED_TARGET lcms2)
    pkg_check_modules(headers REQUIRED IMPORTED_TARGET exiv2 libjpeg)
    if(NOT WIN32)
        pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
    endif()
endif()

if(CUBELENS_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Multimedia OPTIONAL_COMPONENTS TextToSpeech)
    add_feature_info(speech Qt6TextToSpeech_FOUND "the window says the moves (needs Qt TextToSpeech)")
    find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
endif()

if(CUBELENS_WEB)
    find_package(Poco REQUIRED COMPONENTS Net NetSSL)
    find_package(OpenSSL 3 REQUIRED)
    pkg_check_modules(qrencode IMPORTED_TARGET libqrencode)
    add_feature_info(QR qrencode_FOUND "serve --lan prints a QR code (needs libqrencode)")
    find_program(NPM npm REQUIRED)
endif()

feature_summary(WHAT DISABLED_FEATURES VAR lacking DESCRIPTION "This build goes without:" QUIET_ON_EMPTY)
if(lacking)
    message(NOTICE "${lacking}")
endif()
