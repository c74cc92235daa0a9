/* A box over the map that holds a Sheet, with a second one about its selected row. It finds its
 * own size and place in any window, scrolls, and knows what keys and clicks do to it. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_PANEL_H
#define HEXBARROW_UI_HUD_WIDGETS_PANEL_H

#include "config/keymap.h"
#include "ui/hud/hints.h"
#include "ui/hud/widgets/sheet.h"

enum {
    PANEL_MAX_TABS = 8,
    PANEL_WIDE = 76, /* what 80 columns have room for */
    PANEL_PAGE = 52, /* what their map has room for */
};

/* Built afresh for each key and each drawing. A zeroed Panel is empty. */
typedef struct {
    const char *title;
    int width;       /* the most that its text should take */
    int list_width;  /* of the body, where the detail has room to go beside it; 0 to go below */
    int detail_rows; /* kept for the detail, so that the box does not change size; 0 for none */
    bool typing;     /* the cursor goes after the last row's text */
    bool alone;      /* there is no map under it */
    Rect dock;       /* which it fills, if that is not empty */
    const char *tabs[PANEL_MAX_TABS];
    Hints hints; /* a screen that gives none gets "Esc back" */
    Sheet body, detail;
} Panel;

/* Where the reader has got to, which is all that lasts from key to key. */
typedef struct {
    int choice; /* the selected one, counting choices only */
    int scroll;
    int tab;
} Bookmark;

void panel_free(Panel *panel);

/* The selected row, or NULL if there is nothing to choose. */
const SheetRow *panel_selected(const Panel *panel, Bookmark mark);

/* `note` takes the place of the hints, unless it is empty. */
void panel_draw(Panel *panel, const Display *display, Bookmark *mark, const char *note,
                Canvas *canvas);

typedef enum {
    PANEL_IGNORED,
    PANEL_MOVED,
    PANEL_PICKED, /* the selected row */
    PANEL_DISMISSED,
} PanelEvent;

/* What a key or a click does, in a window of that size. */
PanelEvent panel_press(const Panel *panel, Rect window, Bookmark *mark, Input input);

#endif
