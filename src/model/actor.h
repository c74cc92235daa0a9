/* A creature, whether the player or a monster. The view holds copies of those in sight. */
#ifndef HEXBARROW_MODEL_ACTOR_H
#define HEXBARROW_MODEL_ACTOR_H

#include "base/util.h"
#include "content/defs.h"

/* Never reused within a run. */
typedef int ActorId;

enum {
    NO_ACTOR = 0,
    PLAYER_ID = 1,
    NO_ATTACK = -1,
    ACTOR_MAX = 500, /* on one level */
    HAZARD_MAX = 64,
};

/* A declared attack. It is aimed from its owner, so it moves when they are moved. */
typedef struct {
    int attack; /* in MonsterDef.attacks, or NO_ATTACK */
    Hex target; /* an offset from the owner, who faces the attack's direction */
} Intent;

typedef struct {
    ActorId id;
    DefId def;      /* a monster; NO_DEF for the player */
    DefId mutation; /* of an elite; else NO_DEF */
    Hex at;
    Direction facing;
    int life;
    int breath;
    Awareness awareness;
    Role role;
    ActorId summoner;
    uint8_t statuses[STATUS_COUNT];         /* turns left */
    uint8_t cooldowns[MONSTER_MAX_ATTACKS]; /* turns until each attack is ready */
    int next_attack;                        /* its place in a pattern */
    Intent intent;
    int grudge; /* turns in which it was `handled`, since it was last steadfast */

    /* Its own thoughts, which are blank in the view, but for the turns of an enchanted sleep. */
    Hex goal;     /* where it last knew the player to be, or where it is wandering to */
    int patience; /* turns before it gives up on that; asleep, before noise can wake it */

    Stats stats; /* derived from its definition, or from the Hero */

    /* What has happened to it so far this turn. Blank between turns. */
    struct {
        Hex left;                 /* where it first stepped from */
        int owed;                 /* life that it has yet to lose for one it is bound to */
        bool stepped;             /* it moved of its own will */
        bool opened;              /* it opened a door */
        bool struck;              /* its declared attack came due */
        bool staggered;           /* it was shoved, pulled or swapped */
        bool handled;             /* the player shoved, held or stunned it */
        bool alerted;             /* it began to hunt */
        bool roused;              /* it woke, or was summoned */
        bool lulled;              /* it was put to sleep */
        bool mired;               /* it will be held next turn, by water or its own slowness */
        bool hit;                 /* a marked attack caught it */
        bool witnessed;           /* the player saw it when they chose their command */
        bool announced;           /* it has declared an attack, and they saw it or a mark of that */
        bool fresh[STATUS_COUNT]; /* gained since its act began */
    } now;
} Actor;

typedef enum {
    SIDE_NEITHER, /* terrain */
    SIDE_PLAYER,
    SIDE_MONSTERS,
    SIDE_COUNT,
} Side;

/* An action on a fuse, such as a lit bomb. It lands whatever becomes of whoever lit it. */
typedef struct {
    DefId action; /* in Content.actions */
    Side side;
    ActorId owner; /* who lit it, or NO_ACTOR */
    Hex from, target;
    Direction direction;
    int due;        /* the turn in which it lands */
    bool announced; /* in that turn: the player saw it coming */
} Hazard;

static inline bool actor_is_player(const Actor *actor)
{
    return actor->id == PLAYER_ID;
}

static inline Side actor_side(const Actor *actor)
{
    return actor_is_player(actor) ? SIDE_PLAYER : SIDE_MONSTERS;
}

static inline bool actor_has(const Actor *actor, Trait trait)
{
    return stats_have(&actor->stats, trait);
}

static inline bool actor_is(const Actor *actor, Status status)
{
    return actor->statuses[status] > 0;
}

static inline int actor_stat(const Actor *actor, Stat stat)
{
    return actor->stats.values[stat];
}

static inline bool actor_has_intent(const Actor *actor)
{
    return actor->intent.attack != NO_ATTACK;
}

static inline void actor_drop_intent(Actor *actor)
{
    actor->intent = (Intent){.attack = NO_ATTACK};
}

static inline bool actor_flies(const Actor *actor)
{
    return actor_has(actor, TRAIT_FLIES) || actor_is(actor, STATUS_FLOATING);
}

/* Whether it cannot be shoved, pulled or swapped. */
static inline bool actor_is_fixed(const Actor *actor)
{
    return actor_has(actor, TRAIT_HEAVY) || actor_has(actor, TRAIT_BOLTED);
}

/* Which of so many equal parts of its life it is in, from 1. */
static inline int actor_phase(const Actor *actor, int phase_count)
{
    int most = actor_stat(actor, STAT_LIFE);
    return int_min(1 + (most - actor->life) * phase_count / most, phase_count);
}

static inline bool actor_can_block(const Actor *actor)
{
    return actor_stat(actor, STAT_BLOCK) > 0 && !actor_is(actor, STATUS_EXPOSED) &&
           !actor_is(actor, STATUS_STUNNED) && actor->awareness != AWARENESS_ASLEEP;
}

/* What a blow of some force takes off it, were it not warded, once `guard` has been taken off for
 * armour and shield. The player always feels half. */
static inline int actor_suffers_through(const Actor *actor, int force, int guard)
{
    int damage = force + (actor_is(actor, STATUS_EXPOSED) ? EXPOSED_BONUS : 0);
    return int_max(damage - guard, actor_is_player(actor) ? (damage + 1) / 2 : 1);
}

/* The same, were it not blocked. */
static inline int actor_suffers(const Actor *actor, int force, bool armour_helps)
{
    return actor_suffers_through(actor, force, armour_helps ? actor_stat(actor, STAT_ARMOUR) : 0);
}

/* Whether burning, poison or bleeding hurts it in a turn in which it steps, or does not. */
static inline bool actor_is_bitten(const Actor *actor, Status status, bool steps)
{
    return actor_is(actor, status) && status != (steps ? STATUS_POISONED : STATUS_BLEEDING);
}

/* Adds or takes away breath, within the creature's limits. */
static inline void breath_change(Actor *actor, int amount)
{
    if (amount < 0 || !actor_is(actor, STATUS_AFRAID)) {
        int most = int_max(actor_stat(actor, STAT_BREATH), 0);
        actor->breath = int_clamp(actor->breath + amount, 0, most);
    }
}

static inline bool breath_suffices(const Actor *actor, int cost)
{
    return !actor_is_player(actor) || actor_is(actor, STATUS_SWIFT) || actor->breath >= cost;
}

static inline void breath_spend(Actor *actor, int cost)
{
    if (!actor_is(actor, STATUS_SWIFT)) {
        breath_change(actor, -cost);
    }
}

#endif
