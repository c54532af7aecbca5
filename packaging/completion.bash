# shellcheck shell=bash
# Completes cubelens's commands and options, from its own help.

_cubelens() {
    local program="${COMP_WORDS[0]}" word="${COMP_WORDS[COMP_CWORD]}" before="${COMP_WORDS[COMP_CWORD - 1]}" choices=""
    local IFS=$'\n'
    if ((COMP_CWORD == 1)); then
        choices="$("$program" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')"
    elif [[ "$word" == -* ]]; then
        choices="$("$program" "${COMP_WORDS[1]}" --help | grep -o -e '--[a-z][a-z-]*' | sort -u)"
    elif [[ "$before" == --method ]]; then
        choices="$("$program" solve --help | sed -n 's/.*How to solve: //p' | tr -s ', ' '\n')"
    elif [[ "$before" == tables ]]; then
        choices=$'build\nstatus\nverify\nclear'
    elif [[ "$before" == profile ]]; then
        choices=$'list\nshow\ndelete'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _cubelens cubelens
