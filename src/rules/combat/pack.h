/* Taking, wearing, using and dropping items. */
#ifndef HEXBARROW_RULES_COMBAT_PACK_H
#define HEXBARROW_RULES_COMBAT_PACK_H

#include "rules/turn/turn.h"

/* Puts an item in the pack, and wears it if nothing of its kind is worn. Returns how many of it
 * there was no room for. Like pack_wear, it leaves the stats to be refreshed. */
int pack_give(World *world, Item item);

/* Wears what is in a slot, in place of any other of its kind. */
void pack_wear(World *world, int slot);

/* Uses up one of an item, or one charge. */
void pack_spend(World *world, int slot);

/* Whether an item can come to rest on a hex. */
bool pack_can_lie(const Level *level, Hex hex);

/* Puts an item on the nearest hex to `at` that the player could walk on. */
void pack_let_fall(Turn *turn, Item item, Hex at);

/* The same for what a foe leaves, which also rolls clear of ground that harms. */
void pack_spill(Turn *turn, Item item, Hex at);

/* The player has come to a hex: takes what needs no deciding, and tells of the rest. */
void pack_gather(Turn *turn);

/* Brings the player's stats up to date with the Hero after a lasting gain, which fills what it adds
 * to life and breath. */
void pack_refresh_gain(World *world);

/* The definition of what is in a slot; NULL if the slot is empty or out of range. */
const ItemDef *pack_def(const World *world, int slot);

Refusal pack_check_take(Turn *turn, Command command);
void pack_take(Turn *turn, Command command);
Refusal pack_check_use(Turn *turn, Command command);
void pack_use(Turn *turn, Command command);
Refusal pack_check_equip(Turn *turn, Command command);
void pack_equip(Turn *turn, Command command);
Refusal pack_check_drop(Turn *turn, Command command);
void pack_drop(Turn *turn, Command command);

#endif
