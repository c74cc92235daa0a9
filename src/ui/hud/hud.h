/* What the main screen shows. It needs no Content, so it serves for recordings too. */
#ifndef HEXBARROW_UI_HUD_HUD_H
#define HEXBARROW_UI_HUD_HUD_H

#include "base/buffer.h"
#include "ui/hud/hints.h"
#include "ui/map/display.h"

/* A moment's announcement, across the map. With no title there is none. */
typedef struct {
    Color color;
    char title[64];
    char text[512];
} Banner;

/* All but the view may be left out. */
typedef struct {
    const View *view;
    const Compass *compass;
    KeyName keys[DIRECTION_COUNT + 1]; /* for the compass, by Direction; "" for an arrow */
    KeyName push_key;
    Preview pushes[DIRECTION_COUNT]; /* those that are worth listing have a verb */
    Overlay overlay;
    HexList route; /* room for the overlay's */
    Aim aim;       /* likewise */
    bool has_loss; /* a command is being weighed, which would cost `loss` life */
    int loss;
    Banner banner;
    char heading[48]; /* of the sidebar, in place of the land's name */
    bool whole_level; /* in place of the map, the sidebar and the messages */

    /* Under the messages, pushing them up: what is being looked at, or why a key did nothing. If
     * it needs more lines than they have, it grows over the foot of the map. */
    Buffer note;
    Tone note_tone;

    /* The bottom line. */
    Buffer prompt;
    Hints hints;
} Hud;

static inline void hud_free(Hud *hud)
{
    buffer_free(&hud->note);
    buffer_free(&hud->prompt);
}

#endif
