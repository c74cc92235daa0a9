#include "store/prune.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/file.h"
#include "store/replay/frame_rows.h"
#include "store/save/saved_runs.h"

#define STAMP "2[0-9][0-9][0-9][01][0-9][0-3][0-9]-[0-2][0-9][0-5][0-9][0-6][0-9]"
#define RUN_ID STAMP "-[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]"

enum {
    KEPT_COPIES = 12,
    MORGUE_SHARE = 8, /* morgue files may take this many times less room than recordings */
};

typedef struct {
    const char *folder, *pattern;
    const void *start; /* of each such file */
    size_t start_size;
    int files;     /* to keep; 0 is no limit */
    int64_t bytes; /* likewise */
} Quota;

static bool starts_right(const char *path, const Quota *quota)
{
    Error ignored;
    char start[SEGMENT_MARK_SIZE];
    int descriptor = file_open_to_read(path, &ignored);
    if (descriptor < 0) {
        return false;
    }
    bool right = read(descriptor, start, quota->start_size) == (ssize_t)quota->start_size &&
                 memcmp(start, quota->start, quota->start_size) == 0;
    close(descriptor);
    return right;
}

static bool is_saved(const SavedRuns *saved, const char *name)
{
    for (int i = 0; i < saved->count; i++) {
        if (strncmp(name, saved->runs[i].info.id, RUN_ID_LENGTH) == 0) {
            return true;
        }
    }
    return false;
}

/* Names sort by age. */
static void enforce(const RunSetup *setup, const Quota *quota, const SavedRuns *saved)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    Listing listing;
    Error ignored;
    path_join(folder, setup->folder, quota->folder);
    folder_list(folder, &listing, &ignored);
    int files = 0;
    int64_t bytes = 0;
    for (int i = listing.count - 1; i >= 0; i--) {
        path_join(path, folder, listing.names[i]);
        if (fnmatch(quota->pattern, listing.names[i], 0) != 0) {
            continue;
        }
        files++;
        bytes += file_size(path);
        bool over =
            (quota->files && files > quota->files) || (quota->bytes && bytes > quota->bytes);
        if (over && !is_saved(saved, listing.names[i]) && starts_right(path, quota)) {
            file_remove(path, &ignored);
            if (setup->publishes) {
                text_format(path, sizeof path, "%s/%s/%s", setup->shared, quota->folder,
                            listing.names[i]);
                file_remove(path, &ignored);
            }
        }
    }
    listing_free(&listing);
}

void prune_folder(const RunSetup *setup)
{
    if (setup->kept_runs == 0 && setup->kept_bytes == 0) {
        return;
    }
    SavedRuns saved = saved_runs_list(setup->folder);
    int64_t bytes = setup->kept_bytes / 2; /* the rest is for the current recording to grow into */
    const Quota quotas[] = {
        {"recordings", RUN_ID ".hbr", SEGMENT_MARK, SEGMENT_MARK_SIZE, setup->kept_runs, bytes},
        {"morgue", RUN_ID ".txt", "Hexbarrow ", 10, setup->kept_runs, bytes / MORGUE_SHARE},
        {"save", "kept-" STAMP "-*.sav.damaged", "", 0, KEPT_COPIES, 0},
        {"save", "kept-" STAMP "-*.sav.old-data", "", 0, KEPT_COPIES, 0},
    };
    for (int i = 0; i < COUNT_OF(quotas); i++) {
        enforce(setup, &quotas[i], &saved);
    }
    free(saved.runs);
}
