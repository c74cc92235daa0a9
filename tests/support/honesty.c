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

static bool kept_promise(Preview promised, Preview happened, Error *error)
{
    return compare("harm", promised.harm, happened.harm, error) &&
           compare("fatal", promised.fatal, happened.fatal, error) &&
           compare("kills", promised.kills, happened.kills, error) &&
           compare("dealt", promised.dealt, happened.dealt, error) &&
           compare("breath", promised.breath, happened.breath, error);
}

/* Whether the view says that no declared attack will land on a hex. */
static bool is_unmarked(const View *view, Hex hex)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (view->foes[i].follows) {
            return false;
        }
    }
    const Mark *mark = view_mark_at(view, hex);
    return view_spot(view, hex).known == KNOWN_SEEN && (!mark || mark->delay > 1);
}

/* Attacks and fuses are known by their verbs and owners; what a hurt or dying monster does at
 * once is no declared attack, and is held to the preview alone. */
static bool was_declared(const World *before, const Event *event)
{
    for (int i = 1; i < before->actor_count; i++) {
        const Actor *monster = &before->actors[i];
        const Action *attacks = before->content->monsters[monster->def].attacks;
        if (monster->intent.attack != NO_ATTACK &&
            event->verb == attacks[monster->intent.attack].verb &&
            (event->who.id == NO_ACTOR || event->who.id == monster->id)) {
            return true;
        }
    }
    for (int i = 0; i < before->hazard_count; i++) {
        const Hazard *hazard = &before->hazards[i];
        if (hazard->due <= before->turn &&
            event->text == before->content->actions[hazard->action]->owner->name) {
            return true;
        }
    }
    return false;
}

static bool was_spared(const World *before, const Events *events, Error *error)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        bool blow =
            event->kind == EVENT_BLOW || event->kind == EVENT_BLOCKED || event->kind == EVENT_HURT;
        if (blow && event->whom.id == PLAYER_ID && was_declared(before, event)) {
            return error_set(error, "an unmarked hex was struck by %s", event->text);
        }
    }
    return true;
}

/* A blow or a push may move an attack or open its way, so only quiet acts are held to the marks. */
static bool check_command(Honesty *honesty, const Game *game, Command command, Error *error)
{
    Preview promised = preview_command(honesty->previewer, command);
    static Events events;
    Turn turn;
    world_copy(honesty->copy, &game->world);
    turn_begin(&turn, honesty->copy, game->tools);
    turn.events = &events;
    Refusal refusal = play_check(&turn, command);
    if (refusal != REFUSAL_NONE || promised.refusal != REFUSAL_NONE || !play_is_answered(command)) {
        return compare("the refusal", (int)promised.refusal, (int)refusal, error);
    }
    events.count = events.hex_count = 0;
    play_act(&turn, command);
    bool quiet = command.kind <= COMMAND_WAIT && !turn.result.verb &&
                 events.count == turn.player->now.stepped;
    bool unmarked = quiet && is_unmarked(&game->view, turn.player->at);
    events.count = 0;
    play_answer(&turn, command);

    honesty->tried++;
    honesty->unsure += promised.unsure;
    honesty->harmful += !promised.unsure && promised.harm > 0;
    honesty->unmarked += unmarked && game->view.mark_count > 0;
    return (promised.unsure || kept_promise(promised, turn.result, error)) &&
           (!unmarked || was_spared(&game->world, &events, error));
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
