/* What the main screen shows. It needs no Content, so it serves for recordings too. */
#ifndef HEXBARROW_UI_HUD_HUD_H
#define HEXBARROW_UI_HUD_HUD_H

#include "ui/map/display.h"

typedef struct {
    const char *key;   /* "Esc" */
    const char *label; /* "menu" */
} KeyHint;

/* All but the view may be left out. */
typedef struct {
    const View *view;
    const Compass *compass;
    const char *keys[DIRECTION_COUNT + 1]; /* for the compass, by Direction; NULL for an arrow */
    Overlay overlay;

    /* Under the messages, pushing them up: what is being looked at, or why a key did nothing. If
     * it needs more lines than they have, it grows over the foot of the map. */
    const char *note;
    Tone note_tone;

    /* The bottom line: a prompt or tip, then as many of the hints as fit. */
    const char *prompt;
    int hint_count;
    const KeyHint *hints;
} Hud;

#endif
