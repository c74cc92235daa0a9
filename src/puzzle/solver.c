#include "puzzle/solver.h"

#include "rules/turn/play.h"
#include "world/check.h"

/* One act of the line that is being tried. */
typedef struct {
    World after;
    Command acts[SOLVER_MAX_ACTS];
    uint64_t outcomes[SOLVER_MAX_ACTS]; /* of the aimed acts so far */
    int outcome_count;
} Ply;

typedef struct {
    Tools *tools;
    Ply plies[PUZZLE_MAX_ACTS];
    Solution line; /* its `count` is the length that is being searched for */
    Proof *proof;
    int budget;
} Solver;

static int list_aims(const World *world, Command command, const Action *action, Command acts[],
                     int count)
{
    const Actor *player = &world->actors[0];
    int range = action ? hero_range(player, action) : 0;
    for (int y = -range; y <= range; y++) {
        for (int x = -range; x <= range && count < SOLVER_MAX_ACTS; x++) {
            command.target = grid_add(&world->level.grid, player->at, (Hex){x, y});
            if (hex_length((Hex){x, y}) <= range) {
                acts[count++] = command;
            }
        }
    }
    return count;
}

int solver_list_acts(const World *world, Command acts[SOLVER_MAX_ACTS])
{
    int count = 0;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        acts[count++] = (Command){.kind = COMMAND_STEP, .direction = way};
        acts[count++] = (Command){.kind = COMMAND_PUSH, .direction = way};
    }
    acts[count++] = (Command){.kind = COMMAND_WAIT};
    const Hero *hero = &world->hero;
    for (int slot = 0; slot < hero->item_count; slot++) {
        acts[count++] = (Command){.kind = COMMAND_USE, .slot = slot};
    }
    for (int slot = 0; slot < hero->item_count; slot++) {
        const ItemDef *def = &world->content->items[hero->pack[slot].def];
        Command throw = {.kind = COMMAND_THROW, .slot = slot};
        Command fire = {.kind = COMMAND_FIRE, .slot = slot};
        count = list_aims(world, throw, def->throw, acts, count);
        count = list_aims(world, fire, def->fire, acts, count);
    }
    return count;
}

/* Aiming at a foe and at the hex behind it is one act. So is any throw of one thing that wins. */
static bool repeats_an_aim(Ply *ply, Command act, bool wins)
{
    if (act.kind != COMMAND_THROW && act.kind != COMMAND_FIRE) {
        return false;
    }
    uint64_t outcome = wins ? (uint64_t)act.slot : world_hash(&ply->after);
    for (int i = 0; i < ply->outcome_count; i++) {
        if (ply->outcomes[i] == outcome) {
            return true;
        }
    }
    ply->outcomes[ply->outcome_count++] = outcome;
    return false;
}

/* False if the act is refused, or hurts. `start` is a turn on the world before it. */
static bool try_act(Solver *solver, Turn *start, Command act, World *after)
{
    if (play_check(start, act) != REFUSAL_NONE) {
        return false;
    }
    solver->proof->positions++;
    Turn turn = *start;
    world_copy(after, turn.world);
    turn_move_to(&turn, after);
    play_act(&turn, act);
    play_land(&turn, act);
    if (puzzle_is_lost_by(&turn.result)) {
        return false;
    }
    play_answer(&turn, act);
    return true;
}

static void search(Solver *solver, World *world, int depth)
{
    Proof *proof = solver->proof;
    Ply *ply = &solver->plies[depth];
    ply->outcome_count = 0;
    int count = solver_list_acts(world, ply->acts);
    Turn start;
    turn_begin(&start, world, solver->tools);
    for (int i = 0; i < count && proof->positions <= solver->budget; i++) {
        if (!try_act(solver, &start, ply->acts[i], &ply->after)) {
            continue;
        }
        bool wins = solver_is_won(&ply->after);
        bool is_last = depth + 1 == solver->line.count;
        if ((is_last && !wins) || repeats_an_aim(ply, ply->acts[i], wins)) {
            continue;
        }
        solver->line.acts[depth] = ply->acts[i];
        if (!is_last) {
            search(solver, &ply->after, depth + 1);
        } else if (proof->ways++ == 0) {
            proof->first = solver->line;
        }
    }
}

bool solver_prove(const World *world, int acts, int budget, Proof *proof)
{
    *proof = (Proof){0};
    Solver *solver = memory_new(1, sizeof *solver);
    World *start = memory_new(1, sizeof *start);
    solver->tools = tools_new();
    solver->proof = proof;
    solver->budget = budget;
    world_copy(start, world);
    while (proof->ways == 0 && solver->line.count < int_min(acts, PUZZLE_MAX_ACTS)) {
        solver->line.count++;
        search(solver, start, 0);
    }
    for (int i = 0; i < PUZZLE_MAX_ACTS; i++) {
        world_release(&solver->plies[i].after);
    }
    world_release(start);
    tools_free(solver->tools);
    free(start);
    free(solver);
    return proof->positions <= budget;
}
