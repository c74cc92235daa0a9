/* Text files, a line at a time, however they were saved: a BOM, any line ending or none. */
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
    char text[LINE_MAX_BYTES + 1]; /* with no blanks at either end, and every blank a space */
} LineReader;

typedef enum {
    LINE_READ,
    LINE_END,
    LINE_BAD, /* too long, or in a file that cannot be read at all */
} LineResult;

void lines_open(LineReader *reader, Source source);

/* After LINE_BAD, which sets `error`, reading may go on with the next line. A line may hold any
 * bytes, as it may end in a comment: lines_check() is for what is kept of it. */
LineResult lines_next(LineReader *reader, Error *error);

/* Checks that part of a line is text. `what` it is goes in the error, which has no file or line. */
bool lines_check(const char *text, const char *what, Error *error);

#endif
