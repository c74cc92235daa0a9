#include "ui/hud/level_notes.h"

#include "ui/text/journey.h"
#include "ui/text/narrate.h"

typedef struct {
    LineColumn *column;
    bool has_heading;
} Notes;

static Pen add_note(Notes *notes, Importance importance)
{
    if (!notes->has_heading) {
        column_heading(notes->column, IMPORTANCE_LEVEL, INK_PLAIN, "This level");
        notes->has_heading = true;
    }
    return column_add(notes->column, importance);
}

static void add_rite(Notes *notes, const View *view)
{
    RiteState state = view->journey.rite;
    if (!view->rite.name || state == RITE_BROKEN) {
        return;
    }
    Pen pen = add_note(notes, IMPORTANCE_LEVEL);
    pen_write_right(&pen, INK_GOOD, "%s", state == RITE_KEPT ? "✓" : "");
    pen_colored(&pen, view->rite.color, view->rite.name);
    if (state == RITE_OPEN && view->rite_progress[0]) {
        pen = add_note(notes, IMPORTANCE_LEVEL);
        pen_skip(&pen, 1);
        column_wrap(notes->column, &pen, INK_FAINT, view->rite_progress);
    }
}

void level_notes_add_ways(LineColumn *column, const View *view)
{
    for (int i = 0; i < view->way_count && view->way_count > 1; i++) {
        const WayOn *way = &view->ways[i];
        if (i == 0) {
            column_heading(column, IMPORTANCE_SPARE, INK_PLAIN, "Ways on");
        }
        Pen pen = column_add(column, IMPORTANCE_SPARE);
        pen_text(&pen, way->seen ? INK_STRONG : INK_FAINT, way->seen ? " >  " : " ?  ");
        pen_colored(&pen, way->reward.color, capitalised(narrate_reward(way).text).text);
        if (way->omen.name) {
            pen = column_continue(column);
            pen_skip(&pen, 4);
            pen_text(&pen, INK_FAINT, way->omen.name);
        }
    }
}

void level_notes_add_urgent(LineColumn *column, const View *view)
{
    if (view->omen.name) {
        Pen pen = column_add(column, IMPORTANCE_DETAIL);
        pen_colored(&pen, view->omen.color, capitalised(view->omen.name).text);
    }
    Wording clock = narrate_clock(view);
    if (*clock.text && !view->practice) {
        Pen pen = column_add(column, IMPORTANCE_FOE);
        pen_text(&pen, view->clock <= STIRRING_TURNS ? INK_HARM : INK_WARNING, clock.text);
    }
    int soonest = 0;
    for (int i = 0; i < view->wheel_count; i++) {
        soonest = soonest == 0 ? view->wheels[i].delay : int_min(soonest, view->wheels[i].delay);
    }
    if (soonest > 0) {
        Pen pen = column_add(column, IMPORTANCE_FOE);
        pen_write(&pen, soonest == 1 ? INK_WARNING : INK_PLAIN,
                  soonest == 1 ? "Floor turns next" : "Floor turns in %d", soonest);
    }
}

void level_notes_add(LineColumn *column, const View *view)
{
    Notes notes = {.column = column};
    add_rite(&notes, view);
    if (view->hero.crowned || view->shrine == SHRINE_OPEN) {
        Pen pen = add_note(&notes, IMPORTANCE_LEVEL);
        pen_text(&pen, INK_GOOD, view->hero.crowned ? "You have the crown" : "The shrine is open");
    }
}
