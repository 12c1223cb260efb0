# shellcheck shell=bash
# The program itself knows its commands and options; where it offers none, a file may stand.
_axiomat_cli() {
    mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f1)
}
complete -o default -F _axiomat_cli axiomat-cli
