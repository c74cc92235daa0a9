/* All that the player knows. The interface and the bots have this and nothing else.
 *
 * A view can be drawn without its Content, as a recording's must be: names, glyphs and colours
 * are in the Looks here, and in the look, background and flags of `terrain`. Strings belong to
 * the Content, or to the recording. */
#ifndef HEXBARROW_VIEW_VIEW_H
#define HEXBARROW_VIEW_VIEW_H

#include "hex/shape.h"
#include "model/hero.h"
#include "model/journey.h"
#include "view/journal.h"
#include "view/log.h"

typedef enum {
    KNOWN_NOT,
    KNOWN_REMEMBERED,
    KNOWN_SHOWN, /* lit, as a wall beside what is seen; nothing on it can be made out */
    KNOWN_SEEN,
} Known;

/* One hex. Clouds are not remembered. */
typedef struct {
    uint8_t known; /* a Known */
    uint8_t terrain;
    uint8_t cloud; /* or NO_CLOUD */
    uint8_t cloud_turns;
} Spot;

/* An attack that is declared or lit, whose owner or one of whose marks is in sight. */
typedef struct {
    ActorId owner; /* a Foe, or the player; NO_ACTOR for terrain, the dead and the unseen */
    Look source;   /* the monster, terrain or item; with no name if it is `unseen` */
    const char *verb;
    int delay;        /* 1 if it lands right after the player's next act, else more */
    int damage;       /* what it would take off the player, if it aims at them; else its own */
    bool aims_at_you; /* it will hit the player if they stay */
    bool follows;     /* it marks the player, not a hex */
    bool harmful;     /* unlike a summoning */
    bool pierces;     /* no shield or armour lessens its damage */
    bool unseen;      /* it is declared by a monster out of sight */
} Threat;

/* A seen hex that one attack will hit. A hex has a Mark for each attack on it. */
typedef struct {
    Hex at;
    int threat;    /* in View.threats */
    ActorId owner; /* these three are as in its Threat */
    int delay;
    bool unseen;
    int damage; /* on this hex, before armour; 0 for a web or a shove */
} Mark;

enum {
    THREAT_MAX = HEX_LIST_MAX,
    MARK_MAX = 4 * HEX_LIST_MAX,
};

/* A ring of the floor that is going to turn, with whoever stands on it. */
typedef struct {
    Hex hub;
    int radius;
    int sides; /* clockwise */
    int delay; /* 1 if it turns at the end of the player's next act, after marks have landed */
} Wheel;

enum {
    WHEEL_MAX = 24
};

static inline bool wheel_bears(const Wheel *wheel, const Grid *grid, Hex hex)
{
    return grid_distance(grid, wheel->hub, hex) == wheel->radius;
}

/* Where a hex of its ring is taken. */
static inline Hex wheel_carries(const Wheel *wheel, const Grid *grid, Hex hex)
{
    return grid_add(grid, wheel->hub, hex_rotate(grid_offset(grid, wheel->hub, hex), wheel->sides));
}

/* A monster in sight. */
typedef struct {
    Actor actor;
    Look look;
    Look mutation;          /* of an elite: an adjective and a colour. Else it has no name */
    bool proof;             /* as things stand, the player's blows do nothing to it */
    int phase, phase_count; /* the life bar is in so many equal parts; 1 of 1 for most */
    const char *next_verb;  /* of a keeper or a pattern: the attack after any declared; or NULL */
} Foe;

/* Furniture never does, whatever its awareness. */
static inline bool foe_hunts(const Foe *foe)
{
    return foe->actor.awareness == AWARENESS_HUNTING && !actor_has(&foe->actor, TRAIT_INERT);
}

typedef struct {
    FloorItem floor;
    Look look;
} KnownItem;

typedef enum {
    SHRINE_NONE,
    SHRINE_GUARDED,
    SHRINE_OPEN,
    SHRINE_SPENT,
} ShrineState;

/* One of a level's ways on. What lies below is known from the start. A Look with no name is none.
 */
typedef struct {
    Place place; /* not in a recording */
    bool seen;   /* its stair, which is then `at` */
    Hex at;
    Look land, omen, rite;
    Look reward; /* the school of its shrine, or what it has instead */
    bool has_shrine;
} WayOn;

enum {
    NO_CLOCK = -1
};

