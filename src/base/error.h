/* Why something failed, worded for the user. A function that can fail returns false or NULL and
 * fills in the Error that it was given. */
#ifndef HEXBARROW_BASE_ERROR_H
#define HEXBARROW_BASE_ERROR_H

#include <stdbool.h>

#include "base/util.h"

typedef struct {
    char text[640];
} Error;

/* Both return false, so that a caller can write `return error_set(...)`. Control characters and
 * broken UTF-8 in the result become '?', since it often quotes bad input. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Words it as "file:line: cause", or as "file: cause" if `line` is 0. */
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);

#endif
