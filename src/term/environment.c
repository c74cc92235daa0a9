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

static const char *locale_name(void)
{
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT_OF(NAMES) && *name == '\0'; i++) {
        name = variable(NAMES[i]);
    }
    return name;
}

/* A visitor's locale may not be installed here, and its name may be a path: only its character
 * set counts. Many clients send none, and those are nearly all UTF-8. So is each locale that has a
 * modifier and no character set, such as sr_RS@latin, but for the old @euro ones. */
static const char *visitors_locale(void)
{
    const char *name = locale_name();
    const char *dot = strrchr(name, '.');
    const char *modifier = strchr(name, '@');
    if (!dot && modifier) {
        return text_same(modifier, "@euro") ? "C" : "C.UTF-8";
    }
    char codeset[16];
    text_copy(codeset, sizeof codeset, dot ? dot + 1 : name);
    codeset[strcspn(codeset, "@")] = '\0';
    return !*name || text_same(codeset, "UTF-8") || text_same(codeset, "utf8") ? "C.UTF-8" : "C";
}

/* East Asian terminals are the ones that draw characters of ambiguous width wide. */
static Charset choose_charset(TermUser user, const char *type)
{
    const char *name = locale_name();
    setlocale(LC_CTYPE, user == TERM_VISITOR ? visitors_locale() : "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
        return CHARSET_ASCII;
    }
    if (starts_with(type, "linux")) {
        return CHARSET_CONSOLE;
    }
    bool is_east_asian =
        starts_with(name, "ja_") || starts_with(name, "ko_") || starts_with(name, "zh_");
    return is_east_asian ? CHARSET_NARROW : CHARSET_UNICODE;
}

static bool is_plain_name(const char *name, size_t size)
{
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                  "0123456789+-._";
    return isalnum((unsigned char)name[0]) && strlen(name) < size &&
           name[strspn(name, ALLOWED)] == '\0';
}

typedef enum {
    TERMINFO_MISSING,
    TERMINFO_DUMB,
    TERMINFO_ANSI,
    TERMINFO_OTHER,
} TerminfoKind;

static TerminfoKind look_up(const char *type)
{
    int found = 0;
    if (setupterm(type, STDOUT_FILENO, &found) != OK) {
        return found == 1 ? TERMINFO_DUMB : TERMINFO_MISSING;
    }
    TerminfoKind entry = TERMINFO_DUMB;
    if (cursor_address) {
        entry = starts_with(cursor_address, "\033[") ? TERMINFO_ANSI : TERMINFO_OTHER;
    }
    del_curterm(cur_term);
    return entry;
}

/* A terminal too new to be known is nearly always like xterm. */
static bool choose_type(Environment *environment, Error *error)
{
    const char *const types[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        bool is_plain = is_plain_name(types[i], sizeof environment->type);
        TerminfoKind entry = is_plain ? look_up(types[i]) : TERMINFO_MISSING;
        if (entry == TERMINFO_DUMB) {
            return error_set(
                error, "a terminal of type '%s' cannot move its cursor; try TERM=xterm", types[i]);
        }
        if (entry != TERMINFO_MISSING) {
            text_copy(environment->type, sizeof environment->type, types[i]);
            environment->takes_modes = entry == TERMINFO_ANSI;
            return true;
        }
    }
    return error_set(error, "no terminal descriptions are installed (the terminfo database)");
}

bool environment_read(TermUser user, Environment *environment, Error *error)
{
    if (user == TERM_VISITOR) {
        forget_visitors_settings();
    }
    const char *claim = variable("COLORTERM");
    *environment = (Environment){
        .escape_ms = ESCAPE_MS,
        .claims_rgb = text_same(claim, "truecolor") || text_same(claim, "24bit"),
    };
    text_to_int(variable("ESCDELAY"), 0, ESCAPE_MAX_MS, &environment->escape_ms);
    if (!choose_type(environment, error)) {
        return false;
    }
    environment->charset = choose_charset(user, environment->type);
    return true;
}

/* A multiplexer has ways of its own. For the rest, an entry that writes semicolons comes before
 * xterm's, whose colons are less widely understood. */
const char *environment_rgb_type(const Environment *environment)
{
    const char *own = environment->type;
    bool is_multiplexer = starts_with(own, "tmux") || starts_with(own, "screen");
    const char *const types[] = {is_multiplexer ? "tmux-direct" : "vscode-direct", "xterm-direct"};
    for (int i = 0; environment->takes_modes && i < COUNT_OF(types); i++) {
        if (look_up(types[i]) == TERMINFO_ANSI) {
            return types[i];
        }
    }
    return NULL;
}
