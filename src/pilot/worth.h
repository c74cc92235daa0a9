/* What gear, boons and supplies are worth to a bot, read from their definitions alone, so that a
 * modder's are judged as the built-in ones are. */
#ifndef HEXBARROW_PILOT_WORTH_H
#define HEXBARROW_PILOT_WORTH_H

#include "content/defs.h"

/* The unit of all of a bot's judgements: a point of life, when it has plenty. */
enum {
    WORTH_OF_LIFE = 100
};

/* Of having them for the rest of the run. Only comparisons mean anything. */
int worth_of_perks(const Perks *perks);

/* What is given up by using one, or one charge. */
int worth_of_supply(const ItemDef *item);

/* The sum of an action's effects of one kind; 0 if the action is NULL. */
int action_total(const Action *action, EffectKind kind);

#endif
