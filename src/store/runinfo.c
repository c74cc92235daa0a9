#include "store/runinfo.h"

#include <inttypes.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/process.h"

RunInfo runinfo_new(const char *name, RunMode mode)
{
    RunInfo info = {.mode = mode, .started = clock_now()};
    Date stamp = clock_stamp(info.started);
    text_format(info.id, sizeof info.id, "%s-%08" PRIx32, stamp.text, (uint32_t)process_entropy());
    text_copy(info.name, sizeof info.name, name);
    return info;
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
