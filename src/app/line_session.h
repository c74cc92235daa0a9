/* One sitting in line mode: the same runs, saves and scores, with no screen. */
#ifndef HEXBARROW_APP_LINE_SESSION_H
#define HEXBARROW_APP_LINE_SESSION_H

#include "app/cli/options.h"
#include "app/result.h"
#include "rules/game.h"

/* Plays `practice`, and frees it; or, if that is NULL, the run that the command line asks for. */
Result line_session_play(const Options *options, const Content *content, DefId kit, Game *practice,
                         Error *error);

#endif
