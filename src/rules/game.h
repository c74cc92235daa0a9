/* A run: one command in, events and a new view out. */
#ifndef HEXBARROW_RULES_GAME_H
#define HEXBARROW_RULES_GAME_H

#include "model/command.h"
#include "view/preview.h"
#include "view/view.h"
#include "world/world.h"

/* Raised whenever the same commands on the same data could give another result. */
enum {
    RULES_VERSION = 3
};

typedef struct {
    World world;
    View view;
    Preview result; /* what it did and cost, counted as its preview was */
    struct Tools *tools;
} Game;

/* A new run, on its first turn, on terms that route_allows(). One that skips levels is given a boon
 * for each. The Content must outlive it. */
Game *game_start(const Content *content, uint64_t seed, DefId kit, Terms terms);

/* Practice on one level, which is won by taking its way on. */
Game *game_practice(const Content *content, uint64_t seed, DefId kit, const Plan *plan);

Game *game_copy(const Game *game);
void game_free(Game *game);

/* Carries out any command, however malformed, or refuses it and changes nothing. */
Refusal game_play(Game *game, Command command);

/* To load a run: take game_blank(); fill in the world, and of the view what the player remembers
 * (view_reset, then the `terrain` of known spots as KNOWN_REMEMBERED, the `floor` of `items`,
 * `log` and `journal`); then call game_resume, which derives and checks the rest. */
Game *game_blank(const Content *content);
bool game_resume(Game *game, Error *error);

/* A digest of the world, for telling whether two runs are in step. */
uint64_t game_hash(const Game *game);

#endif
