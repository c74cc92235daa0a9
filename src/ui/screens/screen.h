/* What a screen is, and what all screens share. They are stacked, and keys go to the top one.
 *
 * A screen is one file. It has a ScreenType, a struct for its own state if it needs any, and a
 * function that opens it, which a row of verbs.h gives to a key and to the menu. */
#ifndef HEXBARROW_UI_SCREENS_SCREEN_H
#define HEXBARROW_UI_SCREENS_SCREEN_H

#include "config/settings.h"
#include "pilot/autopilot.h"
#include "preview/previewer.h"
#include "ui/hud/main_screen.h"
#include "ui/hud/recap.h"
#include "ui/hud/regions.h"
#include "ui/hud/widgets/panel.h"
#include "ui/input/guard.h"
#include "ui/request.h"
#include "view/profile.h"

typedef struct Screen Screen;

/* It has `show`, `fill` or `draw`; or the last two, for a panel on a ground of its own. All else
 * may be left out. */
typedef struct {
    size_t state_size;

    void (*show)(Ui *ui, const Screen *screen, Hud *hud);       /* it is on the map */
    void (*fill)(Ui *ui, const Screen *screen, Panel *panel);   /* it is a panel over the others */
    void (*draw)(Ui *ui, const Screen *screen, Canvas *canvas); /* it has the whole window */

    /* Has the first say on each key. False leaves it to the panel, or to mean nothing. */
    bool (*press)(Ui *ui, Screen *screen, Input input);

    /* For the value of a panel's selected row: fills the detail, and acts on Enter. */
    void (*describe)(Ui *ui, const Screen *screen, int value, Sheet *detail);
    void (*pick)(Ui *ui, Screen *screen, int value);

    /* In place of closing, on Esc. */
    void (*cancel)(Ui *ui, Screen *screen);

    /* For one that moves by itself: how long until it does, or UI_NO_WAKE, and the move. */
    int (*delay)(const Ui *ui, const Screen *screen);
    void (*wake)(Ui *ui, Screen *screen);

    /* For one that shows another view than the run's, as do those that are opened over it. */
    const View *(*view)(const Screen *screen);
} ScreenType;

/* Once closed, it lasts until the next key or wake. */
struct Screen {
    const ScreenType *type;
    Screen *under;
    void *state; /* `state_size` bytes, zeroed at first */
    Arena arena; /* for what the state points to */
    Verb verb;   /* that opened it, and so closes it; or VERB_NONE */
    Bookmark mark;
};

/* What watches over a game of practice, such as a room of the lesson. Each part may be left out. */
typedef struct {
    void (*show)(Ui *ui, int number, Hud *hud);     /* its note and hints, on the main screen */
    bool (*press)(Ui *ui, int number, Input input); /* has the first say on that screen's keys */
    bool (*played)(Ui *ui, int number);             /* after a turn: true if it has taken over */
    int number;                                     /* which of its games this is */
    const void *subject;                            /* what else it needs to know of the game */
} Coach;

/* The run that is being played. */
typedef struct {
    const View *view; /* NULL if there is none */
    Previewer *previewer;
    Autopilot *pilot;
    Compass compass;
    bool previewer_ready, compass_known; /* for the present view */
    int first_message;                   /* how many it had when it was put on show */
    ActorId last_target;
    DefId last_shot;
    bool asks_what_to_throw, asks_what_to_fire;
    Buffer epilogue;
    Graves graves;
    Coach coach;
    Banner banner; /* until the next key */
    int lands_announced;
    bool keeper_announced;
    Recap recap;
    bool in_danger; /* the player was hurt or aimed at in the last turn */
} Play;

typedef struct {
    uint32_t seen;     /* a bit for each */
    uint32_t current;  /* the bit of this turn's, or 0 */
    bool has_explored; /* and so needs no hint about it */
} TipState;

struct Ui {
    Settings settings;
    unsigned features;
    Keymap keymap;
    int pad; /* that the player last stepped with */

    Rect window;
    Abilities abilities;
    Display display;
    ViewChoice zoom; /* to go back to from the honeycomb */
    int frame;       /* of the turn that is being played; or 0 */
    BareMap map;     /* as last drawn */

    Screen *top, *closed;
    Request request;
    AfterDraw after_draw;
    Hints hints; /* as last drawn */
    Buffer note; /* lasts until the next key */
    Tone note_tone;
    Buffer complaints;

    uint32_t last_key;
    Guard guard;
    Key next_key; /* that came behind one which the guard had kept back; or NO_KEY */

    const Content *content; /* NULL for one who only watches */
    Profile *profile;
    Profile no_profile;      /* stands in until one is given */
    Coach next_coach;        /* of the practice that has been asked for */
    Content *lesson_content; /* loaded when it is first wanted */
    Play play;
    TipState tips;
};

/* Opens a screen over the others, and returns it to be filled in. */
Screen *ui_open(Ui *ui, const ScreenType *type);
void ui_close(Ui *ui);

/* Closes all but the bottom screen. */
void ui_close_all(Ui *ui);

/* A `show` for a screen that leaves the one under it as it is. */
void ui_show_under(Ui *ui, const Screen *screen, Hud *hud);

/* The highest open screen of a type, or NULL. */
Screen *ui_find(const Ui *ui, const ScreenType *type);

/* The view that is on show: a replay's, else the run's. */
const View *ui_shown_view(const Ui *ui);

/* That of the game that is open, which for the lesson is not the one that a new run would have. */
const Content *ui_content(const Ui *ui);

/* True also if there is no run. */
bool ui_run_is_over(const Ui *ui);

bool ui_animates(const Ui *ui);

/* Starts playing the turn on show, if there is anything to see and it is wanted. */
void ui_animate(Ui *ui);

/* Forgets what has been typed ahead. */
void ui_drop_keys(Ui *ui);

/* The same, and ignores the latest key for as long as it is held down. */
void ui_guard(Ui *ui);

/* Ignores the latest key if it is being held down. Pressed again, it counts. */
void ui_stop_held_key(Ui *ui);

/* Asks for a game of practice, which will take the place of all that is open. */
void ui_practise(Ui *ui, const Content *content, const Plan *plan, DefId kit, Coach coach);

/* Puts the settings and the terminal's abilities into force. */
void ui_apply_settings(Ui *ui);

/* The same for a change of settings, which is then saved. */
void ui_change_settings(Ui *ui, const Settings *settings);

/* The verb that steps that way in the present layout. */
Verb ui_step_verb(const Ui *ui, Direction direction);

/* The key of a step or a wait on the pad that the player last used, if that has a character for
 * it; else the verb's first. */
uint32_t ui_pad_key(const Ui *ui, Verb verb);

/* The name of a verb's key; for one that has none, the menu's. A step's is on that pad. */
KeyName ui_key_name(const Ui *ui, Verb verb);

/* Adds a hint for a verb, if it has a key. */
void ui_hint(const Ui *ui, Hints *hints, Verb verb, const char *label);

#endif
