/* What each verb does, whether it came from a key, from the menu or from another screen. */
#ifndef HEXBARROW_UI_SCREENS_VERBS_H
#define HEXBARROW_UI_SCREENS_VERBS_H

#include "config/keymap.h"
#include "ui/request.h"

/* The verb, the function of a screen's file that does it, and what and which Features it needs. */
#define VERB_FUNCTIONS(ROW)                                         \
    ROW(VERB_WAIT, walk_wait, NEEDS_PLAY, 0)                        \
    ROW(VERB_TAKE, shrine_open_or_take, NEEDS_PLAY, 0)              \
    ROW(VERB_INVENTORY, inventory_open, NEEDS_RUN, 0)               \
    ROW(VERB_FIRE, inventory_fire, NEEDS_PLAY, 0)                   \
    ROW(VERB_THROW, inventory_throw, NEEDS_PLAY, 0)                 \
    ROW(VERB_PUSH, step_ask_push, NEEDS_PLAY, 0)                    \
    ROW(VERB_EXPLORE, walk_explore, NEEDS_PLAY, 0)                  \
    ROW(VERB_DESCEND, ways_descend, NEEDS_PLAY, 0)                  \
    ROW(VERB_TRAVEL, travel_open, NEEDS_PLAY, 0)                    \
    ROW(VERB_RUN, step_ask_run, NEEDS_PLAY, 0)                      \
    ROW(VERB_LOOK, look_open, NEEDS_RUN, 0)                         \
    ROW(VERB_SCAN, look_at_nearest, NEEDS_RUN, 0)                   \
    ROW(VERB_SURVEY, survey_open, NEEDS_RUN, 0)                     \
    ROW(VERB_WAYS, ways_open, NEEDS_PLAY, 0)                        \
    ROW(VERB_OVERVIEW, travel_open_overview, NEEDS_RUN, 0)          \
    ROW(VERB_MESSAGES, history_open, NEEDS_RUN, 0)                  \
    ROW(VERB_CHARACTER, character_open, NEEDS_RUN, 0)               \
    ROW(VERB_CODEX, codex_open, NEEDS_NOTHING, 0)                   \
    ROW(VERB_ZOOM_IN, zoom_in, NEEDS_NOTHING, 0)                    \
    ROW(VERB_ZOOM_OUT, zoom_out, NEEDS_NOTHING, 0)                  \
    ROW(VERB_VIEW, zoom_switch_view, NEEDS_NOTHING, 0)              \
    ROW(VERB_OPTIONS, options_open, NEEDS_NOTHING, 0)               \
    ROW(VERB_HELP, help_open, NEEDS_NOTHING, 0)                     \
    ROW(VERB_NEW_RUN, kits_open, NEEDS_NOTHING, FEATURE_NEW_RUN)    \
    ROW(VERB_KEYS, keys_open, NEEDS_NOTHING, 0)                     \
    ROW(VERB_LESSON, lesson_open, NEEDS_NOTHING, FEATURE_NEW_RUN)   \
    ROW(VERB_PUZZLES, puzzles_open, NEEDS_NOTHING, FEATURE_NEW_RUN) \
    ROW(VERB_GIVE_UP, menu_give_up, NEEDS_PLAY, 0)                  \
    ROW(VERB_MENU, menu_open, NEEDS_NOTHING, 0)

#define AS_PROTOTYPE(verb, function, needs, features) void function(Ui *ui);
VERB_FUNCTIONS(AS_PROTOTYPE)
#undef AS_PROTOTYPE

/* Whether it can be done now. */
bool ui_can(const Ui *ui, Verb verb);

/* Does it, or says why not. The same verb closes a screen that it has opened. */
void ui_do(Ui *ui, Verb verb);

#endif
