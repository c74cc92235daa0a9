#include "os/calendar.h"

#include <time.h>

Date calendar_date(uint64_t seconds)
{
    time_t instant = (time_t)seconds;
    struct tm fields;
    Date date;
    if (!gmtime_r(&instant, &fields) || !strftime(date.text, sizeof date.text, "%F", &fields)) {
        return (Date){"?"};
    }
    return date;
}

Date calendar_today(void)
{
    return calendar_date((uint64_t)time(NULL));
}
