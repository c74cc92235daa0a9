/* Hexes drawn as tiles or as a honeycomb. */
#ifndef HEXBARROW_UI_MAP_MAP_H
#define HEXBARROW_UI_MAP_MAP_H

#include "ui/map/sprite.h"

/* Fills the camera's window, which is blank, and marks at its edge the foes that are beyond it. */
void map_draw(const Camera *camera, const SpriteSource *source, Canvas *canvas);

#endif
