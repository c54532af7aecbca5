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

# install_packages GROUP...: installs what is missing of them.
install_packages() {
    local package wanted=() missing=() as_root=()
    if ((${#conda[@]})); then
        [[ "$*" == build ]] || echo "The tests also need this system's forms of: $(packages_of "${@:2}" | xargs)" >&2
        install_from_conda
        return
    fi
    for package in $(packages_of "$@"); do wanted+=("$package"); done
    local installed
    installed="$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ')"
    for package in "${wanted[@]}"; do
        [[ "$installed" == *" $package "* ]] || missing+=("$package")
    done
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

# configure [-DNAME=VALUE...]: configures build/ unless it already has these settings.
configure() {
    local setting stale=false
    [[ -f "$root/build/build.ninja" ]] || stale=true
    for setting in "$@"; do
        setting="${setting#-D}"
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$root/build/CMakeCache.txt" || stale=true
    done
    if $stale; then (cd "$root" && cmake --preset release --log-level=WARNING ${conda[@]+"${conda[@]}"} "$@" >&2); fi
}

# build TARGET: says nothing when there is nothing to do.
build() {
    if [[ "$(ninja -C "$root/build" -n "$1")" != *"no work to do"* ]]; then
        ninja -C "$root/build" -j "$(getconf _NPROCESSORS_ONLN)" "$1" >&2
    fi
}
