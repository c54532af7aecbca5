# shellcheck shell=bash
# Builds the libraries that Cubelens needs from Debian's sources, for a system that Debian has no packages for.
# Source it after debian-archive.sh, with $prefix set to where they go and $toolchain to a CMake toolchain file.
# shellcheck disable=SC2154

# cross_build RECIPE PACKAGE[/FOLDER] [OPTION...]: builds it once for each set of options. RECIPE is given its source
# and the options, in the folder to build in.
cross_build() {
    local package="${2%%/*}" source
    local build="$prefix/building/$package" stamp="$prefix/built/$package"
    [[ "$(cat "$stamp" 2>/dev/null)" == "${*:2}" ]] && return
    echo "Building $package" >&2
    source="$(source_of "$package")${2#"$package"}"
    mkdir -p "$build" "$prefix/built"
    if ! (cd "$build" && "$1" "$source" "${@:3}") >"$build.log" 2>&1; then
        tail -40 "$build.log" >&2
        return 1
    fi
    echo "${*:2}" >"$stamp"
}

by_cmake() {
    cmake -S "$1" -G Ninja -Wno-dev --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON "${@:2}" && ninja -j "$(nproc)" install
}

by_configure() {
    PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" "$1/configure" --prefix="$prefix" --disable-shared "${@:2}" &&
        make -j "$(nproc)" install
}

by_autotools() { autoreconf --install --force "$1" && by_configure "$@"; }

cross_library() { cross_build by_cmake "$@"; }

# cross_headers PACKAGE: an installed library that is only headers, which are the same for every system.
cross_headers() {
    mkdir -p "$prefix"
    dpkg --listfiles "$1" | sed -n 's|^/usr/||p' | grep -E '^include/|/cmake/' | grep -v 'ConfigVersion' |
        tar -C /usr --no-recursion -cf - -T - | tar -C "$prefix" -xf -
}

# What the solver needs.
cross_solver_libraries() {
    cross_headers libexpected-dev
    ln -sfn /usr/include/boost "$prefix/include/boost"
    cross_library fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
    cross_library nlohmann-json3 -DJSON_BuildTests=OFF
    cross_library utf8proc
    # Trials for WebAssembly are not linked, and so would find a function that Emscripten only declares.
    cross_library uriparser -DURIPARSER_BUILD_{DOCS,TESTS,TOOLS,WCHAR_T}=OFF -DHAVE_REALLOCARRAY=OFF
}

# cross_opencv MODULE,... [-DNAME=VALUE...]: with nothing but what these options switch on.
cross_opencv() {
    cross_library opencv "-DBUILD_LIST=$1" -DCPU_DISPATCH= -DCV_TRACE=OFF -DBUILD_ZLIB=OFF \
        -DPARALLEL_ENABLE_PLUGINS=OFF -DENABLE_PRECOMPILED_HEADERS=OFF \
        -DBUILD_{TESTS,PERF_TESTS,EXAMPLES,DOCS,JAVA,opencv_apps,opencv_python2,opencv_python3}=OFF \
        -DWITH_{ADE,EIGEN,FFMPEG,GSTREAMER,GTK,IPP,ITT,JASPER,JPEG,LAPACK,OPENCL,OPENEXR,OPENJPEG}=OFF \
        -DWITH_{PNG,PROTOBUF,PTHREADS_PF,QUIRC,TIFF,V4L,VA,VA_INTEL,VTK,WEBP,1394}=OFF "${@:2}"
}

# GCC 12.2 writes a path as UTF-8 but reads one in the C locale, so that it finds no file with an accent in its name.
# Later ones read UTF-8, and so does this copy of the header.
mend_windows_paths() {
    local header
    header="$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++/bits/fs_path.h)"
    [[ "$prefix/mended/bits/fs_path.h" -nt "$header" ]] && return
    mkdir -p "$prefix/mended/bits"
    sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' "$header" \
        >"$prefix/mended/bits/fs_path.h"
}

# What photos, videos and cameras need on Windows. AV1 is left out.
windows_media_libraries() {
    local host=x86_64-w64-mingw32
    local compilers=("--host=$host" "CC=$host-gcc-posix" "CXX=$host-g++-posix")
    cp -u "/usr/$host/lib/libz.a" "$prefix/lib"
    cp -u "/usr/$host"/include/{zlib,zconf}.h "$prefix/include"
    cp -u "/usr/$host/lib/pkgconfig/zlib.pc" "$prefix/lib/pkgconfig"
    cross_library libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF
    cross_library libpng1.6 -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    cross_library libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    cross_library exiv2 -DEXIV2_ENABLE_{XMP,LENSDATA}=OFF -DEXIV2_BUILD_{SAMPLES,EXIV2_COMMAND}=OFF
    cross_build by_autotools lcms2 "${compilers[@]}" --without-jpeg --without-tiff
    cross_build by_autotools zimg "${compilers[@]}" --disable-simd
    cross_library libde265 -DENABLE_{SDL,DECODER,ENCODER}=OFF
    cross_library libheif -DWITH_{EXAMPLES,GDK_PIXBUF}=OFF -DENABLE_PLUGIN_LOADING=OFF
    cross_build by_configure ffmpeg --target-os=mingw32 --arch=x86_64 "--cross-prefix=$host-" "--cc=$host-gcc-posix" \
        --pkg-config=pkg-config --pkg-config-flags=--static --enable-libzimg \
        --disable-{autodetect,programs,doc,debug,network,avdevice,swresample,everything} --enable-protocol=file \
        --enable-demuxer=mov,matroska,avi,mpegts,ogg,flv,asf,yuv4mpegpipe,gif --enable-muxer=matroska,mp4,mov,avi \
        --enable-decoder=h264,hevc,vp8,vp9,mjpeg,mpeg4,mpeg2video,h263,theora,flv,wmv2,wmv3,prores,rawvideo,gif,bmp \
        --enable-parser=h264,hevc,vp9,mjpeg,mpeg4video,mpegvideo,gif --enable-filter=scale,format,zscale,tonemap
    cross_opencv core,imgproc,imgcodecs,videoio -DWITH_{JPEG,PNG,WEBP}=ON -DBUILD_{JPEG,PNG,WEBP}=OFF \
        -DWITH_{MSMF,DIRECTX}=OFF -DVIDEOIO_ENABLE_PLUGINS=OFF
}
