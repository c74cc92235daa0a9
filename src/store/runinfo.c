#include "store/runinfo.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/text.h"

static uint64_t entropy(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) == 0) {
        return bits;
    }
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_number(hash_number((uint64_t)getpid(), (uint64_t)now.tv_sec),
                       (uint64_t)now.tv_nsec);
}

uint64_t runinfo_now(void)
{
    return (uint64_t)time(NULL);
}

void runinfo_stamp(uint64_t seconds, char stamp[RUN_ID_SIZE])
{
    time_t moment = (time_t)seconds;
    struct tm parts;
    if (!gmtime_r(&moment, &parts) || !strftime(stamp, RUN_ID_SIZE, "%Y%m%d-%H%M%S", &parts)) {
        text_copy(stamp, RUN_ID_SIZE, "00000000-000000");
    }
}

RunInfo runinfo_new(const char *name, RunMode mode)
{
    RunInfo info = {.mode = mode, .started = runinfo_now()};
    char stamp[RUN_ID_SIZE];
    runinfo_stamp(info.started, stamp);
    text_format(info.id, sizeof info.id, "%s-%08" PRIx32, stamp, (uint32_t)entropy());
    text_copy(info.name, sizeof info.name, name);
    return info;
}

void runinfo_make_secret(RunInfo *info)
{
    info->salt = entropy() | 1;
}

/* Half of the bits are dropped, as the mixing could otherwise be undone. */
uint64_t runinfo_hash(uint64_t salt, uint64_t state)
{
    return hash_number(salt, state) & UINT32_MAX;
}

bool runinfo_is_id(const char *id)
{
    return strlen(id) == RUN_ID_LENGTH && strspn(id, "0123456789abcdef-") == RUN_ID_LENGTH;
}
