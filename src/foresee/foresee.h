/* What a command would do. The real rules are run on a world rebuilt from the view, so a preview
 * is never out of step with them, and cannot reveal anything that the player does not know. */
#ifndef HEXBARROW_FORESEE_FORESEE_H
#define HEXBARROW_FORESEE_FORESEE_H

#include "view/preview.h"
#include "view/view.h"

enum {
    FORESEE_MAX_PLIES = 6
};

typedef struct Foresight Foresight;

/* How things would stand at the end of a turn. What it points to lasts until that ply is
 * tried again. Monsters' next moves are a good guess; the preview is a promise. */
typedef struct {
    Preview preview;
    const Actor *player;
    const Hero *hero;
    int foe_count;
    const Actor *foes;
} Forecast;

Foresight *foresee_new(const Content *content);
void foresee_free(Foresight *foresight);

/* Starts from what the player knows now. Call it whenever the view has changed; the view must
 * outlive the calls below. */
void foresee_begin(Foresight *foresight, const View *view);

Preview foresee_command(Foresight *foresight, Command command);
void foresee_compass(Foresight *foresight, Compass *compass);

/* The exact path and area of a throw or shot; both are empty if it is refused. */
Refusal foresee_aim(Foresight *foresight, Command command, Aim *aim);

/* Looks ahead. Ply 0 starts from the view, and ply n from the latest try at ply n - 1, which was
 * not refused. The calls above use ply 0. */
Forecast foresee_try(Foresight *foresight, int ply, Command command);

/* The damage, before armour, marked to land next on the six neighbours of the player and on their
 * own hex (COMPASS_WAIT), after the latest try at `ply`. A mark that does no damage counts as 1;
 * -1 is a hex that cannot be stepped onto. */
void foresee_danger(Foresight *foresight, int ply, int danger[DIRECTION_COUNT + 1]);

/* How many blows each side needs to kill the other, face to face. 0 means never. */
typedef struct {
    int bumps;
    int weapon_steps;
    int its_blows;
} Odds;

Odds foresee_odds(Foresight *foresight, ActorId foe);

#endif
