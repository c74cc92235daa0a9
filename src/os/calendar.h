/* Dates, always in UTC, so that players everywhere agree on them. */
#ifndef HEXBARROW_OS_CALENDAR_H
#define HEXBARROW_OS_CALENDAR_H

#include <stdint.h>

typedef struct {
    char text[16]; /* "2026-12-25"; "?" if it is beyond the calendar */
} Date;

/* `seconds` count from 1970. */
Date calendar_date(uint64_t seconds);
Date calendar_today(void);

#endif
