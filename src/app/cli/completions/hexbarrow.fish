# fish completion for hexbarrow(6)

# Whether the command line is for one of the given subcommands; "play" stands for none.
function __hexbarrow_in
    __fish_seen_subcommand_from $argv
    or begin
        contains play $argv
        and not __fish_seen_subcommand_from replay watch scores map sight check bot
    end
end

set -l folders '(__fish_complete_directories)'
set -l play '__hexbarrow_in play'
set -l screen '__hexbarrow_in play replay watch'

complete -c hexbarrow -f
complete -c hexbarrow -n $play -a replay -d 'Play a recording back'
complete -c hexbarrow -n $play -a watch -d 'List the live games, or follow one'
complete -c hexbarrow -n $play -a scores -d 'Print the best runs, and your latest'
complete -c hexbarrow -n $play -a map -d 'Print a level'
complete -c hexbarrow -n $play -a sight -d 'Print what can be seen in a level'
complete -c hexbarrow -n $play -a check -d 'Validate data'
complete -c hexbarrow -n $play -a bot -d 'Have a bot play'
complete -c hexbarrow -n '__hexbarrow_in replay sight' -F
complete -c hexbarrow -n '__hexbarrow_in check' -a $folders

complete -c hexbarrow -n '__hexbarrow_in play map bot' -l seed -x -d 'The number that gives the run'
complete -c hexbarrow -n $play -l daily -d 'Start the run of the day'
complete -c hexbarrow -n '__hexbarrow_in play bot' -l kit -xa 'warden dancer breaker prowler' -d 'Start with this kit'
complete -c hexbarrow -n $play -l level -rF -d 'Practise on a level file'
complete -c hexbarrow -n $play -l take-over -d 'Go on with a run that is open in another terminal'

complete -c hexbarrow -l view -xa 'auto compact honeycomb' -d 'How hexes are drawn'
complete -c hexbarrow -l color -xa 'auto true 256 16 8 none' -d 'How many colours to use'
complete -c hexbarrow -l ascii -d 'Draw with ASCII alone'
complete -c hexbarrow -l lean -d 'Send few bytes, for a slow link'

complete -c hexbarrow -l name -x -d 'Your name in scores and to spectators'
complete -c hexbarrow -l home -xa $folders -d 'Keep all your files in one folder'
complete -c hexbarrow -l shared -xa $folders -d 'Share scores, live games and the daily run'
complete -c hexbarrow -l config -rF -d 'Use this in place of config.ini'
complete -c hexbarrow -n 'not __hexbarrow_in watch scores' -l data -xa $folders -d 'Add to or override the data'

complete -c hexbarrow -n '__hexbarrow_in play replay watch scores' -l server -d 'Be safe to put before strangers'
complete -c hexbarrow -n $play -l account -x -d 'Play as the owner of an SSH key'
complete -c hexbarrow -n $screen -l idle-limit -x -d 'Save and exit after so many idle seconds'
complete -c hexbarrow -n $play -l disk-limit -x -d 'Keep at most so many megabytes of recordings'

complete -c hexbarrow -n '__hexbarrow_in replay' -l verify -d 'Run the commands again, and compare'
complete -c hexbarrow -n '__hexbarrow_in map' -l depth -x -d 'Which level'
complete -c hexbarrow -n '__hexbarrow_in sight' -l radius -x -d 'How far the start sees'
complete -c hexbarrow -n '__hexbarrow_in bot' -l games -x -d 'How many seeds to play'
complete -c hexbarrow -n '__hexbarrow_in bot' -l style -xa 'careful reckless diver' -d 'How the bot plays'

complete -c hexbarrow -s h -l help -d 'Print the usage'
complete -c hexbarrow -l version -d 'Print the release'
