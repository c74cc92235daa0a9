/* Strings: Unicode by utf8proc, strict numbers, and matching the names that people type. */
#ifndef HEXBARROW_BASE_TEXT_H
#define HEXBARROW_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/util.h"

enum {
    UTF8_MAX = 4
};

/* Reads one character of at most `length` bytes. Returns its size, or 0 if it is not valid. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the size written, without a terminator. */
size_t utf8_encode(uint32_t character, char out[UTF8_MAX]);

/* C0, DEL and C1: what a terminal might obey rather than show. */
bool text_is_control(uint32_t character);

/* A letter or a digit of any script; a mark that combines with one. */
bool text_is_alphanumeric(uint32_t character);
bool text_is_mark(uint32_t character);

/* In columns, whatever the locale: 0 for a combining mark, 2 for a wide character. */
int text_character_width(uint32_t character);

/* What a reader takes for one character: a base, and the marks that follow it. */
typedef struct {
    uint32_t character; /* the base */
    size_t size;        /* bytes, of all of it */
    int width;          /* columns, of all of it */
} Grapheme;

/* The first of a text that is not empty. A broken byte is a '?', and a control takes a column. */
Grapheme text_grapheme(const char *text);

int text_width(const char *text);

/* The length of the most whole graphemes that fit in `bytes`. */
size_t text_fit(const char *text, size_t bytes);

/* Composes accents (NFC) in place. False, with no change, if it is not UTF-8 or outgrows `size`. */
bool text_normalise(char *text, size_t size);

/* Replaces control characters and broken UTF-8 with '?'. */
void text_make_safe(char *text);

/* Both always terminate `out`, and cut a long result between graphemes. */
void text_copy(char *out, size_t size, const char *text);
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* The start of the next line, or the end of the text. */
static inline const char *text_next_line(const char *text)
{
    const char *end = strchr(text, '\n');
    return end ? end + 1 : text + strlen(text);
}

/* Whether it is all printable ASCII, as nearly all text is. */
bool text_is_plain(const char *text, size_t length);

/* Not tolower: the result must not depend on the locale. */
static inline char text_fold(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* This and the next are inline, and try the first letter first, as most of reading the data is
 * searching by name. */
static inline bool text_equal(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

/* Equal but for the case of ASCII letters. */
static inline bool text_same(const char *a, const char *b)
{
    if ((*a | ' ') != (*b | ' ')) {
        return false;
    }
    while (*a && (*a == *b || text_fold(*a) == text_fold(*b))) {
        a++;
        b++;
    }
    return *a == *b;
}

/* The index of `text` in `names`, ignoring case, or -1. NULL names are skipped. */
int text_find(const char *text, const char *const names[], int count);

/* How many single-letter slips turn one into the other, ignoring case. */
int text_edit_distance(const char *a, const char *b);

/* The one of `names` that is the fewest slips from `text`; NULL if there are none. */
const char *text_nearest(const char *text, const char *const names[], int count);

/* Each accepts the whole text or nothing, and leaves `value` alone on failure. */
bool text_to_int(const char *text, int low, int high, int *value);
bool text_to_u64(const char *text, uint64_t *value);
bool text_to_bool(const char *text, bool *value); /* yes/no, true/false, on/off, 1/0 */

#endif
