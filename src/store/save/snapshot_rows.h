/* What the writer and the reader of snapshots agree on. */
#ifndef HEXBARROW_STORE_SAVE_SNAPSHOT_ROWS_H
#define HEXBARROW_STORE_SAVE_SNAPSHOT_ROWS_H

#include "store/columns.h"
#include "world/world.h"

/* A monster's state is tied to its attacks by verb, as their order may change. */
typedef struct {
    char verb[64];
    int cooldown;
    bool declared;
} SavedAttack;

/* One for each number in the layers. The flags choose a stand-in, should the id be gone. */
typedef struct {
    DefId def;
    unsigned flags;
} SavedTerrain;

typedef struct {
    DefId def;
    int kills;
} SavedEntry;

extern const Format SAVE_FORMAT;

extern const Table RUN_TABLE;                  /* RunInfo */
extern const Table WORLD_TABLE, STRATUM_TABLE; /* World */
extern const Table HERO_TABLE;                 /* Hero */
extern const Table MONSTER_TABLE;              /* what ACTOR_TABLE leaves out */
extern const Table ATTACK_TABLE;               /* SavedAttack */
extern const Table ITEM_KIND_TABLE;            /* what ITEM_TABLE leaves out */
extern const Table HAZARD_TABLE;               /* Hazard */
extern const Table TERRAIN_TABLE;              /* SavedTerrain */
extern const Table ENTRY_TABLES[DEF_BOON + 1]; /* SavedEntry, by DefKind */

extern const Layer GROUND_LAYER, CLOUD_LAYER, CLOUD_TURNS_LAYER; /* of Tiles */

#endif
