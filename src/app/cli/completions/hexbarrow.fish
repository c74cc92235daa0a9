# fish completion for hexbarrow(6), which knows its own options.
function __hexbarrow_offers
    set -l word (commandline -ct)
    set -l offers (hexbarrow --complete (commandline -opc)[2..] "$word")
    switch "$offers"
        case FILE
            __fish_complete_path "$word"
        case DIR
            __fish_complete_directories "$word"
        case '*'
            string join \n -- $offers
    end
end
complete -c hexbarrow -f -a '(__hexbarrow_offers)'