typedef struct {
    const Content *content; /* NULL in a recording */
    const TerrainDef *terrain;
    int terrain_count;

    Place place; /* in a recording, only its depth */
    int turn;
    Look stratum; /* its name, and the colour of its walls */
    Color floor_color;
    Paint wall_paint, floor_paint;
    ShrineState shrine;
    bool practice;
    bool exit_sealed; /* by a keeper, or for want of the crown */
    bool stirring;    /* the player has been warned not to linger */
    Hex arrival;
    Ending ending;

    Journey journey;
    Look omen, rite;        /* of this level; with no name if it has none */
    Look waker;             /* with a name, if that is what comes */
    char rite_progress[64]; /* while it is open: "kills by the room 1/2" */
    int clock;              /* turns until the collapse or the waker; 0 once it is on; NO_CLOCK */
    int way_count, verse_count;
    WayOn ways[WAY_COUNT];
    const char *verses[STANZA_COUNT]; /* of the ending, once the run is won */

    const char *kit_name;
    Look pack_looks[PACK_SIZE];
    ItemKind pack_kinds[PACK_SIZE];
    const char *pack_notes[PACK_SIZE]; /* of worn gear, for the sidebar: "lunge 4"; else "" */
    const char *boon_names[HERO_MAX_BOONS];
    Actor player;
    Hero hero;
    int offer_count; /* not 0 only on an open shrine */
    DefId offer[SHRINE_CHOICES];

    Grid grid;
    Spot *spots;

    int foe_count, threat_count, mark_count, hazard_count, lurker_count, wheel_count, item_count;
    Foe foes[HEX_LIST_MAX];     /* in the order in which they act */
    Threat threats[THREAT_MAX]; /* the soonest first */
    Mark marks[MARK_MAX];       /* the same */
    Hazard hazards[HAZARD_MAX]; /* those with an owner or a mark in sight */
    Actor lurkers[THREAT_MAX];  /* unseen, with a mark in sight: for preview/ alone, to land it */
    Wheel wheels[WHEEL_MAX];    /* those with a hex in sight */
    KnownItem items[FLOOR_ITEM_MAX]; /* in sight or remembered */

    Events events; /* of the latest command; their words are already in the log */
    Log log;
    Journal journal;
} View;

/* Forgets the level, and makes room for an unknown one. A zeroed View may be given. */
void view_reset(View *view, Grid grid);

/* `to` is a view, or zeroed. */
void view_copy(View *to, const View *from);

/* Frees what the view owns, not the View itself. */
void view_release(View *view);

/* Outside the grid is never known. */
static inline Spot view_spot(const View *view, Hex hex)
{
    int index = grid_index(&view->grid, hex);
    return index == GRID_OUTSIDE ? (Spot){0} : view->spots[index];
}

/* A hex's terrain, under any cloud; a wall if it is not known. */
static inline const TerrainDef *view_ground(const View *view, Hex hex)
{
    return &view->terrain[view_spot(view, hex).terrain];
}

/* The terrain that is on top: the cloud, if there is one. */
static inline DefId spot_top(Spot spot)
{
    return spot.cloud == NO_CLOUD ? spot.terrain : spot.cloud;
}

/* The TerrainFlags of a hex's ground and cloud together; those of a wall if it is not known. */
static inline unsigned view_spot_flags(const View *view, Spot spot)
{
    unsigned cloud = spot.cloud == NO_CLOUD ? 0 : view->terrain[spot.cloud].flags;
    return view->terrain[spot.terrain].flags | cloud;
}

static inline unsigned view_flags(const View *view, Hex hex)
{
    return view_spot_flags(view, view_spot(view, hex));
}

/* Each is NULL if there is none. Of several items it gives the one that would be taken, and of
 * several marks the soonest. */
const Foe *view_foe_at(const View *view, Hex hex);
const Foe *view_foe(const View *view, ActorId id);
const Mark *view_mark_at(const View *view, Hex hex);
const KnownItem *view_item_at(const View *view, Hex hex);
const WayOn *view_way_at(const View *view, Hex hex);

/* A foe's declared attacks, fused ones too, the soonest first: pass NULL for `after` to get the
 * first, and each to get the next. NULL after the last. */
const Threat *view_threat_of(const View *view, ActorId owner, const Threat *after);

#endif
