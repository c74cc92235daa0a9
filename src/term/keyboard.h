/* Keys from standard input. ncurses is not asked for them: see term/decode.h. */
#ifndef HEXBARROW_TERM_KEYBOARD_H
#define HEXBARROW_TERM_KEYBOARD_H

#include "term/decode.h"

/* Zeroed but for `escape_ms`, a Keyboard is ready. */
typedef struct {
    int escape_ms;
    Decoder decoder;
    unsigned char bytes[4096];
    size_t next, end;
    int64_t read_at_ms;
} Keyboard;

/* Reads what has arrived, once keyboard_next() has run out. False at the end of input. */
bool keyboard_read(Keyboard *keyboard, int64_t now_ms);

/* The next whole key among the bytes that have been read. */
bool keyboard_next(Keyboard *keyboard, Key *key);

/* When to stop waiting for the rest of a key, and call decoder_expire(); INT64_MAX for never. */
int64_t keyboard_deadline(const Keyboard *keyboard);

#endif
