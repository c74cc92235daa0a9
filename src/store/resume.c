#include "store/resume.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/replay/recording.h"

/* Loads the run's own data, unless the setup has the same. If it cannot, `absence` says why. */
static void load_own_content(RunWriter *start, const RunInfo *info, const char *given,
                             Error *absence)
{
    const RunSetup *setup = start->setup;
    bool unnamed = info->modified && !*info->mods; /* 1.0.0 did not remember them */
    if (unnamed && !setup->content->modified) {
        error_set(absence, "no --data is given");
    } else if (!unnamed && setup->load_mods && strcmp(info->mods, given) != 0) {
        start->content = mods_load(info->mods, setup->load_mods, absence);
    }
}

static LoadResult load(RunWriter *start, ModNeed need, Error *news)
{
    Saves *saves = start->saves;
    const SaveSummary *summary = saves_summary(saves);
    Error absence = {""};
    char given[MODS_SIZE];
    mods_name(start->setup->mods, start->setup->mod_count, given);
    if (summary) {
        load_own_content(start, &summary->info, given, &absence);
    }
    Snapshot snapshot;
    const Content *content = start->content ? start->content : start->setup->content;
    if (!saves_load(saves, content, &snapshot)) {
        error_add(news, "%s", saves->fault.text);
        return *saves->fault.text ? LOAD_UNUSABLE : LOAD_NOTHING;
    }
    start->game = snapshot.game;
    start->info = snapshot.info;
    bool lacks_mods = *absence.text && snapshot.lacks_its_data;
    if (need == MODS_NEEDED && (lacks_mods || *snapshot.lost)) {
        error_add(news, "This run needs the mods that it was played with (%s).",
                  lacks_mods ? absence.text : "they have changed");
        if (*snapshot.lost) {
            error_add(news, "Without them it would lose: %s.", snapshot.lost);
        }
        return LOAD_LACKS_MODS;
    }
    start->due = lacks_mods || *snapshot.lost ? WRITE_OLD_SAVE | WRITE_DURABLE : 0;
    start->info.modified |= content->modified;
    if (!start->content) {
        text_copy(start->info.mods, MODS_SIZE, given);
    } else if (*given) {
        error_add(news, "This run keeps the data that it began with. --data is for new runs.");
    }
    return LOAD_RESUMED;
}

/* A command is saved before it is recorded, so a recording that is ahead shows an older copy. */
static bool was_rewound(const RunWriter *writer)
{
    Error ignored;
    Recording *recording = recording_open(writer->recording_path, &ignored);
    bool rewound = recording && recording_furthest_step(recording) > writer->info.steps;
    recording_close(recording);
    return rewound;
}

static void go_on(RunWriter *writer, Error *news)
{
    RunInfo *info = &writer->info;
    text_copy(info->name, sizeof info->name, writer->setup->name);
    bool damaged = saves_any(writer->saves, COPY_DAMAGED);
    if (damaged) {
        error_add(news, "A copy of the save was damaged; this is the newest good one.");
    }
    if (recorder_size(writer->recorder) != info->recorded || info->recorded == 0) {
        if (!info->rewound && was_rewound(writer)) {
            info->rewound = true;
            error_add(news, "This run had been played further, so it will be scored as rewound.");
        }
        recorder_add(writer->recorder, writer->game, info, RECORD_RESUMED);
        writer->due |= WRITE_FRAMES | WRITE_SLOT;
    }
    /* A kill may have come before it was written, and a read-only folder is best found at once. */
    if (writer->saves->latest != COPY_DURABLE || damaged || *writer->lock < 0 ||
        access(writer->saves->folder, W_OK) != 0) {
        writer->due |= WRITE_DURABLE | WRITE_PRUNING;
    }
}

/* Each write can be done twice, so after a kill they are all done again. A morgue file also shows
 * that a run is over, whatever older copy of it turns up. */
static bool clear_if_over(RunWriter *writer, Error *news)
{
    const Ending *ending = &writer->game->world.ending;
    if (ending->outcome != OUTCOME_PLAYING) {
        error_add(news, "Your last run is over. %s", ending->story);
        writer->due = WRITE_ENDING;
    } else if (file_size(writer->morgue_path) >= 0) {
        error_add(news, "The saved run had already ended.");
        writer->due = WRITE_REMOVAL;
    } else {
        return false;
    }
    Error failure;
    if (!writer_flush(writer, &failure)) {
        error_add(news, "%s", failure.text);
    }
    return true;
}

RunWriter *resume_run(RunWriter *start, ModNeed need, LoadResult *result, Error *news)
{
    *result = load(start, need, news);
    RunWriter *writer = writer_new(start);
    if (*result == LOAD_RESUMED && clear_if_over(writer, news)) {
        *result = LOAD_NOTHING;
    }
    if (*result != LOAD_RESUMED) {
        writer_free(writer);
        return NULL;
    }
    go_on(writer, news);
    return writer;
}
