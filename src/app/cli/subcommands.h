/* All that the program can be asked to do. */
#ifndef HEXBARROW_APP_CLI_SUBCOMMANDS_H
#define HEXBARROW_APP_CLI_SUBCOMMANDS_H

#include "app/cli/options.h"
#include "app/result.h"

/* play.c */
Result subcommand_play(const Options *options, Error *error);

/* spectate.c */
Result subcommand_replay(const Options *options, Error *error);
Result subcommand_watch(const Options *options, Error *error);

/* review.c */
Result subcommand_review(const Options *options, Error *error);

/* print_scores.c */
Result subcommand_scores(const Options *options, Error *error);

/* inspect.c */
Result subcommand_map(const Options *options, Error *error);
Result subcommand_sight(const Options *options, Error *error);
Result subcommand_check(const Options *options, Error *error);

/* export.c */
Result subcommand_export(const Options *options, Error *error);

/* puzzle.c */
Result subcommand_puzzle(const Options *options, Error *error);

/* solve.c */
Result subcommand_solve(const Options *options, Error *error);

/* bots.c */
Result subcommand_bot(const Options *options, Error *error);

/* help.c */
Result subcommand_help(const Options *options, Error *error);
Result subcommand_version(const Options *options, Error *error);

/* complete.c: prints what could be typed as the last of the words, a line each. */
void complete_words(int count, char *const words[]);

#endif
