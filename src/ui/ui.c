#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/map/flash.h"
#include "ui/screens/modes.h"

Ui *ui_new(const Settings *settings, unsigned offers)
{
    Ui *ui = memory_new(1, sizeof *ui);
    ui->settings = *settings;
    ui->offers = offers;
    ui->pilot = autopilot_new();
    ui->tip = NO_TIP;
    return ui;
}

void ui_free(Ui *ui)
{
    if (!ui) {
        return;
    }
    if (ui->previewer) {
        preview_free(ui->previewer);
    }
    autopilot_free(ui->pilot);
    Buffer *buffers[] = {&ui->note, &ui->epilogue, &ui->name_problem, &ui->complaints};
    for (int i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(buffers[i]);
    }
    arena_free(&ui->question_arena);
    arena_free(&ui->score_arena);
    arena_free(&ui->live_arena);
    free(ui);
}

static void choose_layout(Ui *ui)
{
    if (ui->settings.view == VIEW_AUTO) {
        ui->display.layout = layout_for_window(ui->window.width, ui->window.height);
    } else {
        ui->display.layout = ui->settings.view == VIEW_COMPACT ? LAYOUT_COMPACT : LAYOUT_HONEYCOMB;
    }
}

static void apply_settings(Ui *ui)
{
    ui->display.palette = palette_choose(ui->settings.palette, ui->abilities);
    ui->keymap = keymap_make(&ui->settings.keys, ui->display.layout == LAYOUT_HONEYCOMB);
}

void ui_resize(Ui *ui, int columns, int rows, Abilities abilities)
{
    bool first = ui->window.width == 0;
    ui->window =
        (Rect){0, 0, int_clamp(columns, 1, CANVAS_MAX_SIDE), int_clamp(rows, 1, CANVAS_MAX_SIDE)};
    ui->abilities = abilities;
    if (first) {
        choose_layout(ui);
    }
    apply_settings(ui);
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->settings;
}

void ui_change_settings(Ui *ui, const Settings *settings)
{
    bool view_changed = settings->view != ui->settings.view;
    ui->settings = *settings;
    if (view_changed) {
        choose_layout(ui);
    }
    apply_settings(ui);
    ui->chores.save_settings = true;
}

Screen *ui_open(Ui *ui, const Mode *mode)
{
    ui->depth = int_min(ui->depth + 1, SCREEN_MAX);
    Screen *screen = &ui->screens[ui->depth - 1];
    *screen = (Screen){.mode = mode, .verb = VERB_NONE};
    ui->entry[0] = '\0';
    return screen;
}

void ui_close(Ui *ui)
{
    ui->depth = int_max(ui->depth - 1, 0);
}

void ui_close_all(Ui *ui)
{
    ui->depth = int_min(ui->depth, 1);
}

Screen *ui_top(Ui *ui)
{
    return ui->depth > 0 ? &ui->screens[ui->depth - 1] : NULL;
}

bool ui_is_in(const Ui *ui, const Mode *mode)
{
    return ui->depth > 0 && ui->screens[ui->depth - 1].mode == mode;
}

void ui_notice(Ui *ui, Tone tone, const char *text)
{
    size_t length = strlen(text);
    length -= length > 0 && text[length - 1] == '\n';
    if (length == 0 || strstr(buffer_text(&ui->note), text)) {
        return;
    }
    if (ui->note.length > 0) {
        buffer_add_char(&ui->note, '\n');
    }
    if (ui->note.length == 0 || tone > ui->note_tone) {
        ui->note_tone = tone;
    }
    buffer_add(&ui->note, text, length);
}

void ui_complain(Ui *ui, const char *text)
{
    ui_notice(ui, TONE_WARNING, text);
    buffer_add_text(&ui->complaints, text);
}

