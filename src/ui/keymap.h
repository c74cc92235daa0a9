/* The one table of what keys do. Play, the help screen, the menu and config.ini all read it, and a
 * test holds the manual to it. */
#ifndef HEXBARROW_UI_KEYMAP_H
#define HEXBARROW_UI_KEYMAP_H

#include "ui/key.h"
#include "ui/layout.h"

/* What a key can be bound to. The first HEADING_COUNT are the steps, by Heading. */
typedef enum {
    VERB_WAIT = HEADING_COUNT,
    VERB_TAKE,
    VERB_INVENTORY,
    VERB_FIRE,
    VERB_THROW,
    VERB_PUSH,
    VERB_EXPLORE,
    VERB_DESCEND,
    VERB_TRAVEL,
    VERB_RUN,
    VERB_LOOK,
    VERB_SURVEY,
    VERB_OVERVIEW,
    VERB_MESSAGES,
    VERB_CHARACTER,
    VERB_CODEX,
    VERB_VIEW,
    VERB_OPTIONS,
    VERB_HELP,
    VERB_SCORES,
    VERB_WATCH,
    VERB_NEW_RUN,
    VERB_GIVE_UP,
    VERB_QUIT,
    VERB_MENU,
    VERB_COUNT,
    VERB_NONE = VERB_COUNT,
} Verb;

typedef enum {
    PRESET_QWERTY,
    PRESET_AZERTY,
    PRESET_QWERTZ,
    PRESET_DVORAK,
    PRESET_COLEMAK,
    PRESET_STAGGERED,
    PRESET_COUNT,
} Preset;

enum {
    VERB_MAX_KEYS = 8,
    KEY_NAME_SIZE = 16,
};

typedef struct {
    int count;
    uint32_t codes[VERB_MAX_KEYS];
} KeyList;

/* What the player has chosen. Zeroed, it is the default keys. */
typedef struct {
    Preset preset;
    bool rebound[VERB_COUNT];
    KeyList own[VERB_COUNT]; /* of a rebound verb */
} KeyChoices;

#endif
