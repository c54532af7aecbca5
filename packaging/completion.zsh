#compdef cubelens
# Completes cubelens's commands and options, from its own help.

if ((CURRENT == 2)); then
    compadd -- $($words[1] --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help | grep -o -e '--[a-z][a-z-]*')
else
    _files
fi
