/* Playing a recording's commands again, to see whether they lead to the same states. */
#ifndef HEXBARROW_STORE_REPLAY_VERIFY_H
#define HEXBARROW_STORE_REPLAY_VERIFY_H

#include "content/content.h"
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

#endif
