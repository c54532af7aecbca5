# WebAssembly, with what ./build-page has laid in build-tools/.

get_filename_component(tools ${CMAKE_CURRENT_LIST_DIR}/../../build-tools ABSOLUTE)
file(GLOB emscripten ${tools}/emscripten/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake)
include(${emscripten})
list(APPEND CMAKE_FIND_ROOT_PATH ${tools}/wasm)
set(ENV{PKG_CONFIG_PATH} ${tools}/wasm/lib/pkgconfig)

set(CMAKE_C_FLAGS_INIT "-msimd128")
string(JOIN " " CMAKE_CXX_FLAGS_INIT -msimd128 -fwasm-exceptions
    -include emscripten/version.h  # OpenCV 4.6 reads macros that have since moved there.
    -DBOOST_NO_CXX98_FUNCTION_BASE  # Boost 1.74 would use std::unary_function.
    -D_LIBCPP_ENABLE_EXPERIMENTAL)  # For std::stop_token.
# Above -O1 a link runs Binaryen, and conda-forge's is too old for its Emscripten. The code is optimised before that.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O1 -fwasm-exceptions -Wno-version-check")
# OpenCV makes a hundred trials, and linking each would take minutes.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
