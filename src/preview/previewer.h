/* What a command would do. The real rules are run on a world rebuilt from the view, so a preview
 * is never out of step with them, and cannot reveal anything that the player does not know. */
#ifndef HEXBARROW_PREVIEW_PREVIEWER_H
#define HEXBARROW_PREVIEW_PREVIEWER_H

#include "view/preview.h"
#include "view/view.h"

enum {
    PREVIEW_SLOTS = 256,
};

typedef struct Previewer Previewer;

/* How things would stand at the end of a turn. What it points to lasts until its slot is
 * used again. Monsters' next moves are a good guess; the preview is a promise. */
typedef struct {
    Preview preview;
    const Actor *player;
    const Hero *hero;
    int foe_count;
    const Actor *foes;
} Forecast;

Previewer *preview_new(const Content *content);
void preview_free(Previewer *previewer);

/* Starts from what the player knows now. Call it whenever the view has changed; the view must
 * outlive the calls below. */
void preview_begin(Previewer *previewer, const View *view);

Preview preview_command(Previewer *previewer, Command command);
void preview_compass(Previewer *previewer, Compass *compass);

/* The exact path and area of a throw or shot; both are empty if it is refused. */
Refusal preview_aim(Previewer *previewer, Command command, Aim *aim);

/* How things stand in slot 0. Its preview is blank. */
Forecast preview_now(Previewer *previewer);

/* Looks ahead, from the position in one slot, and leaves what follows in another unless the command
 * is refused. Slot 0 is the view, and the calls above spoil slot 1. */
Forecast preview_branch(Previewer *previewer, int from, int to, Command command);

/* The damage, before armour, marked to land next on the six neighbours of the player and on their
 * own hex (COMPASS_WAIT), in a slot. A mark that does no damage counts as 1;
 * -1 is a hex that cannot be stepped onto. */
void preview_danger(Previewer *previewer, int slot, int danger[DIRECTION_COUNT + 1]);

/* How many blows each side needs to kill the other, face to face. 0 means never. */
typedef struct {
    int bumps;
    int weapon_steps;
    int its_blows;
} Odds;

Odds preview_odds(Previewer *previewer, ActorId foe);

#endif
