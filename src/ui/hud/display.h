/* The main screen: map, sidebar, messages and hint line. It needs no Content, so it draws
 * recordings too.
 *
 *     canvas_reset(&canvas, columns, rows, display.palette.charset);
 *     display_draw(&display, &(Showing){.view = view, .compass = &compass}, &canvas);
 *     ...panels go on top...
 */
#ifndef HEXBARROW_UI_HUD_DISPLAY_H
#define HEXBARROW_UI_HUD_DISPLAY_H

#include "ui/draw/palette.h"
#include "ui/hud/frame.h"
#include "ui/map/camera.h"
#include "view/preview.h"

/* Set the palette and the layout, at any time; the camera looks after itself. */
typedef struct {
    Palette palette;
    Layout layout;
    Camera camera;
} Display;

/* A hex that the next key may pick, shown with that key. */
typedef struct {
    Hex at;
    uint32_t label;
} Choice;

/* What is drawn over the map. Zeroed, it is nothing. */
typedef struct {
    bool has_cursor; /* the camera and the terminal's cursor go to it */
    Hex cursor;
    const Aim *aim;
    int route_length;
    const Hex *route;
    int choice_count;
    Choice choices[DIRECTION_COUNT];
    int flash_frame; /* from 1 to flash_frames(), or 0 */
} Overlay;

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
} Showing;

/* Draws on a blank canvas of any size, and rests its cursor on the player or the overlay's.
 * Messages whose turn is the view's are shown as new. Afterwards, camera_hex() on the display's
 * camera says which hex was clicked. */
void display_draw(Display *display, const Showing *showing, Canvas *canvas);

/* The same for all that is known of the level, with no sidebar or messages. It is drawn smaller if
 * need be, so clicks go to overview_hex(). */
void overview_draw(const Display *display, const Showing *showing, Canvas *canvas);
bool overview_hex(const Display *display, const View *view, const Canvas *canvas, Point cell,
                  Hex *hex);

enum {
    FLASH_FRAME_MS = 30
};

/* How many frames the last turn's shots and blasts take; 0 if there is nothing to animate. */
int flash_frames(const View *view);

/* A small picture of an attack. Hexes are offsets from the attacker. */
typedef struct {
    const Look *attacker; /* NULL for the player */
    const HexList *struck;
    const Look *victim; /* may be NULL */
    Hex victim_at;
} Diagram;

/* Draws it from `corner`, and returns the cells that it covers. With no canvas it only measures. */
Rect diagram_draw(const Display *display, const Diagram *diagram, Point corner, Canvas *canvas);

#endif
