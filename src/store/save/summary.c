#include "store/save/summary.h"

#include "store/save/snapshot_rows.h"

static const Table WORLD_SUMMARY = TABLE_OF({
    {FIELD("depth", SaveSummary, depth), AS_COUNT},
    {FIELD("turn", SaveSummary, turn), AS_COUNT},
    {PART(SaveSummary, ending), AS_TABLE(ENDING_TABLE)},
});

static const Table HERO_SUMMARY = TABLE_OF({{FIELD("def", SaveSummary, kit), AS_TEXT}});

static const Table SUMMARY_TABLE = TABLE_OF({
    {ONE_ROW("run", SaveSummary, info), AS_TABLE(RUN_TABLE)},
    {OWN_ROW("world"), AS_TABLE(WORLD_SUMMARY)},
    {OWN_ROW("hero"), AS_TABLE(HERO_SUMMARY)},
});

SnapshotState summary_read(const char *text, size_t length, SaveSummary *summary)
{
    SnapshotState state = snapshot_examine(text, length, &summary->sequence);
    RowReader reader = {.format = &SAVE_FORMAT};
    rows_open(&reader, text, length);
    for (Row row; state == SNAPSHOT_WHOLE && !*summary->kit && rows_next(&reader, &row);) {
        table_read_rows(&SUMMARY_TABLE, &row, summary, NO_LEXICON);
    }
    rows_close(&reader);
    return state == SNAPSHOT_WHOLE && !runinfo_is_id(summary->info.id) ? SNAPSHOT_DAMAGED : state;
}
