/* How a monster chooses and declares an attack. */
#ifndef HEXBARROW_RULES_MONSTERS_ATTACK_H
#define HEXBARROW_RULES_MONSTERS_ATTACK_H

#include "rules/turn/turn.h"

/* The attack that it means to declare next: its pattern's, or the first to be ready. NO_ATTACK if
 * it has none. */
int attack_next(const Turn *turn, Actor *monster);

/* Whether it has an attack that is not cooling down. */
bool attack_is_ready(const Turn *turn, Actor *monster);

/* Whether its next harmful attack would reach the player from a hex, facing any way. */
bool attack_reaches_from(Turn *turn, Actor *monster, Hex from);

/* Declares the first attack that fits, turning by at most `sides`. False if none does. */
bool attack_declare(Turn *turn, Actor *monster, int sides);

#endif
