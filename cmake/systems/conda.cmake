# The compiler and libraries of a conda-forge environment. CONDA is its folder in build-tools/.

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CONDA)
get_filename_component(prefix ${CMAKE_CURRENT_LIST_DIR}/../../build-tools/${CONDA} ABSOLUTE)
find_program(CMAKE_CXX_COMPILER NAMES g++ clang++ PATHS ${prefix}/bin NO_DEFAULT_PATH REQUIRED)
set(PKG_CONFIG_EXECUTABLE ${prefix}/bin/pkg-config CACHE FILEPATH "")
set(CMAKE_PREFIX_PATH ${prefix})
set(CMAKE_IGNORE_PREFIX_PATH /usr /usr/local)
set(CMAKE_BUILD_RPATH ${prefix}/lib)
