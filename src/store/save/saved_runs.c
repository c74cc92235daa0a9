#include "store/save/saved_runs.h"

#include <string.h>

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

SavedRuns saved_runs_list(const char *folder)
{
    char root[PATH_SIZE];
    path_join(root, folder, "save");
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

/* What cannot be moved stays where it is, and is still never written over. Damage is told of once,
 * since the copies are then renamed. */
static void tidy_folder(const char *root, const char *id, const char *usual, Error *news)
{
    Error ignored;
    Saves *saves = saves_open(root, id);
    if (saves_sort_out(saves, &ignored) && strcmp(id, usual) == 0) {
        saves_make_usual(saves, &ignored);
    } else if (saves_any(saves, COPY_CLOSED) && !saves_summary(saves)) {
        error_add(news, "%s", saves->fault.text);
    } else if (!saves_summary(saves)) {
        if (saves_any(saves, COPY_DAMAGED)) {
            error_add(news, "The saved run %s is damaged. Its files are kept in %s.", id, root);
        }
        saves_remove(saves, &ignored);
    }
    saves_close(saves);
}

void saved_runs_tidy(const char *root, Error *news)
{
    Listing listing;
    Error ignored;
    Saves *usual = saves_open(root, NULL);
    saves_sort_out(usual, &ignored);
    folder_list(root, &listing, &ignored);
    for (int i = 0; i < listing.count; i++) {
        adopt_ended_file(root, listing.names[i]);
        if (runinfo_is_id(listing.names[i])) {
            tidy_folder(root, listing.names[i], usual->id, news);
        }
    }
    listing_free(&listing);
    saves_close(usual);
}
