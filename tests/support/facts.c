#include "support/facts.h"

#include <inttypes.h>

#include "app/daily.h"
#include "app/server/account.h"
#include "store/profile_file.h"
#include "store/scores/board.h"
#include "store/scores/live.h"
#include "store/scores/puzzle_board.h"

enum {
    FRAME_STRIDE = 25
};

static void add_memory(const View *view, Buffer *out)
{
    int known = 0;
    for (int i = 0; i < grid_size(&view->grid); i++) {
        known += view->spots[i].known != KNOWN_NOT;
    }
    buffer_printf(out, "depth %d, turn %d, at %d,%d, %d hexes known; message %d: %s\n",
                  view->place.depth, view->turn, view->player.at.x, view->player.at.y, known,
                  view->log.total, view->log.total > 0 ? log_message(&view->log, 0)->text : "");
}

void facts_of_game(const Game *game, Buffer *out)
{
    const World *world = &game->world;
    buffer_printf(out, "seed %" PRIu64 ", stream %" PRIu64 ", %d by %d, %d boons, %d hazards\n",
                  world->seed, world->rng.state, world->level.grid.width, world->level.grid.height,
                  world->hero.boon_count, world->hazard_count);
    buffer_printf(out, "depth %d, turn %d, %d messages\n", world->place.depth, world->turn,
                  game->view.log.total);
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        buffer_printf(out, "creature %d at %d,%d facing %d\n", actor->id, actor->at.x, actor->at.y,
                      (int)actor->facing);
    }
    for (int i = 0; i < world->item_count; i++) {
        buffer_printf(out, "item at %d,%d\n", world->items[i].at.x, world->items[i].at.y);
    }
    for (int slot = 0; slot < world->hero.item_count; slot++) {
        buffer_printf(out, "slot %d holds %d\n", slot, world->hero.pack[slot].count);
    }
}

void facts_of_recording(Recording *recording, Buffer *out)
{
    buffer_printf(out, "%d frames of %s\n", recording_count(recording), recording_name(recording));
    for (int i = recording_count(recording) - 1; i >= 0; i -= FRAME_STRIDE) {
        RecordedFrame frame = recording_frame(recording, i);
        const View *view = frame.view;
        add_memory(view, out);
        buffer_printf(out, "  life %d, %d marks, %s compass", view->player.life, view->mark_count,
                      frame.compass ? "a" : "no");
        for (int foe = 0; foe < view->foe_count; foe++) {
            buffer_printf(out, ", %c %s", view->foes[foe].look.glyph, view->foes[foe].look.name);
        }
        buffer_add_char(out, '\n');
    }
}

void facts_of_scores(const char *folder, Buffer *out)
{
    ScoreBoard board = {BOARD_OWN, .limit = 20};
    Error ignored;
    boards_read(folder, "bot", &board, 1, &ignored);
    for (int i = 0; i < board.list.count; i++) {
        const Score *score = &board.list.rows[i];
        buffer_printf(out, "%d points: %s, %s, %s on depth %d, turn %d, at %" PRIu64 "\n",
                      score->points, score->name, score->kit, score->death, score->depth,
                      score->turns, score->ended);
    }
    boards_free(&board, 1);
}

void facts_of_shared(const char *folder, Buffer *out)
{
    Error error;
    char name[PLAYER_NAME_SIZE];
    uint64_t seed = 0;
    LiveGames live;
    if (account_find(folder, FIXTURE_KEY, name, &error) == FILE_READ) {
        buffer_printf(out, "the key plays as %s\n", name);
    }
    if (daily_seed(folder, FIXTURE_DATE, &seed, &error)) {
        buffer_printf(out, "the daily seed is %" PRIu64 "\n", seed);
    }
    live_list(folder, &live, &error);
    for (int i = 0; i < live.count; i++) {
        buffer_printf(out, "%s is playing on turn %d, recorded in %s\n", live.games[i].name,
                      live.games[i].turn, live.games[i].recording);
    }
    live_list_free(&live);

    ScoreList solvers = puzzle_board_read(folder, 1);
    for (int i = 0; i < solvers.count; i++) {
        buffer_printf(out, "%s has solved %d\n", solvers.rows[i].name, solvers.rows[i].points);
    }
    free(solvers.rows);

    Profile profile = {0};
    profile_load(folder, &profile, &error);
    for (int i = 0; i < profile.count; i++) {
        const ProfileEntry *entry = &profile.entries[i];
        buffer_printf(out, "profile %d: %s is %d\n", (int)entry->kind, entry->id, entry->value);
    }
    profile_free(&profile);
}
