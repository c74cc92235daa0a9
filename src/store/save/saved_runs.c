#include "store/save/saved_runs.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/save/saves.h"

static void add_run(SavedRuns *list, const char *root, const char *id)
{
    Saves *saves = saves_open(root, id);
    const SaveSummary *summary = saves_summary(saves);
    if (summary && strcmp(saves->id, list->usual) != 0) {
        list->runs = memory_resize(list->runs, (size_t)list->count + 1, sizeof *summary);
        int at = list->count++;
        for (; at > 0 && list->runs[at - 1].sequence < summary->sequence; at--) {
            list->runs[at] = list->runs[at - 1];
        }
        list->runs[at] = *summary;
        if (!id) {
            text_copy(list->usual, RUN_ID_SIZE, saves->id);
        }
    }
    saves_close(saves);
}

SavedRuns saved_runs_list(const char *root)
{
    SavedRuns list = {0};
    Listing listing;
    Error ignored;
    add_run(&list, root, NULL);
    folder_list(root, &listing, &ignored);
    for (int i = 0; i < listing.count; i++) {
        if (runinfo_is_id(listing.names[i])) {
            add_run(&list, root, listing.names[i]);
        }
    }
    listing_free(&listing);
    return list;
}

/* 1.0.0 kept a run that it could not score as the file "ended-ID". */
static void adopt_ended_file(const char *root, const char *name)
{
    char path[PATH_SIZE], folder[PATH_SIZE], copy[PATH_SIZE];
    Error ignored;
    if (strncmp(name, "ended-", 6) == 0 && runinfo_is_id(name + 6)) {
        path_join(path, root, name);
        path_join(folder, root, name + 6);
        path_join(copy, folder, "durable.sav");
        if (file_size(copy) < 0 && folder_make(folder, &ignored)) {
            file_move(path, copy, &ignored);
        }
    }
}

/* What cannot be moved stays where it is, and is still never written over. */
void saved_runs_tidy(const char *root)
{
    Listing listing;
    Error ignored;
    Saves *usual = saves_open(root, NULL);
    saves_sort_out(usual, &ignored);
    folder_list(root, &listing, &ignored);
    for (int i = 0; i < listing.count; i++) {
        adopt_ended_file(root, listing.names[i]);
        if (runinfo_is_id(listing.names[i])) {
            Saves *saves = saves_open(root, listing.names[i]);
            if (saves_sort_out(saves, &ignored) && strcmp(saves->id, usual->id) == 0) {
                saves_make_usual(saves, &ignored);
            } else {
                rmdir(saves->folder); /* if it is empty */
            }
            saves_close(saves);
        }
    }
    listing_free(&listing);
    saves_close(usual);
}
