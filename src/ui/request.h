/* What the interface asks of the program that runs it. */
#ifndef HEXBARROW_UI_REQUEST_H
#define HEXBARROW_UI_REQUEST_H

#include "content/content.h"
#include "model/command.h"
#include "view/score.h"

typedef struct Ui Ui;

typedef enum {
    REQUEST_NONE,
    REQUEST_PLAY,       /* `command`: answer with ui_played() or ui_refused() */
    REQUEST_QUIT,       /* save and exit; also when the last screen closes with no run under it */
    REQUEST_NEW_RUN,    /* `kit`, `daily`, `rank`, `short_run`: answer with ui_begin() */
    REQUEST_PRACTICE,   /* `content`, `plan`, `kit`: the same. The run stays as it is */
    REQUEST_TITLE,      /* practice is over: ui_begin() for a run under way, else ui_show_title() */
    REQUEST_SAVED_RUNS, /* answer with ui_ask() */
    REQUEST_LAST_TURNS, /* answer with ui_show_replay(), or ui_notice() if that cannot be */
    REQUEST_SCORES,     /* answer with ui_show_board() */
    REQUEST_BOARD,      /* the same, for a `tab`, and `row` for its page */
    REQUEST_PAST_RUNS,  /* the same for the player's own */
    REQUEST_MORGUE,     /* `score`: answer with ui_show_morgue() */
    REQUEST_RECORDING,  /* `score`: answer with ui_show_replay() */
    REQUEST_KEYS,       /* the SSH keys of a visitor: answer with ui_ask() */
    REQUEST_LIVE_GAMES, /* answer with ui_show_live_games() */
    REQUEST_WATCH,      /* `row` of those games: answer with ui_show_replay() */
    REQUEST_CLOSE_REPLAY, /* the Replay is no longer used */
    REQUEST_REVIEW,       /* `score`, or NULL for the open run: answer with ui_show_review() */
    REQUEST_REVIEW_AGAIN, /* `row` is a moment of the latest review: the same */
    REQUEST_RETRY,        /* `row` again: answer with ui_expect_retry() and ui_begin() */
    REQUEST_PUZZLES,      /* `row` to select, or -1: answer with ui_show_puzzles() */
    REQUEST_PUZZLE,       /* `row` to play: answer with ui_expect_puzzle() and ui_begin() */
    REQUEST_REWIND,       /* to after `row` acts of that puzzle: the same */
    REQUEST_HINT,         /* the same */
    REQUEST_ANSWER,       /* `row`, to ui_ask() */
    REQUEST_NAME,         /* `name`, to ui_ask_name(): ask again if it will not do */
} RequestKind;

typedef struct {
    RequestKind kind;
    Command command;
    DefId kit;
    bool daily, short_run;
    int rank;
    const Content *content; /* of the plan and the kit; it lasts as long as the Ui */
    const Plan *plan;       /* lasts until the next key or wake */
    int tab, row;
    const Score *score; /* lasts until the next key */
    const char *name;   /* lasts until the next key */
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
} AfterDraw;

/* What the program can do for the player, and so what the menus offer. */
typedef enum {
    FEATURE_SCORES = 1 << 0,
    FEATURE_WATCHING = 1 << 1,
    FEATURE_LAST_TURNS = 1 << 2,
    FEATURE_NEW_RUN = 1 << 3,
    FEATURE_KEYS = 1 << 4,
} Feature;

#endif