void ui_say(Ui *ui, const char *format, ...)
{
    char text[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_notice(ui, TONE_WARNING, text);
}

void ui_drop_keys(Ui *ui)
{
    ui->chores.drop_keys = true;
    ui->next_key.code = NO_KEY;
}

void ui_guard(Ui *ui)
{
    ui_drop_keys(ui);
    if (ui->last_key != NO_KEY) {
        guard_raise(&ui->guard, ui->last_key);
    }
}

KeyName ui_key_name(const Ui *ui, Verb verb)
{
    uint32_t code = keymap_key(&ui->keymap, verb, 0);
    return keyname_of(code == NO_KEY ? KEYCODE_ESCAPE : code);
}

bool ui_type(Ui *ui, uint32_t code, int longest)
{
    size_t length = strlen(ui->entry);
    if (code == KEYCODE_BACKSPACE || code == KEYCODE_DELETE) {
        while (length > 0 && (ui->entry[--length] & 0xc0) == 0x80) {
        }
    } else if (code == KEYCODE_CONTROL('U')) {
        length = 0;
    } else if (!key_is_text(code)) {
        return false;
    } else if (canvas_text_width(ui->entry) < longest && length + UTF8_MAX < sizeof ui->entry) {
        length += utf8_encode(code, ui->entry + length);
    } else {
        ui_say(ui, "There is no room for more.");
    }
    ui->entry[length] = '\0';
    return true;
}

static void cancel(Ui *ui, const Mode *mode)
{
    if (mode->cancel) {
        mode->cancel(ui);
        return;
    }
    ui_close(ui);
    if (ui->depth == 0) {
        ui->request.kind = REQUEST_QUIT;
    }
}

static bool press_panel(Ui *ui, Screen *screen, Input input)
{
    Panel panel = stage_panel(ui);
    PanelEvent event = panel_press(&panel, &ui->display, ui->window, &screen->mark, input);
    int value = event == PANEL_PICKED ? panel_selected(&panel, screen->mark)->value : 0;
    panel_free(&panel);
    if (event == PANEL_PICKED && screen->mode->pick) {
        screen->mode->pick(ui, screen, value);
    } else if (event == PANEL_DISMISSED || event == PANEL_PICKED) {
        cancel(ui, screen->mode);
    }
    return event != PANEL_IGNORED;
}

static void explain_idle_key(Ui *ui, uint32_t code)
{
    KeyName name = keyname_of(code);
    if (code == KEYCODE_PASTE) {
        ui_say(ui, "Pasted text is ignored.");
    } else if (code == KEYCODE_WHEEL_UP || code == KEYCODE_WHEEL_DOWN) {
        ui_say(ui, "There is nothing here to scroll.");
    } else if (!*name.text) {
        ui_say(ui, "That does nothing here.");
    } else if (ui_is_in(ui, &MODE_WALK)) {
        ui_say(ui, "The key '%s' does nothing. %s lists those that do.", name.text,
               ui_key_name(ui, VERB_HELP).text);
    } else {
        ui_say(ui, "'%s' does nothing here. Esc goes back.", name.text);
    }
}

static void press(Ui *ui, Screen *screen, Input input)
{
    const Mode *mode = screen->mode;
    if ((mode->press && mode->press(ui, screen, input)) ||
        (mode->fill && press_panel(ui, screen, input))) {
        return;
    }
    if (input_cancels(input) || (input.verb != VERB_NONE && input.verb == screen->verb)) {
        cancel(ui, mode);
    } else {
        explain_idle_key(ui, input.key.code);
    }
}

static bool is_too_small(const Ui *ui)
{
    return regions_for(ui->window.width, ui->window.height).kind == REGIONS_TOO_SMALL;
}

static void act_on(Ui *ui, Key key)
{
    Input input = keymap_read(&ui->keymap, key);
    if (ui->depth == 0 || is_too_small(ui)) { /* nothing is done blind */
        ui->request.kind = input.verb == VERB_QUIT ? REQUEST_QUIT : REQUEST_NONE;
        return;
    }
    uint32_t hinted = key.code == KEYCODE_CLICK ? stage_hinted_key(ui, key.at) : NO_KEY;
    if (hinted != NO_KEY) {
        input = keymap_read(&ui->keymap, (Key){.code = hinted});
    }
    ui->last_key = key.code;
    ui->flash_frame = 0;
    buffer_cut(&ui->note, 0);
    press(ui, ui_top(ui), input);
}

Request ui_key(Ui *ui, Key key)
{
    bool is_mouse = key.code >= KEYCODE_CLICK && key.code <= KEYCODE_WHEEL_DOWN;
    ui->request = (Request){.kind = REQUEST_NONE};
    if (key.code == KEYCODE_RESIZE || (is_mouse && !ui->settings.mouse)) {
        return ui->request;
    }
    GuardVerdict verdict = guard_judge(&ui->guard, key);
    if (verdict == VERDICT_KEPT_FIRST) {
        ui->next_key = key;
        act_on(ui, ui->guard.key);
    } else if (verdict == VERDICT_PASS) {
        act_on(ui, key);
    }
    return ui->request;
}

static bool has_unfinished_work(const Ui *ui)
{
    return ui->next_key.code != NO_KEY;
}

static bool is_flashing(const Ui *ui)
{
    return ui->flash_frame > 0 && ui->guard.state != GUARD_DOUBTING;
}

/* The wait for the next thing that happens with no key. */
static int next_delay(Ui *ui)
{
    const Screen *top = ui_top(ui);
    if (has_unfinished_work(ui)) {
        return 0;
    }
    if (is_flashing(ui)) {
        return FLASH_FRAME_MS;
    }
    if (ui->guard.state != GUARD_OFF) {
        return guard_patience(&ui->guard);
    }
    return top && top->mode->delay && !is_too_small(ui) ? top->mode->delay(ui) : UI_NO_WAKE;
}

Request ui_wake(Ui *ui)
{
    ui->request = (Request){.kind = REQUEST_NONE};
    if (next_delay(ui) == UI_NO_WAKE) {
        return ui->request;
    }
    Key next = ui->next_key;
    if (next.code != NO_KEY) {
        ui->next_key.code = NO_KEY;
        act_on(ui, next);
    } else if (is_flashing(ui)) {
        ui->flash_frame = (ui->flash_frame + 1) % (flash_frames(ui_shown_view(ui)) + 1);
    } else if (ui->guard.state == GUARD_OFF) {
        ui_top(ui)->mode->wake(ui);
    } else if (guard_lull(&ui->guard)) {
        act_on(ui, ui->guard.key);
    }
    return ui->request;
}

Chores ui_draw(Ui *ui, Canvas *canvas)
{
    canvas_reset(canvas, ui->window.width, ui->window.height, ui->display.palette.charset);
    if (is_too_small(ui)) {
        regions_draw_too_small(canvas);
    } else {
        stage_draw(ui, canvas);
    }
    Chores chores = ui->chores;
    chores.wake_first = has_unfinished_work(ui);
    chores.wake_ms = next_delay(ui);
    ui->chores = (Chores){0};
    return chores;
}
