#include "ui/screens/lobby/viewer.h"

#include "base/text.h"
#include "ui/input/entry.h"
#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

static const int TURNS_A_SECOND[] = {1, 2, 4, 8, 16, 32, 64};

enum {
    USUAL_SPEED = 2,
    LEAP = 50, /* frames */
    NUMBER_DIGITS = 7,
};

typedef struct {
    Replay replay;
    int frame;
    int speed;
    bool playing;
    bool behind;       /* the spectator has gone back, and is not to be dragged along */
    Camera run_camera; /* put back afterwards */
} Viewer;

static const ScreenType SCREEN_VIEWER;
static const ScreenType SCREEN_JUMP_TO_TURN;
static const ScreenType SCREEN_JUMP_TO_DEPTH;
static const ScreenType SCREEN_VIEWER_HELP;

static int last_frame(const Viewer *viewer)
{
    return viewer->replay.count(viewer->replay.source) - 1;
}

static ReplayFrame current_frame(const Viewer *viewer)
{
    return viewer->replay.frame(viewer->replay.source, viewer->frame);
}

static const View *shown_view(const Screen *screen)
{
    return current_frame(screen->state).view;
}

/* NULL if none is open. */
static Viewer *viewer_of(const Ui *ui)
{
    const Screen *screen = ui_find(ui, &SCREEN_VIEWER);
    return screen ? screen->state : NULL;
}

void ui_show_replay(Ui *ui, const Replay *replay)
{
    if (viewer_of(ui)) {
        ui->display.camera = viewer_of(ui)->run_camera;
        buffer_cut(&ui->note, 0); /* which was about the last run */
    }
    while (viewer_of(ui)) {
        ui_close(ui);
    }
    Screen *screen = ui_open(ui, &SCREEN_VIEWER);
    Viewer *viewer = screen->state;
    *viewer = (Viewer){.replay = *replay, .speed = USUAL_SPEED, .playing = true};
    viewer->replay.name = arena_copy(&screen->arena, replay->name ? replay->name : "");
    viewer->frame = int_clamp(replay->live ? INT32_MAX : replay->first, 0, last_frame(viewer));
    viewer->run_camera = ui->display.camera;
    ui->display.camera = (Camera){0};
    ui->frame = 0;
}

void ui_replay_changed(Ui *ui, bool live)
{
    Viewer *viewer = viewer_of(ui);
    if (!viewer) {
        return;
    }
    if (viewer->replay.live && viewer->playing && !viewer->behind && ui->top->state == viewer) {
        viewer->frame = last_frame(viewer);
    }
    if (viewer->replay.live && !live) {
        bool over =
            viewer->replay.frame(viewer->replay.source, last_frame(viewer)).view->ending.outcome !=
            OUTCOME_PLAYING;
        ui_say(ui,
               over ? "Stay to follow %s into their next run."
                    : "%s is away. Stay to see them go on.",
               viewer->replay.name);
    }
    viewer->replay.live = live;
}

static void seek(Ui *ui, int frame)
{
    Viewer *viewer = viewer_of(ui);
    int nearest = int_clamp(frame, 0, last_frame(viewer));
    if (nearest == viewer->frame && frame != nearest) {
        ui_say(ui, frame < 0 ? "This is the start." : "There is no more.");
    }
    viewer->frame = nearest;
    viewer->behind = nearest < last_frame(viewer);
}

static void step(Ui *ui, int frames)
{
    viewer_of(ui)->playing = false;
    seek(ui, viewer_of(ui)->frame + frames);
}

static void toggle_pause(Ui *ui, int unused)
{
    (void)unused;
    Viewer *viewer = viewer_of(ui);
    bool ended = viewer->frame == last_frame(viewer) && !viewer->replay.live;
    viewer->playing = ended || !viewer->playing;
    seek(ui, ended ? viewer->replay.first : viewer->frame);
}

static void change_speed(Ui *ui, int way)
{
    int speed = int_clamp(viewer_of(ui)->speed + way, 0, COUNT_OF(TURNS_A_SECOND) - 1);
    if (speed == viewer_of(ui)->speed) {
        ui_say(ui, "It goes no %s.", way > 0 ? "faster" : "slower");
    }
    viewer_of(ui)->speed = speed;
}

