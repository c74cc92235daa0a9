/* All the definitions of one game. content/load/ makes them from data text. */
#ifndef HEXBARROW_CONTENT_CONTENT_H
#define HEXBARROW_CONTENT_CONTENT_H

#include "base/error.h"
#include "base/memory.h"
#include "content/run.h"
#include "format/lines.h"

/* Terrain that the code itself names. These are the first of Content.terrain, in this order. */
enum {
    TERRAIN_ID_WALL,
    TERRAIN_ID_FLOOR,
    TERRAIN_ID_DOOR,
    TERRAIN_ID_OPEN_DOOR,
    TERRAIN_ID_EXIT,
    TERRAIN_ID_SHRINE,
    TERRAIN_ID_WATER,
    TERRAIN_ID_CHASM,
    TERRAIN_ID_FIRE,
    TERRAIN_ID_COUNT,
    NO_CLOUD = TERRAIN_ID_WALL, /* no cloud is a wall, so zeroed hexes have none */
};

/* The same for Content.omens. */
enum {
    OMEN_ID_COLLAPSE,
    OMEN_ID_FLIGHT,
    OMEN_ID_SHORT_RUN,
    OMEN_ID_COUNT,
};

typedef struct {
    int counts[DEF_KIND_COUNT];
#define ROW(id, name, type, table) const type *table;
#include "content/words/kinds.def"
    const Def *tables[DEF_KIND_COUNT]; /* the same, by kind */
    int action_count;
    const Action *const *actions; /* of every definition */
    DefId tracks, grasping;       /* the clouds of rules/monsters/tracks.h */
    int last_depth;
    uint64_t hash; /* of the data text */
    bool modified; /* there was more than the built-in data */
    Arena arena;   /* owns all of the above */
} Content;

/* What content_load gives with nothing extra, but read as the game was built (content/precompile/).
 */
extern const Content BUILT_IN_CONTENT;

/* Reads the built-in data, then `extra`: "*.ini" files of definitions and "*.level" vaults. A
 * definition in `extra` takes the place of a built-in one of the same id. NULL on error. */
Content *content_read(const Source extra[], int extra_count, Faults *faults);

/* The same, telling only the first fault. */
Content *content_load(const Source extra[], int extra_count, Error *error);

/* Gives an empty Content zeroed room for so many definitions of each kind. */
void content_make_room(Content *content, const int counts[DEF_KIND_COUNT]);
void content_free(Content *content);

/* By id, or by an id that a definition lists under "aliases". NO_DEF if there is none, or for NULL.
 */
DefId content_find(const Content *content, DefKind kind, const char *id);
DefId content_find_action(const Content *content, const char *id);

/* Whether a mutation would change how a monster must be fought. */
bool mutation_suits(const MutationDef *mutation, const MonsterDef *monster);

const Def *content_def(const Content *content, DefKind kind, DefId id);

/* NULL for NO_DEF. */
const char *content_id(const Content *content, DefKind kind, DefId id);

/* The first that has a depth, or past the last depth, that has the last. */
const StratumDef *content_stratum(const Content *content, int depth);

#endif
