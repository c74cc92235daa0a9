#include "support/honesty.h"

#include <string.h>

#include "preview/imagine.h"
#include "rules/monsters/dance.h"
#include "rules/turn/play.h"

Honesty honesty_start(const Content *content)
{
    return (Honesty){.previewer = preview_new(content),
                     .copy = memory_new(1, sizeof(World)),
                     .imagined = memory_new(1, sizeof(World)),
                     .twin = memory_new(1, sizeof(World)),
                     .tools = tools_new()};
}

void honesty_release(Honesty *honesty)
{
    preview_free(honesty->previewer);
    tools_free(honesty->tools);
    World *worlds[] = {honesty->copy, honesty->imagined, honesty->twin};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        world_release(worlds[i]);
        free(worlds[i]);
    }
}

static bool compare(const char *what, int promised, int happened, Error *error)
{
    return promised == happened ||
           error_set(error, "%s was previewed as %d, but was %d", what, promised, happened);
}

/* Harm is exact even for one who has jumped out of sight. */
static bool kept_promise(Preview promised, const Turn *turn, Error *error)
{
    Preview happened = turn->result;
    return compare("harm", promised.harm, happened.harm, error) &&
           compare("fatal", promised.fatal, happened.fatal, error) &&
           ((promised.unsure && turn->has_fled) ||
            (compare("kills", promised.kills, happened.kills, error) &&
             compare("dealt", promised.dealt, happened.dealt, error) &&
             compare("breath", promised.breath, happened.breath, error)));
}

static bool is_same_creature(const Actor *one, const Actor *other)
{
    return one->life == other->life && one->breath == other->breath &&
           hex_equal(one->at, other->at) && one->facing == other->facing &&
           one->awareness == other->awareness && one->intent.attack == other->intent.attack &&
           memcmp(one->statuses, other->statuses, sizeof one->statuses) == 0;
}

/* Most leaks of the unseen into a turn change none of a preview's figures, so the command is also
 * played on the imagined world: once marks have landed, all that was seen must be as in `real`. */
static bool check_first_half(Honesty *honesty, const Game *game, Command command, const Turn *real,
                             Error *error)
{
    Turn turn;
    world_copy(honesty->twin, honesty->imagined);
    turn_begin_from(&turn, honesty->twin, honesty->tools, &real->at_start);
    play_act(&turn, command);
    play_land(&turn, command);
    for (int i = 0, j = 0; i < turn.world->actor_count; i++) {
        const Actor *actor = &turn.world->actors[i];
        while (real->world->actors[j].id != actor->id) {
            j++;
        }
        if ((i == 0 || actor->now.witnessed) && !is_same_creature(actor, &real->world->actors[j])) {
            return error_set(error, "the unseen changed what befell creature %d", actor->id);
        }
    }
    for (int i = 0; i < grid_size(&game->view.grid); i++) {
        Tile one = turn.level->tiles[i], other = real->level->tiles[i];
        if (game->view.spots[i].known >= KNOWN_SHOWN &&
            (one.terrain != other.terrain || one.cloud != other.cloud)) {
            return error_set(error, "the unseen changed the terrain of hex %d", i);
        }
    }
    return true;
}

/* Whether the view says that no declared attack will land on a hex. */
static bool is_unmarked(const View *view, Hex hex)
{
    for (int i = 0; i < view->threat_count; i++) {
        if (view->threats[i].follows) {
            return false;
        }
    }
    const Mark *mark = view_mark_at(view, hex);
    return view_spot(view, hex).known == KNOWN_SEEN && (!mark || mark->delay > 1);
}

/* By an attack. The dead who wait for a dance mark a hex too, but strike as the act begins. */
static bool is_marked(const View *view, const HexList *waiting, Hex hex)
{
    int marks = 0;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        marks += mark->delay == 1 && hex_equal(mark->at, hex);
    }
    return marks > hexlist_has(waiting, hex);
}

static bool owes_toll(const Turn *turn, const HexList *waiting, Command command)
{
    Hex at = turn->player->at;
    Hex next = command.kind == COMMAND_STEP ? level_step(turn->level, at, command.direction) : at;
    bool stays = world_is_occupied(turn->world, next) || level_can_open(turn->level, next);
    return hexlist_has(waiting, stays ? at : next);
}

/* A blow or a push may move an attack or open its way, as may a player who reflects, so only quiet
 * acts are held to the marks. */
static bool check_command(Honesty *honesty, const Game *game, Command command, Error *error)
{
    Preview promised = preview_command(honesty->previewer, command);
    Turn turn;
    world_copy(honesty->copy, &game->world);
    turn_begin(&turn, honesty->copy, game->tools);
    Refusal refusal = play_check(&turn, command);
    if (refusal != REFUSAL_NONE || promised.refusal != REFUSAL_NONE || !play_is_answered(command)) {
        return compare("the refusal", (int)promised.refusal, (int)refusal, error);
    }
    HexList waiting;
    dance_foresee(&turn, &waiting);
    bool owes = owes_toll(&turn, &waiting, command);
    play_act(&turn, command);
    if (owes && turn.result.harm < DANCE_TOLL) {
        return error_set(error, "the dead waited there, and took no toll");
    }
    bool quiet = command.kind <= COMMAND_WAIT && !turn.result.verb && !turn.has_swept &&
                 !actor_has(turn.player, TRAIT_REFLECTS);
    bool unmarked = quiet && is_unmarked(&game->view, turn.player->at);
    bool died_of_toll = owes && turn.result.fatal; /* and so before anything could land */
    bool marked = quiet && !died_of_toll && is_marked(&game->view, &waiting, turn.player->at);
    play_land(&turn, command);
    bool struck = turn.player->now.hit;
    if (!turn.has_fled && !check_first_half(honesty, game, command, &turn, error)) {
        return false;
    }
    play_answer(&turn, command);

    honesty->tried++;
    honesty->unsure += promised.unsure;
    honesty->harmful += !promised.unsure && promised.harm > 0;
    honesty->unmarked += unmarked && game->view.mark_count > 0;
    return kept_promise(promised, &turn, error) &&
           (!unmarked || !struck || error_set(error, "an unmarked hex was struck")) &&
           (!marked || struck || error_set(error, "a marked hex was not struck"));
}

bool honesty_check(Honesty *honesty, const Game *game, Command chosen, Error *error)
{
    Command commands[2 * DIRECTION_COUNT + 2] = {chosen, {.kind = COMMAND_WAIT}};
    int count = 2;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        commands[count++] = (Command){.kind = COMMAND_STEP, .direction = direction};
        commands[count++] = (Command){.kind = COMMAND_PUSH, .direction = direction};
    }
    bool tense = game->view.foe_count > 0 || game->view.mark_count > 0;
    preview_begin(honesty->previewer, &game->view);
    imagine_world(honesty->imagined, game->world.content, &game->view);
    for (int i = 0; i < (tense ? count : 1); i++) {
        Error lie;
        Command command = commands[i];
        if (!check_command(honesty, game, command, &lie)) {
            return error_set(error, "command %d, direction %d, slot %d: %s", command.kind,
                             command.direction, command.slot, lie.text);
        }
    }
    return true;
}
