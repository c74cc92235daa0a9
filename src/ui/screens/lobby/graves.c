#include "ui/screens/lobby/graves.h"

#include "ui/screens/screen.h"

void ui_set_graves(Ui *ui, const Graves *graves)
{
    ui->play.graves = *graves;
}

void graves_read_out(const Ui *ui, Hex hex, Buffer *out)
{
    const Graves *graves = &ui->play.graves;
    const View *view = ui_shown_view(ui);
    for (int i = 0; view == ui->play.view && i < graves->count; i++) {
        if (hex_equal(graves->places[i], grid_normalise(&view->grid, hex)) &&
            view_spot(view, hex).known != KNOWN_NOT) {
            buffer_printf(out, "%s%s", out->length > 0 ? " " : "", graves->epitaphs[i]);
        }
    }
}
