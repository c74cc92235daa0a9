/* A walker's notes on the level, and routes over it. The view forgets clouds and monsters once
 * they are out of sight; the chart does not, so that a route does not swing back to an obstacle as
 * soon as it is hidden. */
#ifndef HEXBARROW_PILOT_CHART_H
#define HEXBARROW_PILOT_CHART_H

#include "hex/path.h"
#include "view/view.h"

typedef struct {
    bool seen;        /* with the player's own eyes, not on a map */
    bool passed;      /* they have stood here, and left whatever is here now */
    bool swept;       /* terrain beside it acts every turn, as a turntable's hub does */
    uint8_t toll;     /* added to its cost by chart_tire */
    uint16_t items;   /* how many lay here when it was last seen */
    int barred_until; /* the turn by which a cloud or a monster that was here should be gone */
} Note;

/* What a turning floor carries has no hex to be known by, so it is known by its kind. */
typedef enum {
    CARGO_UNSEEN,
    CARGO_SEEN,
    CARGO_PASSED,
} Cargo;

typedef struct {
    const View *view;
    Grid grid;
    Place place;
    int turn;
    int progress; /* grows whenever a hex is first seen or an item is first stood on */
    const TerrainDef *landmark; /* a shrine or way on that the latest view was the first to show */
    const KnownItem *gear;      /* likewise, something to wear */
    bool shuns_posts; /* its owner wants a berth given to still monsters even out of sight */
    bool icy;         /* slick ground has been seen on this level */
    Note *notes;
    uint8_t cargo[DEF_MAX]; /* a Cargo for each kind of item */
    Paths *paths;
} Chart;

typedef enum {
    DARING_NONE,  /* never through harm or monsters */
    DARING_FIGHT, /* through monsters, marks and clouds, which pass, if the way round is long */
    DARING_BOLD,  /* through harmful ground too */
} Daring;

/* Says whether a hex is worth going to. */
typedef bool Lure(const Chart *chart, Hex hex);

/* Takes in a view, which must last until the next. A zeroed Chart may be given. Returns true if
 * the level is a new one. */
bool chart_observe(Chart *chart, const View *view);
void chart_release(Chart *chart);

/* Assumes that the obstacles out of sight have gone. Returns false if there were none. */
bool chart_forget_obstacles(Chart *chart);

/* Makes the player's hex a little dearer, so that a walker who is getting nowhere will in the end
 * try another way. */
void chart_tire(Chart *chart);

/* Whether a hex would hurt the player, by its ground or its cloud. */
bool chart_is_harmful(const Chart *chart, Hex hex);

/* Whether all that bars a hex is a mark, or a cloud that will be gone in so many turns. */
bool chart_will_clear(const Chart *chart, Hex hex, int turns);

/* What entering a hex costs, CHART_STEP for plain floor, or PATH_BLOCKED. */
enum {
    CHART_STEP = 2
};
int chart_cost(const Chart *chart, Hex hex, Daring daring);

/* The same, heeding nothing but the ground. */
int chart_ground_cost(const Chart *chart, Hex hex);

/* Each searches from the player, and leaves the route in `chart->paths`. A goal is never itself
 * blocked, and the nearest is never the player's own hex. */
bool chart_find(Chart *chart, Hex goal, Daring daring);
bool chart_find_nearest(Chart *chart, Lure *lure, Daring daring, Hex *found);

/* Leaves in `chart->paths` how far each hex is from `goal`, by safe routes. */
void chart_flood(Chart *chart, Hex goal);

/* The hex that can be safely reached which is closest to `goal`; it may be the player's own. */
Hex chart_find_closest(Chart *chart, Hex goal);

/* Lures. */
Lure chart_is_frontier; /* standing there would show something new */
Lure chart_has_loot;    /* an item that has not been passed over, and could be taken */
Lure chart_is_open_shrine;
Lure chart_is_exit;

/* A known way on, whether or not it can be reached. */
bool chart_locate_exit(const Chart *chart, Hex *found);

#endif
