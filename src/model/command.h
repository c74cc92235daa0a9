/* All that a player can ask of the game. A command is complete: the rules never ask back. */
#ifndef HEXBARROW_MODEL_COMMAND_H
#define HEXBARROW_MODEL_COMMAND_H

#include "hex/hex.h"

typedef enum {
    COMMAND_STEP,  /* direction: walk, bump, open a door, or make a weapon step */
    COMMAND_WAIT,  /* regains a breath */
    COMMAND_PUSH,  /* direction: a creature, or a door shut */
    COMMAND_TAKE,  /* what is underfoot; with a full pack, swaps it for the worn one of its kind */
    COMMAND_USE,   /* slot */
    COMMAND_EQUIP, /* slot: puts on, or takes off */
    COMMAND_DROP,  /* slot */
    COMMAND_THROW, /* slot, target */
    COMMAND_FIRE,  /* slot, target */
    COMMAND_DESCEND, /* by the way on underfoot */
    COMMAND_CHOOSE,  /* slot: one of the boons of the shrine underfoot; takes no turn */
    COMMAND_TRADE,   /* slot: a Trade, at the shrine underfoot; takes no turn */
    COMMAND_GIVE_UP,
    COMMAND_KIND_COUNT,
} CommandKind;

typedef struct {
    CommandKind kind;
    Direction direction;
    int slot;
    Hex target;
} Command;

static inline bool command_is_directed(CommandKind kind)
{
    return kind == COMMAND_STEP || kind == COMMAND_PUSH;
}

static inline bool command_is_aimed(CommandKind kind)
{
    return kind == COMMAND_THROW || kind == COMMAND_FIRE;
}

static inline bool command_equal(Command a, Command b)
{
    return a.kind == b.kind && a.direction == b.direction && a.slot == b.slot &&
           hex_equal(a.target, b.target);
}

/* Why a command was not carried out. A refused command changes nothing. */
typedef enum {
#define ROW(id, ...) id,
#include "model/refusals.def"
    REFUSAL_COUNT,
} Refusal;

extern const char *const REFUSAL_NAMES[REFUSAL_COUNT];

/* A sentence for the player. */
const char *refusal_words(Refusal refusal);

#endif
