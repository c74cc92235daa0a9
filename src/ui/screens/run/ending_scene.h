/* The picture beside the last screen's words: the crown, or the last turns on the map. */
#ifndef HEXBARROW_UI_SCREENS_RUN_ENDING_SCENE_H
#define HEXBARROW_UI_SCREENS_RUN_ENDING_SCENE_H

#include "ui/screens/screen.h"

/* `back` is how many turns before the end to show, below the recap's count. */
void ending_scene_draw(const Ui *ui, int back, Rect rect, Canvas *canvas);

#endif
