/* The one vocabulary of weapons, monsters, items, boons and traps. In data/ an action reads
 *
 *     attack gore = cooldown 2 / lane 5: damage 4, shove 1 / self: charge 5
 *     on circle cut = cost 1 / target: damage 3
 *
 * The key gives the trigger and a verb. The value is clauses: one of options, and up to
 * ACTION_MAX_PARTS of "area: effects". Whoever acts has a hex, a direction and a target hex. */
#ifndef HEXBARROW_CONTENT_ACTION_H
#define HEXBARROW_CONTENT_ACTION_H

#include "base/util.h"
#include "content/look.h"
#include "content/stats.h"

/* An index into one of the tables of a Content. It lasts only as long as that Content: whatever
 * is stored uses the definition's string id. */
typedef int DefId;

enum {
    NO_DEF = -1,
    LANE_MAX_LENGTH = 24,
    CARRIED_LENGTH = 4, /* the shortest lane or charge that ground can carry */
    ACTION_MAX_PARTS = 4,
    PART_MAX_EFFECTS = 4,
};

typedef enum {
    SHAPE_HEX,  /* "self" or "target" */
    SHAPE_LANE, /* goes through creatures, and stops at what is solid */
    SHAPE_BEAM, /* a lane that mirrors bend */
    SHAPE_STAR, /* all six lanes */
    SHAPE_ARC,
    SHAPE_WEDGE,
    SHAPE_RING,
    SHAPE_DISC,
    SHAPE_COUNT,
} Shape;

/* Lanes, beams, stars, arcs and wedges start at the actor unless written "far lane 2". Rings and
 * discs lie about the target unless written "own disc 2", which leaves out the actor's hex. */
typedef enum {
    ANCHOR_SELF,
    ANCHOR_TARGET,
} Anchor;

typedef enum {
    WHOM_ALL,
    WHOM_FOES,   /* "own ring 1 foes": the actor's enemies */
    WHOM_ALLIES, /* "own disc 3 allies" */
} Whom;

typedef struct {
    Shape shape;
    Anchor anchor;
    int size; /* 1 to SHAPE_MAX_SIZE; 0 for SHAPE_HEX */
    int turn; /* hexsides clockwise from the actor's direction: "left", "right", "back" */
    Whom whom;
} Area;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/effects.def"
    EFFECT_COUNT,
} EffectKind;

/* What follows an effect's name, before any amount. */
typedef enum {
    SUBJECT_NONE,
    SUBJECT_STAT,
    SUBJECT_TERRAIN,
    SUBJECT_MONSTER,
} EffectSubject;

typedef enum {
    SCOPE_CREATURES, /* each creature in the area */
    SCOPE_ACTOR,     /* how the actor itself moves or acts: the area must be "self" */
    SCOPE_GROUND,    /* each hex of the area */
    SCOPE_PLACE,     /* the area as a whole */
    SCOPE_LEVEL,     /* the same, but it needs all of the level, so it waits until marks land */
} Scope;

typedef enum {
    SPARES,
    HARMS,  /* a creature would rather not be there */
    WOUNDS, /* and its amount is damage */
} Harmfulness;

typedef struct {
    const char *name;
    Scope scope;
    Harmfulness harm;
    int low, high;
    const char *wording;
    EffectSubject subject;
} EffectInfo;

extern const EffectInfo EFFECTS[EFFECT_COUNT];

typedef struct {
    EffectKind kind;
    int amount;
    int subject;
} Effect;

static inline bool effect_is_on_creatures(const Effect *effect)
{
    Scope scope = EFFECTS[effect->kind].scope;
    return scope == SCOPE_CREATURES || scope == SCOPE_ACTOR;
}

typedef struct {
    Area area;
    int effect_count;
    Effect effects[PART_MAX_EFFECTS];
} Part;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/triggers.def"
    TRIGGER_COUNT,
} Trigger;

typedef enum {
    SORT_FOOTWORK, /* a step or a wait of the player's, at a foe in sight */
    SORT_REACTION, /* to what a creature or a hex does or undergoes */
    SORT_CHOSEN,   /* written without "on": "attack claw", "use drink" */
} TriggerSort;

