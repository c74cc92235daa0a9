/* What can be told of a saved run without its data, and without loading it. */
#ifndef HEXBARROW_STORE_SAVE_SUMMARY_H
#define HEXBARROW_STORE_SAVE_SUMMARY_H

#include "store/save/snapshot.h"

typedef struct {
    uint64_t sequence; /* higher in whatever the player saved later */
    RunInfo info;
    char kit[48];
    int depth, turn;
    Ending ending;
} SaveSummary;

/* The summary is set if the snapshot is whole. */
SnapshotState summary_read(const char *text, size_t length, SaveSummary *summary);

#endif
