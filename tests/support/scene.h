/* Scenes for tests of the rules: a small level drawn in text, and the game played on it. */
#ifndef HEXBARROW_SUPPORT_SCENE_H
#define HEXBARROW_SUPPORT_SCENE_H

#include "rules/game.h"

/* The built-in data, loaded once. */
const Content *scene_content(void);

/* The same with more data, for the caller to free; NULL if that is refused. */
Content *scene_load(const char *data);

/* Practice on a level file, with 23 life, 3 breath, a bump of 2 and no gear: the
 * level's "carry" and "boons" give all that the player has. The scene frees the game, when the
 * next scene starts or the test ends. */
Game *scene(const char *level);

/* The same, with more data. */
Game *scene_with(const char *data, const char *level);

/* In a scene the player leaves no tracks, unless this is called. */
void scene_leave_tracks(Game *game);

/* Plays keys of the compact view: "lnbhyu" step, '.' waits, 'p' and a step pushes, 'g' takes and
 * '>' descends. Fails the test if one is refused, or breaks an invariant. */
void scene_play(Game *game, const char *keys);

/* Plays one command in the same way. */
void scene_do(Game *game, Command command);

/* The nth living monster of that id, counting from 0, or NULL. */
Actor *scene_monster(Game *game, const char *id, int nth);

/* Where an item is in the pack. Fails the test if it is not. */
int scene_slot(const Game *game, const char *id);

/* The damage, before armour, of all the marks on a hex that land after `delay` acts. */
int scene_damage_at(const View *view, Hex hex, int delay);

/* The life that a creature lacks. */
int scene_wounds(const Actor *actor);

#endif
