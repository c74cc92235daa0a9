#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

/* Longer names are compared by their beginnings. */
enum {
    EDIT_MAX_LENGTH = 48
};

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    utf8proc_int32_t read = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &read);
    *character = (uint32_t)read;
    return size > 0 ? (size_t)size : 0;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)out);
}

bool text_is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

bool text_is_alphanumeric(uint32_t character)
{
    return strchr("LN", *utf8proc_category_string((utf8proc_int32_t)character));
}

bool text_is_mark(uint32_t character)
{
    return *utf8proc_category_string((utf8proc_int32_t)character) == 'M';
}

int text_character_width(uint32_t character)
{
    return utf8proc_charwidth((utf8proc_int32_t)character);
}

Grapheme text_grapheme(const char *text)
{
    Grapheme grapheme = {(unsigned char)*text, 1, 1};
    if (grapheme.character < 0x80 && (!*text || (unsigned char)text[1] < 0x80)) {
        return grapheme;
    }
    grapheme = (Grapheme){0};
    utf8proc_int32_t state = 0;
    for (uint32_t last = 0, next = 0;; last = next) {
        const char *rest = text + grapheme.size;
        size_t size = utf8_decode(rest, strnlen(rest, UTF8_MAX), &next);
        if (size == 0 || (last && utf8proc_grapheme_break_stateful(
                                      (utf8proc_int32_t)last, (utf8proc_int32_t)next, &state))) {
            return last ? grapheme : (Grapheme){'?', 1, 1};
        }
        grapheme.character = last ? grapheme.character : next;
        grapheme.size += size;
        grapheme.width += text_is_control(next) ? 1 : text_character_width(next);
    }
}

int text_width(const char *text)
{
    size_t length = strlen(text);
    if (text_is_plain(text, length)) {
        return (int)length;
    }
    int width = 0;
    while (*text) {
        Grapheme grapheme = text_grapheme(text);
        width += grapheme.width;
        text += grapheme.size;
    }
    return width;
}

size_t text_fit(const char *text, size_t bytes)
{
    size_t length = 0;
    while (text[length]) {
        size_t size = text_grapheme(text + length).size;
        if (length + size > bytes) {
            break;
        }
        length += size;
    }
    return length;
}

/* Eight bytes at a time: a byte below ' ' borrows into its top bit, and one above '~' has it or
 * carries into it. */
bool text_is_plain(const char *text, size_t length)
{
    const uint64_t EACH = UINT64_C(0x0101010101010101);
    uint64_t word = 0, tops = 0;
    size_t done = 0;
    for (; length - done >= sizeof word; done += sizeof word) {
        memcpy(&word, text + done, sizeof word);
        tops |= word | (word - EACH * ' ') | (word + EACH);
    }
    while (done < length && text[done] >= ' ' && text[done] <= '~') {
        done++;
    }
    return done == length && (tops & EACH * 0x80) == 0;
}

bool text_normalise(char *text, size_t size)
{
    if (text_is_plain(text, strlen(text))) {
        return true;
    }
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    bool fits = composed && strlen(composed) < size;
    if (fits) {
        text_copy(text, size, composed);
    }
    free(composed);
    return fits;
}

void text_make_safe(char *text)
{
    const char *end = text + strlen(text);
    if (text_is_plain(text, (size_t)(end - text))) {
        return;
    }
    while (text < end) {
        uint32_t character = 0;
        size_t size = utf8_decode(text, (size_t)(end - text), &character);
        if (size == 0 || text_is_control(character)) {
            *text++ = '?';
        } else {
            text += size;
        }
    }
}

void text_copy(char *out, size_t size, const char *text)
{
    if (size > 0) {
        size_t length = strnlen(text, size);
        length = length < size ? length : text_fit(text, size - 1);
        memmove(out, text, length);
        out[length] = '\0';
    }
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)int_max(vsnprintf(out, size, format, arguments), 0);
    va_end(arguments);
    if (length >= size) { /* only what follows the cut shows whether it splits a grapheme */
        char *whole = memory_new(length + 1, 1);
        va_start(arguments, format);
        vsnprintf(whole, length + 1, format, arguments);
        va_end(arguments);
        text_copy(out, size, whole);
        free(whole);
    }
}

int text_find(const char *text, const char *const names[], int count)
{
    for (int i = 0; i < count; i++) {
        if (names[i] && text_same(text, names[i])) {
            return i;
        }
    }
    return -1;
}

/* A slip is a letter added, dropped or changed, or two letters swapped. */
int text_edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, EDIT_MAX_LENGTH);
    int columns = (int)strnlen(b, EDIT_MAX_LENGTH);
    int slips[EDIT_MAX_LENGTH + 1][EDIT_MAX_LENGTH + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = slips[i - 1][j - 1] + (text_fold(a[i - 1]) != text_fold(b[j - 1]));
            best = int_min(best, int_min(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && text_fold(a[i - 1]) == text_fold(b[j - 2]) &&
                text_fold(a[i - 2]) == text_fold(b[j - 1])) {
                best = int_min(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[rows][columns];
}

const char *text_nearest(const char *text, const char *const names[], int count)
{
    const char *nearest = NULL;
    int fewest = INT_MAX;
    for (int i = 0; i < count; i++) {
        int slips = names[i] ? text_edit_distance(text, names[i]) : INT_MAX;
        if (slips < fewest) {
            fewest = slips;
            nearest = names[i];
        }
    }
    return nearest;
}

bool text_to_u64(const char *text, uint64_t *value)
{
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno == ERANGE) {
        return false;
    }
    *value = number;
    return true;
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    bool negative = *text == '-';
    uint64_t magnitude = 0;
    if (!text_to_u64(text + (negative || *text == '+'), &magnitude) || magnitude > UINT32_MAX) {
        return false;
    }
    int64_t number = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (number < low || number > high) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool text_to_bool(const char *text, bool *value)
{
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    int index = text_find(text, WORDS, COUNT_OF(WORDS));
    if (index < 0) {
        return false;
    }
    *value = index % 2 == 1;
    return true;
}
