/* The latest messages. A repeat of the newest is counted rather than added. */
#ifndef HEXBARROW_VIEW_LOG_H
#define HEXBARROW_VIEW_LOG_H

#include "model/event.h"

enum {
    LOG_KEPT = 100,
    MESSAGE_SIZE = 160,
};

typedef struct {
    char text[MESSAGE_SIZE];
    Tone tone;
    int turn;    /* the view's turn when it was last shown as new */
    int repeats; /* 1 for a message said once */
} Message;

typedef struct {
    int total; /* ever added */
    Message ring[LOG_KEPT];
} Log;

void log_add(Log *log, int turn, Tone tone, const char *text);

/* How many are kept. */
int log_count(const Log *log);

/* The newest is 0. `age` is less than log_count(). */
const Message *log_message(const Log *log, int age);

#endif
