/* Bytes from a terminal, turned into keys. It knows every common terminal's spelling at once, since
 * TERM often names another terminal than the one in use, and drops what it does not know whole. */
#ifndef HEXBARROW_TERM_DECODE_H
#define HEXBARROW_TERM_DECODE_H

#include <stddef.h>

#include "base/util.h"
#include "config/key.h"

typedef enum {
    DECODE_IDLE,
    DECODE_CHARACTER, /* within a UTF-8 character */
    DECODE_ESCAPE,
    DECODE_SEQUENCE, /* after ESC [ or ESC O */
    DECODE_MOUSE,    /* after ESC [ M, in a report of the old kind */
    DECODE_STRING,   /* in an answer from the terminal */
    DECODE_PASTE,
} DecodeState;

enum {
    DECODE_REPORT_ROW = 2 /* on the first, a report of the cursor is spelt like F3 with Shift */
};

/* A zeroed Decoder is idle. */
typedef struct {
    DecodeState state;
    size_t length;
    char bytes[48];    /* the start of what is being read */
    int cursor_column; /* from 1, once reported on DECODE_REPORT_ROW, which is a KEYCODE_RESIZE */
} Decoder;

/* Returns true if the byte completes a key. */
bool decoder_feed(Decoder *decoder, unsigned char byte, Key *key);

/* Gives up waiting for the rest of a key. Returns true if what came is a key by itself. */
bool decoder_expire(Decoder *decoder, Key *key);

#endif
