#include "ui/screens/play/cursor.h"

#include "ui/screens/notice.h"

enum {
    LONG_STRIDE = 5
};

Direction cursor_step(Layout layout, Hex from, Heading heading)
{
    Direction steps[2];
    if (layout_steps(layout, heading, steps) == 1) {
        return steps[0];
    }
    Point cell = layout_cell(layout, from);
    return cell.row % 2 == 0 ? steps[1] : steps[0];
}

bool cursor_clicked(const Ui *ui, Input input, Hex *hex)
{
    return input.key.code == KEYCODE_CLICK && camera_hex(&ui->display.camera, input.key.at, hex);
}

static void stride(Ui *ui, Hex *cursor, Input input)
{
    const Grid *grid = &ui_shown_view(ui)->grid;
    for (int i = 0; i < (input.running ? LONG_STRIDE : 1); i++) {
        Direction direction = cursor_step(ui->display.layout, *cursor, (Heading)input.verb);
        Hex next = grid_step(grid, *cursor, direction);
        if (!grid_contains(grid, next)) {
            ui_say(ui, "That is the edge of the level.");
            return;
        }
        *cursor = next;
    }
}

static void cycle(Ui *ui, Hex *cursor, const HexList *stops, int way)
{
    if (stops->count == 0) {
        ui_say(ui, "There is nothing to jump to.");
        return;
    }
    int next = way > 0 ? 0 : -1;
    for (int i = 0; i < stops->count; i++) {
        next = hex_equal(stops->hexes[i], *cursor) ? i + way : next;
    }
    *cursor = stops->hexes[floor_mod(next, stops->count)];
}

bool cursor_move(Ui *ui, Hex *cursor, Input input, const HexList *stops)
{
    Hex hex;
    if (verb_is_step(input.verb)) {
        stride(ui, cursor, input);
    } else if (input_cycle(input)) {
        cycle(ui, cursor, stops, input_cycle(input));
    } else if (cursor_clicked(ui, input, &hex)) {
        *cursor = hex;
    } else {
        return false;
    }
    return true;
}

bool cursor_confirmed(const Ui *ui, Hex cursor, Input input)
{
    Hex hex;
    return input.key.code == KEYCODE_ENTER ||
           (input.verb != VERB_NONE && input.verb == ui->top->verb) ||
           (cursor_clicked(ui, input, &hex) && hex_equal(hex, cursor));
}

void cursor_show(Hud *hud, Hex cursor)
{
    hud->overlay.has_cursor = true;
    hud->overlay.cursor = cursor;
}
