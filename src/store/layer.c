#include "store/layer.h"

enum {
    BASE = 26,
    SKIP = -1,
};

static void add_run(Buffer *out, int length, int value)
{
    if (length > 1) {
        row_add_int(out, length);
    }
    if (value >= BASE) {
        buffer_add_char(out, (char)('A' + value / BASE));
    }
    buffer_add_char(out, (char)(value == SKIP ? '-' : 'a' + value % BASE));
}

void layer_write(const Layer *layer, const void *hexes, const void *before, int count, Buffer *out)
{
    static const uint8_t ZERO = 0;
    const uint8_t *now = (const uint8_t *)hexes + layer->offset;
    const uint8_t *old = before ? (const uint8_t *)before + layer->offset : &ZERO;
    size_t stride = layer->stride, old_stride = before ? stride : 0;
    size_t end = (size_t)count;

    for (size_t written = 0, i = 0;; written = i) {
        while (i < end && now[i * stride] == old[i * old_stride]) {
            i++;
        }
        if (i == end) {
            return;
        }
        if (written == 0) {
            row_key(out, layer->key);
        }
        if (i > written) {
            add_run(out, (int)(i - written), SKIP);
        }
        size_t start = i;
        while (i < end && now[i * stride] == now[start * stride]) {
            i++;
        }
        add_run(out, (int)(i - start), now[start * stride]);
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