/* Going back from the midst of a level goes to its start. */
static void change_level(Ui *ui, int way)
{
    const Replay *replay = &viewer_of(ui)->replay;
    int depth = current_frame(viewer_of(ui)).view->place.depth;
    int start = replay->find_depth(replay->source, way > 0 ? depth + 1 : depth);
    if (way < 0 && start > 0 && start >= viewer_of(ui)->frame) {
        /* A run may skip depths. */
        depth = replay->frame(replay->source, start - 1).view->place.depth;
        start = replay->find_depth(replay->source, depth);
    }
    seek(ui, start);
}

static void go_to_end(Ui *ui, int way)
{
    seek(ui, way > 0 ? last_frame(viewer_of(ui)) : 0);
    viewer_of(ui)->playing |= way > 0 && viewer_of(ui)->replay.live;
}

/* Each calls its function with its amount, or opens a screen, or else leaves. */
static const struct {
    uint32_t keys[3];
    int amount;
    const char *label;
    void (*act)(Ui *ui, int amount);
    const ScreenType *opens;
} CONTROLS[] = {
    {{' ', 'p'}, 0, "Pause, or play", .act = toggle_pause},
    {{KEYCODE_RIGHT, '.'}, 1, "A step forward", .act = step},
    {{KEYCODE_LEFT, ','}, -1, "A step back", .act = step},
    {{KEYCODE_PAGE_DOWN}, LEAP, "Fifty steps forward", .act = step},
    {{KEYCODE_PAGE_UP}, -LEAP, "Fifty steps back", .act = step},
    {{'+', KEYCODE_UP, '='}, 1, "Faster", .act = change_speed},
    {{'-', KEYCODE_DOWN}, -1, "Slower", .act = change_speed},
    {{'>'}, 1, "The next level", .act = change_level},
    {{'<'}, -1, "The level before", .act = change_level},
    {{KEYCODE_HOME}, -1, "The start", .act = go_to_end},
    {{KEYCODE_END}, 1, "The end, or live", .act = go_to_end},
    {{'t'}, 0, "Jump to a turn", .opens = &SCREEN_JUMP_TO_TURN},
    {{'d'}, 0, "Jump to a depth", .opens = &SCREEN_JUMP_TO_DEPTH},
    {{'?'}, 0, "These keys", .opens = &SCREEN_VIEWER_HELP},
    {{'q', KEYCODE_ESCAPE}, .label = "Leave"},
};

/* The game's own verbs that need no more than a frame has. */
static const Verb BORROWED[] = {VERB_VIEW, VERB_OVERVIEW, VERB_MESSAGES, VERB_SURVEY};

static void leave(Ui *ui, Screen *screen)
{
    const Viewer *viewer = screen->state;
    ui->display.camera = viewer->run_camera;
    ui_close(ui);
    ui->request.kind = ui->top ? REQUEST_CLOSE_REPLAY : REQUEST_QUIT;
}

static void work_control(Ui *ui, int control)
{
    if (CONTROLS[control].act) {
        CONTROLS[control].act(ui, CONTROLS[control].amount);
    } else if (CONTROLS[control].opens) {
        ui_open(ui, CONTROLS[control].opens);
    } else {
        leave(ui, ui->top);
    }
}

static bool press_viewer(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    for (int control = 0; control < COUNT_OF(CONTROLS); control++) {
        for (int i = 0; i < COUNT_OF(CONTROLS[control].keys); i++) {
            if (input.key.code != NO_KEY && CONTROLS[control].keys[i] == input.key.code) {
                work_control(ui, control);
                return true;
            }
        }
    }
    for (int i = 0; i < COUNT_OF(BORROWED); i++) {
        if (input.verb == BORROWED[i]) {
            ui_do(ui, input.verb);
            return true;
        }
    }
    int way = input_along(input, HEADING_RIGHT);
    if (way != 0) {
        step(ui, way);
    } else if (input.verb == VERB_QUIT) {
        ui_do(ui, VERB_QUIT);
    }
    return way != 0 || input.verb == VERB_QUIT;
}

static void show_frame(const Ui *ui, Hud *hud)
{
    ReplayFrame frame = current_frame(viewer_of(ui));
    hud->view = frame.view;
    hud->compass = frame.compass;
    if (frame.view->ending.outcome != OUTCOME_PLAYING) {
        buffer_add_text(&hud->note, frame.view->ending.story);
    } else if (frame.remark) {
        buffer_add_text(&hud->note, frame.remark);
    }
}

