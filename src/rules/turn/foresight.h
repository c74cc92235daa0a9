/* Why a preview is true. A turn has two halves, and no rule needs to know which it is in.
 *
 * The first is the player's act, the landing of marked attacks, and the end of their turn. Only
 * what they saw takes part: whatever the unseen would do or suffer waits.
 *
 * In the second, PHASE_AFTER, all that waited happens and the monsters move. Nothing harms the
 * player then: what would have is put on a fuse, and so is marked. */
#ifndef HEXBARROW_RULES_TURN_FORESIGHT_H
#define HEXBARROW_RULES_TURN_FORESIGHT_H

#include "rules/turn/turn.h"

/* Notes which creatures and attacks the player knows of, as they choose their command. */
void foresight_begin(Turn *turn);

/* Whether the player knew what was on a hex then. */
bool foresight_knew(const Turn *turn, Hex hex);

/* The same, for whether a creature has room on it. A wall that is shown but not in sight settles
 * that only for those who cannot enter it: another may be inside. */
bool foresight_knew_room(const Turn *turn, const Actor *actor, Hex hex);

/* Whether the player can be sure, from what they knew, that a hex is in sight of where they are. */
bool foresight_has_line(const Turn *turn, Hex hex);

/* Whether harm can be done to a creature in this half of the turn. */
static inline bool foresight_reaches(const Turn *turn, const Actor *actor)
{
    if (turn->phase == PHASE_AFTER) {
        return !actor_is_player(actor);
    }
    return actor_is_player(actor) ? !turn->has_fled : actor->now.witnessed;
}

/* Whether a reaction has to wait for the second half. */
bool foresight_delays(const Turn *turn, const Use *use);

/* Whether it has to be marked before it lands, whatever its data says. */
bool foresight_needs_fuse(const Turn *turn, const Use *use);

/* Whether a sliding creature has come to the edge of what the player saw, and must stop there. */
bool foresight_halts(const Turn *turn, const Actor *actor, Hex next);

#endif
