/* How a part of the program ended. Whatever returns any but RESULT_OK has set an Error. */
#ifndef HEXBARROW_APP_RESULT_H
#define HEXBARROW_APP_RESULT_H

#include "base/error.h"

typedef enum {
    RESULT_OK,
    RESULT_FAILED,
    RESULT_BAD_FILE, /* a failure that reads "file:line: cause", as editors expect */
    RESULT_USAGE,
} Result;

/* Flushes standard output, and fails if anything that was written to it has been lost. */
Result result_of_output(Error *error);

/* Prints the error, if there is one, and returns the exit status. */
int result_report(Result result, const Error *error);

#endif
