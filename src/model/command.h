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
    COMMAND_GIVE_UP,
    COMMAND_KIND_COUNT,
} CommandKind;

typedef struct {
    CommandKind kind;
    Direction direction;
    int slot;
    Hex target;
} Command;

/* Why a command was not carried out. A refused command changes nothing. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_MALFORMED,
    REFUSAL_RUN_OVER,
    REFUSAL_BLOCKED,
    REFUSAL_CHASM,
    REFUSAL_HELD,
    REFUSAL_STUNNED,
    REFUSAL_NO_BREATH,
    REFUSAL_NOTHING_TO_PUSH,
    REFUSAL_TOO_HEAVY,
    REFUSAL_DOORWAY_FULL,
    REFUSAL_NOTHING_HERE,
    REFUSAL_PACK_FULL,
    REFUSAL_FLOOR_FULL,
    REFUSAL_NO_SUCH_ITEM,
    REFUSAL_CANNOT_USE,
    REFUSAL_CANNOT_WEAR,
    REFUSAL_CANNOT_THROW,
    REFUSAL_CANNOT_FIRE,
    REFUSAL_NO_CHARGES,
    REFUSAL_OWN_HEX,
    REFUSAL_OUT_OF_SIGHT,
    REFUSAL_OUT_OF_RANGE,
    REFUSAL_NO_EXIT,
    REFUSAL_KEEPER_LIVES,
    REFUSAL_NO_CROWN,
    REFUSAL_NO_SHRINE,
    REFUSAL_SHRINE_GUARDED,
    REFUSAL_COUNT,
} Refusal;

/* A sentence for the player. */
const char *refusal_words(Refusal refusal);

#endif
