/* The whole interface, as the program sees it: keys go in, requests come out, and it draws on a
 * canvas. It has no files, clock or terminal of its own.
 *
 *     for (;;) {
 *         Chores chores = ui_draw(ui, &canvas);
 *         ...show the canvas, do the chores, and wait for a key or for chores.wake_ms...
 *         Request request = pressed ? ui_key(ui, key) : ui_wake(ui);
 *         ...carry it out, and answer as its kind says...
 *     }
 *
 * Text and rows that are handed in are copied. */
#ifndef HEXBARROW_UI_UI_H
#define HEXBARROW_UI_UI_H

#include "base/buffer.h"
#include "config/key.h"
#include "config/settings.h"
#include "format/lines.h"
#include "ui/draw/canvas.h"
#include "view/preview.h"
#include "view/view.h"

typedef struct Ui Ui;

typedef enum {
    REQUEST_NONE,
    REQUEST_PLAY,         /* `command`: answer with ui_played() or ui_refused() */
    REQUEST_QUIT,         /* save and exit; also when the last screen closes with no run under it */
    REQUEST_NEW_RUN,      /* `kit`, `daily`: answer with ui_begin() */
    REQUEST_SAVED_RUNS,   /* answer with ui_ask() */
    REQUEST_LAST_TURNS,   /* answer with ui_show_replay(), or ui_notice() if that cannot be */
    REQUEST_SCORES,       /* answer with ui_show_scores() */
    REQUEST_LIVE_GAMES,   /* answer with ui_show_live_games() */
    REQUEST_WATCH,        /* `row` of those games: answer with ui_show_replay() */
    REQUEST_CLOSE_REPLAY, /* the Replay is no longer used */
    REQUEST_ANSWER,       /* `row`, to ui_ask() */
    REQUEST_NAME,         /* `name`, to ui_ask_name(): ask again if it will not do */
} RequestKind;

typedef struct {
    RequestKind kind;
    Command command;
    DefId kit;
    bool daily;
    int row;
    const char *name; /* lasts until the next key */
} Request;

enum {
    UI_NO_WAKE = -1,
    UI_NO_ANSWER = -1,
};

/* What to do once a canvas has been shown. Each flag is raised once. */
typedef struct {
    bool drop_keys;     /* forget what has been typed ahead */
    bool save_settings; /* ui_settings() has changed, perhaps its `mouse` */
    bool save_hints;    /* ui_write_hints() has more to say */
    bool wake_first;    /* call ui_wake() at once, even if a key is waiting */
    int wake_ms;        /* call ui_wake() if no key comes in this time; or UI_NO_WAKE */
} Chores;

/* What the menu may offer. */
typedef enum {
    OFFER_SCORES = 1 << 0,
    OFFER_WATCHING = 1 << 1,
    OFFER_LAST_TURNS = 1 << 2,
    OFFER_NEW_RUN = 1 << 3,
} Offer;

/* `offers` is a set of Offers. Call ui_resize() before anything else. */
Ui *ui_new(const Settings *settings, unsigned offers);
void ui_free(Ui *ui);

/* At the start, and for each KEYCODE_RESIZE. The first call settles "view = auto". */
void ui_resize(Ui *ui, int columns, int rows, Abilities abilities);

Request ui_key(Ui *ui, Key key);
Request ui_wake(Ui *ui);

/* Resets the canvas to the window's size, and draws. */
Chores ui_draw(Ui *ui, Canvas *canvas);

const Settings *ui_settings(const Ui *ui);

/* Which first-run hints have been shown, as the text of a small file. Reading never fails. */
void ui_read_hints(Ui *ui, Source source);
void ui_write_hints(const Ui *ui, Buffer *out);

/* Opens on the map of a run, new or resumed, closing all else. The view is read in place, and must
 * last for as long as the Ui is given keys or drawn. */
void ui_begin(Ui *ui, const View *view);

/* The view has changed; or it has not, and why. */
void ui_played(Ui *ui);
void ui_refused(Ui *ui, Refusal refusal);

/* The compass of the present view, for the recording. NULL in the midst of travel. */
const Compass *ui_compass(Ui *ui);

/* Adds lines to the message area, unless they are there already. They stay until the next key. */
void ui_notice(Ui *ui, Tone tone, const char *text);

/* A notice of mistakes in the settings, which also stays among the past messages. It is no part of
 * the run, so it is neither saved nor shown to spectators. */
void ui_complain(Ui *ui, const char *text);

/* Lines for the last screen of a run that is over: first its score, then where its files are. */
void ui_set_epilogue(Ui *ui, const char *text);

/* Each of the rest opens a screen, with or without a run under it. */

typedef struct {
    const char *title, *text;
    int count;
    const char *const *choices; /* an Enter too many picks the first, so that must do no harm */
} Question;

/* The answer is the number of a choice, or UI_NO_ANSWER for Esc. */
void ui_ask(Ui *ui, const Question *question);

/* Asks a visitor for a display name. `problem` says what was wrong with the last, or is NULL.
 * Esc gives REQUEST_QUIT. */
void ui_ask_name(Ui *ui, const char *problem);

typedef struct {
    const char *name, *kit;
    const char *fate;  /* "killed by bone archer" */
    const char *marks; /* "seeded", or "" */
    const char *date;  /* "2026-12-25" */
    int points, depth, turns;
    bool own;
} ScoreRow;

typedef struct {
    const ScoreRow *best, *history;
    int best_count, history_count;
    int own_runs, own_wins;
} ScoreBoard;

void ui_show_scores(Ui *ui, const ScoreBoard *board);

typedef struct {
    const char *name;
    int depth, turn;
    int idle; /* seconds */
} LiveRow;

/* If the list is already open, it is brought up to date. */
void ui_show_live_games(Ui *ui, const LiveRow rows[], int count);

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

/* The Replay is used until REQUEST_CLOSE_REPLAY, REQUEST_QUIT or ui_free(). */
void ui_show_replay(Ui *ui, const Replay *replay);

/* Says that a live Replay has new frames, or that its player has left. */
void ui_replay_changed(Ui *ui, bool live);

#endif
