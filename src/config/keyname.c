#include "config/keyname.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* A key is shown by the first of its names, unless it can stand for itself. */
static const struct {
    const char *name;
    uint32_t code;
} NAMED[] = {
    {"Space", ' '},
    {"Tab", KEYCODE_TAB},
    {"Enter", KEYCODE_ENTER},
    {"Esc", KEYCODE_ESCAPE},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PgUp", KEYCODE_PAGE_UP},
    {"PgDn", KEYCODE_PAGE_DOWN},
    {"Centre", KEYCODE_CENTER},
    {"Insert", KEYCODE_INSERT},
    {"Delete", KEYCODE_DELETE},
    {"Shift-Tab", KEYCODE_BACK_TAB},
    {"Escape", KEYCODE_ESCAPE},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Center", KEYCODE_CENTER},
    {"Semicolon", ';'},
    {"Hash", '#'},
    {"Comma", ','},
    {"Quote", '"'},
    {"Apostrophe", '\''},
};

bool key_is_text(uint32_t code)
{
    return code < KEYCODE_UP && !text_is_control(code);
}

KeyName keyname_in_words(uint32_t code)
{
    KeyName name = {""};
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].code == code) {
            text_copy(name.text, sizeof name.text, NAMED[i].name);
            return name;
        }
    }
    if (code >= KEYCODE_F1 && code <= KEYCODE_F12) {
        text_format(name.text, sizeof name.text, "F%u", code - KEYCODE_F1 + 1);
    } else if (code > 0 && code < ' ') {
        text_format(name.text, sizeof name.text, "Ctrl-%c", (char)('@' + code));
    } else if (key_is_text(code)) {
        utf8_encode(code, name.text);
    }
    return name;
}

KeyName keyname_of(uint32_t code)
{
    KeyName name = {""};
    if (!key_is_text(code) || code == ' ') {
        return keyname_in_words(code);
    }
    utf8_encode(code, name.text);
    return name;
}

static bool read_control(const char *name, uint32_t *code)
{
    size_t length = strlen(name);
    if (length < 2 || !isalpha((unsigned char)name[length - 1])) {
        return false;
    }
    static const char *const PREFIXES[] = {"Ctrl-", "Ctrl+", "C-", "^"};
    char prefix[8];
    text_format(prefix, sizeof prefix, "%.*s", (int)length - 1, name);
    if (text_find(prefix, PREFIXES, COUNT_OF(PREFIXES)) < 0) {
        return false;
    }
    *code = (uint32_t)KEYCODE_CONTROL(name[length - 1]);
    return true;
}

bool keyname_read(const char *name, uint32_t *code)
{
    size_t length = strlen(name);
    if (length > 0 && utf8_decode(name, length, code) == length) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (text_same(name, NAMED[i].name)) {
            *code = NAMED[i].code;
            return true;
        }
    }
    int number = 0;
    if ((name[0] == 'F' || name[0] == 'f') && text_to_int(name + 1, 1, 12, &number)) {
        *code = KEYCODE_F1 + (uint32_t)number - 1;
        return true;
    }
    return read_control(name, code);
}

const char *keyname_nearest(const char *name)
{
    const char *names[COUNT_OF(NAMED)];
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        names[i] = NAMED[i].name;
    }
    return text_nearest(name, names, COUNT_OF(NAMED));
}
