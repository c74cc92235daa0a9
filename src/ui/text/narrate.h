/* What is on the map, in plain words. A phrase is returned, and a function with an `out` appends to
 * it. Only narrate_gist() needs a Content. */
#ifndef HEXBARROW_UI_TEXT_NARRATE_H
#define HEXBARROW_UI_TEXT_NARRATE_H

#include "base/buffer.h"
#include "ui/map/layout.h"
#include "view/view.h"

typedef struct {
    char text[MESSAGE_SIZE];
} Wording;

/* What printf would print, cut between graphemes if it is too long. */
Wording worded(const char *format, ...) PRINTF_LIKE(1, 2);

/* "1 hex", "3 hexes". */
Wording counted(int count, const char *one, const char *many);

/* A name or a phrase, with its first letter a capital. */
Wording capitalised(const char *text);

/* "3 hexes away at 2 o'clock", or "here". */
Wording narrate_place(const View *view, Layout layout, Hex hex);

/* A hex's terrain, whatever is on it. */
Wording narrate_ground(const View *view, Hex hex);

/* What is most worth naming on a hex: "ghoul", "javelin (3)", "way on", "unexplored". */
Wording narrate_thing(const View *view, Hex hex);

/* "Ghoul, 3 hexes away at 2 o'clock (hex 0412)." */
void narrate_hex(const View *view, Layout layout, Hex hex, Buffer *out);

/* The name of a status that a creature has. The rules keep a slow one from stepping twice running
 * by holding it for a turn, which is called "resting". */
const char *narrate_status(const Actor *actor, Status status);

/* With an elite's adjective: "barbed ghoul". */
Wording narrate_foe_name(const Foe *foe);

/* "barrow boar", or "boar" if that is wider than the room. */
const char *narrate_short_name(const char *name, int room);

/* "cannot be hurt, held"; nothing if there is nothing to say. */
void narrate_conditions(const Foe *foe, Buffer *out);

/* "next turn", "in 2 turns". */
Wording narrate_delay(int delay);

/* "roast for 8 in 2 turns, where you stand". */
void narrate_threat(const View *view, const Threat *threat, Buffer *out);

/* By thirds: good, a warning, and harm. Life is low in the last. */
Tone life_tone(int life, int most);
bool life_is_low(const Actor *actor);

/* The rest are whole sentences. */

/* A blank, and all the rules of a hex's item, or else the first line of its ground's. Nothing for
 * floor or wall. */
void narrate_gist(const View *view, Hex hex, Buffer *out);

void narrate_mark(const View *view, const Mark *mark, Buffer *out);

#endif
