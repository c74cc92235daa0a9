#include "term/term.h"

#include <curses.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "term/keyboard.h"
#include "term/paint.h"
#include "term/signals.h"

enum {
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    /* A window costs memory by its area, and a visitor can claim any size. */
    VISITOR_MAX_COLUMNS = 400,
    VISITOR_MAX_ROWS = 150,
    DROP_MAX_READS = 64, /* so that a flood of input cannot hold the game still */
};

static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_ON[] = "\033[?1000h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1000l";
static const char SCROLL_WHOLE[] = "\033[r"; /* ncurses confines scrolling to its old size */
/* Writes a block of ambiguous width on DECODE_REPORT_ROW, asks where that left the cursor, and
 * rubs it out. The answer is never waited for. */
static const char ASK_WIDTH[] = "\0337\033[2;1H▆\033[6n\r  \0338";

struct Terminal {
    TermUser user;
    Environment environment;
    SCREEN *screen;
    int own_colors;       /* under its own terminfo entry */
    const char *rgb_type; /* or NULL */
    Painter painter;
    Keyboard keyboard;
    int signal_file;
    bool wants_mouse;
    bool is_ours;     /* not while suspended */
    bool has_changed; /* and KEYCODE_RESIZE has yet to say so */
    bool has_asked;   /* ASK_WIDTH */
    bool has_ended;
};

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* For what terminfo does not describe. */
static void send_sequence(const Terminal *terminal, const char *sequence)
{
    if (terminal->environment.takes_modes) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static void set_number(const char *name, int number)
{
    char text[16];
    text_format(text, sizeof text, "%d", number);
    setenv(name, text, true);
}

/* ncurses believes LINES and COLUMNS above all else, so they are kept true and within bounds. */
static Rect measure_window(TermUser user)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        size = (struct winsize){.ws_col = USUAL_COLUMNS, .ws_row = USUAL_ROWS};
    }
    Rect window = {
        .width = int_min(size.ws_col, user == TERM_VISITOR ? VISITOR_MAX_COLUMNS : CANVAS_MAX_SIDE),
        .height = int_min(size.ws_row, user == TERM_VISITOR ? VISITOR_MAX_ROWS : CANVAS_MAX_SIDE),
    };
    set_number("COLUMNS", window.width);
    set_number("LINES", window.height);
    return window;
}

static void start_afresh(Terminal *terminal)
{
    Rect window = measure_window(terminal->user);
    resize_term(window.height, window.width);
    send_sequence(terminal, SCROLL_WHOLE);
    painter_forget(&terminal->painter);
    terminal->has_changed = true;
}

static void take_screen(Terminal *terminal)
{
    terminal->is_ours = true;
    send_sequence(terminal, PASTE_ON);
    if (terminal->wants_mouse) {
        send_sequence(terminal, MOUSE_ON);
    }
}

static void leave_screen(Terminal *terminal)
{
    if (!terminal->is_ours) {
        return;
    }
    terminal->is_ours = false;
    if (terminal->wants_mouse) {
        send_sequence(terminal, MOUSE_OFF);
    }
    send_sequence(terminal, PASTE_OFF);
    endwin();
}

static bool start_curses(Terminal *terminal, const char *type)
{
    measure_window(terminal->user);
    terminal->screen = newterm(type, stdout, stdin);
    if (!terminal->screen) {
        return false;
    }
    /* Until it has been left once, ncurses writes at every move of the cursor, not once a frame. */
    endwin();
    refresh();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    terminal->painter = painter_start();
    take_screen(terminal);
    return true;
}

static void stop_curses(Terminal *terminal)
{
    leave_screen(terminal);
    delscreen(terminal->screen);
    canvas_free(&terminal->painter.given);
}

Terminal *term_open(TermUser user, Error *error)
{
    Environment environment;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "standard input and output must be a terminal");
        return NULL;
    }
    if (!environment_read(user, &environment, error)) {
        return NULL;
    }
    /* Before ncurses starts, so that it installs no handlers of its own. */
    int signal_file = signals_catch();
    if (signal_file < 0) {
        error_set(error, "cannot watch for signals: %s", strerror(errno));
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->user = user;
    terminal->environment = environment;
    terminal->signal_file = signal_file;
    terminal->keyboard.escape_ms = environment.escape_ms;
    const char *rgb_type = environment_rgb_type(&environment);
    if (!start_curses(terminal, environment.type)) {
        signals_release();
        free(terminal);
        error_set(error, "cannot use a terminal of type '%s'", environment.type);
        return NULL;
    }
    terminal->own_colors = terminal->painter.colors;
    bool may_switch = terminal->own_colors > 0 && terminal->own_colors < COLOR_COUNT_RGB;
    terminal->rgb_type = may_switch ? rgb_type : NULL;
    return terminal;
}

void term_close(Terminal *terminal)
{
    if (!terminal) {
        return;
    }
    if (terminal->is_ours) {
        tcflush(STDIN_FILENO, TCIFLUSH); /* or the shell would be given what was meant for us */
    }
    stop_curses(terminal);
    signals_release();
    free(terminal);
}

Abilities term_abilities(const Terminal *terminal)
{
    bool is_known = terminal->rgb_type && terminal->environment.claims_rgb;
    return (Abilities){
        .colors = is_known ? COLOR_COUNT_RGB : terminal->own_colors,
        .charset = terminal->environment.charset,
        .may_take_rgb = terminal->rgb_type != NULL,
    };
}

Rect term_bounds(const Terminal *terminal)
{
    (void)terminal;
    return (Rect){0, 0, COLS, LINES};
}

void term_use_mouse(Terminal *terminal, bool wanted)
{
    if (terminal->is_ours && wanted != terminal->wants_mouse) {
        send_sequence(terminal, wanted ? MOUSE_ON : MOUSE_OFF);
    }
    terminal->wants_mouse = wanted;
}

