/* Which part of the level is in the window. It stays still for as long as it can, then jumps
 * ahead of the player: a map that slides is hard to read, and dear to send. */
#ifndef HEXBARROW_UI_MAP_CAMERA_H
#define HEXBARROW_UI_MAP_CAMERA_H

#include "ui/map/layout.h"
#include "view/view.h"

/* A zeroed Camera has not been placed yet. */
typedef struct {
    Layout layout;
    Rect window;
    Grid grid;
    int depth;
    Hex focus;   /* on a ring, the image that has been followed across the seam */
    Point shift; /* from the layout's plane to the canvas */
} Camera;

/* Brings `focus` well into the window and, if that is the player, the foes in sight too. */
void camera_follow(Camera *camera, Layout layout, Rect window, const View *view, Hex focus);

/* Where on the canvas a hex's glyph is. That may be outside the window. */
Point camera_cell(const Camera *camera, Hex hex);

/* The hex that is drawn at a cell. False outside the window, outside the level, and where a ring
 * would repeat itself. */
bool camera_hex(const Camera *camera, Point cell, Hex *hex);

/* The same, as if the window had no edges. */
bool camera_owner(const Camera *camera, Point cell, Hex *hex);

/* The two halves of that: which hex of the endless plane is at a cell, and whether that image of a
 * hex is the one that is drawn. */
Hex camera_image(const Camera *camera, Point cell);
bool camera_draws(const Camera *camera, Hex image);

/* Whether a hex's glyph and mark are both in the window. */
bool camera_shows(const Camera *camera, Hex hex);

#endif
