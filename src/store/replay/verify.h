/* Playing a recording's commands again, to see whether they lead to the same states. */
#ifndef HEXBARROW_STORE_REPLAY_VERIFY_H
#define HEXBARROW_STORE_REPLAY_VERIFY_H

#include "rules/game.h"
#include "store/replay/recording.h"

typedef enum {
    VERDICT_SAME,
    VERDICT_DIFFERS,
    VERDICT_RULES_CHANGED,
    VERDICT_DATA_CHANGED,
    VERDICT_SECRET,     /* the seed is withheld until the run ends */
    VERDICT_INCOMPLETE, /* commands are missing from the middle */
} RecordingVerdict;

/* Whatever the verdict, sets `report` to one line that says it, with the turn if there is one. */
RecordingVerdict verify_recording(Recording *recording, const Content *content, Error *report);

/* A run's first turn, and the commands that led from there to its last. */
typedef struct {
    Game *start;
    Command *commands;
    int count;
} History;

/* The same, and if every hash matches it also fills in `history`, which the caller then owns. */
RecordingVerdict verify_history(Recording *recording, const Content *content, History *history,
                                Error *report);

#endif
