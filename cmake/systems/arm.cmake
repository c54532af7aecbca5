# Debian on ARM, as on a Raspberry Pi, with the packages that scripts/other-systems has unpacked in build-tools/.
# ARM is arm64 or armhf.

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ARM)
get_filename_component(CMAKE_SYSROOT ${CMAKE_CURRENT_LIST_DIR}/../../build-tools/${ARM} ABSOLUTE)
set(CMAKE_SYSTEM_NAME Linux)
if(ARM STREQUAL arm64)
    set(CMAKE_SYSTEM_PROCESSOR aarch64)
    set(triple aarch64-linux-gnu)
else()
    set(CMAKE_SYSTEM_PROCESSOR arm)
    set(triple arm-linux-gnueabihf)
    # Every Pi from the second on has NEON.
    set(CMAKE_CXX_FLAGS_INIT "-mfpu=neon -Wno-psabi")
endif()
set(CMAKE_CXX_COMPILER ${triple}-g++)
set(CMAKE_LIBRARY_ARCHITECTURE ${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/${triple}/pkgconfig:${CMAKE_SYSROOT}/usr/share/pkgconfig)
# The libraries that these libraries need are the business of the system that runs them.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--allow-shlib-undefined)
