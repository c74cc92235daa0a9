/* The screens, by the file that makes each, with the functions that open those that need more than
 * ui_open(). A screen that only one other leads to is private to that one's file. */
#ifndef HEXBARROW_UI_SCREENS_MODES_H
#define HEXBARROW_UI_SCREENS_MODES_H

#include "ui/state.h"

/* On the map. */
extern const Mode MODE_WALK;     /* walk.c: the main screen */
extern const Mode MODE_JOURNEY;  /* turn.c: exploring, running or travelling */
extern const Mode MODE_FATAL;    /* turn.c: asks before a known death */
extern const Mode MODE_FORSAKE;  /* turn.c: asks before a boon is left behind */
extern const Mode MODE_FORK;     /* way.c: which of two steps? */
extern const Mode MODE_PUSH;     /* way.c */
extern const Mode MODE_RUN;      /* way.c: which way? */
extern const Mode MODE_LOOK;     /* look.c */
extern const Mode MODE_AIM;      /* aim.c */
extern const Mode MODE_TRAVEL;   /* travel.c */
extern const Mode MODE_OVERVIEW; /* travel.c */
extern const Mode MODE_VIEWER;   /* viewer.c: a recording, or a live game */

/* Panels. */
extern const Mode MODE_INVENTORY;  /* inventory.c */
extern const Mode MODE_ARMS;       /* inventory.c: what to throw or fire */
extern const Mode MODE_SURVEY;     /* look.c: all that is in sight, in sentences */
extern const Mode MODE_CODEX;      /* codex.c */
extern const Mode MODE_PAGE;       /* codex.c: one of its entries */
extern const Mode MODE_CHARACTER;  /* codex.c */
extern const Mode MODE_MENU;       /* menu.c */
extern const Mode MODE_OPTIONS;    /* menu.c */
extern const Mode MODE_MESSAGES;   /* menu.c */
extern const Mode MODE_HELP;       /* help.c */
extern const Mode MODE_SHRINE;     /* fate.c */
extern const Mode MODE_KITS;       /* fate.c */
extern const Mode MODE_GIVE_UP;    /* fate.c */
extern const Mode MODE_ENDING;     /* fate.c */
extern const Mode MODE_SCORES;     /* lobby.c */
extern const Mode MODE_LIVE_GAMES; /* lobby.c */
extern const Mode MODE_QUESTION;   /* lobby.c */
extern const Mode MODE_NAME;       /* lobby.c */

/* Steps or pushes the way that a key points, or asks which of two ways is meant. */
void way_go(Ui *ui, CommandKind kind, Input input);
void way_run(Ui *ui, Heading heading);

/* COMMAND_THROW or COMMAND_FIRE: with one item, or with whichever the player picks. */
void aim_open(Ui *ui, CommandKind kind, int slot);
void arms_open(Ui *ui, CommandKind kind);

/* What an item of the pack does when thrown or fired; NULL if it cannot be. */
const Action *arms_action(const View *view, int slot, CommandKind kind);

void look_open(Ui *ui, Hex at);
void page_open(Ui *ui, DefKind kind, DefId def);

#endif
