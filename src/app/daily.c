#include "app/daily.h"

#include <inttypes.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "os/file.h"
#include "os/process.h"

bool daily_seed(const char *shared, Date day, uint64_t *seed, Error *error)
{
    if (!*shared) {
        *seed = hash_bytes(0, day.text, strlen(day.text));
        return true;
    }
    char folder[PATH_SIZE], path[PATH_SIZE], offer[24], agreed[128];
    if (!folder_share(shared, "daily", folder, error)) {
        return false;
    }
    path_join(path, folder, day.text);
    text_format(offer, sizeof offer, "%" PRIu64, process_entropy());
    return file_agree(path, offer, agreed, sizeof agreed, error) == FILE_READ &&
           (text_to_u64(agreed, seed) || error_at(error, path, 1, "this is not a seed"));
}
