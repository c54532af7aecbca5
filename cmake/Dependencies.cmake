# Outside libraries. scripts/packages.txt names the Debian packages that provide them.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(CUBELENS_SCANNER)
    find_package(OpenCV 4 REQUIRED COMPONENTS core imgproc imgcodecs videoio)
    pkg_check_modules(ffmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
    pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif)
    pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpdemux)
    pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
endif()

if(CUBELENS_GUI)
    find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets OpenGLWidgets)
    find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
endif()
