/* What happened in a turn, as typed facts, and how each is put into words. Only what the player
 * could perceive becomes an event. */
#ifndef HEXBARROW_MODEL_EVENT_H
#define HEXBARROW_MODEL_EVENT_H

#include <stddef.h>

#include "model/actor.h"

typedef enum {
    EVENT_ARRIVED,     /* text: the stratum; amount: the depth */
    EVENT_BLOW,        /* who, verb, whom, amount */
    EVENT_BLOCKED,     /* who, verb, whom: it did nothing */
    EVENT_MISSED,      /* who, verb */
    EVENT_HURT,        /* whom, amount, by text: terrain, a status, a blast */
    EVENT_WARDED,      /* whom: their ward took a blow */
    EVENT_CRASHED,     /* whom, amount, into text */
    EVENT_COLLIDED,    /* whom, amount, into who */
    EVENT_DIED,        /* whom */
    EVENT_FELL,        /* whom */
    EVENT_HEALED,      /* whom, amount */
    EVENT_STATUS,      /* whom, text */
    EVENT_CURED,       /* whom, text */
    EVENT_PUSHED,      /* whom */
    EVENT_MOVED,       /* whom, text: how they were moved against their will */
    EVENT_DECLARED,    /* who, text: the verb */
    EVENT_ANTICIPATED, /* who: it aims at where the player's rhythm leads */
    EVENT_ACTED,       /* who, verb: an attack that strikes no one, such as a summoning */
    EVENT_NOTICED,     /* who */
    EVENT_SLEPT,       /* whom */
    EVENT_APPEARED,    /* whom */
    EVENT_FOLLOWED,    /* who */
    EVENT_OPENED,      /* who, text */
    EVENT_SHUT,        /* text */
    EVENT_SPRUNG,      /* who, text: a trap */
    EVENT_FOUND,       /* text: an item underfoot */
    EVENT_NO_ROOM,     /* text */
    EVENT_TOOK,        /* text, amount */
    EVENT_DROPPED,     /* who, text */
    EVENT_WORE,        /* text */
    EVENT_REMOVED,     /* text */
    EVENT_USED,        /* verb, text */
    EVENT_RAISED,
    EVENT_REVEALED,
    EVENT_BLESSED,        /* text: the boon */
    EVENT_SHRINE_GUARDED, /* amount: guardians left */
    EVENT_SHRINE_OPENED,
    EVENT_SHRINE_UNCLAIMED, /* on reaching the way on */
    EVENT_EXIT_OPENED,
    EVENT_CROWNED,
    EVENT_STIRRING,
    EVENT_WOKEN, /* text: the waker */
    EVENT_LANDSLIP,
    EVENT_ESCAPED,
    EVENT_KIND_COUNT,
} EventKind;

/* Someone in an event. One who was out of sight is NO_ACTOR, and is called "something". */
typedef struct {
    ActorId id;
    DefId def;
    const char *name;
} Party;

typedef struct {
    EventKind kind;
    Party who, whom;
    const char *verb;
    const char *text;
    int amount;
} Event;

enum {
    EVENT_MAX = 128
};

typedef struct {
    int count;
    Event list[EVENT_MAX];
} Events;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_WARNING,
    TONE_HARM,
    TONE_COUNT,
} Tone;

/* Writes an event as a sentence, and returns its tone. */
Tone event_words(const Event *event, char *out, size_t size);

/* "claw" to "claws", "slash" to "slashes". */
void verb_third_person(const char *verb, char *out, size_t size);

#endif
