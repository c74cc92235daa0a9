#include "ui/screens/run/victory.h"

#include "ui/hud/widgets/emblem.h"
#include "ui/hud/widgets/sunrise.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

enum {
    WIDEST_VERSE = 76,
    VERSE_MS = 1100,
    TRIMMINGS = 3, /* the heading, the gap under it, and the hints */
};

static const char HEADING[] = "V I C T O R Y";

/* With a line between each two. */
static int verse_lines(const View *view, int width)
{
    int lines = -1;
    for (int i = 0; i < view->verse_count; i++) {
        lines += canvas_wrap_height(view->verses[i], width) + 1;
    }
    return lines;
}

/* Returns how many lines of `room` it took, with any that it left above itself. */
static int draw_picture(const Palette *palette, int percent, Rect room, Canvas *canvas)
{
    if (palette_is_rich(palette) && charset_has(palette->charset, U'▄') &&
        room.height >= SUNRISE_HEIGHT) {
        room.height -= int_min(room.height % SUNRISE_HEIGHT, 2);
        sunrise_draw(palette, percent, room, canvas);
        return room.height;
    }
    if (room.height <= CROWN_HEIGHT) {
        return 0;
    }
    room.top = (room.height - CROWN_HEIGHT) / 2;
    room.height = CROWN_HEIGHT;
    emblem_draw_crown(palette, room, canvas);
    return room.top + room.height + 1;
}

static void draw_victory(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const int *told = screen->state;
    const View *view = ui->play.view;
    const Palette *palette = &ui->display.palette;
    Rect window = ui->window;
    int width = int_min(window.width - 2, WIDEST_VERSE);
    int lines = verse_lines(view, width);
    Rect room = {0, 0, window.width, window.height - lines - TRIMMINGS};
    int top = draw_picture(palette, 100 * *told / view->verse_count, room, canvas);
    int gap = room.height >= 0 ? 1 : 0;

    Rect band = {0, top, window.width, 1};
    canvas_fill(canvas, band, ' ', palette_badge(palette, COLOR_GOLD));
    pen_centre(canvas, band, palette_badge(palette, COLOR_GOLD), HEADING);
    top += 1 + gap + (room.height > top ? 1 : 0);
    for (int i = 0; i < *told; i++) {
        Rect verse = {(window.width - width) / 2, top, width, window.height - 1 - top};
        top += gap + pen_centre(canvas, verse, palette_ink(palette, INK_PLAIN), view->verses[i]);
    }
    hints_add(&ui->hints, "Enter", "go on");
    Pen pen = pen_on_line(canvas, palette, rect_inset(window, 1, 0), window.height - 1);
    pen_skip(&pen, pen_room(&pen) - hints_width(&ui->hints));
    hints_write(&ui->hints, &pen);
}

/* A key that means nothing here tells the rest at once. */
static bool press_victory(Ui *ui, Screen *screen, Input input)
{
    uint32_t code = input.key.code;
    *(int *)screen->state = ui->play.view->verse_count;
    if (code == KEYCODE_ENTER || code == KEYCODE_CLICK || code == ' ' || input_cancels(input)) {
        ui_close(ui);
        ui_stop_held_key(ui);
    } else if (code == 'v' && ui->features & FEATURE_LAST_TURNS) {
        ui_close(ui);
        ui->request.kind = REQUEST_REVIEW;
    } else if (input.verb == VERB_QUIT) {
        ui_do(ui, VERB_QUIT);
    }
    return true;
}

static int verse_delay(const Ui *ui, const Screen *screen)
{
    return *(int *)screen->state < ui->play.view->verse_count ? VERSE_MS : UI_NO_WAKE;
}

static void tell_verse(Ui *ui, Screen *screen)
{
    (void)ui;
    int *told = screen->state;
    (*told)++;
}

static const ScreenType SCREEN_VICTORY = {.state_size = sizeof(int),
                                          .draw = draw_victory,
                                          .press = press_victory,
                                          .delay = verse_delay,
                                          .wake = tell_verse};

void victory_open(Ui *ui)
{
    const View *view = ui->play.view;
    if (view->verse_count > 0) {
        *(int *)ui_open(ui, &SCREEN_VICTORY)->state = ui_animates(ui) ? 1 : view->verse_count;
    }
}
