#include "ui/screens/run/title.h"

#include "base/text.h"
#include "ui/hud/widgets/backdrop.h"
#include "ui/hud/widgets/buttons.h"
#include "ui/hud/widgets/emblem.h"
#include "ui/map/diagram.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/turn.h"
#include "ui/screens/run/kits.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

typedef struct {
    bool has_news;
    ServerNews news;
} Title;

/* A button does a verb or, for a sort of new run, leads to the kits. */
typedef struct {
    const char *label, *about;
    Verb verb;
    RunSort sort;
} TitleButton;

static const TitleButton BUTTONS[] = {
    {"Lesson", "Five small rooms that teach the game, in three minutes.", .verb = VERB_LESSON},
    {"New run", "Half an hour, by a route of your choosing. Death is final.", VERB_NEW_RUN,
     RUN_SORT_FULL},
    {"Short run", "Four levels in ten minutes, with two boons at each shrine.", VERB_NEW_RUN,
     RUN_SORT_SHORT},
    {"Daily", "The same barrow for everyone today. Only your first try is ranked.", VERB_NEW_RUN,
     RUN_SORT_DAILY},
    {"Puzzles", "Small fights with just one way to win unhurt, and one for today.",
     .verb = VERB_PUZZLES},
    {"Codex", "All that you have met, your feats, and the rules.", .verb = VERB_CODEX},
    {"Scores", "The best runs.", .verb = VERB_SCORES},
    {"Past runs", "Read about your own runs, replay them, or review them.", .verb = VERB_PAST_RUNS},
    {"Watch", "Look over the shoulder of someone who is playing now.", .verb = VERB_WATCH},
    {"More", "Saved runs, options and keys.", .verb = VERB_MENU},
};

static const char GOAL[] = "Go down the barrow, take the crown, and get out alive.";

/* The game in three pictures, for a window that has room. */
static const struct {
    char caption[32];
    Illustration picture;
} SAMPLES[] = {
    {"Every threat is shown",
     {7,
      {{{-1, 0}, PIECE_TOKEN, COLOR_VIOLET, "a→"},
       {{0, 0}, PIECE_MARKED, COLOR_VIOLET, "→3"},
       {{1, 0}, PIECE_TOKEN, COLOR_SNOW, "@ -3"},
       {{1, 1}, PIECE_MARKED, COLOR_LEAF, "✓"},
       {{0, -1}, PIECE_MARKED, COLOR_LEAF, "✓"},
       {.at = {0, 1}},
       {.at = {-1, -1}}}}},
    {"Moving is attacking",
     {7,
      {{{-1, 0}, PIECE_TOKEN, COLOR_SNOW, "@→"},
       {{0, 0}, PIECE_MARKED, COLOR_GOLD, "»4"},
       {{1, 0}, PIECE_TOKEN, COLOR_SCARLET, "←g"},
       {.at = {1, 1}},
       {.at = {0, -1}},
       {.at = {0, 1}},
       {.at = {-1, -1}}}}},
    {"The room is a weapon",
     {7,
      {{{-1, 0}, PIECE_TOKEN, COLOR_SNOW, "@→"},
       {{0, 0}, PIECE_TOKEN, COLOR_SCARLET, "T→"},
       {{1, 0}, PIECE_MARKED, COLOR_ORANGE, "▲▲"},
       {{1, 1}, PIECE_MARKED, COLOR_ORANGE, "▲"},
       {.at = {0, -1}, PIECE_WALL},
       {.at = {0, 1}},
       {.at = {-1, -1}, PIECE_WALL}}}},
};

enum {
    SAMPLE_WIDTH = 27,
    SAMPLE_HEIGHT = 9,
    FOOT_HEIGHT = 3, /* a gap, what the selected button does, and the hints */
    GLOW = 0xff6020,
};

typedef struct {
    Rect name, goal, samples, news;
    Buttons buttons;
    const TitleButton *shown[COUNT_OF(BUTTONS)];
} TitleLayout;

/* A server's news takes the side of a window that is wide enough. */
static TitleLayout lay_out(const Ui *ui, const Title *title)
{
    Rect room = ui->window;
    TitleLayout layout = {0};
    if (title->has_news && room.width >= REGIONS_FULL_COLUMNS) {
        room.width -= NEWS_WIDTH + 2;
        layout.news = (Rect){room.width, 0, NEWS_WIDTH + 2, room.height};
    }
    layout.buttons = (Buttons){.rect = rect_inset(room, 1, 0), .spacing = 2};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (ui_can(ui, BUTTONS[i].verb)) {
            layout.shown[layout.buttons.count] = &BUTTONS[i];
            layout.buttons.labels[layout.buttons.count++] = BUTTONS[i].label;
        }
    }
    int goal = canvas_wrap_height(GOAL, room.width - 2) + 1;
    int below = goal + buttons_height(&layout.buttons) + FOOT_HEIGHT;
    int name = emblem_name_height(&ui->display.palette, room.width, room.height - below);
    int spare = room.height - below - name;
    int samples = palette_is_rich(&ui->display.palette) && spare >= SAMPLE_HEIGHT + 1 &&
                          room.width >= COUNT_OF(SAMPLES) * SAMPLE_WIDTH
                      ? SAMPLE_HEIGHT
                      : 0;
    int gap = spare > samples ? 1 : 0;
    layout.name = (Rect){0, int_max(spare - samples, 0) / 2, room.width, name};
    layout.goal = (Rect){1, layout.name.top + name + gap, room.width - 2, goal};
    layout.samples = (Rect){0, layout.goal.top + goal, room.width, samples};
    layout.buttons.rect.top = layout.samples.top + samples;
    return layout;
}

