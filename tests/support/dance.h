/* Looks for a free dance: a cycle of keys that, repeated blindly, beats a group unharmed. */
#ifndef HEXBARROW_SUPPORT_DANCE_H
#define HEXBARROW_SUPPORT_DANCE_H

#include "content/content.h"

enum {
    DANCE_MAX_KEYS = 6,
    DANCE_STARTS = 6, /* arrangements of the group in an open room */
};

/* A group against a kit, from one arrangement. */
typedef struct {
    DefId group, kit;
    int start; /* below DANCE_STARTS */
} Bout;

typedef struct {
    long cycles;                   /* played out: those whose first round did no harm */
    long wins;                     /* those of them that killed the whole group unharmed */
    char keys[DANCE_MAX_KEYS + 1]; /* one that did, as scene_play takes it */
} Dances;

/* Searches every cycle of up to `keys` steps, waits and pushes (two keys each). */
Dances dance_search(const Content *content, Bout bout, int keys);

/* Whether a group is met beyond the first depth. */
bool dance_group_counts(const GroupDef *group);

#endif
