/* What a visitor may ask ssh for, as in "ssh -t play@host watch ada". sshd runs the game in place
 * of any command, and tells it what the command was. No shell ever sees it. */
#ifndef HEXBARROW_APP_SERVER_VISIT_WORDS_H
#define HEXBARROW_APP_SERVER_VISIT_WORDS_H

#include "app/cli/options.h"

/* Changes the host's options to do as `command` says, which must outlive them. False if it is not
 * on the list, or if the host has named a subcommand of their own. */
bool visit_words_apply(Options *options, const char *command, Error *error);

#endif
