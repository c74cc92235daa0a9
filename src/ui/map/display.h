/* How the map is being drawn, and what goes over it. */
#ifndef HEXBARROW_UI_MAP_DISPLAY_H
#define HEXBARROW_UI_MAP_DISPLAY_H

#include "ui/draw/palette.h"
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
    int grave_count; /* where others fell, which no rule knows of */
    const Hex *graves;
    const Compass *steps;           /* shown on the six neighbours, while a foe is in sight */
    uint32_t keys[DIRECTION_COUNT]; /* for those; 0 for none */
    int frame;                      /* of the last turn, from 1 to animation_frames(); or 0 */
} Overlay;

#endif
