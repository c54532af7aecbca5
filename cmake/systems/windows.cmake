# 64-bit Windows, with the libraries that scripts/other-systems has built in build-tools/.

get_filename_component(prefix ${CMAKE_CURRENT_LIST_DIR}/../../build-tools/windows ABSOLUTE)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_FIND_ROOT_PATH ${prefix})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_PREFIX_PATH /)
set(ENV{PKG_CONFIG_LIBDIR} ${prefix}/lib/pkgconfig)

# The programs and the libraries then need no other DLL.
set(PKG_CONFIG_ARGN --static)
set(CMAKE_CXX_FLAGS_INIT "-DUTF8PROC_STATIC -DURI_STATIC_BUILD -Dexiv2lib_STATIC -isystem ${prefix}/mended")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
