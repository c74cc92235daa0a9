/* Time. Dates are always in UTC, so that players everywhere agree on them. */
#ifndef HEXBARROW_OS_CLOCK_H
#define HEXBARROW_OS_CLOCK_H

#include <stdint.h>

enum {
    SECONDS_A_DAY = 24 * 60 * 60
};

/* Seconds since 1970. */
uint64_t clock_now(void);

/* From some moment in the past. It never goes back. */
int64_t clock_milliseconds(void);

void clock_sleep(int milliseconds);

typedef struct {
    char text[24]; /* "?" if it is beyond the calendar */
} Date;

Date clock_day(uint64_t seconds);    /* "2026-12-25" */
Date clock_minute(uint64_t seconds); /* "2026-12-25 12:37 UTC" */
Date clock_stamp(uint64_t seconds);  /* "20261225-123757" */

#endif
