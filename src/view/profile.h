/* What lasts from one run to the next. It is a set of named numbers that only ever rise, so two
 * games of one player can add to it in any order and lose nothing. */
#ifndef HEXBARROW_VIEW_PROFILE_H
#define HEXBARROW_VIEW_PROFILE_H

#include "view/view.h"

typedef enum {
    PROFILE_LESSON, /* the id is a room's, or "done" */
    PROFILE_RANK,   /* ask profile_rank() */
    PROFILE_FEAT,
    PROFILE_MET,    /* ask profile_has_met() */
    PROFILE_PUZZLE, /* a PuzzleProgress */
    PROFILE_KIND_COUNT,
} ProfileKind;

typedef enum {
    PUZZLE_UNSOLVED,
    PUZZLE_HINTED, /* solved, with a hint */
    PUZZLE_SOLVED,
} PuzzleProgress;

typedef struct {
    ProfileKind kind;
    char id[96];
    int value;
    bool unsaved;
} ProfileEntry;

/* A zeroed Profile is a new player's. */
typedef struct {
    int count;
    ProfileEntry *entries; /* by kind, then by id */
    bool unsaved;          /* some entry is */
} Profile;

void profile_free(Profile *profile);

/* 0 if it has never been raised. */
int profile_get(const Profile *profile, ProfileKind kind, const char *id);

/* Returns the entry if the value is higher than it was, and else changes nothing: NULL. */
ProfileEntry *profile_raise(Profile *profile, ProfileKind kind, const char *id, int value);

/* How many of a kind have that value or more. */
int profile_count(const Profile *profile, ProfileKind kind, int least);

/* The highest rank that is open. */
int profile_rank(const Profile *profile);

/* In any run, under its id or one that it has taken over. */
bool profile_has_met(const Profile *profile, const Content *content, DefKind kind, DefId def);

/* Adds what a run has met and done so far. A win of the full length opens the next rank. */
void profile_add_run(Profile *profile, const View *view);

/* A number that changes whenever there is more to add. It is far cheaper to ask. */
int profile_deeds(const View *view);

#endif
