/* What the writer and the reader of snapshots agree on. */
#ifndef HEXBARROW_STORE_SAVE_SNAPSHOT_ROWS_H
#define HEXBARROW_STORE_SAVE_SNAPSHOT_ROWS_H

#include "store/columns.h"
#include "world/table.h"

/* A monster's state is tied to its attacks by verb, as their order may change. */
typedef struct {
    ActorId actor;
    char verb[64];
    int cooldown;
    bool declared;
} SavedAttack;

/* One for each number in the layers. The flags choose a stand-in, should the id be gone. */
typedef struct {
    DefId def;
    unsigned flags;
} SavedTerrain;

extern const Format SAVE_FORMAT;

extern const Table RUN_TABLE, ATTACK_TABLE, SAVED_TERRAIN_TABLE;
extern const Table MEMORY_TABLE; /* the rows of a View that are saved as they are */
extern const Layer GROUND_LAYER, CLOUD_LAYER, CLOUD_TURNS_LAYER; /* of Tiles */
extern const Layer KNOWN_LAYER, MEMORY_LAYER;                    /* of Spots */

#endif
