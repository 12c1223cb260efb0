# The program itself knows its commands and options; where it offers none, a file may stand.
function __axiomat_cli_offers
    set -l words (commandline -opc)
    set -l start (commandline -ct)
    axiomat-cli --complete $words[2..-1] "$start" 2>/dev/null | string match '*'
end
complete -c axiomat-cli -n '__axiomat_cli_offers >/dev/null' -f -a '(__axiomat_cli_offers)'
