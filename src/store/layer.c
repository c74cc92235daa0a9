#include "store/layer.h"

#include <string.h>

enum {
    BASE = 26,
    SKIP = -1,
    BLOCK = 32,
};

static void add_run(Buffer *out, int length, int value)
{
    if (length > 1) {
        row_add_int(out, length);
    }
    char *end = buffer_room(out, 2);
    if (value >= BASE) {
        *end++ = (char)('A' + value / BASE);
    }
    *end++ = (char)(value == SKIP ? '-' : 'a' + value % BASE);
    buffer_commit(out, end);
}

/* The first hex from `at` on whose byte is not `value`. */
static size_t end_of_run(const Layer *layer, const uint8_t *hexes, size_t at, size_t end,
                         uint8_t value)
{
    const size_t stride = layer->stride;
    for (const uint8_t *byte = hexes + layer->offset; at < end && byte[at * stride] == value;) {
        at++;
    }
    return at;
}

/* The first hex from `at` on whose byte has changed. Most of a level has not, so whole blocks are
 * passed over where they can be. */
static size_t next_change(const Layer *layer, const uint8_t *hexes, const uint8_t *before,
                          size_t at, size_t end)
{
    if (!before) {
        return end_of_run(layer, hexes, at, end, 0);
    }
    while (at < end) {
        size_t start = at * layer->stride;
        if (at % BLOCK == 0 && at + BLOCK <= end &&
            memcmp(hexes + start, before + start, BLOCK * layer->stride) == 0) {
            at += BLOCK;
        } else if (hexes[start + layer->offset] == before[start + layer->offset]) {
            at++;
        } else {
            break;
        }
    }
    return at;
}

void layer_write(const Layer *layer, const void *hexes, const void *before, int count, Buffer *out)
{
    const size_t end = (size_t)count;
    for (size_t written = 0, at; (at = next_change(layer, hexes, before, written, end)) < end;) {
        uint8_t value = ((const uint8_t *)hexes)[at * layer->stride + layer->offset];
        if (written == 0) {
            row_key(out, layer->key);
        }
        if (at > written) {
            add_run(out, (int)(at - written), SKIP);
        }
        written = end_of_run(layer, hexes, at, end, value);
        add_run(out, (int)(written - at), value);
    }
}

/* Returns what follows the run, or NULL. */
static const char *read_run(const char *text, int longest, int *length, int *value)
{
    *length = 0;
    for (; *text >= '0' && *text <= '9' && *length <= longest; text++) {
        *length = *length * 10 + (*text - '0');
    }
    *length = int_max(*length, 1);
    if (*length > longest) {
        return NULL;
    }
    if (*text == '-') {
        *value = SKIP;
        return text + 1;
    }
    *value = *text >= 'A' && *text <= 'Z' ? (*text++ - 'A') * BASE : 0;
    if (*text < 'a' || *text > 'z') {
        return NULL;
    }
    *value += *text - 'a';
    return text + 1;
}

bool layer_read(const Layer *layer, const Row *row, void *hexes, int count, int limit)
{
    uint8_t *bytes = (uint8_t *)hexes + layer->offset;
    const char *text = row_value(row, layer->key);
    for (int at = 0, length = 0; text && *text; at += length) {
        int value = 0;
        text = read_run(text, count - at, &length, &value);
        if (!text || value >= limit) {
            return false;
        }
        for (int i = at; value != SKIP && i < at + length; i++) {
            bytes[(size_t)i * layer->stride] = (uint8_t)value;
        }
    }
    return true;
}
