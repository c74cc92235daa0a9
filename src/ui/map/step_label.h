/* What a step would do, written on the hex that it goes to. */
#ifndef HEXBARROW_UI_MAP_STEP_LABEL_H
#define HEXBARROW_UI_MAP_STEP_LABEL_H

#include "ui/map/marks.h"
#include "view/preview.h"

static inline bool step_is_gainful(const Preview *step)
{
    return step->dealt > 0 || step->kills > 0;
}

/* Whether something befalls the player besides a loss of life. */
static inline bool step_is_troubled(const Preview *step)
{
    return step->afflicted || step->warning_count > 0;
}

/* A step, as the board tells it: what waiting would gain or set off as well is not the step's. */
Preview step_beside_waiting(const Compass *compass, Direction direction);

/* The same, or waiting, for a label of one word or figure: the player's own blow is told by itself,
 * and crossfire only if the step brings it about. */
Preview step_in_brief(const Compass *compass, int step);

typedef struct {
    Preview preview;
    uint32_t key;
    bool is_escape; /* another step, or waiting, would cost life */
} ShownStep;

ShownStep step_to_show(const Compass *compass, Direction direction, uint32_t key);

/* Colours the hex of a step that is not refused, after marks_flood(), and writes its key. */
void step_lay_key(MapTile *tile, const ShownStep *shown, const Danger *danger);

/* "-3" for the life that it costs, "»4" for the damage that it deals, "KO" for a kill, or "✓" if it
 * is safe when another is not. */
void step_write(MapTile *tile, const ShownStep *shown, const Danger *danger);

/* The same key again, where its step ends after a slide. */
void step_lay_landing(MapTile *tile, uint32_t key);

#endif
