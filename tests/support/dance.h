/* Looks for a free dance: a cycle of keys that, repeated blindly, beats a group unharmed. */
#ifndef HEXBARROW_SUPPORT_DANCE_H
#define HEXBARROW_SUPPORT_DANCE_H

#include "content/content.h"

enum {
    DANCE_MAX_KEYS = 6,
    DANCE_STARTS = 6, /* arrangements of the group in an open room */
};

typedef struct {
    long cycles;                   /* played out: those whose first round did no harm */
    long flukes;                   /* wins from one start */
    int best;                      /* the most starts that one cycle wins from */
    char keys[DANCE_MAX_KEYS + 1]; /* that cycle, as scene_play takes it */
} Dances;

/* Searches every cycle of up to `keys` steps, waits and pushes (two keys each) from each of the
 * first `searched` starts, and tries each winner from all of them. */
Dances dance_search(const Content *content, DefId group, DefId kit, int keys, int searched);

/* Whether a group is met beyond the first depth. */
bool dance_group_counts(const GroupDef *group);

#endif
