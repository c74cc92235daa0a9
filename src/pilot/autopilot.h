/* Automatic movement: exploring, running and travelling, from what the player knows.
 *
 *     autopilot_start(pilot, view, (Errand){.kind = ERRAND_EXPLORE});
 *     while (no key is waiting && autopilot_next(pilot, view, &command) == HALT_NONE) {
 *         play the command, then autopilot_observe(pilot, view);
 *     }
 *     show autopilot_words(pilot)
 *
 * An errand never steps into known harm, strikes no blow after its first step, and always ends.
 * To stop one early, stop asking. */
#ifndef HEXBARROW_PILOT_AUTOPILOT_H
#define HEXBARROW_PILOT_AUTOPILOT_H

#include "model/command.h"
#include "view/view.h"

typedef struct Autopilot Autopilot;

typedef enum {
    ERRAND_EXPLORE, /* also collects what is picked up by walking */
    ERRAND_RUN,     /* straight on, or round the bends of a corridor */
    ERRAND_TRAVEL,  /* to `goal`, or as near as is known to be possible */
    ERRAND_WAY_ON,  /* to the known way on; it does not go down */
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Direction direction; /* of a run */
    int zigzag;          /* 1 or -1: a run's every other step turns that many hexsides clockwise */
    Hex goal;
} Errand;

/* Why an errand has ended. */
typedef enum {
    HALT_NONE, /* it has not */
    HALT_ARRIVED,
    HALT_EXPLORED, /* nothing is left that can be reached safely */
    HALT_NO_ROUTE,
    HALT_FOE,
    HALT_DANGER, /* harm, an affliction or a mark */
    HALT_NEWS,   /* gear, the shrine, the way on, a warning */
} Halt;

Autopilot *autopilot_new(void);
void autopilot_free(Autopilot *pilot);

/* Call it after every command, automatic or not. From this the pilot learns what the player has
 * dropped or left lying, and what they have only seen on a map. It notices a new level or run. */
void autopilot_observe(Autopilot *pilot, const View *view);

/* Whatever is in sight now is not news to this errand. */
void autopilot_start(Autopilot *pilot, const View *view, Errand errand);

/* Gives the next step or wait, or ends the errand. */
Halt autopilot_next(Autopilot *pilot, const View *view, Command *command);

/* A sentence on why the latest errand ended; "" if that is plain to see, as on arriving. */
const char *autopilot_words(const Autopilot *pilot);

/* The way that travel to `goal` would go, without the player's own hex; of a very long one, its
 * start. False, and empty, if there is none. It does not disturb an errand. */
bool autopilot_route(Autopilot *pilot, const View *view, Hex goal, HexList *route);

#endif
