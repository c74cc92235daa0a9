# bash completion for hexbarrow(6)

# Offers those of the given words that start with the one being typed.
_hexbarrow_words() {
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "${COMP_WORDS[COMP_CWORD]#=}")
}

# Offers files (-f) or folders (-d).
_hexbarrow_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "$1" -- "${COMP_WORDS[COMP_CWORD]#=}")
}

_hexbarrow() {
    local subcommands='replay watch scores map sight check bot'
    local anywhere='--view --color --ascii --lean --name --home --shared --config --help --version'
    local screen='--server --idle-limit'
    local previous=${COMP_WORDS[COMP_CWORD - 1]} subcommand='' word options
    # bash splits --view=compact into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    COMPREPLY=()
    case $previous in
    --view) _hexbarrow_words auto compact honeycomb ;;
    --color) _hexbarrow_words auto true 256 16 8 none ;;
    --style) _hexbarrow_words careful reckless diver ;;
    --kit) _hexbarrow_words warden dancer breaker prowler ;;
    --level | --config) _hexbarrow_paths -f ;;
    --home | --shared | --data) _hexbarrow_paths -d ;;
    --seed | --name | --account | --idle-limit | --disk-limit | --depth | --radius | --games) ;;
    *) false ;;
    esac && return

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $subcommand && " $subcommands " == *" $word "* ]] && subcommand=$word
    done
    if [[ ${COMP_WORDS[COMP_CWORD]} != -* ]]; then
        case $subcommand in
        '') _hexbarrow_words "$subcommands" ;;
        replay | sight) _hexbarrow_paths -f ;;
        check) _hexbarrow_paths -d ;;
        esac
        return
    fi
    case $subcommand in
    '') options="$screen --seed --daily --kit --level --take-over --data --account --disk-limit" ;;
    replay) options="$screen --verify --data" ;;
    watch) options=$screen ;;
    scores) options='--server' ;;
    map) options='--seed --depth --data' ;;
    sight) options='--radius --data' ;;
    check) options='--data' ;;
    bot) options='--seed --games --style --kit --data' ;;
    esac
    _hexbarrow_words "$options $anywhere"
}

complete -F _hexbarrow hexbarrow
