/* The definitions that data/ holds. They never change once loaded. */
#ifndef HEXBARROW_CONTENT_DEFS_H
#define HEXBARROW_CONTENT_DEFS_H

#include "content/action.h"
#include "content/vignette.h"
#include "hex/grid.h"

enum {
    DEF_MAX = 1024,    /* of each kind */
    TERRAIN_MAX = 250, /* so that a hex's terrain fits a byte */
    MONSTER_MAX_ATTACKS = 8,
    MONSTER_MAX_LANDS = 8,
    PHASE_MAX = 5,
    WORN_KIND_COUNT = 4, /* of item_kind_is_worn() */
    DEPTH_MAX = 99,
    ID_MAX = 40,
    NAME_MAX_LENGTH = 30, /* bytes of a name or a verb */
    QUANTITIES_MAX = 18,  /* entries in one list */
    QUANTITY_MAX = 99,
    PLAN_MAX_PLACEMENTS = 400,
    PUZZLE_MAX_ACTS = 6,
    PUZZLE_GRADES = 5,
    VAULT_MAX_SIDE = 15,
    NOTE_MAX = 11, /* characters of ItemDef.note */
};

typedef enum {
#define ROW(id, ...) id,
#include "content/words/kinds.def"
    DEF_KIND_COUNT,
} DefKind;

/* What every definition starts with. */
typedef struct {
    const char *id; /* permanent, in lower case */
    Look look;
    const char *text; /* prose with no numbers in it: those come from content/describe/describe.h */
    const char *const *aliases; /* retired ids that now mean this one, ending in NULL */
} Def;

/* What a kind of creature, a worn item or a boon gives. */
typedef struct {
    Stats stats;
    int action_count;
    const Action *actions; /* "on ..." */
} Perks;

/* Where and how often something is found. A weight of 0 is never picked by chance. */
typedef struct {
    int first_depth, last_depth;
    int weight;
} Rarity;

typedef struct {
    DefId def;
    int count;
} Quantity;

typedef struct {
    int count;
    const Quantity *entries;
} Quantities;

typedef enum {
    TERRAIN_SOLID = 1 << 0,
    TERRAIN_OPAQUE = 1 << 1,
    TERRAIN_CHASM = 1 << 2,   /* kills whatever is forced in and cannot fly */
    TERRAIN_SLOWS = 1 << 3,   /* whatever enters is held for a turn */
    TERRAIN_WET = 1 << 4,     /* ends burning, and no fire lasts on it */
    TERRAIN_HOT = 1 << 5,     /* a cloud lights terrain that `burns`; a solid, what hits it */
    TERRAIN_TRAP = 1 << 6,    /* its "on enter" spares the sure-footed */
    TERRAIN_SPREADS = 1 << 7, /* a cloud that drifts into its neighbours, thinning */
    TERRAIN_EXIT = 1 << 8,
    TERRAIN_SHRINE = 1 << 9,
    TERRAIN_HARMFUL = 1 << 10, /* derived: a chasm, or its actions are harmful */
    TERRAIN_SLICK = 1 << 11,   /* whatever comes on to it slides on */
    TERRAIN_CARRIES = 1 << 12, /* it takes nothing from the length of a long lane or charge */
} TerrainFlag;

/* Ground with one of these is a part of the level's plan: nothing is laid over it. */
enum {
    TERRAIN_FIXED = TERRAIN_SOLID | TERRAIN_CHASM | TERRAIN_EXIT | TERRAIN_SHRINE
};

/* Terrain that `lasts` is a cloud, such as fire or smoke: it lies over the ground of its hex, and
 * reaches what flies. */
typedef struct {
    Def def;
    const char *tiles; /* pictures to scatter, such as "≈ ~|~ ≈"; or NULL */
    Color background;
    Paint paint; /* in place of the background, or of the land's own wall or floor */
    unsigned flags;
    bool unlisted; /* level files name it by a legend, so its glyph need not be its own */
    int lasts;     /* turns */
    int bend;      /* hexsides clockwise that it turns a beam: a mirror */
    DefId opens;   /* what it becomes when opened: a closed door */
    DefId shuts;   /* when pushed shut */
    DefId burns;   /* when fire takes it */
    DefId trodden; /* when something walks in: a sprung trap, flattened fungus */
    DefId leaves;  /* the cloud that follows this one */
    Perks perks;   /* "on enter", "on stand" and "on turn" */
} TerrainDef;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/minds.def"
    MIND_COUNT,
} Mind;