static void show_viewer(Ui *ui, const Screen *screen, Hud *hud)
{
    const Viewer *viewer = screen->state;
    bool at_end = viewer->frame == last_frame(viewer);
    show_frame(ui, hud);
    if (at_end && !viewer->replay.live) {
        buffer_add_text(&hud->prompt, "The end");
    } else if (!viewer->playing) {
        buffer_add_text(&hud->prompt, "Paused");
    } else if (at_end) {
        buffer_printf(&hud->prompt, "Watching %s", viewer->replay.name);
    } else {
        buffer_printf(&hud->prompt, "Replay %d/s", TURNS_A_SECOND[viewer->speed]);
    }
    hints_add(&hud->hints, "?", "keys");
    hints_add(&hud->hints, "q", "leave");
    hints_add(&hud->hints, "Space",
              viewer->playing && (!at_end || viewer->replay.live) ? "pause" : "play");
    hints_add(&hud->hints, ", .", "step");
    hints_add(&hud->hints, "- +", "speed");
    hints_add(&hud->hints, "t", "turn");
    hints_add(&hud->hints, "< >", "level");
}

static int viewer_delay(const Ui *ui, const Screen *screen)
{
    (void)ui;
    const Viewer *viewer = screen->state;
    if (!viewer->playing || viewer->frame >= last_frame(viewer)) {
        return UI_NO_WAKE;
    }
    return 1000 / TURNS_A_SECOND[viewer->speed];
}

static void advance(Ui *ui, Screen *screen)
{
    const Viewer *viewer = screen->state;
    seek(ui, viewer->frame + 1);
    if (viewer->speed <= USUAL_SPEED) {
        ui_animate(ui);
    }
}

static const ScreenType SCREEN_VIEWER = {.state_size = sizeof(Viewer),
                                         .view = shown_view,
                                         .show = show_viewer,
                                         .press = press_viewer,
                                         .cancel = leave,
                                         .delay = viewer_delay,
                                         .wake = advance};

static void show_jump(Ui *ui, const Screen *screen, Hud *hud)
{
    const TextEntry *entry = screen->state;
    show_frame(ui, hud);
    buffer_printf(&hud->prompt, "Jump to %s: %s_",
                  screen->type == &SCREEN_JUMP_TO_TURN ? "turn" : "depth", entry->text);
    hints_add(&hud->hints, "Enter", "go");
    hints_add(&hud->hints, "Esc", "back");
}

static bool press_jump(Ui *ui, Screen *screen, Input input)
{
    const Replay *replay = &viewer_of(ui)->replay;
    TextEntry *entry = screen->state;
    int number = 0;
    if (input.key.code != KEYCODE_ENTER) {
        return entry_type(entry, input.key.code, NUMBER_DIGITS);
    }
    if (!text_to_int(entry->text, 0, INT32_MAX, &number)) {
        ui_say(ui, "Type a number.");
        return true;
    }
    bool by_turn = screen->type == &SCREEN_JUMP_TO_TURN;
    seek(ui, (by_turn ? replay->find_turn : replay->find_depth)(replay->source, number));
    viewer_of(ui)->playing = false;
    ui_close(ui);
    return true;
}

static const ScreenType SCREEN_JUMP_TO_TURN = {
    .state_size = sizeof(TextEntry), .show = show_jump, .press = press_jump};
static const ScreenType SCREEN_JUMP_TO_DEPTH = {
    .state_size = sizeof(TextEntry), .show = show_jump, .press = press_jump};

static void fill_viewer_help(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    panel->title = "Keys for watching";
    panel->width = 34;
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        const uint32_t *keys = CONTROLS[i].keys;
        sheet_add(sheet, (SheetRow){ROW_LINE, CONTROLS[i].label,
                                    .key = sheet_text(sheet, "%s %s", keyname_of(keys[0]).text,
                                                      keyname_of(keys[1]).text)});
    }
    for (int i = 0; i < COUNT_OF(BORROWED); i++) {
        sheet_add(sheet,
                  (SheetRow){ROW_LINE, verb_info(BORROWED[i])->label,
                             .key = sheet_text(sheet, "%s", ui_key_name(ui, BORROWED[i]).text)});
    }
}

static const ScreenType SCREEN_VIEWER_HELP = {.fill = fill_viewer_help};
