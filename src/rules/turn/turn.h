/* What every rule is given: the world, working memory, and the means to tell what happened. */
#ifndef HEXBARROW_RULES_TURN_TURN_H
#define HEXBARROW_RULES_TURN_TURN_H

#include "hex/path.h"
#include "hex/sight.h"
#include "model/footing.h"
#include "view/preview.h"
#include "view/view.h"
#include "world/world.h"

/* One use of an action: who does it, from where, and at what. */
typedef struct Use {
    const Action *action;
    Actor *actor;  /* NULL for terrain and hazards */
    ActorId owner; /* of a hazard: who lit it */
    Side side;
    Means means;
    Hex from, target;
    Direction direction;
    const Actor *quarry; /* if set, the target is wherever this creature is when the use comes up */
    const struct Use *cause; /* the one in the queue that set it off, if any */
} Use;

/* A creature that one part of a use has caught. */
typedef struct {
    const Use *use;
    const Part *part;
    Actor *victim;
    Hex at; /* where it was caught */
} Impact;

/* The hexes that one part of a use covers. */
typedef struct {
    int foreseen; /* how many of the first it acts on in this half of the turn */
    HexList list;
} Extent;

static inline bool extent_foresees(const Extent *extent, Hex hex)
{
    for (int i = 0; i < extent->foreseen; i++) {
        if (hex_equal(extent->list.hexes[i], hex)) {
            return true;
        }
    }
    return false;
}

/* A part that has to wait for PHASE_AFTER, for a creature or for hexes. */
typedef struct {
    Use use;
    Part part;
    Actor *victim; /* or NULL */
    Extent extent;
} Spared;

/* What is left of a shove that has to wait for it. */
typedef struct {
    Actor *victim;
    const Actor *shover;
    Direction direction;
    int distance;
} Overrun;

/* Past this many reactions at once, the rest are dropped. */
enum {
    QUEUE_MAX = 128,
    IMPACT_MAX = 8 * ACTOR_MAX, /* in one landing */
};

/* Working memory that is costly to make. It carries nothing from one turn to the next. */
typedef struct Tools {
    Paths *paths;
    HexSet marked; /* see threat_survey */
    Veil veil;     /* see foresight.h */
    Use queue[QUEUE_MAX];
    Use delayed[QUEUE_MAX]; /* these three wait for PHASE_AFTER */
    Spared spared[QUEUE_MAX];
    Overrun overruns[QUEUE_MAX];
    Use landing[ACTOR_MAX + HAZARD_MAX];
    Impact impacts[IMPACT_MAX];
} Tools;

Tools *tools_new(void);
void tools_free(Tools *tools);

typedef struct {
    World *world;
    Level *level;
    Actor *player;
    Tools *tools;
    Events *events; /* these two are NULL when nobody is watching */
    View *view;

    Phase phase;
    int queued, delayed, spared, overrun_count; /* the lengths of the lists in Tools */
    const Use *cause; /* the one in the queue that is being carried out, if any */
    Vision vision;    /* the player's; use turn_vision */
    bool vision_is_stale;
    bool sight_changed; /* terrain has begun or ceased to block it */
    Vision at_start;
    Hex player_start;
    bool is_imagined; /* its world is only what the player knows */
    bool has_fled;    /* the player has jumped out of their own sight */
    bool revealed;
    bool has_swept; /* some action has covered an area */
    Preview result;
} Turn;

/* Sets up for one command. Set `events` and `view` afterwards, if they are wanted. */
void turn_begin(Turn *turn, World *world, Tools *tools);

/* The same, given what the player saw when they chose the command. */
void turn_begin_from(Turn *turn, World *world, Tools *tools, const Vision *at_start);

/* Makes a set of the Tools an empty one of this level's hexes. */
void turn_empty_set(const Turn *turn, HexSet *set);

/* Goes on in an exact copy of the turn's world. */
void turn_move_to(Turn *turn, World *copy);

static inline bool turn_run_is_over(const Turn *turn)
{
    return turn->world->ending.outcome != OUTCOME_PLAYING;
}

static inline int turn_distance(const Turn *turn, Hex a, Hex b)
{
    return grid_distance(&turn->level->grid, a, b);
}

static inline Hex turn_offset(const Turn *turn, Hex from, Hex to)
{
    return grid_offset(&turn->level->grid, from, to);
}

static inline Direction turn_direction(const Turn *turn, Hex from, Hex to)
{
    return grid_direction(&turn->level->grid, from, to);
}

static inline bool turn_is_beside_player(const Turn *turn, Hex hex)
{
    return turn_distance(turn, hex, turn->player->at) == 1;
}

/* Whether a hex is past one of a creature's three rear hexsides. */
static inline bool turn_is_behind(const Turn *turn, Hex hex, const Actor *creature)
{
    return hex_is_ahead(turn_offset(turn, creature->at, hex), direction_opposite(creature->facing));
}

static inline bool turn_is_falling(const Turn *turn, const Actor *actor)
{
    return footing_falls(actor, level_tile(turn->level, actor->at).flags);
}

static inline const MonsterDef *turn_def(const Turn *turn, const Actor *monster)
{
    return &turn->world->content->monsters[monster->def];
}

/* Works out what the player sees, which darkness shortens. */
void turn_look(const World *world, Vision *vision);

/* What the player sees at this moment. */
static inline const Vision *turn_vision(Turn *turn)
{
    if (turn->vision_is_stale || !hex_equal(turn->vision.eye, turn->player->at)) {
        turn_look(turn->world, &turn->vision);
        turn->vision_is_stale = false;
    }
    return &turn->vision;
}

static inline bool turn_sees(Turn *turn, Hex hex)
{
    return vision_sees(turn_vision(turn), hex);
}

/* A use by a creature from where it stands, toward `target`. */
Use turn_use(const Turn *turn, const Action *action, Actor *actor, Hex target);

/* The index of an item in sight that the player threw and has room for, or -1. */
int turn_find_thrown(const Turn *turn);

/* The rules change terrain through these, so that sight keeps up. */
void turn_set_terrain(Turn *turn, Hex hex, DefId terrain);
void turn_set_cloud(Turn *turn, Hex hex, DefId cloud, int turns);

/* Adds to what the result warns of, in one warning with any that is alike: fuses add up. */
void turn_warn(Turn *turn, Warning warning);

/* Tells the player of something that they perceive wherever it is, until the run is over. */
void turn_tell(Turn *turn, Event event);

/* A creature as the player perceives it now: nobody, if it is out of sight. Until marks have
 * landed they keep track of those that they saw, as their preview did. */
Party turn_party(Turn *turn, const Actor *actor);

/* Tells of `who` and `whom`, either of which may be NULL, if the player sees one of them. */
void turn_report(Turn *turn, const Actor *who, const Actor *whom, Event event);

/* Tells of a movement or an area, as far as its hexes are in sight. The parties are filled in. */
void turn_show(Turn *turn, Event event, const Hex *hexes, int count);

#endif
