#include "ui/screens/study/act.h"

#include "model/tables.h"

void act_say(const View *view, Layout layout, Command act, Buffer *out)
{
    if (command_is_directed(act.kind)) {
        bool bumps = act.kind == COMMAND_STEP && view_foe_at(view, act_hex(view, act));
        buffer_printf(out, "%s %s", bumps ? "hit" : COMMAND_NAMES[act.kind],
                      layout_direction_name(layout, act.direction));
        return;
    }
    buffer_add_text(out, COMMAND_NAMES[act.kind]);
    if (act.kind == COMMAND_USE || act.kind == COMMAND_EQUIP || act.kind == COMMAND_DROP ||
        command_is_aimed(act.kind)) {
        buffer_printf(out, " the %s", view->pack_looks[act.slot].name);
    }
}

Hex act_hex(const View *view, Command act)
{
    if (command_is_directed(act.kind)) {
        return grid_step(&view->grid, view->player.at, act.direction);
    }
    return command_is_aimed(act.kind) ? act.target : view->player.at;
}

void study_leave(Ui *ui, Screen *screen)
{
    (void)screen;
    if (!(ui->features & FEATURE_NEW_RUN)) {
        ui->request.kind = REQUEST_QUIT;
    } else if (ui->play.coach.show) {
        ui->request.kind = REQUEST_TITLE;
    } else {
        ui_close(ui);
    }
}
