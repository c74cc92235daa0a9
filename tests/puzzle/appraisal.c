#include "puzzle/appraisal.h"

#include "base/rng.h"

enum {
    KILL_WORTH = 100
};

static int greed_for(const Preview *result)
{
    return KILL_WORTH * result->kills + result->dealt;
}

/* The safe acts that do more harm at once than `right`, and those that do as much. */
static void count_rivals(const Game *game, Command right, int *better, int *equal)
{
    Command acts[SOLVER_MAX_ACTS];
    int count = solver_list_acts(&game->world, acts);
    Game *copy = game_copy(game);
    game_play(copy, right);
    int worth = greed_for(&copy->result);
    game_free(copy);
    *better = *equal = 0;
    for (int i = 0; i < count; i++) {
        bool is_aimed = acts[i].kind == COMMAND_THROW || acts[i].kind == COMMAND_FIRE;
        if (is_aimed && !view_foe_at(&game->view, acts[i].target)) {
            continue;
        }
        copy = game_copy(game);
        if (game_play(copy, acts[i]) == REFUSAL_NONE && !puzzle_is_lost_by(&copy->result)) {
            *better += greed_for(&copy->result) > worth;
            *equal += greed_for(&copy->result) == worth;
        }
        game_free(copy);
    }
}

static const struct {
    const char *motif;
    Means means;
    int delight;
} KILLS[] = {
    {"Crossfire", MEANS_MONSTER, 9}, {"Long drop", MEANS_FALL, 9},
    {"Pile-up", MEANS_COLLISION, 7}, {"Bad ground", MEANS_TERRAIN, 7},
    {"Slow burn", MEANS_STATUS, 4},  {"Trick", MEANS_PERK, 4},
    {"Footwork", MEANS_WEAPON, 3},   {"Long arm", MEANS_MISSILE, 2},
};

static void admire_turn(const Game *game, int *best, Appraisal *appraisal)
{
    const Events *events = &game->view.events;
    int deaths = 0;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        bool is_death = event_is_death(event);
        deaths += is_death;
        appraisal->delight += event->kind == EVENT_BLOW && event->means == MEANS_MONSTER ? 2 : 0;
        appraisal->delight -= event->kind == EVENT_BLOW && event->means == MEANS_BUMP ? 3 : 0;
        for (int i = 0; i < COUNT_OF(KILLS) && is_death; i++) {
            appraisal->delight += KILLS[i].means == event->means ? KILLS[i].delight : 0;
            if (KILLS[i].means == event->means && KILLS[i].delight > *best) {
                *best = KILLS[i].delight;
                appraisal->motif = KILLS[i].motif;
                appraisal->star = event->whom.look.name;
            }
        }
    }
    appraisal->delight += deaths > 1 ? 6 : 0;
}

static uint64_t likeness_of(const Game *game, const Solution *line)
{
    const World *world = &game->world;
    uint64_t cast = 0;
    for (int i = 1; i < world->actor_count; i++) {
        cast += hash_number(1, (uint64_t)world->actors[i].def);
    }
    uint64_t likeness = hash_number(cast, (uint64_t)world->hero.kit);
    for (int i = 0; i < line->count; i++) {
        likeness = hash_number(likeness, line->acts[i].kind);
    }
    return likeness;
}

/* False if greed finds the first act, or if a foe is ever out of sight. */
static bool play_through(Game *game, Appraisal *appraisal)
{
    int best = 0;
    unsigned kinds = 0;
    for (int i = 0; i < appraisal->line.count; i++) {
        Command act = appraisal->line.acts[i];
        int better = 0, equal = 0;
        count_rivals(game, act, &better, &equal);
        if ((i == 0 && better == 0) || game->view.foe_count != game->world.actor_count - 1) {
            return false;
        }
        appraisal->difficulty *= 1 + 2 * better + equal;
        appraisal->delight += kinds >> act.kind & 1U ? 0 : 2;
        kinds |= 1U << act.kind;
        game_play(game, act);
        admire_turn(game, &best, appraisal);
    }
    return appraisal->motif && appraisal->star;
}

bool appraise(const Game *game, int acts, int budget, Appraisal *appraisal)
{
    Proof proof;
    if (!solver_prove(&game->world, acts, budget, &proof) || proof.ways != 1 ||
        proof.first.count < 2) {
        return false;
    }
    *appraisal = (Appraisal){proof.first, proof.positions, .difficulty = 1,
                             .likeness = likeness_of(game, &proof.first)};
    Game *copy = game_copy(game);
    bool is_puzzle = play_through(copy, appraisal);
    game_free(copy);
    return is_puzzle;
}
