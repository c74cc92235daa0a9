/* Watching a recording, or a game that is being played. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_VIEWER_H
#define HEXBARROW_UI_SCREENS_LOBBY_VIEWER_H

#include "ui/request.h"
#include "view/preview.h"
#include "view/view.h"

/* One frame of a Replay. It need last only until the next is asked for. */
typedef struct {
    const View *view;
    const Compass *compass; /* may be NULL */
    const char *remark;     /* that the recording is damaged here, or was rewound; or NULL */
} ReplayFrame;

/* A recording, of at least one frame. Each function is given `source`. */
typedef struct {
    void *source;
    int (*count)(void *source);
    ReplayFrame (*frame)(void *source, int index);
    int (*find_turn)(void *source, int turn); /* the first frame at or past it, else the last */
    int (*find_depth)(void *source, int depth);
    const char *name; /* of the player */
    int first;        /* the frame to start from */
    bool live;        /* it is still being played: keep up with its last frame */
} Replay;

/* It takes the place of one that is open, and is used until REQUEST_CLOSE_REPLAY, REQUEST_QUIT or
 * ui_free(). */
void ui_show_replay(Ui *ui, const Replay *replay);

/* Says that a live Replay has new frames, or that its player has left. */
void ui_replay_changed(Ui *ui, bool live);

#endif
