#include "app/console.h"

#include <stdio.h>
#include <string.h>

#include "app/preferences.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/process.h"

enum {
    BUSY_MS = 4 /* late in waking */
};

static const int64_t NEVER = INT64_MAX;

/* When a wait ends; a negative one never does. */
static int64_t deadline_after(int ms)
{
    return ms < 0 ? NEVER : clock_milliseconds() + ms;
}

/* The shorter of a timeout and the time left until a deadline. */
static int limit_wait(int timeout_ms, int64_t deadline)
{
    int left = deadline == NEVER ? timeout_ms : int_max(0, (int)(deadline - clock_milliseconds()));
    return timeout_ms == TERM_FOREVER ? left : int_min(timeout_ms, left);
}

static void fit_window(Console *console)
{
    Rect window = term_bounds(console->terminal);
    ui_resize(console->ui, window.width, window.height, term_abilities(console->terminal));
}

static bool has_files(const Console *console)
{
    return *console->player->name;
}

bool console_is_possible(Error *error)
{
    return process_has_terminal() ||
           error_set(error, "standard input and output must be a terminal; with ssh, use -t");
}

bool console_open(Console *console, const Options *options, const Player *player, unsigned features,
                  Error *error)
{
    if (console->terminal) {
        ui_free(console->ui);
        buffer_cut(&console->complaints, 0);
    } else if (console_is_possible(error)) {
        TermUser user = options_have(options, OPTION_SERVER) ? TERM_VISITOR : TERM_OWNER;
        console->terminal = term_open(user, error);
    }
    if (!console->terminal) {
        return false;
    }
    console->player = player;
    console->idle_limit = options_int(options, OPTION_IDLE_LIMIT);
    console->ui = preferences_load(options, has_files(console) ? player : NULL, features,
                                   &console->complaints);
    fit_window(console);
    console->saved = *ui_settings(console->ui);
    term_use_mouse(console->terminal, console->saved.mouse);
    console_stir(console);
    return true;
}

void console_close(Console *console, const char *farewell)
{
    if (!console->terminal) {
        return;
    }
    term_close(console->terminal);
    if (console->idled && process_can_print()) {
        printf("Closed after %d idle second%s.\n", console->idle_limit,
               console->idle_limit == 1 ? "" : "s");
    }
    if (farewell && process_can_print()) {
        fputs(farewell, stdout);
    }
    ui_free(console->ui);
    canvas_free(&console->canvas);
    buffer_free(&console->complaints);
    *console = (Console){0};
}

void console_complain(Console *console)
{
    if (console->complaints.length > 0) {
        ui_complain(console->ui, buffer_text(&console->complaints));
        buffer_free(&console->complaints);
    }
}

static void repeat_warning(Console *console)
{
    if (console->warning.text[0]) {
        ui_notice(console->ui, TONE_HARM, console->warning.text);
    }
}

bool console_warn(Console *console, const char *warning)
{
    if (strcmp(console->warning.text, warning) == 0) {
        return false;
    }
    text_copy(console->warning.text, sizeof console->warning.text, warning);
    repeat_warning(console);
    return true;
}

static AfterDraw draw(Console *console)
{
    AfterDraw after_draw = ui_draw(console->ui, &console->canvas);
    /* Before the screen is sent, so that no key pressed in answer to it is dropped. */
    if (after_draw.drop_keys) {
        term_drop_keys(console->terminal);
    }
    term_show(console->terminal, &console->canvas);
    console->wake_first = after_draw.wake_first;
    console->wake_ms = deadline_after(after_draw.wake_ms);
    return after_draw;
}

static void save_settings(Console *console)
{
    Error error;
    term_use_mouse(console->terminal, ui_settings(console->ui)->mouse);
    if (!preferences_save_settings(console->player, console->ui, &console->saved, &error)) {
        Error notice;
        error_set(&notice, "That setting will last only until you quit. %s", error.text);
        ui_notice(console->ui, TONE_WARNING, notice.text);
        draw(console);
    }
}

void console_show(Console *console)
{
    AfterDraw after_draw = draw(console);
    if (has_files(console) && after_draw.save_hints) {
        Error ignored; /* at worst, hints are shown again */
        preferences_save_hints(console->player, console->ui, &ignored);
    }
    if (has_files(console) && after_draw.save_settings) {
        save_settings(console);
    }
}

static Request take_key(Console *console, Key key)
{
    if (key.code == KEYCODE_RESIZE) {
        fit_window(console);
        return (Request){.kind = REQUEST_NONE};
    }
    console_stir(console);
    Request request = ui_key(console->ui, key);
    repeat_warning(console);
    return request;
}

/* A server that is too busy to wake a game on time has keys to answer, which matter more. */
static bool play_frame(Console *console)
{
    if (console->player->is_visitor && clock_milliseconds() - console->wake_ms >= BUSY_MS) {
        ui_hurry(console->ui);
    }
    int wake_ms = 0;
    if (!ui_play_frame(console->ui, &console->canvas, &wake_ms)) {
        return false;
    }
    term_show(console->terminal, &console->canvas);
    console->wake_ms = deadline_after(wake_ms);
    return true;
}

bool console_wait(Console *console, int timeout_ms, Request *request)
{
    if (console->wake_first) {
        console->wake_first = false;
        *request = ui_wake(console->ui);
        return true;
    }
    int64_t idle_ms = console->idle_limit ? console->active_ms + console->idle_limit * 1000 : NEVER;
    timeout_ms = limit_wait(limit_wait(timeout_ms, idle_ms), console->wake_ms);
    Key key;
    TermEvent event = term_wait(console->terminal, timeout_ms, &key);
    console->idled = event == TERM_TIMEOUT && clock_milliseconds() >= idle_ms;
    if (event == TERM_ENDED || console->idled) {
        console->ended = true;
        *request = (Request){.kind = REQUEST_QUIT};
    } else if (event == TERM_KEY) {
        *request = take_key(console, key);
    } else if (clock_milliseconds() < console->wake_ms || play_frame(console)) {
        return false;
    } else {
        *request = ui_wake(console->ui);
    }
    return true;
}

Request console_answer(Console *console)
{
    Request request;
    do {
        console_show(console);
    } while (!console_wait(console, TERM_FOREVER, &request) || request.kind == REQUEST_NONE);
    return request;
}

void console_stir(Console *console)
{
    console->active_ms = clock_milliseconds();
}
