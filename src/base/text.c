#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Longer names are compared by their beginnings. */
enum {
    EDIT_MAX_LENGTH = 48
};

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > length) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < SMALLEST[size] || value > 0x10FFFF || surrogate) {
        return 0;
    }
    *character = value;
    return size;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX])
{
    static const uint32_t LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(LEADS[size] | character);
    return size;
}

bool text_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void text_make_safe(char *text)
{
    const char *end = text + strlen(text);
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

/* Ends a string that was cut at `length`, dropping a last character that is no longer whole. */
static void end_between_characters(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && length - start < UTF8_MAX) {
        if (!is_continuation(text[--start])) {
            break;
        }
    }
    uint32_t character = 0;
    bool whole = utf8_decode(text + start, length - start, &character) > 0;
    text[whole ? length : start] = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    if (size == 0) {
        return;
    }
    size_t length = strlen(text);
    if (length < size) {
        memmove(out, text, length + 1);
    } else {
        memmove(out, text, size - 1);
        end_between_characters(out, size - 1);
    }
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (size > 0 && length >= 0 && (size_t)length >= size) {
        end_between_characters(out, size - 1);
    }
}

/* Not tolower: the result must not depend on the locale. */
static int fold(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return fold(*a) == fold(*b);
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
            int best = slips[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = int_min(best, int_min(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1])) {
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
    if (*text == '\0') {
        return false;
    }
    uint64_t sum = 0;
    for (; *text; text++) {
        if (*text < '0' || *text > '9') {
            return false;
        }
        uint64_t digit = (uint64_t)(*text - '0');
        if (sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = sum * 10 + digit;
    }
    *value = sum;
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
