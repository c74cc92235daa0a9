/* The real binary with no terminal, as a script runs it. */
#ifndef HEXBARROW_SUPPORT_SHELL_H
#define HEXBARROW_SUPPORT_SHELL_H

#include "base/util.h"

/* Its text lasts for the test. */
typedef struct {
    int status;
    const char *out, *err;
} Ran;

/* Runs shell commands in pty_home(), which is also HOME and HEXBARROW_HOME. In them `hexbarrow` is
 * the game, and $top is the top of the tree. */
Ran shell_run(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same, for commands that must succeed. Returns their standard output. */
const char *shell_output(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
