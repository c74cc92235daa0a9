/* What a level is to hold. It is decided before anything is dug, so that the rooms can be made for
 * their fights; the land's generator then says where each is. */
#ifndef HEXBARROW_GEN_SCHEME_H
#define HEXBARROW_GEN_SCHEME_H

#include "gen/draft/room.h"
#include "gen/encounter.h"

enum {
    SCHEME_MAX_FIGHTS = 64,
    SCHEME_MAX_VAULTS = 9,
};

typedef struct {
    Encounter foes;
    Room room;
    Hex approach; /* where the player will come from */
} Fight;

typedef struct {
    Cast cast;
    int fight_count; /* at least one, and the last is with the shrine's guardians */
    Fight fights[SCHEME_MAX_FIGHTS];
    int vault_count;
    const VaultDef *vaults[SCHEME_MAX_VAULTS];
    bool has_keeper;
    const VaultDef *arena; /* NULL if there is no keeper */
    int way_count;
    Hex start;
    Room apse; /* for the shrine and, unless there is an arena, the ways on */
} Scheme;

void scheme_draw(Scheme *scheme, Draft *draft, const World *world);

/* Moves every room, as draft_crop has. */
void scheme_shift(Scheme *scheme, Hex by);

static inline Fight *scheme_guardians(Scheme *scheme)
{
    return &scheme->fights[scheme->fight_count - 1];
}

#endif
