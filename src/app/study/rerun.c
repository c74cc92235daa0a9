#include "app/study/rerun.h"

#include <stdlib.h>

#include "store/replay/verify.h"

enum {
    MILESTONES = 32 /* copies of the game along the run, so that going back is quick */
};

struct Rerun {
    Command *commands;
    int count;
    int spacing;
    Game *milestones[MILESTONES]; /* NULL until the run has been played that far */
    Game *game;
    int step;
    bool strayed;
};

Rerun *rerun_new(Game *start, Command *commands, int count)
{
    Rerun *rerun = memory_new(1, sizeof *rerun);
    *rerun = (Rerun){commands, count, count / MILESTONES + 1, {start}, .game = game_copy(start)};
    return rerun;
}

Rerun *rerun_open(Recording *recording, const Content *content, Error *error)
{
    History history;
    Error why;
    if (verify_history(recording, content, &history, &why) != VERDICT_SAME) {
        error_set(error, "this run cannot be reviewed: %s", why.text);
        return NULL;
    }
    return rerun_new(history.start, history.commands, history.count);
}

void rerun_free(Rerun *rerun)
{
    if (rerun) {
        for (int i = 0; i < MILESTONES; i++) {
            game_free(rerun->milestones[i]);
        }
        game_free(rerun->game);
        free(rerun->commands);
        free(rerun);
    }
}

const Game *rerun_game_at(Rerun *rerun, int step)
{
    step = int_clamp(step, 0, rerun->count);
    int nearest = step / rerun->spacing;
    while (!rerun->milestones[nearest]) {
        nearest--;
    }
    if (rerun->strayed || rerun->step > step || rerun->step < nearest * rerun->spacing) {
        game_free(rerun->game);
        rerun->game = game_copy(rerun->milestones[nearest]);
        rerun->step = nearest * rerun->spacing;
        rerun->strayed = false;
    }
    while (rerun->step < step) {
        game_play(rerun->game, rerun->commands[rerun->step++]);
        Game **milestone = &rerun->milestones[rerun->step / rerun->spacing];
        if (!*milestone) {
            *milestone = game_copy(rerun->game);
        }
    }
    return rerun->game;
}

static const View *go_to(void *context, int step)
{
    return &rerun_game_at(context, step)->view;
}

static const View *stray(void *context, Command command)
{
    Rerun *rerun = context;
    rerun->strayed = true;
    return game_play(rerun->game, command) == REFUSAL_NONE ? &rerun->game->view : NULL;
}

ReviewSource rerun_source(Rerun *rerun)
{
    return (ReviewSource){rerun->count, rerun->commands, rerun, go_to, stray};
}
