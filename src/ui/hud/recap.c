#include "ui/hud/recap.h"

#include <string.h>

static void free_turn(RecapTurn *turn)
{
    arena_free(&turn->arena);
    buffer_free(&turn->told);
}

void recap_free(Recap *recap)
{
    while (recap->count > 0) {
        free_turn(&recap->turns[--recap->count]);
    }
}

static void *keep(Arena *arena, const void *items, int count, size_t size)
{
    return memcpy(arena_new(arena, (size_t)count, size), items, (size_t)count * size);
}

void recap_add(Recap *recap, const View *view)
{
    RecapTurn turn = {.turn = view->turn,
                      .player = view->player,
                      .foe_count = view->foe_count,
                      .threat_count = view->threat_count,
                      .mark_count = view->mark_count};
    for (const Event *event = view->events.list; event < view->events.list + view->events.count;
         event++) {
        if (event_hurts_player(event) ||
            (event->kind == EVENT_FELL && event->whom.id == PLAYER_ID)) {
            char words[MESSAGE_SIZE];
            event_words(event, words, sizeof words);
            buffer_printf(&turn.told, "%s%s", turn.told.length ? " " : "", words);
            turn.lost += event->amount;
        }
    }
    bool is_calm = view->foe_count + view->mark_count + turn.lost == 0 &&
                   view->ending.outcome == OUTCOME_PLAYING;
    if (is_calm || events_have(&view->events, EVENT_ARRIVED)) {
        recap_free(recap);
    }
    if (is_calm) {
        return;
    }
    if (recap->count == RECAP_TURNS) {
        free_turn(&recap->turns[0]);
        recap->count--;
        memmove(recap->turns, recap->turns + 1, (size_t)recap->count * sizeof turn);
    }
    turn.foes = keep(&turn.arena, view->foes, view->foe_count, sizeof(Foe));
    turn.threats = keep(&turn.arena, view->threats, view->threat_count, sizeof(Threat));
    turn.marks = keep(&turn.arena, view->marks, view->mark_count, sizeof(Mark));
    turn.spots = keep(&turn.arena, view->spots, grid_size(&view->grid), sizeof(Spot));
    recap->turns[recap->count++] = turn;
}

void recap_add_compass(Recap *recap, const Compass *compass)
{
    if (recap->count > 0) {
        recap->turns[recap->count - 1].has_compass = true;
        recap->turns[recap->count - 1].compass = *compass;
    }
}

void recap_restore(const RecapTurn *turn, View *view)
{
    view->turn = turn->turn;
    view->player = turn->player;
    view->spots = turn->spots;
    view->foe_count = turn->foe_count;
    view->threat_count = turn->threat_count;
    view->mark_count = turn->mark_count;
    memcpy(view->foes, turn->foes, (size_t)turn->foe_count * sizeof(Foe));
    memcpy(view->threats, turn->threats, (size_t)turn->threat_count * sizeof(Threat));
    memcpy(view->marks, turn->marks, (size_t)turn->mark_count * sizeof(Mark));
    view->ending.outcome = OUTCOME_PLAYING;
    view->events.count = view->wheel_count = 0;
}
