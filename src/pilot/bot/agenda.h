/* Where a bot wants to be: at a foe, some loot, the edge of the known, the shrine or the way on. */
#ifndef HEXBARROW_PILOT_BOT_AGENDA_H
#define HEXBARROW_PILOT_BOT_AGENDA_H

#include "pilot/bot/style.h"
#include "pilot/chart.h"

enum {
    AGENDA_MAX_QUARRIES = 64,
    NO_WAY = -1,
};

/* A monster that has been seen, and is not known to have died or moved on. */
typedef struct {
    ActorId id;
    Hex at;
    Role role;
    bool hunting, proof;
    int least_life;
    int chased;        /* turns spent on it since its life was last at a new low */
    int shunned_until; /* a turn */
} Quarry;

/* To start, set the setup and zero the rest. */
typedef struct {
    BotSetup setup;
    Chart chart;
    int quarry_count;
    Quarry quarries[AGENDA_MAX_QUARRIES];
    int way;      /* the one of View.ways that it has chosen */
    int commands; /* on this level */
    int progress; /* the chart's, at the previous view */
    int idle;     /* commands since anything was achieved */
} Agenda;

typedef enum {
    PURPOSE_NONE,
    PURPOSE_FIGHT,
    PURPOSE_VISIT,
    PURPOSE_LEAVE,
} Purpose;

/* The route to it is in the chart's `paths`. */
typedef struct {
    Purpose purpose;
    Hex at;
} Goal;

void agenda_observe(Agenda *agenda, const View *view);
Goal agenda_next(Agenda *agenda);

#endif