void term_show(Terminal *terminal, const Canvas *canvas)
{
    if (!terminal->is_ours) {
        return;
    }
    /* An entry has either numbered colours or RGB, so a change of kind starts ncurses again. */
    bool wants_rgb = canvas->plain.fore & PIGMENT_RGB;
    if (terminal->rgb_type && wants_rgb != (terminal->painter.colors == COLOR_COUNT_RGB)) {
        stop_curses(terminal);
        if (!start_curses(terminal, wants_rgb ? terminal->rgb_type : terminal->environment.type)) {
            terminal->has_ended = true;
            return;
        }
    }
    if (!terminal->has_asked &&
        (canvas->charset == CHARSET_UNICODE || canvas->charset == CHARSET_NARROW)) {
        terminal->has_asked = true;
        doupdate(); /* so that the question is put on our screen, not the shell's */
        send_sequence(terminal, ASK_WIDTH);
        painter_forget(&terminal->painter);
    }
    painter_show(&terminal->painter, canvas);
}

/* In the background, tcdrain() stops the process until it is in the foreground or told to end. */
static void resume(Terminal *terminal)
{
    int result = 0;
    do {
        terminal->has_ended |= signals_take(NOTICE_END);
    } while (!terminal->has_ended && (result = tcdrain(STDOUT_FILENO)) != 0 && errno == EINTR);
    terminal->has_ended |= result != 0;
    signals_take(NOTICE_CONTINUE);
    if (terminal->has_ended) {
        return;
    }
    reset_prog_mode();
    take_screen(terminal);
    werase(newscr);
    doupdate();
    start_afresh(terminal);
}

static void suspend(Terminal *terminal)
{
    leave_screen(terminal);
    signals_suspend();
    resume(terminal);
}

static void heed_signals(Terminal *terminal)
{
    terminal->has_ended |= signals_take(NOTICE_END);
    if (terminal->has_ended) {
        return;
    }
    if (signals_take(NOTICE_SUSPEND) && terminal->user == TERM_OWNER) {
        suspend(terminal);
    }
    if (signals_take(NOTICE_CONTINUE)) {
        resume(terminal);
    }
    if (signals_take(NOTICE_RESIZE) && terminal->is_ours) {
        start_afresh(terminal);
    }
}

static void heed_width(Terminal *terminal)
{
    Charset *charset = &terminal->environment.charset;
    Charset told = terminal->keyboard.decoder.cursor_column > 2 ? CHARSET_NARROW : CHARSET_UNICODE;
    if (*charset != told && (*charset == CHARSET_UNICODE || *charset == CHARSET_NARROW)) {
        *charset = told;
        start_afresh(terminal);
    }
}

/* Acts on a key that is the terminal's own business. Returns false if it is the game's. */
static bool heed_key(Terminal *terminal, Key key)
{
    if (key.code == KEYCODE_CONTROL('c')) {
        terminal->has_ended = true;
    } else if (key.code == KEYCODE_CONTROL('z') && terminal->user == TERM_OWNER) {
        suspend(terminal);
    } else if (key.code == KEYCODE_CONTROL('l')) {
        start_afresh(terminal);
    } else if (key.code == KEYCODE_RESIZE) {
        heed_width(terminal);
    } else {
        return false;
    }
    return true;
}

/* Returns true if bytes have been read or a signal has come, and false at the deadline. */
static bool sleep_until(Terminal *terminal, int64_t deadline_ms)
{
    struct pollfd keys_and_signals[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = terminal->signal_file, .events = POLLIN},
    };
    int64_t now = now_ms();
    int64_t left = deadline_ms > now ? deadline_ms - now : 0;
    int timeout = left > INT_MAX ? -1 : (int)left;
    int ready = poll(keys_and_signals, COUNT_OF(keys_and_signals), timeout);
    if (ready <= 0) {
        terminal->has_ended |= ready < 0 && errno != EINTR;
    } else if (keys_and_signals[1].revents) {
        signals_acknowledge();
    } else {
        bool has_keys = keys_and_signals[0].revents & POLLIN;
        terminal->has_ended |= !has_keys || !keyboard_read(&terminal->keyboard, now_ms());
    }
    return ready != 0;
}

TermEvent term_wait(Terminal *terminal, int timeout_ms, Key *key)
{
    Keyboard *keyboard = &terminal->keyboard;
    int64_t deadline = timeout_ms < 0 ? INT64_MAX : now_ms() + timeout_ms;
    for (;;) {
        heed_signals(terminal);
        if (terminal->has_ended) {
            return TERM_ENDED;
        }
        if (terminal->has_changed) {
            terminal->has_changed = false;
            *key = (Key){.code = KEYCODE_RESIZE};
            return TERM_KEY;
        }
        if (keyboard_next(keyboard, key)) {
            if (heed_key(terminal, *key)) {
                continue;
            }
            return TERM_KEY;
        }
        int64_t key_due = keyboard_deadline(keyboard);
        if (sleep_until(terminal, key_due < deadline ? key_due : deadline)) {
            continue;
        }
        return key_due <= deadline && decoder_expire(&keyboard->decoder, key) ? TERM_KEY
                                                                              : TERM_TIMEOUT;
    }
}

/* The keys are decoded, not flushed, so that no sequence is cut in two and Ctrl-C still works. */
void term_drop_keys(Terminal *terminal)
{
    int reads = 0;
    do {
        Key key;
        while (!terminal->has_ended && keyboard_next(&terminal->keyboard, &key)) {
            heed_key(terminal, key);
        }
    } while (!terminal->has_ended && reads++ < DROP_MAX_READS && sleep_until(terminal, 0));
}