/* Whose actions they are. Worn items are also the player's. */
typedef enum {
    FOR_PLAYER = 1 << 0,
    FOR_MONSTERS = 1 << 1,
    FOR_TERRAIN = 1 << 2,
    FOR_ITEMS = 1 << 3,
    FOR_OMENS = 1 << 4,
    FOR_CREATURES = FOR_PLAYER | FOR_MONSTERS,
} Owners;

typedef enum {
    TARGET_HERE, /* the actor's own hex */
    TARGET_HEX,  /* the one left, or struck at */
    TARGET_AIMED,
    TARGET_FOE, /* where it ends up */
    TARGET_ATTACKER,
    TARGET_VICTIM, /* where it fell */
    TARGET_PLAYER,
    TARGET_GRAVE,   /* where the actor fell */
    TARGET_VISITOR, /* the creature on the terrain */
} TriggerTarget;

typedef enum {
    GAIT_STEP,
    GAIT_STRAIGHT, /* a step along the foe's lane */
    GAIT_WAIT,
} Gait;

/* An act, and how many hexes off a foe is before and after it. */
typedef struct {
    Gait gait;
    int before, after;
    const char *hint; /* short enough for the sidebar */
} Footwork;

typedef struct {
    const char *name;
    TriggerSort sort;
    unsigned owners;
    TriggerTarget target;
    const char *occasion;
    Footwork footwork; /* of SORT_FOOTWORK */
} TriggerInfo;

extern const TriggerInfo TRIGGERS[TRIGGER_COUNT];

static inline bool trigger_is_footwork(Trigger trigger)
{
    return TRIGGERS[trigger].sort == SORT_FOOTWORK;
}

typedef enum {
#define ROW(id, ...) id,
#include "content/words/conditions.def"
    CONDITION_COUNT,
} Condition;

/* A monster declares the first of its attacks that is ready and fits, and it lands after the
 * player's next act. One with a `range` targets the player's hex, and fits within that range.
 * Any other needs a direction in which a harmful part covers the player; with no harmful part,
 * it always fits. Parts on "self" happen after all of the turn's blows have landed. */
typedef struct {
    const char *id; /* permanent: "monster ghoul attack claw" */
    DefId index;    /* in Content.actions */
    const Look *owner;
    const char *verb; /* in its plain form: "claw". It defaults to the trigger's name */
    Trigger trigger;
    Condition condition;
    int cost;     /* breath */
    int range;    /* of a throw, a shot, or an attack on the player's hex */
    int cooldown; /* turns after a monster's attack before it can be declared again */
    int beat;     /* which turn of its round an action "on turn" comes on */
    int fuse;     /* it lands this many turns later, whatever becomes of the actor */
    int first_phase, last_phase; /* of its owner, in which it happens; 0 for all */
    bool follows; /* an attack marks the player, and lands if they are still in sight and range */
    bool lobbed;  /* a throw or shot passes over creatures */
    bool sweeps;  /* terrain's action "on turn" points a hexside further round each time */
    int part_count;
    const Part *parts;
} Action;

/* How many turns after this one an action "on turn" next comes: it keeps time with their count. */
static inline int action_wait(const Action *action, int turn)
{
    return floor_mod(action->beat - turn, action->cooldown + 1);
}

/* Whether a creature would rather not be there: such a part of an attack is marked on the map. */
bool part_is_harmful(const Part *part);

/* Whether shields and armour lessen it. */
static inline bool effect_meets_defence(const Effect *effect)
{
    return effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_DRAIN;
}

bool part_has_effect(const Part *part, EffectKind kind);
bool action_has_effect(const Action *action, EffectKind kind);

/* The same area, with only those of its effects that pass a test. */
Part part_keeping(const Part *whole, bool (*keeps)(const Effect *effect));

/* The sum of the amounts of its effects of one kind. */
int part_amount(const Part *part, EffectKind kind);

/* The sum of the part's damage, pierce, scorch and drain. */
int part_damage(const Part *part);

static inline bool part_is_on_self(const Part *part)
{
    return part->area.shape == SHAPE_HEX && part->area.anchor == ANCHOR_SELF;
}

bool status_is_harmful(Status status);

/* As data files and the sidebar spell it: "burning". */
const char *status_name(Status status);

#endif
