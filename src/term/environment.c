#include "term/environment.h"

#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/text.h"

enum {
    ESCAPE_MS = 100,
    ESCAPE_MAX_MS = 5000,
};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Each of these can make ncurses or the C library read or write a file, or misbehave. */
static void forget_visitors_settings(void)
{
    static const char *const NAMES[] = {
        "HOME",
        "TERMINFO",
        "TERMINFO_DIRS",
        "TERMCAP",
        "TERMPATH",
        "LOCPATH",
        "GCONV_PATH",
        "NLSPATH",
        "BAUDRATE",
        "CC",
        "NCURSES_TRACE",
        "NCURSES_GPM_TERMS",
        "NCURSES_ASSUMED_COLORS",
        "NCURSES_NO_PADDING",
        "NCURSES_NO_UTF8_ACS",
        "NCURSES_NO_MAGIC_COOKIE",
        "NCURSES_NO_HARD_TABS",
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        unsetenv(NAMES[i]);
    }
}

/* A visitor's locale may not be installed here, and its name may be a path: only its end counts. */
static const char *visitors_locale(void)
{
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT_OF(NAMES) && *name == '\0'; i++) {
        name = variable(NAMES[i]);
    }
    const char *dot = strrchr(name, '.');
    const char *codeset = dot ? dot + 1 : name;
    return text_same(codeset, "UTF-8") || text_same(codeset, "utf8") ? "C.UTF-8" : "C";
}

static Charset choose_charset(TermUser user)
{
    setlocale(LC_CTYPE, user == TERM_VISITOR ? visitors_locale() : "");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? CHARSET_UNICODE : CHARSET_ASCII;
}

/* COLORFGBG ends with the background's number, of which 7 and those above 8 are pale. */
static Backdrop declared_backdrop(void)
{
    const char *last = strrchr(variable("COLORFGBG"), ';');
    int number = 0;
    if (!last || !text_to_int(last + 1, 0, 15, &number)) {
        return BACKDROP_UNKNOWN;
    }
    return number == 7 || number > 8 ? BACKDROP_PALE : BACKDROP_DARK;
}

static bool is_plain_name(const char *name, size_t size)
{
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                  "0123456789+-._";
    return isalnum((unsigned char)name[0]) && strlen(name) < size &&
           name[strspn(name, ALLOWED)] == '\0';
}

typedef enum {
    ENTRY_MISSING,
    ENTRY_DUMB,
    ENTRY_ANSI,
    ENTRY_OTHER,
} Entry;

static Entry look_up(const char *type)
{
    int found = 0;
    if (setupterm(type, STDOUT_FILENO, &found) != OK) {
        return found == 1 ? ENTRY_DUMB : ENTRY_MISSING;
    }
    const char *move_cursor = tigetstr("cup");
    Entry entry = !move_cursor                        ? ENTRY_DUMB
                  : starts_with(move_cursor, "\033[") ? ENTRY_ANSI
                                                      : ENTRY_OTHER;
    del_curterm(cur_term);
    return entry;
}

/* A terminal too new to be known is nearly always like xterm. */
static bool choose_type(Environment *environment, Error *error)
{
    const char *const types[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        bool is_plain = is_plain_name(types[i], sizeof environment->type);
        Entry entry = is_plain ? look_up(types[i]) : ENTRY_MISSING;
        if (entry == ENTRY_DUMB) {
            return error_set(
                error, "a terminal of type '%s' cannot move its cursor; try TERM=xterm", types[i]);
        }
        if (entry != ENTRY_MISSING) {
            text_copy(environment->type, sizeof environment->type, types[i]);
            environment->takes_modes = entry == ENTRY_ANSI;
            return true;
        }
    }
    return error_set(error, "no terminal descriptions are installed (the terminfo database)");
}

/* Others, such as the Linux console, might print part of the question. */
static bool takes_questions(const char *type)
{
    static const char *const FAMILIES[] = {"xterm",     "tmux",  "screen",  "rxvt",
                                           "alacritty", "foot",  "vte",     "konsole",
                                           "gnome",     "kitty", "wezterm", "st-"};
    for (int i = 0; i < COUNT_OF(FAMILIES); i++) {
        if (starts_with(type, FAMILIES[i])) {
            return true;
        }
    }
    return false;
}

bool environment_read(TermUser user, Environment *environment, Error *error)
{
    if (user == TERM_VISITOR) {
        forget_visitors_settings();
    }
    *environment = (Environment){
        .charset = choose_charset(user),
        .backdrop = declared_backdrop(),
        .escape_ms = ESCAPE_MS,
    };
    text_to_int(variable("ESCDELAY"), 0, ESCAPE_MAX_MS, &environment->escape_ms);
    if (!choose_type(environment, error)) {
        return false;
    }
    environment->takes_questions = takes_questions(environment->type);
    environment->is_console = starts_with(environment->type, "linux");
    return true;
}
