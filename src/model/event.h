/* The account of a turn: who did what to whom, where and by which path, in the order in which it
 * happened. Only what the player could perceive becomes an event. */
#ifndef HEXBARROW_MODEL_EVENT_H
#define HEXBARROW_MODEL_EVENT_H

#include <stddef.h>

#include "model/actor.h"

/* Each kind names the fields that it fills. */
typedef enum {
    /* These are seen rather than said: they have no words. */
    EVENT_STEPPED, /* who, path: a step, a rush or a recoil, of its own will */
    EVENT_LEAPT,   /* who, path: the two ends of a jump */
    EVENT_SLID,    /* whom, path, by who: shoved, pulled, swapped or carried round */
    EVENT_FLEW,    /* who, look, path: a thing thrown or fired from `at` */
    EVENT_BOLT,    /* who, verb, look.color, path: a lane or a beam, from `at` */
    EVENT_BLAST,   /* the same for the hexes of any other area, even of one hex, about `at` */
    EVENT_SIGHTED, /* whom: a foe that was not in sight before this command */
    EVENT_OFFERED, /* the shrine underfoot has begun to offer its boons */

    EVENT_ARRIVED,     /* text: the stratum; amount: the depth */
    EVENT_BLOW,        /* who, verb, whom, amount, means; text: the weapon or boon */
    EVENT_BLOCKED,     /* who, verb, whom: it did nothing */
    EVENT_MISSED,      /* who, verb */
    EVENT_HURT,        /* whom, amount, means, by text: terrain, a status, a blast */
    EVENT_WARDED,      /* whom: their ward took a blow */
    EVENT_CRASHED,     /* whom, amount, into text, which is on `at` */
    EVENT_COLLIDED,    /* whom, amount, into who */
    EVENT_DIED,        /* whom, by who or text, means */
    EVENT_FELL,        /* the same */
    EVENT_HEALED,      /* whom, amount */
    EVENT_STATUS,      /* whom, text */
    EVENT_CURED,       /* whom, text */
    EVENT_PUSHED,      /* who, whom */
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
    EVENT_LOST,        /* text: an item that has gone down the chasm on `at` */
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

/* Someone in an event, as they stood then. One who was out of sight is NO_ACTOR and, but for
 * the monster that lit a fuse, has no name: it is called "something". */
typedef struct {
    ActorId id;
    DefId def; /* of a monster in sight */
    Look look; /* blank for the player */
    Hex at;
} Party;

/* How a blow was dealt. It decides the blow's bonuses, and what a kill counts as. */
typedef enum {
    MEANS_NONE,
    MEANS_BUMP,
    MEANS_WEAPON, /* a weapon step */
    MEANS_PERK,   /* a boon, or gear other than by a weapon step */
    MEANS_MISSILE,
    MEANS_CONSUMED, /* a flask or a scroll */
    MEANS_MONSTER,
    MEANS_COLLISION,
    MEANS_FALL,
    MEANS_TERRAIN,
    MEANS_STATUS,
    MEANS_COUNT,
} Means;

/* The parts of a turn. Within the second and the third, all can be shown as happening at once. */
typedef enum {
    PHASE_PLAYER,  /* the player's act, and all that it sets off */
    PHASE_LANDING, /* what was marked is hit */
    PHASE_AFTER,   /* monsters move and declare; terrain and statuses tick */
    PHASE_COUNT,
} Phase;

typedef struct {
    EventKind kind;
    Phase phase;
    Party who, whom;
    const char *verb;
    const char *text;
    int amount;
    Means means;
    Look look;
    Hex at;
    int first_hex, hex_count; /* in Events.hexes, and only those in sight; a move has both ends */
} Event;

enum {
    EVENT_MAX = 256,
    EVENT_HEXES_MAX = 1024,
};

typedef struct {
    int count;
    int hex_count;
    Event list[EVENT_MAX];
    Hex hexes[EVENT_HEXES_MAX];
} Events;

static inline const Hex *event_hexes(const Events *events, const Event *event)
{
    return &events->hexes[event->first_hex];
}

static inline bool event_is_death(const Event *event)
{
    return event->kind == EVENT_DIED || event->kind == EVENT_FELL;
}

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_WARNING,
    TONE_HARM,
    TONE_COUNT,
} Tone;

/* Writes an event as a sentence, or as "" if it has no words, and returns its tone. */
Tone event_words(const Event *event, char *out, size_t size);

/* "claw" to "claws", "slash" to "slashes". */
void verb_third_person(const char *verb, char *out, size_t size);

#endif
