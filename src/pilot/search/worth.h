/* What gear, boons and supplies are worth to a bot, read from their definitions alone, so that a
 * modder's are judged as the built-in ones are. */
#ifndef HEXBARROW_PILOT_SEARCH_WORTH_H
#define HEXBARROW_PILOT_SEARCH_WORTH_H

#include "model/hero.h"

/* The unit of all of a bot's judgements: a point of life, when it has plenty. */
enum {
    WORTH_OF_LIFE = 100,
    PRICE_OF_THROW = 33, /* of something that can be picked up again */
    SMALL_CHANGE = 50,   /* a price that needs no thought */
    PRICE_OF_CHARGE = 130,
    PRICE_OF_SUPPLY = 220, /* of any other that does not heal */
};

/* Of having them for the rest of the run. Only comparisons mean anything. */
int worth_of_gear(const Hero *hero, const Content *content, const ItemDef *item);
int worth_of_boon(const Hero *hero, const Content *content, const BoonDef *boon);

/* The part of a boon's that comes of belonging to a school, which may be NO_DEF. */
int worth_of_school(const Hero *hero, const Content *content, DefId school);

/* What is given up by using one, or one charge. */
int worth_of_supply(const ItemDef *item);

/* The slot of what heals the most, or NO_SLOT. */
int worth_best_healing(const Hero *hero, const Content *content);

/* The sum of an action's effects of one kind; 0 if the action is NULL. */
int action_total(const Action *action, EffectKind kind);

#endif
