/* Mods made at random from the whole vocabulary, with a level to play each on. The words come from
 * the content's own tables, so a new one is tried as soon as it has a row. */
#ifndef HEXBARROW_SUPPORT_MOD_H
#define HEXBARROW_SUPPORT_MOD_H

#include "base/buffer.h"
#include "support/honesty.h"

/* Saved as m.ini and a.level, the two texts can be played with `--data`, `--level`, `--kit tester`
 * and the mod's seed. The game also has an elite, and may have an omen. */
typedef struct {
    Buffer data, level;
    Content *content;
    Arena arena;
    Game *game; /* on its first turn */
} RandomMod;

/* Whatever the loader refuses is struck out, so that all it accepts can come up, and no more. */
bool mod_make(RandomMod *mod, uint64_t seed, Error *error);

/* Plays it, by random commands or by the careful bot, and holds every preview to its word. Adds
 * what was tried to the counts of `total`. */
bool mod_play(RandomMod *mod, Honesty *total, Error *error);
void mod_release(RandomMod *mod);

#endif
