/* Signals, turned into something that poll() can wait for. */
#ifndef HEXBARROW_TERM_SIGNALS_H
#define HEXBARROW_TERM_SIGNALS_H

#include <stdbool.h>

typedef enum {
    NOTICE_END,
    NOTICE_RESIZE,
    NOTICE_SUSPEND,
    NOTICE_CONTINUE,
    NOTICE_COUNT,
} Notice;

/* Catches them, even if they were inherited as ignored or blocked. Returns a file that is readable
 * when one has come, or -1. */
int signals_catch(void);
void signals_release(void);

/* Whether it has come since this was last asked. */
bool signals_take(Notice notice);

/* Empties the file. Call it before taking notices, so that none is missed. */
void signals_acknowledge(void);

/* Stops the job, as Ctrl-Z does, and returns when it goes on. */
void signals_suspend(void);

#endif
