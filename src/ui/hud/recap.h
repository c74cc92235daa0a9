/* The last few turns of a fight, kept so that a death can be shown. */
#ifndef HEXBARROW_UI_HUD_RECAP_H
#define HEXBARROW_UI_HUD_RECAP_H

#include "base/buffer.h"
#include "view/preview.h"
#include "view/view.h"

enum {
    RECAP_TURNS = 6
};

typedef struct {
    int index; /* in View.spots */
    Spot was;
} SpotChange;

/* What moves on a level, as it stood after one turn. */
typedef struct {
    int turn;
    Actor player;
    int foe_count, threat_count, mark_count, change_count;
    Foe *foes;
    Threat *threats;
    Mark *marks;
    SpotChange *changes; /* that this turn made */
    bool has_compass;
    Compass compass; /* as the player was shown it */
    int lost;        /* by the player in that turn */
    Buffer told;     /* the words of what hurt them */
} RecapTurn;

/* A zeroed Recap is empty. */
typedef struct {
    int count;
    RecapTurn turns[RECAP_TURNS]; /* the oldest first */
    Place place;
    Grid grid;
    Spot *spots; /* as they stood after the newest */
} Recap;

static inline bool event_hurts_player(const Event *event)
{
    return event->whom.id == PLAYER_ID && event->amount > 0 && event->kind != EVENT_HEALED;
}

/* Call it after each command. A new level, or a turn with no danger in it, starts it afresh. */
void recap_add(Recap *recap, const View *view);

/* What the steps would do, from the turn that was last added. */
void recap_add_compass(Recap *recap, const Compass *compass);
void recap_free(Recap *recap);

/* Turns a view_copy() of the latest view back to how it stood after the nth turn. */
void recap_restore(const Recap *recap, int nth, View *view);

#endif
