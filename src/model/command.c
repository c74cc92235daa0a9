#include "model/command.h"

static const char *const REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = "",
    [REFUSAL_MALFORMED] = "That is not something you can do.",
    [REFUSAL_RUN_OVER] = "This run is over.",
    [REFUSAL_BLOCKED] = "The way is blocked.",
    [REFUSAL_CHASM] = "That is a long way down.",
    [REFUSAL_HELD] = "You cannot step this turn, but you can strike, push or wait.",
    [REFUSAL_STUNNED] = "You are too dazed to push.",
    [REFUSAL_NO_BREATH] = "You are out of breath. A wait or a kill brings one back.",
    [REFUSAL_NOTHING_TO_PUSH] = "There is no creature or open door there to push.",
    [REFUSAL_TOO_HEAVY] = "It is too heavy to push.",
    [REFUSAL_DOORWAY_FULL] = "Something is lying in the doorway.",
    [REFUSAL_NOTHING_HERE] = "There is nothing here to pick up.",
    [REFUSAL_PACK_FULL] = "Your pack is full. Drop something first.",
    [REFUSAL_FLOOR_FULL] = "There is nowhere to put that down.",
    [REFUSAL_NO_SUCH_ITEM] = "You have no such item.",
    [REFUSAL_CANNOT_USE] = "That is not something to drink or read.",
    [REFUSAL_CANNOT_WEAR] = "That is not something to wield or wear.",
    [REFUSAL_CANNOT_THROW] = "That is not made for throwing.",
    [REFUSAL_CANNOT_FIRE] = "That is not something to fire.",
    [REFUSAL_NO_CHARGES] = "It has no shots left.",
    [REFUSAL_OWN_HEX] = "Aim at a hex other than your own.",
    [REFUSAL_OUT_OF_SIGHT] = "You cannot see that hex.",
    [REFUSAL_OUT_OF_RANGE] = "That is out of range.",
    [REFUSAL_NO_EXIT] = "You are not at the way on.",
    [REFUSAL_KEEPER_LIVES] = "The way on is sealed while its keeper stands.",
    [REFUSAL_NO_CROWN] = "The gate opens only to the crown.",
    [REFUSAL_NO_SHRINE] = "There is no shrine here with a boon to give.",
    [REFUSAL_SHRINE_GUARDED] = "The shrine stays shut while its guardians stand.",
};

const char *refusal_words(Refusal refusal)
{
    return REFUSALS[refusal];
}
