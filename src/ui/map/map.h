/* A view, drawn through a camera. */
#ifndef HEXBARROW_UI_MAP_MAP_H
#define HEXBARROW_UI_MAP_MAP_H

#include "ui/map/display.h"

/* Fills the camera's window, and marks at its edge the foes and attacks that are beyond it. */
void map_draw(const Palette *palette, const Camera *camera, const View *view,
              const Overlay *overlay, Canvas *canvas);

/* The same, on a canvas that shows frame `shown` of that view and overlay with nothing over it.
 * Only the rows in which the two frames differ are drawn. */
void map_draw_next_frame(const Palette *palette, const Camera *camera, const View *view,
                         const Overlay *overlay, int shown, Canvas *canvas);

/* The same as map_draw() about `middle`, in any rectangle: for a death screen or a review.
 * Returns its cell. */
Point map_draw_about(const Palette *palette, Layout layout, const View *view,
                     const Overlay *overlay, Hex middle, Rect window, Canvas *canvas);

#endif
