#include "store/seal.h"

#include <string.h>
#include <zlib.h>

#define SEAL_START "seal\tcrc32="

enum {
    SEAL_START_LENGTH = sizeof SEAL_START - 1,
    SEAL_DIGITS = 8,
    SEAL_LENGTH = SEAL_START_LENGTH + SEAL_DIGITS + 1,
};

static void make_seal(const char *text, size_t length, char seal[SEAL_LENGTH])
{
    uLong crc = crc32_z(0, (const Bytef *)text, length);
    memcpy(seal, SEAL_START, SEAL_START_LENGTH);
    for (int i = 0; i < SEAL_DIGITS; i++) {
        seal[SEAL_START_LENGTH + i] = "0123456789abcdef"[crc >> 4 * (SEAL_DIGITS - 1 - i) & 0xF];
    }
    seal[SEAL_LENGTH - 1] = '\n';
}

void seal_add(Buffer *out, size_t start)
{
    char seal[SEAL_LENGTH];
    make_seal(buffer_text(out) + start, out->length - start, seal);
    buffer_add(out, seal, sizeof seal);
}

void seal_pad(Buffer *out, size_t size)
{
    char blanks[256];
    memset(blanks, '\n', sizeof blanks);
    while (out->length + SEAL_LENGTH < size) {
        size_t lacking = size - SEAL_LENGTH - out->length;
        buffer_add(out, blanks, lacking < sizeof blanks ? lacking : sizeof blanks);
    }
}

bool seal_holds(const char *text, size_t length)
{
    if (length < SEAL_LENGTH) {
        return false;
    }
    char seal[SEAL_LENGTH];
    make_seal(text, length - SEAL_LENGTH, seal);
    return memcmp(text + length - SEAL_LENGTH, seal, SEAL_LENGTH) == 0;
}

size_t seal_end(const char *text, size_t length)
{
    for (size_t start = 0; start < length;) {
        const char *newline = memchr(text + start, '\n', length - start);
        if (!newline) {
            break;
        }
        size_t end = (size_t)(newline - text) + 1;
        if (end - start == SEAL_LENGTH && !memcmp(text + start, SEAL_START, SEAL_START_LENGTH)) {
            return end;
        }
        start = end;
    }
    return 0;
}
