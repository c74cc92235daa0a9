#include "ui/screens/cursor.h"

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
    return steps[floor_mod(cell.row, 2) == 0];
}

bool cursor_clicked(const Ui *ui, Input input, Hex *hex)
{
    return input.key.code == KEYCODE_CLICK && camera_hex(&ui->display.camera, input.key.at, hex);
}

static void stride(Ui *ui, Screen *screen, Input input)
{
    const Grid *grid = &ui_shown_view(ui)->grid;
    for (int i = 0; i < (input.running ? LONG_STRIDE : 1); i++) {
        Direction direction = cursor_step(ui->display.layout, screen->cursor, (Heading)input.verb);
        Hex next = grid_step(grid, screen->cursor, direction);
        if (!grid_contains(grid, next)) {
            ui_say(ui, "That is the edge of the level.");
            return;
        }
        screen->cursor = next;
    }
}

static void cycle(Ui *ui, Screen *screen, const HexList *stops, int way)
{
    if (stops->count == 0) {
        ui_say(ui, "There is nothing to jump to.");
        return;
    }
    int next = way > 0 ? 0 : -1;
    for (int i = 0; i < stops->count; i++) {
        next = hex_equal(stops->hexes[i], screen->cursor) ? i + way : next;
    }
    screen->cursor = stops->hexes[floor_mod(next, stops->count)];
}

bool cursor_move(Ui *ui, Screen *screen, Input input, const HexList *stops)
{
    Hex hex;
    if (verb_is_step(input.verb)) {
        stride(ui, screen, input);
    } else if (input_cycle(input)) {
        cycle(ui, screen, stops, input_cycle(input));
    } else if (cursor_clicked(ui, input, &hex)) {
        screen->cursor = hex;
    } else {
        return false;
    }
    return true;
}

bool cursor_confirmed(const Ui *ui, const Screen *screen, Input input)
{
    Hex hex;
    return input.key.code == KEYCODE_ENTER ||
           (input.verb != VERB_NONE && input.verb == screen->verb) ||
           (cursor_clicked(ui, input, &hex) && hex_equal(hex, screen->cursor));
}

void cursor_show(const Screen *screen, Stage *stage)
{
    stage->hud.overlay.has_cursor = true;
    stage->hud.overlay.cursor = screen->cursor;
}
