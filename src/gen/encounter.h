/* Who is met together. An encounter is built from roles, under a budget, out of the cast: the part
 * of a land's monsters that this run has drawn. A [group] is an encounter that is written out. */
#ifndef HEXBARROW_GEN_ENCOUNTER_H
#define HEXBARROW_GEN_ENCOUNTER_H

#include "world/world.h"

enum {
    ENCOUNTER_MAX = 8,
    CAST_MAX = 128,
};

typedef struct {
    DefId monster;
    DefId mutation; /* NO_DEF unless it is an elite */
} Member;

typedef struct {
    DefId group; /* if it is one; its members are then those of the group */
    int count;
    Member members[ENCOUNTER_MAX];
} Encounter;

/* The monsters that one level can draw on. */
typedef struct {
    const Content *content;
    int depth;
    int budget; /* of each encounter */
    int count;
    DefId monsters[CAST_MAX];
    int weights[CAST_MAX]; /* each falls once it has been met on the level */
} Cast;

/* Whether this run's cast of the world's land has a monster, at whatever depth. */
bool cast_has(const World *world, DefId monster);

Cast cast_of(const World *world);

/* Three or four monsters as a rule: one that holds, and others that do something else. */
Encounter encounter_draw(Cast *cast, Rng *rng, bool with_elite);

/* Makes one more of it an elite, whatever the budget, if any will take a mutation. */
void encounter_promote(const Cast *cast, Rng *rng, Encounter *encounter);

/* Company for monsters that have already cost `spent`: up to two, or none. */
Encounter encounter_draw_escort(Cast *cast, Rng *rng, int spent);

/* How many of it have a role. */
int encounter_count_role(const Encounter *encounter, const Content *content, FightRole role);

#endif
