/* Lines from standard input, be it a terminal or a pipe. The terminal's modes are left alone. */
#ifndef HEXBARROW_TERM_LINE_INPUT_H
#define HEXBARROW_TERM_LINE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum {
    LINE_INPUT_SIZE = 512
};

typedef struct {
    int signal_file;
    bool may_suspend;
    char line[LINE_INPUT_SIZE]; /* the latest, cut if it was too long */
    char bytes[LINE_INPUT_SIZE];
    size_t next, end;
} LineInput;

/* Takes over the signals until line_input_close(). */
bool line_input_open(LineInput *input, bool may_suspend, Error *error);
void line_input_close(void);

/* False at the end of input, on a signal to end, and after `idle_seconds` unless that is 0. */
bool line_input_read(LineInput *input, int idle_seconds);

#endif
