/* Life over a whole run, as a row of bars. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_LIFE_CHART_H
#define HEXBARROW_UI_SCREENS_STUDY_LIFE_CHART_H

#include "pilot/review/review.h"
#include "ui/draw/palette.h"

/* The last line of `rect` has the depths, and a letter under each moment. */
void life_chart_draw(const Findings *findings, int selected, const Palette *palette, Rect rect,
                     Canvas *canvas);

#endif
