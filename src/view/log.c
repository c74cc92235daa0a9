#include "view/log.h"

#include <string.h>

#include "base/text.h"

/* Text that fills a message has been cut somewhere, and is ended at a whole word. */
static void end_at_word(char text[MESSAGE_SIZE])
{
    static const char MORE[] = "…";
    if (strlen(text) + UTF8_MAX < MESSAGE_SIZE) {
        return;
    }
    text[text_fit(text, MESSAGE_SIZE - UTF8_MAX - sizeof MORE)] = '\0';
    char *blank = strrchr(text, ' ');
    memcpy(blank ? blank : text + strlen(text), MORE, sizeof MORE);
}

void log_add(Log *log, int turn, Tone tone, const char *text)
{
    Message message = {.tone = tone, .turn = turn, .repeats = 1};
    text_copy(message.text, sizeof message.text, text);
    end_at_word(message.text);
    if (log->total > 0 && strcmp(log_message(log, 0)->text, message.text) == 0) {
        log->total--;
        message.repeats += log->ring[log->total % LOG_KEPT].repeats;
    }
    log->ring[log->total++ % LOG_KEPT] = message;
}

int log_count(const Log *log)
{
    return int_min(log->total, LOG_KEPT);
}

const Message *log_message(const Log *log, int age)
{
    return &log->ring[(log->total - 1 - age) % LOG_KEPT];
}
