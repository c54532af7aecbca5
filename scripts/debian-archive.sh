# shellcheck shell=bash
# Takes packages from the Debian archive that this system uses, without installing them or changing its apt.
# Source it after set-up.sh.

# shellcheck disable=SC2154
tools="$root/build-tools"
release="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true)"

# private_apt NAME TYPE ARCHITECTURE ARGUMENT...: apt-get with lists of its own, of deb or deb-src, and nothing installed.
private_apt() {
    local folder="$tools/apt/$1"
    local options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State=$folder" -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder"
        -o "APT::Architecture=$3" -o "APT::Architectures=$3" -o "APT::Sandbox::User=$(id -un)")
    if [[ ! -e "$folder/listed" ]]; then
        mkdir -p "$folder/lists/partial" "$folder/archives/partial"
        touch "$folder/status"
        # shellcheck disable=SC2016
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Origin: Debian' |
            sort -u | sed "s|^|$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] |" >"$folder/sources.list"
        apt-get "${options[@]}" update >&2
        touch "$folder/listed"
    fi
    apt-get "${options[@]}" "${@:4}" >&2
}

# source_of PACKAGE: prints the folder of its unpacked source, as of this release of Debian.
source_of() {
    local folder="$tools/sources/$1" fetched="$tools/sources/$1.partial"
    if [[ ! -d "$folder" ]]; then
        rm -rf "$fetched"
        mkdir -p "$fetched"
        (cd "$fetched" && private_apt sources deb-src "$(dpkg --print-architecture)" source "$1/$release") || return
        mv "$fetched"/*/ "$folder"
        rm -r "$fetched"
    fi
    echo "$folder"
}

# unpack_system FOLDER ARCHITECTURE PACKAGE...: lays another architecture's packages, and all that they need, in FOLDER.
unpack_system() {
    local archives="$tools/apt/$2/archives"
    [[ "$(cat "$1/packages" 2>/dev/null)" == "${*:3}" ]] && return
    private_apt "$2" deb "$2" install --download-only --no-install-recommends -y "${@:3}"
    mkdir -p "$1"
    find "$archives" -name '*.deb' -print0 | xargs -0 -P "$(nproc)" -I{} dpkg-deb --extract {} "$1"
    # Links that start from the root would lead to this machine's own files.
    find "$1" -type l -lname '/*' -printf '%l\0%p\0' | while IFS= read -rd '' target && IFS= read -rd '' link; do
        ln -sfn "$1$target" "$link"
    done
    echo "${*:3}" >"$1/packages"
}
