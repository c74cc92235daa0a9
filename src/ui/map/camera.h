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
    Place place;
    Hex focus;   /* on a ring, the image that has been followed across the seam */
    Point shift; /* from the layout's plane to the canvas */
} Camera;

/* Brings `focus` well into the window and, if that is the player, the fight too. */
void camera_follow(Camera *camera, Layout layout, Rect window, const View *view, Hex focus);

/* One that has `middle` in the middle of its window. */
Camera camera_about(Layout layout, Rect window, const View *view, Hex middle);

/* Where on the canvas a hex's glyph is. That may be outside the window. */
Point camera_cell(const Camera *camera, Hex hex);

/* The hex that is drawn at a cell. False outside the window, outside the level, and where a ring
 * would repeat itself. */
bool camera_hex(const Camera *camera, Point cell, Hex *hex);

/* Whether a hex's glyph and the letters beside it are all in the window. */
bool camera_shows(const Camera *camera, Hex hex);

/* For painting: the window on the layout's plane; where one image of a hex would go; and whether
 * that image is the one that is drawn. */
Rect camera_plane(const Camera *camera);
Point camera_image_cell(const Camera *camera, Hex image);
bool camera_draws(const Camera *camera, Hex image);

#endif
