/* Which of a player's runs is played, for any way of playing it. */
#ifndef HEXBARROW_APP_RUNS_H
#define HEXBARROW_APP_RUNS_H

#include "app/player.h"
#include "store/run.h"
#include "ui/request.h"

/* As player_arrive() and run_open(), with what the command line says. All three must outlive the
 * Run. */
Run *runs_open(const Options *options, const Content *content, Player *player, Error *news);

typedef enum {
    CHOOSE_UNDER_WAY, /* the usual run, or else the daily one of the last day */
    CHOOSE_SAVED,     /* `id` */
    CHOOSE_NEW,       /* `start`. Today's daily run is resumed, if it is under way */
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    const char *id;
    RunStart start; /* only a seeded run's needs its seed */
    bool names_kit; /* the kit of `start` is the player's choice, not a default */
    ModNeed need;
} RunChoice;

/* What the command line asks for. */
RunChoice runs_choice(const Options *options, DefId kit);

/* What a REQUEST_NEW_RUN asks for. */
RunChoice runs_choice_of(Request request);

/* LOAD_RESUMED if that run is now open, even if it is new. */
LoadResult runs_take(Run *run, const Player *player, RunChoice choice, Error *news);

/* A line by which to choose it. */
void runs_describe(const SaveSummary *saved, char *text, size_t size);

#endif