/* What the rules need to know of a mind, besides where it steps. */
typedef enum {
    HABIT_NONE,
    HABIT_HANGS_BACK, /* it is no screen for another that does */
    HABIT_LIES_LOW,   /* it does not search for a player that it cannot see */
    HABIT_HEEDLESS,   /* it goes its own way, whether it sees them or not */
    HABIT_LED, /* it moves when the monster placed before it does, whatever else it is doing */
} Habit;

extern const Habit MIND_HABITS[MIND_COUNT];

typedef enum {
    AWARENESS_ASLEEP,    /* wakes to noise, or to you close in front of it */
    AWARENESS_WATCHING,  /* a sentry: sees ahead, and turns a hexside every few turns */
    AWARENESS_WANDERING, /* sees ahead, and walks */
    AWARENESS_HUNTING,
    AWARENESS_COUNT,
} Awareness;

typedef enum {
    ROLE_NONE,
    ROLE_GUARDIAN, /* the shrine stays shut while one lives */
    ROLE_KEEPER,   /* so does the way on */
    ROLE_COUNT,
} Role;

/* What a monster does for an encounter. */
typedef enum {
    FIGHT_HOLDS,   /* it comes close and keeps you busy */
    FIGHT_REACHES, /* it strikes from afar */
    FIGHT_MOVES,   /* it moves you */
    FIGHT_HELPS,   /* it takes ground away, or strengthens the rest */
    FIGHT_ROLE_COUNT,
} FightRole;

typedef struct {
    Def def;
    Perks perks;
    FightRole role;
    int cost; /* out of an encounter's budget */
    Rarity rarity;
    int land_count; /* 0 for one that is only summoned, or placed by name */
    DefId lands[MONSTER_MAX_LANDS];
    int phase_count; /* equal parts of its life */
    Mind mind;
    int keep;
    bool unique; /* a keeper: there is only one */
    DefId drops; /* an item, or NO_DEF */
    int attack_count;
    const Action *attacks;
} MonsterDef;

static inline bool monster_lives_in(const MonsterDef *monster, DefId stratum)
{
    for (int i = 0; i < monster->land_count; i++) {
        if (monster->lands[i] == stratum) {
            return true;
        }
    }
    return false;
}

/* What makes a monster an elite. Its name is an adjective, and its perks add to the monster's. */
typedef struct {
    Def def;
    Perks perks;
    Rarity rarity;
    int cost;       /* added to the monster's */
    unsigned roles; /* a bit for each FightRole that may have it */
} MutationDef;

typedef enum {
    ITEM_WEAPON, /* these four are worn, one of each */
    ITEM_SHIELD,
    ITEM_ARMOUR,
    ITEM_CHARM,
    ITEM_FLASK, /* the next three stack, and are used up */
    ITEM_SCROLL,
    ITEM_MISSILE,
    ITEM_WAND,  /* anything fired, bows too: its count is its charges */
    ITEM_CROWN, /* opens the last gate, and takes no room */
    ITEM_GOODS, /* grave goods: its count is its worth, and it takes no room */
    ITEM_KIND_COUNT,
} ItemKind;

typedef struct {
    Def def;
    ItemKind kind;
    Rarity rarity;
    DefId school; /* of a weapon, or NO_DEF */
    Vignette vignette;
    bool prize;                              /* found only under guard */
    bool lands;                              /* once thrown, it can be picked up again */
    int count;                               /* how many are found together, or a wand's charges */
    Perks perks;                             /* while worn */
    const Action *use, *throw, *fire, *take; /* each may be NULL */
    const char *note;                        /* derived, for worn gear: "lunge 4"; else empty */
} ItemDef;

static inline bool item_kind_is_worn(ItemKind kind)
{
    return kind == ITEM_WEAPON || kind == ITEM_SHIELD || kind == ITEM_ARMOUR || kind == ITEM_CHARM;
}

/* One of the things that a player does, and the builds that make the most of it. */
typedef struct {
    Def def;
} SchoolDef;

enum {
    CAPSTONE_BOONS = 3 /* of its school, for a capstone to be offered */
};

typedef struct {
    Def def;
    Rarity rarity;
    Perks perks;
    DefId school; /* or NO_DEF: any shrine may offer it */
    DefId joins;  /* a second school, or NO_DEF */
    bool capstone;
    int vigour; /* of a capstone: life, for each other boon of its school that is held */
    Vignette vignette;
} BoonDef;

