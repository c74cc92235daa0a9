/* What one game was like, counted from the player's views and their events.
 *
 * A fight turn is one with a hunting foe in sight. A threat turn is a fight turn in which the
 * player's hex or a free neighbour is marked. A footwork act is a weapon step or a push. */
#ifndef HEXBARROW_PILOT_MEASURES_H
#define HEXBARROW_PILOT_MEASURES_H

#include "model/command.h"
#include "view/view.h"

typedef struct {
    DefId stratum;
    bool visited;
    int turns, fight_turns, threat_turns, footwork_acts;
    int kills;
    int room_kills; /* by terrain, collisions and monsters' own blows */
    int life_lost;
    int full_life;    /* the player's total, on arriving */
    DefId keeper;     /* that hunted the player here, or NO_DEF; of twins, the first defined */
    int keeper_turns; /* from then until it was beaten; so far, if it never was */
    bool keeper_beaten;
} LevelMeasures;

/* Zeroed at the start of a game. It holds no pointers. */
typedef struct {
    int first_depth, depth;
    LevelMeasures levels[DEPTH_MAX + 1]; /* by depth */
    bool met[DEF_MAX];                   /* monsters */
    bool used[DEF_MAX];                  /* items: worn, drunk, thrown or fired */
    DefId kit;
    int boon_count;
    DefId boons[HERO_MAX_BOONS];
    Ending ending; /* OUTCOME_PLAYING if the game was left unfinished */

    int turn, life; /* at the latest view */
    bool fighting, threatened;
} Measures;

/* Call it with the first view, and then after each command. */
void measures_observe(Measures *measures, const View *view);

/* Call it before each command. */
void measures_note(Measures *measures, const View *view, Command command);

/* These sum the counts, and leave out the land and the keeper. */
void measures_add(LevelMeasures *sum, const LevelMeasures *level);
LevelMeasures measures_total(const Measures *measures);

#endif
