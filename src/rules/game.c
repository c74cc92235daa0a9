#include "rules/game.h"

#include "gen/gen.h"
#include "rules/combat/pack.h"
#include "rules/combat/threat.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/senses.h"
#include "rules/run/deeds.h"
#include "rules/run/descent.h"
#include "rules/run/shrine.h"
#include "rules/turn/observe.h"
#include "rules/turn/play.h"
#include "rules/turn/resolve.h"
#include "world/check.h"

Game *game_blank(const Content *content)
{
    Game *game = memory_new(1, sizeof *game);
    game->world.content = content;
    game->tools = tools_new();
    return game;
}

Game *game_copy(const Game *game)
{
    Game *copy = game_blank(game->world.content);
    world_copy(&copy->world, &game->world);
    view_copy(&copy->view, &game->view);
    copy->result = game->result;
    return copy;
}

void game_free(Game *game)
{
    if (game) {
        world_release(&game->world);
        view_release(&game->view);
        tools_free(game->tools);
        free(game);
    }
}

static void begin_watched(Game *game, Turn *turn)
{
    turn_begin(turn, &game->world, game->tools);
    turn->events = &game->view.events;
    turn->view = &game->view;
}

/* Puts the turn's events into the log and the journal. */
static void remember_events(Game *game)
{
    View *view = &game->view;
    for (int i = 0; i < game->view.events.count; i++) {
        const Event *event = &game->view.events.list[i];
        char words[MESSAGE_SIZE];
        Tone tone = events_words(&view->events, i, words, sizeof words);
        if (words[0]) {
            log_add(&view->log, view->turn, tone, words);
        }
        DefId victim = event->whom.def;
        if (event_is_death(event) && victim != NO_DEF && view->journal.kills[victim] < UINT16_MAX) {
            view->journal.kills[victim]++;
            journal_meet(&view->journal, DEF_MONSTER, victim);
        }
    }
}

/* Of two things of a kind that is worn, the later is. */
static void outfit(World *world, Quantities items)
{
    for (int i = 0; i < items.count; i++) {
        int slot = world->hero.item_count;
        pack_give(world, (Item){.def = items.entries[i].def, .count = items.entries[i].count});
        const ItemDef *added = pack_def(world, slot);
        if (added && item_kind_is_worn(added->kind)) {
            pack_wear(world, slot);
        }
    }
    pack_refresh_gain(world);
}

static Game *set_out(const Content *content, uint64_t seed, DefId kit)
{
    Game *game = game_blank(content);
    world_init(&game->world, content, seed, kit);
    return game;
}

static Game *arrive(Game *game)
{
    Turn turn;
    begin_watched(game, &turn);
    descent_arrive(&turn);
    resolve_unseen(&turn);
    play_settle(&game->world);
    observe(&turn);
    remember_events(game);
    return game;
}

Game *game_start(const Content *content, uint64_t seed, DefId kit, Terms terms)
{
    Game *game = set_out(content, seed, kit);
    outfit(&game->world, content->kits[kit].items);
    descent_begin(&game->world, terms, game->tools->paths);
    return arrive(game);
}

static void set_total(World *world, Stat stat, int total)
{
    if (total > 0) {
        int16_t *raised = &world->hero.raised.values[stat];
        *raised = (int16_t)(*raised + total - actor_stat(world_player(world), stat));
        pack_refresh_gain(world);
    }
}

static void declare_the_ready(Game *game, const Plan *plan)
{
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    threat_survey(&turn);
    for (int i = 0; i < plan->placement_count; i++) {
        Actor *monster = world_actor_at(turn.world, plan->placements[i].at);
        if (plan->placements[i].ready && monster) {
            attack_declare(&turn, monster, DIRECTION_COUNT);
        }
    }
}

Game *game_practice(const Content *content, uint64_t seed, DefId kit, const Plan *plan)
{
    kit = plan->kit == NO_DEF ? kit : plan->kit;
    Game *game = set_out(content, seed, kit);
    World *world = &game->world;
    world->practice = true;
    world->place = place_at_depth(world->content, plan->depth);
    world->place.stratum = plan->land == NO_DEF ? world->place.stratum : plan->land;
    outfit(world, plan->pack.count > 0 ? plan->pack : content->kits[kit].items);
    outfit(world, plan->carry);
    for (int i = 0; i < plan->boons.count; i++) {
        shrine_bless(world, plan->boons.entries[i].def);
    }
    set_total(world, STAT_LIFE, plan->life);
    set_total(world, STAT_BREATH, plan->breath);
    breath_change(world_player(world), -plan->spent);
    gen_from_plan(world, plan);
    declare_the_ready(game, plan);
    return arrive(game);
}

bool game_resume(Game *game, Error *error)
{
    world_derive(&game->world);
    if (!world_check(&game->world, error)) {
        return false;
    }
    if (!game->view.spots || !grid_equal(&game->view.grid, &game->world.level.grid)) {
        return error_set(error, "the remembered map is not of this level");
    }
    Turn turn;
    begin_watched(game, &turn);
    turn.events = NULL;
    observe(&turn);
    return true;
}

Refusal game_play(Game *game, Command command)
{
    Turn turn;
    begin_watched(game, &turn);
    Refusal refusal = play_check(&turn, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    game->view.events.count = 0;
    game->view.events.hex_count = 0;
    bool hunted = senses_player_is_hunted(&turn);
    play_act(&turn, command);
    play_land(&turn, command);
    play_answer(&turn, command);
    deeds_note(&turn, command, hunted);
    game->result = turn.result;
    observe(&turn);
    remember_events(game);
    return REFUSAL_NONE;
}

uint64_t game_hash(const Game *game)
{
    return world_hash(&game->world);
}