static inline bool boon_is_of(const BoonDef *boon, DefId school)
{
    return boon->school == school || boon->joins == school;
}

/* A start. Its perks are the player's own life and breath; the first kit is the simplest. */
typedef struct {
    Def def;
    Perks perks;
    Quantities items;
    DefId school; /* or NO_DEF */
    Vignette vignette;
} KitDef;

/* Monsters that are met together. */
typedef struct {
    Def def;
    Rarity rarity;
    Quantities monsters;
} GroupDef;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/generators.def"
    GENERATOR_COUNT,
} Generator;

/* A land. Those with the same depths are a tier, and the tiers cover 1 to Content.last_depth. */
typedef struct {
    Def def; /* the look's colour is that of its walls */
    Color floor_color;
    Paint wall_paint, floor_paint;
    int first_depth, last_depth;
    Generator generator;
    DefId keeper;             /* a monster, on the last depth */
    DefId arena;              /* the vault that it waits in */
    DefId rival, rival_arena; /* another pair, which half of all runs meet in their place */
    DefId waker;              /* the monster that comes for those who linger */
    int patience;             /* turns on a level before it does */
    int mend;                 /* life regained on coming down to one of its levels */
    int groups;               /* on each level, besides guardians and vaults */
    int loot;                 /* items lying about on each level */
    int vaults;               /* on each level */
    Quantities supplies;      /* items that each level is sure to have */
    Quantities patches;       /* terrain grown in patches, and how many */
    Quantities features;      /* terrain on single hexes: traps, mirrors, braziers */
    int width, height;        /* of a ring or a torus; 0 for the generator's own */
    int room;                 /* hexes from the middle of a fight's room to its wall; 0 likewise */
    int clutter;              /* percent of that room that is `cover` */
    int budget[2];     /* of each encounter, on its first depth and its last; 0 to go by depth */
    int elites;        /* percent of encounters that have one */
    int cast;          /* percent of its monsters that one run meets */
    DefId floor;       /* the ground of its own: ice, or grooves */
    DefId cover, trap; /* what rooms are furnished with */
    DefId machine;     /* what stands in the middle of a fight */
} StratumDef;

/* What a level file's legend puts on a hex. */
typedef enum {
    PLACE_MONSTER, /* "g = monster ghoul [asleep] [facing w] [guardian]" */
    PLACE_ITEM,    /* "! = item javelin [3]" */
    PLACE_LOOT,    /* "? = loot": any item of the depth */
    PLACE_PRIZE,   /* "$ = prize": one of the depth's best */
    PLACE_GROUP,   /* "G = group [asleep]": any group of the depth, on and about the hex */
    PLACE_KEEPER,  /* "K = keeper": the stratum's */
    PLACE_NOTHING, /* "w = terrain water", which is in no Placement */
} PlaceKind;

typedef struct {
    PlaceKind kind;
    Hex at;
    DefId def;
    int count;
    Awareness awareness; /* watching, unless the legend says */
    Direction facing;    /* toward '@', unless the legend says */
    Role role;
    int life; /* that it has left; 0 for all */
    bool elite;
    DefId mutation; /* of an elite */
    bool ready;     /* it starts with an attack declared, if one fits */
} Placement;

enum {
    PLAN_OPEN = 255, /* '-' in a vault: the generator's own terrain stays */
};

/* A level file, read. A legend may end "on water" to choose the ground under what it places. */
typedef struct {
    Grid grid;
    const uint8_t *terrain; /* a terrain's DefId, or PLAN_OPEN, for each hex */
    bool has_start;
    Hex start;
    int placement_count;
    const Placement *placements;
    int depth;               /* for practice: "depth = 4"; 1 if not given */
    Quantities carry;        /* "carry = sabre, javelin 3": added to the kit, and worn */
    Quantities boons;        /* "boons = ..." */
    DefId land;              /* for practice, or NO_DEF for the first of its depth */
    DefId kit;               /* in place of the player's choice, or NO_DEF */
    Quantities pack;         /* in place of the kit's items, unless it is empty */
    int life, breath;        /* in place of the player's totals, unless 0 */
    int spent;               /* breath */
    int acts, grade;         /* of a puzzle */
    const char *name, *text; /* or NULL */
} Plan;

/* A file of data/vaults/, whose name is its id. */
typedef struct {
    Def def;
    Rarity rarity;
    Plan plan;
    int land_count; /* 0 for any land of its depths */
    DefId lands[MONSTER_MAX_LANDS];
} VaultDef;

#endif
