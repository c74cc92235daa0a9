#include "app/result.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

Result result_of_output(Error *error)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return RESULT_OK;
    }
    error_set(error, "cannot write the output: %s", strerror(errno));
    return RESULT_FAILED;
}

int result_report(Result result, const Error *error)
{
    static const struct {
        const char *before, *after;
        int exit_status;
    } REPORTS[] = {
        [RESULT_FAILED] = {"hexbarrow: ", "", 1},
        [RESULT_BAD_FILE] = {"", "", 1},
        [RESULT_USAGE] = {"hexbarrow: ", " (see hexbarrow --help)", 2},
    };
    if (result != RESULT_OK) {
        fprintf(stderr, "%s%s%s\n", REPORTS[result].before, error->text, REPORTS[result].after);
    }
    return REPORTS[result].exit_status;
}
