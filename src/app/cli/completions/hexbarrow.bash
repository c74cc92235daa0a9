# bash completion for hexbarrow(6), which knows its own options.
_hexbarrow() {
    local word=${COMP_WORDS[COMP_CWORD]#=} offers
    offers=$(hexbarrow --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$word" | cut -f1)
    case $offers in
    FILE) compopt -o filenames 2>/dev/null; mapfile -t COMPREPLY < <(compgen -f -- "$word") ;;
    DIR) compopt -o filenames 2>/dev/null; mapfile -t COMPREPLY < <(compgen -d -- "$word") ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word") ;;
    esac
}
complete -F _hexbarrow hexbarrow
