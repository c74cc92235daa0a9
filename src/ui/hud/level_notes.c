#include "ui/hud/level_notes.h"

void level_notes_add(LineColumn *column, const View *view)
{
    const char *note = view->stirring ? "Something stirs" : view->hero.crowned ? "You have the crown" : view->shrine == SHRINE_OPEN ? "The shrine is open" : NULL;
    if (note) {
        column_heading(column, IMPORTANCE_LEVEL, INK_STRONG, "This level");
        Pen pen = column_add(column, IMPORTANCE_LEVEL);
        pen_text(&pen, view->stirring ? INK_HARM : INK_GOOD, note);
    }
}