static void draw_samples(const Palette *palette, Rect rect, Canvas *canvas)
{
    Rect part = {(rect.width - COUNT_OF(SAMPLES) * SAMPLE_WIDTH) / 2, rect.top, SAMPLE_WIDTH,
                 rect.height - 2};
    for (int i = 0; i < COUNT_OF(SAMPLES) && rect.height > 0; i++, part.left += SAMPLE_WIDTH) {
        canvas_fill(canvas, (Rect){part.left + 1, part.top, part.width - 2, part.height + 1}, ' ',
                    palette_surface(palette, SURFACE_SCREEN));
        illustration_draw(&SAMPLES[i].picture, palette, LAYOUT_WIDE, part, canvas);
        pen_centre(canvas, (Rect){part.left, part.top + part.height, part.width, 1},
                   palette_ink(palette, INK_PLAIN), SAMPLES[i].caption);
    }
}

static void draw_news(const Display *display, const ServerNews *news, Rect rect, Canvas *canvas)
{
    Sheet sheet = {0};
    canvas_fill(canvas, rect, ' ', palette_surface(&display->palette, SURFACE_PANEL));
    news_add(&sheet, news, rect.height - 2);
    sheet_draw(&sheet, display, rect_inset(rect, 1, 1), 0, -1, canvas);
    sheet_free(&sheet);
}

static void draw_title(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const Title *title = screen->state;
    const Palette *palette = &ui->display.palette;
    TitleLayout layout = lay_out(ui, title);
    int width = layout.name.width;
    backdrop_draw(palette, GLOW, (Point){width / 2, layout.name.top + layout.name.height / 2},
                  ui->window, canvas);
    if (screen != ui->top) {
        return; /* scraps of the name would show round a panel */
    }
    emblem_draw_name(palette, layout.name, canvas);
    pen_centre(canvas, layout.goal, palette_ink(palette, INK_STRONG), GOAL);
    draw_samples(palette, layout.samples, canvas);
    buttons_draw(&layout.buttons, screen->mark.choice, palette, canvas);
    if (layout.news.width > 0) {
        draw_news(&ui->display, &title->news, layout.news, canvas);
    }

    bool has_note = ui->note.length > 0;
    const char *about = has_note ? ui->note.bytes : layout.shown[screen->mark.choice]->about;
    int lines = canvas_wrap_height(about, width - 2);
    Rect foot = {1, ui->window.height - 1 - lines, width - 2, lines};
    pen_centre(canvas, foot, palette_ink(palette, has_note ? INK_WARNING : INK_PLAIN), about);
    hints_add(&ui->hints, "←→", "choose");
    hints_add(&ui->hints, "Enter", "go");
    ui_hint(ui, &ui->hints, VERB_HELP, "help");
    hints_add(&ui->hints, "q", "quit");
    Pen pen = pen_on_line(canvas, palette, (Rect){0, 0, width, 0}, ui->window.height - 1);
    pen_skip(&pen, int_max(width - hints_width(&ui->hints), 0) / 2);
    hints_write(&ui->hints, &pen);
}

static bool press_title(Ui *ui, Screen *screen, Input input)
{
    TitleLayout layout = lay_out(ui, screen->state);
    uint32_t code = input.key.code;
    int moved = code == KEYCODE_CLICK ? buttons_at(&layout.buttons, input.key.at)
                                      : buttons_move(&layout.buttons, screen->mark.choice, input);
    screen->mark.choice = moved == NO_BUTTON ? screen->mark.choice : moved;
    const TitleButton *button = layout.shown[screen->mark.choice];
    if (code == KEYCODE_ENTER || (code == KEYCODE_CLICK && moved != NO_BUTTON)) {
        if (button->verb == VERB_NEW_RUN) {
            kits_open_for(ui, button->sort);
        } else {
            ui_do(ui, button->verb);
        }
    } else if (code == 'q') {
        ui_do(ui, VERB_QUIT);
    } else if (moved == NO_BUTTON && input.verb != VERB_NONE && !verb_is_step(input.verb)) {
        ui_do(ui, input.verb);
    } else if (moved == NO_BUTTON && code != KEYCODE_CLICK && code != KEYCODE_RIGHT_CLICK) {
        ui_notice(ui, TONE_WARNING, "The arrows choose, and Enter goes.");
    }
    return true;
}

static const ScreenType SCREEN_TITLE = {
    .state_size = sizeof(Title), .draw = draw_title, .press = press_title};

void ui_show_title(Ui *ui, const Content *content, const ServerNews *news)
{
    ui_end(ui);
    ui->content = content;
    Screen *screen = ui_open(ui, &SCREEN_TITLE);
    Title *title = screen->state;
    if (news) {
        *title = (Title){.has_news = true, .news = *news};
    }
    bool is_new = !profile_get(ui->profile, PROFILE_LESSON, "done") &&
                  profile_count(ui->profile, PROFILE_MET, 1) == 0;
    screen->mark.choice = is_new ? 0 : 1;
}
