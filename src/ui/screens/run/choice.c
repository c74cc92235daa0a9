#include "ui/screens/run/choice.h"

#include <string.h>

#include "ui/hud/widgets/backdrop.h"

enum {
    HEAD_LINES = 2,
    FOOT_LINES = 5, /* the terms, three of details, and the hints */
    WIDEST_DETAILS = 100,
};

void choice_begin(CardChoice *choice, const Ui *ui, const Screen *screen, uint32_t glow)
{
    int squeeze = ui->window.height < REGIONS_FULL_ROWS ? 1 : 0;
    Rect room = {0, HEAD_LINES - squeeze, ui->window.width,
                 ui->window.height - HEAD_LINES - FOOT_LINES + 2 * squeeze};
    *choice = (CardChoice){.glow = glow,
                           .hand = {choice->cards, .selected = screen->mark.choice, .room = room}};
}

void choice_add(CardChoice *choice, Card card)
{
    if (choice->hand.count < COUNT_OF(choice->cards)) {
        choice->cards[choice->hand.count++] = card;
    }
}

/* If its lines do not fit, they are run together, and then the last sentences are left out. */
static void fit_details(const char *details, Rect rect, Buffer *out)
{
    buffer_add_text(out, details);
    if (!*details || canvas_wrap_height(details, rect.width) <= rect.height) {
        return;
    }
    if (out->bytes[out->length - 1] == '\n') {
        buffer_cut(out, out->length - 1);
    }
    for (char *end = out->bytes; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    pen_shorten(out, rect, " (?\u00a0for\u00a0more)");
}

void choice_draw(const CardChoice *choice, Ui *ui, Canvas *canvas)
{
    const Palette *palette = &ui->display.palette;
    Rect window = ui->window;
    backdrop_draw(palette, choice->glow, (Point){window.width / 2, window.height / 8}, window,
                  canvas);
    Rect hand = cards_draw(&choice->hand, palette, canvas);
    pen_centre(canvas, (Rect){0, int_max(hand.top - HEAD_LINES, 0), window.width, 1},
               palette_ink(palette, INK_TITLE), choice->heading);

    int width = int_min(window.width - 2, WIDEST_DETAILS);
    Rect rest = {(window.width - width) / 2, hand.top + hand.height, width, 1};
    int gap = window.height - rest.top > FOOT_LINES + 1 ? 1 : 0;
    canvas_fill(canvas, (Rect){0, rest.top + gap, window.width, window.height}, ' ',
                palette_surface(palette, SURFACE_SCREEN));
    rest.top += int_clamp(window.height - rest.top - FOOT_LINES, 0, 2);
    if (choice->terms) {
        pen_centre(canvas, rest, palette_ink(palette, INK_KEY), choice->terms);
    }
    if (choice->terms || canvas_wrap_height(choice->details, width) < FOOT_LINES - 1) {
        rest.top++;
    }
    rest.height = window.height - 1 - rest.top;
    bool has_note = ui->note.length > 0;
    Buffer words = {0};
    fit_details(has_note ? ui->note.bytes : choice->details, rest, &words);
    pen_centre(canvas, rest, palette_ink(palette, has_note ? INK_WARNING : INK_PLAIN),
               buffer_text(&words));
    buffer_free(&words);

    Pen pen = pen_on_line(canvas, palette, rect_inset(window, 1, 0), window.height - 1);
    if (!ui_run_is_over(ui)) {
        pen_write_right(&pen, INK_FAINT, "Depth %d  Turn %d", ui->play.view->place.depth,
                        ui->play.view->turn);
    }
    hints_write(&ui->hints, &pen);
}

ChoiceEvent choice_press(const CardChoice *choice, Screen *screen, Input input)
{
    int *selected = &screen->mark.choice;
    int across = input_along(input, HEADING_RIGHT);
    if (input.key.code == KEYCODE_CLICK) {
        int clicked = cards_at(&choice->hand, input.key.at);
        bool again = clicked == *selected;
        *selected = clicked < 0 ? *selected : clicked;
        return again ? CHOICE_PICKED : CHOICE_MOVED;
    }
    *selected = floor_mod(*selected + across, choice->hand.count);
    if (input.key.code == KEYCODE_ENTER) {
        return CHOICE_PICKED;
    }
    return across != 0 ? CHOICE_MOVED : CHOICE_IGNORED;
}
