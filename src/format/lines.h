/* Text files, a line at a time, however they were saved: a BOM, any line ending, no last newline.
 */
#ifndef HEXBARROW_FORMAT_LINES_H
#define HEXBARROW_FORMAT_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum {
    SOURCE_MAX_BYTES = 1 << 20,
    LINE_MAX_BYTES = 4096,
};

/* The contents of a file, and the name that errors give it. Neither is owned. */
typedef struct {
    const char *name;
    const char *bytes;
    size_t length;
} Source;

typedef struct {
    Source source;
    size_t offset;
    int number;                    /* of the line in `text`, from 1 */
    char text[LINE_MAX_BYTES + 1]; /* with no blanks at either end, and tabs made spaces */
} LineReader;

typedef enum {
    LINE_READ,
    LINE_END,
    LINE_BAD, /* too long, not UTF-8, or holding a control character */
} LineResult;

void lines_open(LineReader *reader, Source source);

/* After LINE_BAD, which sets `error`, reading may go on with the next line. */
LineResult lines_next(LineReader *reader, Error *error);

#endif
