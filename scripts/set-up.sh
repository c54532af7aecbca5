# shellcheck shell=bash
# Shared by ./run, ./run-tests and .ci/run. Everything here prints to standard error.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"

# Where there is no apt, or CUBELENS_CONDA is set, everything comes from conda-forge, and needs no root.
conda=()
if [[ -n "${CUBELENS_CONDA:-}" ]] || ! command -v apt-get >/dev/null; then
    conda=(-DCONDA=conda "-DCMAKE_TOOLCHAIN_FILE=$root/cmake/systems/conda.cmake")
    export PATH="$root/build-tools/conda/bin:$PATH"
fi

# packages_of GROUP...: prints the packages of these groups of scripts/packages.txt, one to a line.
packages_of() {
    local group
    for group in "$@"; do sed -n "s/^$group //p" "$root/scripts/packages.txt"; done | xargs -n 1
}

# shellcheck disable=SC2046
install_from_conda() {
    conda_environment "$root/build-tools/conda" $(packages_of conda conda-run "conda-$(uname)")
}

# missing_packages GROUP...: prints those of their packages that apt has not installed.
missing_packages() {
    local package installed
    installed="$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ')"
    for package in $(packages_of "$@"); do
        [[ "$installed" == *" $package "* ]] || echo "$package"
    done
}

# install_packages GROUP...: installs what is missing of them.
install_packages() {
    local missing=() as_root=()
    if ((${#conda[@]})); then
        [[ " $* " != *" test "* ]] || echo "The tests also need this system's forms of: $(packages_of test | xargs)" >&2
        install_from_conda
        return
    fi
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# conda_environment FOLDER PACKAGE...: makes FOLDER an environment of these packages from conda-forge, unless it is one.
conda_environment() {
    local installer
    [[ "$(cat "$1/packages" 2>/dev/null)" == "${*:2}" ]] && return
    if ! installer="$(command -v micromamba || command -v mamba || command -v conda)"; then
        echo "These are needed from conda-forge: ${*:2}. Install micromamba, and run this again." >&2
        return 1
    fi
    echo "Installing from conda-forge: ${*:2}" >&2
    rm -rf "$1"
    mkdir -p "$(dirname "$1")"
    "$installer" create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >"$1.log" 2>&1 ||
        { tail -40 "$1.log" >&2 && return 1; }
    echo "${*:2}" >"$1/packages"
}

# has_packages GROUP: prints ON or OFF.
has_packages() {
    if ((${#conda[@]})) || [[ -z "$(missing_packages "$1")" ]]; then echo ON; else echo OFF; fi
}

# configure [-DNAME=VALUE...]: configures build/ with these settings and with every part whose packages are there, unless
# it is so already.
configure() {
    local setting stale=false
    set -- "-DCUBELENS_SCANNER=$(has_packages scanner)" "-DCUBELENS_GUI=$(has_packages window)" \
        "-DCUBELENS_WEB=$(has_packages server)" "$@"
    [[ -f "$root/build/build.ninja" ]] || stale=true
    for setting in "$@"; do
        setting="${setting#-D}"
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$root/build/CMakeCache.txt" || stale=true
    done
    if $stale; then (cd "$root" && cmake --preset release --log-level=WARNING ${conda[@]+"${conda[@]}"} "$@" >&2); fi
}

# build TARGET...: says nothing when there is nothing to do.
build() {
    # A dry run would always want to run CMake again, so that is done first, and then hidden from it.
    if ! ninja -C "$root/build" build.ninja >/dev/null ||
        [[ "$(ninja -C "$root/build" -f <(echo include build.ninja) -n "$@")" != *"no work to do"* ]]; then
        ninja -C "$root/build" -j "$(getconf _NPROCESSORS_ONLN)" "$@" >&2
    fi
}
