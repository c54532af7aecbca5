# WebAssembly, with what ./build-page has laid in build-tools/.

get_filename_component(tools ${CMAKE_CURRENT_LIST_DIR}/../../build-tools ABSOLUTE)
file(GLOB emscripten ${tools}/emscripten/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake)
include(${emscripten})
list(APPEND CMAKE_FIND_ROOT_PATH ${tools}/wasm)
set(ENV{PKG_CONFIG_LIBDIR} ${tools}/wasm/lib/pkgconfig)

# OpenCV 4.6 reads Emscripten's version from macros that have since moved into a header.
set(CMAKE_C_FLAGS_INIT "-msimd128")
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions -include emscripten/version.h")
# Emscripten builds its own libraries for each way of linking, which takes minutes, so every link is alike.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O2 -fwasm-exceptions")
