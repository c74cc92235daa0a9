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

/* Appends a sentence to what it says. Returns false. */
bool error_add(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Words it as "file:line: cause", or as "file: cause" if `line` is 0. */
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);

enum {
    FAULTS_MAX = 500
};

/* All that is wrong with some files, in the order of their names and lines. Zeroed, it is empty.
 * Free `list` when done. */
typedef struct {
    int count; /* of which at most FAULTS_MAX are listed */
    Error *list;
} Faults;

/* Returns false. */
bool faults_add(Faults *faults, const Error *error);

/* Frees them, and returns whether there were none. If not, `error` has the first and a count. */
bool faults_sum_up(Faults *faults, Error *error);

#endif
