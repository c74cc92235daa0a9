#include "term/keyboard.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    /* Nobody types half a sequence, so its rest is worth waiting for on the slowest link. */
    SEQUENCE_MS = 600,
    PASTE_MS = 2000,
};

bool keyboard_read(Keyboard *keyboard, int64_t now_ms)
{
    ssize_t count = read(STDIN_FILENO, keyboard->bytes, sizeof keyboard->bytes);
    if (count <= 0) {
        return count < 0 && (errno == EINTR || errno == EAGAIN);
    }
    keyboard->next = 0;
    keyboard->end = (size_t)count;
    keyboard->read_at_ms = now_ms;
    return true;
}

/* Alt and a key come together, so an Esc that came by itself was pressed by itself, unless what
 * follows it goes on as a sequence does. */
static bool follows_lone_escape(const Keyboard *keyboard)
{
    return keyboard->decoder.state == DECODE_ESCAPE && keyboard->next == 0 && keyboard->end > 0 &&
           !strchr("[O]\\", keyboard->bytes[0]);
}

bool keyboard_next(Keyboard *keyboard, Key *key)
{
    if (follows_lone_escape(keyboard)) {
        return decoder_expire(&keyboard->decoder, key);
    }
    while (keyboard->next < keyboard->end) {
        if (decoder_feed(&keyboard->decoder, keyboard->bytes[keyboard->next++], key)) {
            return true;
        }
    }
    return false;
}

int64_t keyboard_deadline(const Keyboard *keyboard)
{
    switch (keyboard->decoder.state) {
    case DECODE_IDLE:
        return INT64_MAX;
    case DECODE_ESCAPE:
        return keyboard->read_at_ms + keyboard->escape_ms;
    case DECODE_PASTE:
        return keyboard->read_at_ms + PASTE_MS;
    default:
        return keyboard->read_at_ms + int_max(keyboard->escape_ms, SEQUENCE_MS);
    }
}
