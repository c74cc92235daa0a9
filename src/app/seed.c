#include "app/seed.h"

#include <inttypes.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "app/server/write_once.h"
#include "base/rng.h"
#include "base/text.h"

uint64_t seed_random(void)
{
    uint64_t seed;
    if (getentropy(&seed, sizeof seed) == 0) {
        return seed;
    }
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_number(hash_number((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec),
                       (uint64_t)getpid());
}

bool seed_daily(const char *shared, Date date, uint64_t *seed, Error *error)
{
    if (!shared[0]) {
        *seed = hash_bytes(0, date.text, strlen(date.text));
        return true;
    }
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    char offer[PACT_SIZE];
    char agreed[PACT_SIZE];
    path_join(folder, shared, "daily");
    path_join(path, folder, date.text);
    text_format(offer, sizeof offer, "%" PRIu64, seed_random());
    return write_once_make(path, offer, agreed, error) &&
           (text_to_u64(agreed, seed) || error_at(error, path, 1, "this is not a seed"));
}
