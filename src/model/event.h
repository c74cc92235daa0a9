/* The account of a turn: who did what to whom, where and by which path, in the order in which it
 * happened. Only what the player could perceive becomes an event. */
#ifndef HEXBARROW_MODEL_EVENT_H
#define HEXBARROW_MODEL_EVENT_H

#include <stddef.h>

#include "model/actor.h"

typedef enum {
#define ROW(id, ...) id,
#include "model/events.def"
    EVENT_KIND_COUNT,
} EventKind;

extern const char *const EVENT_NAMES[EVENT_KIND_COUNT];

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

static inline bool events_have(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind) {
            return true;
        }
    }
    return false;
}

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

/* Whether one of a command's events is no news by the end of them: a new phase of one who dies. */
bool events_outdate(const Events *events, const Event *event);

/* event_words() for the nth of a command's events, among the rest: those who notice the player
 * share the sentence of the first, and one that is outdated has none. */
Tone events_words(const Events *events, int nth, char *out, size_t size);

/* "claw" to "claws", "slash" to "slashes". */
void verb_third_person(const char *verb, char *out, size_t size);

/* What goes between a verb and its victim, with a space before it: " on" for "pounce". Most need
 * "". */
const char *verb_preposition(const char *verb);

#endif
