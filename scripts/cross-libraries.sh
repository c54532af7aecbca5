# shellcheck shell=bash
# Builds the libraries that Cubelens needs from Debian's sources, for a system that Debian has no packages for.
# Source it after debian-archive.sh, with $prefix set to where they go and $toolchain to a CMake toolchain file.
# shellcheck disable=SC2154

# cross_library PACKAGE[/FOLDER] [-DNAME=VALUE...]: builds it once for each set of options.
cross_library() {
    local package="${1%%/*}" source
    local build="$prefix/building/$package" stamp="$prefix/built/$package"
    [[ "$(cat "$stamp" 2>/dev/null)" == "$*" ]] && return
    echo "Building $package" >&2
    source="$(source_of "$package")${1#"$package"}"
    mkdir -p "$build" "$prefix/built"
    if ! {
        cmake -S "$source" -B "$build" -G Ninja -Wno-dev --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
            -DCMAKE_POSITION_INDEPENDENT_CODE=ON "${@:2}" && ninja -C "$build" -j "$(nproc)" install
    } >"$build.log" 2>&1; then
        tail -40 "$build.log" >&2
        return 1
    fi
    echo "$*" >"$stamp"
}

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
}
