/* The inside of the Ui, for the files that make its screens.
 *
 * Screens are stacked, and keys go to the top one. Each has a Mode, which says what it shows and
 * what keys do there: ui/screens/modes.h lists them. */
#ifndef HEXBARROW_UI_STATE_H
#define HEXBARROW_UI_STATE_H

#include "config/keyname.h"
#include "pilot/autopilot.h"
#include "preview/previewer.h"
#include "ui/hud/panel.h"
#include "ui/hud/regions.h"
#include "ui/input/guard.h"
#include "ui/ui.h"

typedef struct Mode Mode;

typedef struct {
    const Mode *mode;
    Bookmark mark;
    Verb verb;       /* that opened it, and so closes it; or VERB_NONE */
    Command command; /* that it is putting together */
    Hex cursor;
    Heading heading; /* that has two steps to pick from */
    DefKind kind;    /* with `def`, what a page is about */
    DefId def;
} Screen;

/* The main screen, with room for what its Hud points to. */
typedef struct {
    Hud hud;
    Buffer note, prompt;
    KeyHint hints[10];
    KeyName hint_keys[10];
    KeyName compass_keys[DIRECTION_COUNT + 1];
    Aim aim;
    HexList route;
    bool whole_level;
} Stage;

/* A mode is either on the map, and has `show`, or a panel, and has `fill`. */
struct Mode {
    void (*show)(Ui *ui, const Screen *screen, Stage *stage);
    void (*fill)(Ui *ui, const Screen *screen, Panel *panel);

    /* Has the first say on each key. False leaves it to the panel, or to mean nothing. */
    bool (*press)(Ui *ui, Screen *screen, Input input);

    /* For the value of a panel's selected row: fills the detail, and acts on Enter. */
    void (*describe)(Ui *ui, const Screen *screen, int value, Sheet *detail);
    void (*pick)(Ui *ui, Screen *screen, int value);

    /* In place of closing, on Esc. */
    void (*cancel)(Ui *ui);

    /* For a mode that moves by itself: how long until it does, or UI_NO_WAKE, and the move. */
    int (*delay)(const Ui *ui);
    void (*wake)(Ui *ui);
};

enum {
    SCREEN_MAX = 8,
    ENTRY_SIZE = 128,
    NO_TIP = -1,
};

typedef struct {
    Replay replay;
    int frame;
    int speed;
    bool playing;
    bool behind; /* the spectator has gone back, and is not to be dragged along */
    char name[ENTRY_SIZE];
    Camera run_camera; /* put back afterwards */
} Viewer;

struct Ui {
    Settings settings;
    unsigned offers;
    Keymap keymap;
    int pad; /* that the player last stepped with */

    Rect window;
    Abilities abilities;
    Display display;
    int flash_frame;

    int depth;
    Screen screens[SCREEN_MAX];
    Request request;
    Chores chores;
    Buffer note; /* lasts until the next key */
    Tone note_tone;
    char entry[ENTRY_SIZE]; /* what is being typed */
    uint32_t last_key;
    Guard guard;
    Key next_key; /* that came behind one which the guard had kept back; or NO_KEY */

    const View *view; /* of the run; NULL if there is none */
    Previewer *previewer;
    Autopilot *pilot;
    Compass compass;
    bool foreseen, compass_known; /* for the present view */
    struct {
        int life, offer_count, foe_count;
        ActorId foes[HEX_LIST_MAX];
    } before; /* the last command */
    ActorId last_target;
    DefId last_shot;

    uint32_t tips_seen;
    int tip;
    bool has_explored; /* and so needs no hint about it */

    /* What the caller has handed in. */
    Buffer epilogue, name_problem;
    Question question;
    Buffer complaints;
    int first_message; /* how many the run had when it was put on show: complaints come next */
    Arena question_arena, score_arena, live_arena;
    ScoreBoard scores;
    LiveRow *live_games;
    int live_count;
    Viewer viewer;
};

/* Opens a screen over the others, and returns it to be filled in. */
Screen *ui_open(Ui *ui, const Mode *mode);
void ui_close(Ui *ui);

/* Closes all but the bottom screen. */
void ui_close_all(Ui *ui);

/* NULL if none is open. */
Screen *ui_top(Ui *ui);
bool ui_is_in(const Ui *ui, const Mode *mode);

/* Says something in the message area, or at the foot of a panel, until the next key. */
void ui_say(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* Forgets what has been typed ahead. */
void ui_drop_keys(Ui *ui);

/* The same, and ignores the latest key for as long as it is held down. */
void ui_guard(Ui *ui);

/* Puts a change of settings into force, and has it saved. */
void ui_change_settings(Ui *ui, const Settings *settings);

/* The name of a verb's key; for one that has none, the menu's. */
KeyName ui_key_name(const Ui *ui, Verb verb);

/* The view that is on show: a replay's, else the run's. */
const View *ui_shown_view(const Ui *ui);

/* Adds to or rubs out `ui->entry`, up to `longest` characters. False for any other key. */
bool ui_type(Ui *ui, uint32_t code, int longest);

/* In ui/stage.c. Draws the highest screen that is on the map, and over it the top panel. */
void stage_draw(Ui *ui, Canvas *canvas);

/* The panel of the top screen, which is the caller's to free. */
Panel stage_panel(Ui *ui);

/* The key whose hint is shown at a cell, so that hints serve as buttons; or NO_KEY. */
uint32_t stage_hinted_key(Ui *ui, Point cell);

/* Each adds a hint to the bottom line; the second only if the verb has a key. */
void stage_hint(Stage *stage, const char *key, const char *label);
void stage_verb(Stage *stage, const Ui *ui, Verb verb, const char *label);

/* The same for a panel. */
void stage_panel_verb(Panel *panel, const Ui *ui, Verb verb, const char *label);

/* In ui/turn.c: the run, a command at a time. */

/* Ready for the present view. */
Previewer *ui_previewer(Ui *ui);

/* Goes back to the map and plays a command, asking first if it would be regretted. */
void ui_play(Ui *ui, Command command);

/* Goes back to the map and sets off. */
void ui_set_off(Ui *ui, Errand errand);

/* Starts the flashes of the turn on show, if it has any and they are wanted. */
void ui_animate(Ui *ui);

bool ui_run_is_over(const Ui *ui);
bool ui_life_is_low(const View *view);

/* In ui/verbs.c. Does what a verb does on the map. */
void ui_do(Ui *ui, Verb verb);

/* Whether it can be done now. */
bool ui_offers(const Ui *ui, Verb verb);

#endif
