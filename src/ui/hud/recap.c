#include "ui/hud/recap.h"

#include <string.h>

static void free_turn(RecapTurn *turn)
{
    free(turn->foes);
    free(turn->threats);
    free(turn->marks);
    free(turn->changes);
    buffer_free(&turn->told);
}

void recap_free(Recap *recap)
{
    while (recap->count > 0) {
        free_turn(&recap->turns[--recap->count]);
    }
    free(recap->spots);
    recap->spots = NULL;
}

static void *keep(const void *items, int count, size_t size)
{
    return memcpy(memory_resize(NULL, (size_t)count, size), items, (size_t)count * size);
}

static void note_changes(Recap *recap, const View *view, RecapTurn *turn)
{
    int count = grid_size(&view->grid);
    if (!recap->spots) {
        recap->place = view->place;
        recap->grid = view->grid;
        recap->spots = keep(view->spots, count, sizeof(Spot));
    }
    for (int i = 0; i < count; i++) {
        if (memcmp(&recap->spots[i], &view->spots[i], sizeof(Spot)) != 0) {
            turn->changes =
                memory_resize(turn->changes, (size_t)turn->change_count + 1, sizeof(SpotChange));
            turn->changes[turn->change_count++] = (SpotChange){i, recap->spots[i]};
            recap->spots[i] = view->spots[i];
        }
    }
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
    if (is_calm || !place_equal(view->place, recap->place) ||
        !grid_equal(&view->grid, &recap->grid)) {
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
    turn.foes = keep(view->foes, view->foe_count, sizeof(Foe));
    turn.threats = keep(view->threats, view->threat_count, sizeof(Threat));
    turn.marks = keep(view->marks, view->mark_count, sizeof(Mark));
    note_changes(recap, view, &turn);
    recap->turns[recap->count++] = turn;
}

void recap_add_compass(Recap *recap, const Compass *compass)
{
    if (recap->count > 0) {
        recap->turns[recap->count - 1].has_compass = true;
        recap->turns[recap->count - 1].compass = *compass;
    }
}

void recap_restore(const Recap *recap, int nth, View *view)
{
    const RecapTurn *turn = &recap->turns[recap->count - 1];
    for (; turn > &recap->turns[nth]; turn--) {
        for (int i = 0; i < turn->change_count; i++) {
            view->spots[turn->changes[i].index] = turn->changes[i].was;
        }
    }
    view->turn = turn->turn;
    view->player = turn->player;
    view->foe_count = turn->foe_count;
    view->threat_count = turn->threat_count;
    view->mark_count = turn->mark_count;
    memcpy(view->foes, turn->foes, (size_t)turn->foe_count * sizeof(Foe));
    memcpy(view->threats, turn->threats, (size_t)turn->threat_count * sizeof(Threat));
    memcpy(view->marks, turn->marks, (size_t)turn->mark_count * sizeof(Mark));
    view->ending.outcome = OUTCOME_PLAYING;
    view->events.count = view->wheel_count = 0;
}
