/* Plain monsters, items and terrain for tests of the rules, so that tuning the game cannot break
 * them. See props.c for what they are, and for the legend that places them. */
#ifndef HEXBARROW_SUPPORT_PROPS_H
#define HEXBARROW_SUPPORT_PROPS_H

#include "support/scene.h"

/* The text of one definition. */
#define MONSTER(id, lines) "[monster " id "]\nglyph = x\ncolor = grey\ntext = A prop.\n" lines "\n"
#define ITEM(id, kind, lines) \
    "[item " id "]\nkind = " kind "\ncolor = grey\ntext = A prop.\nweight = 0\n" lines "\n"
#define TERRAIN(id, glyph, lines) "[terrain " id "]\nglyph = " glyph "\ntext = A prop.\n" lines "\n"

/* A scene with the props. Monsters hunt the player and face them, unless the legend says. */
Game *stage(const char *level);

/* The same, with more definitions. */
Game *stage_with(const char *more, const char *level);

Actor *stage_player(Game *game);

/* The nth monster, in the order in which the level's rows placed them. */
Actor *stage_foe(Game *game, int nth);

bool stands_at(const Actor *actor, int x, int y);

/* Whether one of its attacks will hit the player if they stay. */
bool aims_at_you(const Game *game, const Foe *foe);

/* Whether the latest command was told in exactly these words. */
bool was_told(const Game *game, const char *sentence);

/* How many of its events are of a kind. */
int times_told(const Game *game, EventKind kind);

/* Whether a hex has that ground or cloud. */
bool has_terrain(const Game *game, int x, int y, const char *id);

void stage_use(Game *game, const char *item);
void stage_throw(Game *game, const char *item, int x, int y);

#endif
