#include "support/shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "os/file.h"
#include "support/pty.h"
#include "support/test.h"

static Arena outputs;

static const char *read_output(const char *name)
{
    char path[PATH_SIZE];
    Buffer text = {0};
    Error error;
    path_join(path, pty_home(), name);
    REQUIRE(file_read(path, 1 << 24, &text, &error) == FILE_READ, "%s", error.text);
    const char *kept = arena_text(&outputs, buffer_text(&text), text.length);
    buffer_free(&text);
    return kept;
}

static Ran run(const char *format, va_list arguments)
{
    char commands[4096];
    REQUIRE(vsnprintf(commands, sizeof commands, format, arguments) < (int)sizeof commands,
            "the commands are too long");
    Buffer script = {0};
    buffer_printf(&script,
                  "top=$PWD; cd '%s'; export HOME=$PWD HEXBARROW_HOME=$PWD;"
                  "unset USER LOGNAME XDG_CONFIG_HOME XDG_DATA_HOME SSH_ORIGINAL_COMMAND;"
                  "hexbarrow() { \"$HEXBARROW\" \"$@\"; }; { %s\n} </dev/null >.out 2>.err",
                  pty_home(), commands);
    int status = system(buffer_text(&script));
    buffer_free(&script);
    REQUIRE(WIFEXITED(status), "the shell was killed: %s", commands);
    const char *out = read_output(".out");
    return (Ran){WEXITSTATUS(status), out, read_output(".err")};
}

Ran shell_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Ran ran = run(format, arguments);
    va_end(arguments);
    return ran;
}

const char *shell_output(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Ran ran = run(format, arguments);
    va_end(arguments);
    REQUIRE(ran.status == 0, "'%s' ended with %d: %.900s%.900s", format, ran.status, ran.err,
            ran.out);
    return ran.out;
}
