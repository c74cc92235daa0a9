#include "support/honesty.h"

#include "rules/turn/play.h"

Honesty honesty_start(const Content *content)
{
    return (Honesty){.previewer = preview_new(content), .copy = memory_new(1, sizeof(World))};
}

void honesty_release(Honesty *honesty)
{
    preview_free(honesty->previewer);
    world_release(honesty->copy);
    free(honesty->copy);
}

static bool compare(const char *what, int promised, int happened, Error *error)
{
    return promised == happened ||
           error_set(error, "%s was previewed as %d, but was %d", what, promised, happened);
}

/* Harm is exact even where the rest is unsure. */
static bool kept_promise(Preview promised, Preview happened, Error *error)
{
    return compare("harm", promised.harm, happened.harm, error) &&
           compare("fatal", promised.fatal, happened.fatal, error) &&
           (promised.unsure || (compare("kills", promised.kills, happened.kills, error) &&
                                compare("dealt", promised.dealt, happened.dealt, error) &&
                                compare("breath", promised.breath, happened.breath, error)));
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
    play_act(&turn, command);
    bool quiet = command.kind <= COMMAND_WAIT && !turn.result.verb && !turn.has_swept &&
                 !actor_has(turn.player, TRAIT_REFLECTS);
    bool unmarked = quiet && is_unmarked(&game->view, turn.player->at);
    play_land(&turn, command);
    bool struck = turn.player->now.hit;
    play_answer(&turn, command);

    honesty->tried++;
    honesty->unsure += promised.unsure;
    honesty->harmful += !promised.unsure && promised.harm > 0;
    honesty->unmarked += unmarked && game->view.mark_count > 0;
    return kept_promise(promised, turn.result, error) &&
           (!unmarked || !struck || error_set(error, "an unmarked hex was struck"));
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
