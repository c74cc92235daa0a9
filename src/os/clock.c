#include "os/clock.h"

#include <time.h>

uint64_t clock_now(void)
{
    return (uint64_t)time(NULL);
}

int64_t clock_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void clock_sleep(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

__attribute__((format(strftime, 2, 0))) static Date spell(uint64_t seconds, const char *format)
{
    time_t instant = (time_t)seconds;
    struct tm fields;
    Date date;
    if (!gmtime_r(&instant, &fields) || !strftime(date.text, sizeof date.text, format, &fields)) {
        return (Date){"?"};
    }
    return date;
}

Date clock_day(uint64_t seconds)
{
    return spell(seconds, "%F");
}

Date clock_minute(uint64_t seconds)
{
    return spell(seconds, "%F %R UTC");
}

Date clock_stamp(uint64_t seconds)
{
    return spell(seconds, "%Y%m%d-%H%M%S");
}
