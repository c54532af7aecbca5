# shellcheck shell=bash
# Shared by ./run, ./run-tests and .ci/run. Everything here prints to standard error.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"

# install_packages GROUP...: installs what is missing of these groups of scripts/packages.txt.
install_packages() {
    local group package wanted=() missing=() as_root=()
    for group in "$@"; do
        for package in $(sed -n "s/^$group //p" "$root/scripts/packages.txt" | xargs); do wanted+=("$package"); done
    done
    if ! command -v apt-get >/dev/null; then
        [[ -f "$root/build/build.ninja" ]] || echo "This system has no apt. Install its equivalents of: ${wanted[*]}" >&2
        return
    fi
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
    local conda
    [[ "$(cat "$1/packages" 2>/dev/null)" == "${*:2}" ]] && return
    if ! conda="$(command -v micromamba || command -v mamba || command -v conda)"; then
        echo "These are needed from conda-forge: ${*:2}. Install micromamba, and run this again." >&2
        return 1
    fi
    echo "Installing from conda-forge: ${*:2}" >&2
    rm -rf "$1"
    "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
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
    if $stale; then (cd "$root" && cmake --preset release --log-level=WARNING "$@" >&2); fi
}

# build TARGET: says nothing when there is nothing to do.
build() {
    if [[ "$(ninja -C "$root/build" -n "$1")" != *"no work to do"* ]]; then
        ninja -C "$root/build" -j "$(getconf _NPROCESSORS_ONLN)" "$1" >&2
    fi
}
