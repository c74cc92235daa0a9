/* What each effect of content/action.h does. */
#ifndef HEXBARROW_RULES_TURN_EFFECT_H
#define HEXBARROW_RULES_TURN_EFFECT_H

#include "rules/turn/turn.h"

/* Applies a part's effects on creatures, in their order, to one that it caught. */
void effect_on_creature(Turn *turn, const Impact *impact);

/* Applies its other effects to its area, or leaves them for when they can be. See foresight.h. */
void effect_on_area(Turn *turn, const Use *use, const Part *part, const Extent *extent);

#endif
