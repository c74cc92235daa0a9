/* Why a preview is true. A turn has two halves, and no rule needs to know which it is in.
 *
 * The first is the player's act, the landing of marked attacks, and the end of their turn. The
 * level is under a Veil then, so the rules can read and change only what the player knew, and must
 * do the same in the true world as in a preview's. Whatever the unseen would do or suffer waits.
 * World.actors still lists the unseen: a rule that walks that list asks foresight_reaches.
 *
 * In the second, PHASE_AFTER, all that waited happens and the monsters move. Nothing harms the
 * player then: what would have is put on a fuse, and so is marked.
 *
 * The result is `unsure` if what waits was aimed by the player, or concerns a foe that they saw. */
#ifndef HEXBARROW_RULES_TURN_FORESIGHT_H
#define HEXBARROW_RULES_TURN_FORESIGHT_H

#include "rules/turn/turn.h"

/* Notes which creatures and attacks the player knows of, as they choose their command. */
void foresight_begin(Turn *turn);

/* Veils the level for a part of the first half, until level_unveil. */
void foresight_veil(Turn *turn);

/* The player jumps out of their own sight. Nothing reaches them for the rest of the turn. */
void foresight_flee(Turn *turn);

/* Whether the player knew what was on a hex then. */
bool foresight_knew(const Turn *turn, Hex hex);

/* Whether the player can be sure, from what they knew, that a hex is in sight of where they are. */
bool foresight_has_line(const Turn *turn, Hex hex);

/* Whether the player was shown nothing opaque on the way between two hexes. */
bool foresight_seems_clear(const Turn *turn, Hex from, Hex to, LineSide side);

/* Finds a part's area. It is foreseen where it is in sight, and gets there by a known way. */
void foresight_extent(Turn *turn, const Use *use, const Part *part, Extent *extent);

/* These leave something for the second half: a part, for a creature or for hexes, or a shove. */
void foresight_spare(Turn *turn, const Use *use, const Part *part, Actor *victim);
void foresight_spare_hexes(Turn *turn, const Use *use, const Part *part, const Hex *hexes,
                           int count);
void foresight_overrun(Turn *turn, Overrun rest);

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

/* Whether a sliding creature has come to the edge of what the player saw, and must stop there. A
 * wall that is only shown is such an edge to those who can enter it: another may be inside. */
bool foresight_halts(const Turn *turn, const Actor *actor, Hex next);

#endif
