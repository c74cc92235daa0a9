/* The one vocabulary of weapons, monsters, items, boons and traps. In data/ an action reads
 *
 *     attack gore = cooldown 2 / lane 5: damage 4, shove 1 / self: charge 5
 *     on circle cut = cost 1 / target: damage 3
 *
 * The key gives the trigger and a verb. The value is clauses: one of options, and up to
 * ACTION_MAX_PARTS of "area: effects". Whoever acts has a hex, a direction and a target hex. */
#ifndef HEXBARROW_CONTENT_ACTION_H
#define HEXBARROW_CONTENT_ACTION_H

#include "content/look.h"
#include "content/stats.h"

/* An index into one of the tables of a Content. It lasts only as long as that Content: whatever
 * is stored uses the definition's string id. */
typedef int DefId;

enum {
    NO_DEF = -1,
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
    /* On each creature in the area. */
    EFFECT_DAMAGE,    /* N, less armour and shield */
    EFFECT_PIERCE,    /* N, ignoring them */
    EFFECT_SCORCH,    /* N, ignoring them; nothing to the fireproof */
    EFFECT_DRAIN,     /* N as damage, and the actor heals what was lost */
    EFFECT_HEAL,      /* N */
    EFFECT_BREATH,    /* gains N */
    EFFECT_WIND,      /* loses N breath */
    EFFECT_STATUS,    /* "burning 3": `subject` is the Status */
    EFFECT_CURE,      /* ends harmful statuses */
    EFFECT_SHOVE,     /* N hexes away from the actor, or from the middle of a ring or disc */
    EFFECT_PULL,      /* N hexes toward the same */
    EFFECT_SWAP,      /* changes places with the actor */
    EFFECT_SPIN,      /* its facing and its declared attack turn N hexsides clockwise */
    EFFECT_INTERRUPT, /* drops its declared attack */
    EFFECT_SLEEP,     /* a monster that is no keeper falls asleep */
    EFFECT_PERISH,    /* dies: "self: perish" */
    EFFECT_RAISE,     /* "raise life 2", for good, the player only: `subject` is the Stat */
    EFFECT_RECHARGE,  /* each wand carried gains N charges */
    EFFECT_RECALL,    /* goes back to where the level was entered */
    EFFECT_ADVANCE,   /* steps up to N hexes in the action's direction: "self: advance 1" */
    EFFECT_CHARGE,    /* the same, but stunned if a wall cuts it short, and it runs off edges */
    EFFECT_RECOIL,    /* steps up to N hexes against it */
    EFFECT_LEAP,      /* jumps to the target hex, or beside it if that is taken */
    /* On each hex. */
    EFFECT_LAY, /* "lay fire": `subject` is the terrain; never over a wall, chasm, exit or shrine */
    EFFECT_DIG, /* solid terrain becomes floor, but for the level's rim */
    /* Once. */
    EFFECT_ROTATE, /* creatures and items go N hexsides clockwise round the area's middle */
    EFFECT_SUMMON, /* "summon rat 2": `subject` is the monster, put on up to N free hexes */
    EFFECT_NOISE,  /* draws the monsters within N hexes of the area's middle to it */
    EFFECT_REVEAL, /* the player learns the level's terrain */
    EFFECT_COUNT,
} EffectKind;

typedef struct {
    EffectKind kind;
    int amount;
    int subject;
} Effect;

typedef struct {
    Area area;
    int effect_count;
    Effect effects[PART_MAX_EFFECTS];
} Part;

typedef enum {
    /* Footwork. The target is a foe in sight. An action whose first part is anchored on the
     * target happens for each such foe, any other once, in the direction of the step; either way
     * it is paid for once. A weapon's footwork is a "weapon step". */
    TRIGGER_BUMP,     /* into a foe; a weapon's takes the place of the plain bump */
    TRIGGER_LUNGE,    /* straight at a foe two hexes off */
    TRIGGER_APPROACH, /* to beside a foe that was two hexes off, straight or aslant */
    TRIGGER_CIRCLE,   /* from beside a foe to beside it */
    TRIGGER_RETREAT,  /* away from a foe beside you, by any of the three steps */
    TRIGGER_BRACE,    /* waiting, with a foe two hexes off */
    /* What a creature does or undergoes. The target is its own hex unless noted. */
    TRIGGER_STEP, /* any step: the target is the hex left */
    TRIGGER_WAIT,
    TRIGGER_PUSH,    /* the creature pushed, where it ends */
    TRIGGER_STRIKE,  /* each foe that a weapon step was made at, where it ends */
    TRIGGER_KILL,    /* where the victim fell */
    TRIGGER_COLLIDE, /* the creature that you shoved into something */
    TRIGGER_HURT,    /* the foe whose blow it survived */
    TRIGGER_BLOCK,   /* whoever's blow met its shield */
    TRIGGER_DODGE,   /* you stepped off a hex as it was struck, and were not hit: that hex */
    TRIGGER_CONSUME, /* you drank or read */
    TRIGGER_SHOOT,   /* you threw or fired: where it came down */
    TRIGGER_ARRIVE,  /* on a new level */
    TRIGGER_WAKE,    /* a monster starts to hunt: the player */
    TRIGGER_DEATH,
    TRIGGER_TURN, /* the end of each turn: a hunting monster, the player, or a hex of terrain */
    /* Terrain, with no actor. Self and target are the hex; the direction is the creature's. */
    TRIGGER_ENTER,
    TRIGGER_STAND, /* a creature ends a turn there */
    /* Chosen, and written without "on": "attack claw", "use drink", "throw", "fire". */
    TRIGGER_ATTACK,
    TRIGGER_USE,
    TRIGGER_THROW,
    TRIGGER_FIRE,
    TRIGGER_COUNT,
} Trigger;

/* The option "if wounded". */
typedef enum {
    CONDITION_NONE,
    CONDITION_WOUNDED,  /* the actor has half its life or less */
    CONDITION_HALE,     /* it has more */
    CONDITION_WINDED,   /* it has no breath */
    CONDITION_CORNERED, /* it is beside something solid */
    CONDITION_CROWDED,  /* two or more of its foes are beside it */
    CONDITION_DUELLING, /* exactly one is */
    CONDITION_ESCORTED, /* one of its allies is beside it */
    CONDITION_BEHIND,   /* it is behind the creature on the target hex */
    CONDITION_UNAWARE,  /* that creature is not hunting */
    CONDITION_HELPLESS, /* that creature is stunned or held */
    CONDITION_ALIGHT,   /* that creature is burning */
    CONDITION_WET,      /* the target hex is wet */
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
    int fuse;     /* it lands this many turns later, whatever becomes of the actor */
    bool follows; /* an attack marks the player, and lands if they are still in sight and range */
    bool lobbed;  /* a throw or shot passes over creatures */
    int part_count;
    Part parts[ACTION_MAX_PARTS];
} Action;

/* Whether a creature would rather not be there: such a part of an attack is marked on the map. */
bool part_is_harmful(const Part *part);

bool part_has_effect(const Part *part, EffectKind kind);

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
