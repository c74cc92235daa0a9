/* Plain monsters, items and terrain for tests of the rules, so that tuning the game cannot break
 * them. See props.c for what they are, and for the legend that places them. */
#ifndef HEXBARROW_SUPPORT_PROPS_H
#define HEXBARROW_SUPPORT_PROPS_H

#include "rules/turn/turn.h"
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

/* The same, where the player has two stones and wears a charm that has these lines. */
Game *stage_wearing(const char *lines, const char *level);

/* The same, where 'I' is an imp, which has 9 life and these lines. */
Game *stage_imp(const char *lines, const char *level);

/* The same, once the player has read the first of nine "page" scrolls that do this. */
Game *stage_reading(const char *action, const char *level);

/* For asking one rule by itself: a turn that has just begun, and that nobody watches. */
Turn stage_turn(Game *game);

/* Brings the view up to date with a world that the test has changed. */
void stage_look(Game *game);

void stage_cloud(Game *game, int x, int y, const char *id, int turns);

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

/* The nth of them. Fails the test if there is none. */
const Event *event_told(const Game *game, EventKind kind, int nth);

/* Its result's first warning of a kind, or NULL. */
const Warning *warning_given(const Game *game, WarningKind kind);

/* Whether a hex has that ground or cloud. */
bool has_terrain(const Game *game, int x, int y, const char *id);

void stage_use(Game *game, const char *item);
void stage_throw(Game *game, const char *item, int x, int y);

#endif
