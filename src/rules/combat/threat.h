/* Attacks that are declared or lit, and have yet to land. The marks that the player sees and the
 * blows that fall are both made from the uses given here, so they cannot disagree. */
#ifndef HEXBARROW_RULES_COMBAT_THREAT_H
#define HEXBARROW_RULES_COMBAT_THREAT_H

#include "rules/turn/turn.h"

/* The use of a monster's declared attack, as it stands. */
Use threat_of_monster(const Turn *turn, Actor *monster);
Use threat_of_hazard(const Turn *turn, const Hazard *hazard);

/* Whether a part could harm the player where they stand, and so is marked. */
bool threat_is_marked(const Use *use, const Part *part);

/* Whether any part of a use is. */
bool threat_is_harmful(const Use *use);

/* The damage of a part, before armour. */
int threat_damage(const Use *use, const Part *part);

/* Whether it wounds, and only in ways that pass shield and armour. */
bool threat_pierces(const Use *use);

/* The hexes that a part marks, if any: its area, less the walls that nobody can be in. */
void threat_hexes(const Turn *turn, const Use *use, const Part *part, HexList *out);

/* Whether the player sees its owner or one of its marks. Call it between turns. */
bool threat_is_known(const Turn *turn, const Use *use);

/* One of a level's declared attacks or fuses. */
typedef struct {
    Use use;
    int delay;      /* as in a Mark, if it is between turns */
    Hazard *hazard; /* NULL for a monster's declared attack */
    int index;
} Pending;

/* Goes through them in the order in which they land, from a zeroed Pending. */
bool threat_next(const Turn *turn, Pending *pending);

/* Fills Tools.marked with all marks, for monsters to keep out of; threat_note adds a use's. */
void threat_survey(Turn *turn);
void threat_note(Turn *turn, const Use *use);

#endif
