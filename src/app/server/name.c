#include "app/server/name.h"

#include <string.h>

#include "base/text.h"

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum {
    NAME_MAX_CHARACTERS = 24
};

static bool is_made_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

const char *name_problem(const char *name)
{
    size_t length = strlen(name);
    int count = 0;
    for (size_t at = 0, size; at < length; at += size, count++) {
        uint32_t character = 0;
        size = utf8_decode(name + at, length - at, &character);
        if (!size || !(text_is_alphanumeric(character) || text_is_mark(character) ||
                       strchr(" _-.'", name[at]))) {
            return "a name has only letters, digits, spaces and _ - . '";
        }
        if (at == 0 && !text_is_alphanumeric(character)) {
            return "a name starts with a letter or a digit";
        }
    }
    if (count == 0 || count > NAME_MAX_CHARACTERS) {
        return "a name has from 1 to 24 characters";
    }
    return name[length - 1] == ' ' ? "a name does not end with a space" : NULL;
}

const char *display_name_problem(const char *name)
{
    if (!is_made_of(name, ALPHANUMERIC "_-")) {
        return "a name has only the letters A to Z, digits, _ and -";
    }
    if (!name[0] || strlen(name) > DISPLAY_NAME_MAX_CHARACTERS) {
        return "a name has from 1 to 16 characters";
    }
    return name_problem(name);
}

const char *fingerprint_problem(const char *fingerprint)
{
    bool fits = fingerprint[0] && strlen(fingerprint) < PLAYER_NAME_SIZE;
    return fits && is_made_of(fingerprint, ALPHANUMERIC "+/=:")
               ? NULL
               : "a fingerprint is as sshd's %f gives it, SHA256:...";
}

/* Copies text, with each character of `from` turned into the one at its place in `to`. */
static void translate(const char *text, const char *from, const char *to,
                      char out[PLAYER_NAME_SIZE])
{
    text_copy(out, PLAYER_NAME_SIZE, text);
    for (char *at = out; (at = strpbrk(at, from)); at++) {
        *at = to[strchr(from, *at) - from];
    }
}

void name_as_file(const char *name, char out[PLAYER_NAME_SIZE])
{
    translate(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", out);
}

void fingerprint_as_file(const char *fingerprint, char out[PLAYER_NAME_SIZE])
{
    translate(fingerprint, "+/", "-_", out);
}
