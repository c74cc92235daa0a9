#include "term/line_input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"
#include "term/signals.h"

bool line_input_open(LineInput *input, bool may_suspend, Error *error)
{
    *input = (LineInput){.signal_file = signals_catch(), .may_suspend = may_suspend};
    return input->signal_file >= 0 ||
           error_set(error, "cannot watch for signals: %s", strerror(errno));
}

void line_input_close(void)
{
    signals_release();
}

typedef enum {
    FILLED,
    INPUT_ENDED,
    STOPPED,
} Refill;

static Refill fill(LineInput *input, int idle_seconds)
{
    struct pollfd files[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                             {.fd = input->signal_file, .events = POLLIN}};
    while (!signals_take(NOTICE_END)) {
        if (signals_take(NOTICE_SUSPEND) && input->may_suspend) {
            signals_suspend();
        }
        int ready = poll(files, COUNT_OF(files), idle_seconds > 0 ? idle_seconds * 1000 : -1);
        if (ready == 0 || (ready < 0 && errno != EINTR)) {
            break;
        }
        if (ready < 0 || files[1].revents) {
            signals_acknowledge();
            continue;
        }
        ssize_t count = read(STDIN_FILENO, input->bytes, sizeof input->bytes);
        input->next = 0;
        input->end = count > 0 ? (size_t)count : 0;
        return count > 0 ? FILLED : INPUT_ENDED;
    }
    return STOPPED;
}

bool line_input_read(LineInput *input, int idle_seconds)
{
    size_t length = 0;
    for (;;) {
        input->line[length] = '\0';
        Refill refill = input->next < input->end ? FILLED : fill(input, idle_seconds);
        if (refill != FILLED) {
            return refill == INPUT_ENDED && length > 0;
        }
        char byte = input->bytes[input->next++];
        if (byte == '\n') {
            return true;
        }
        if (length + 1 < sizeof input->line) {
            input->line[length++] = byte;
        }
    }
}
