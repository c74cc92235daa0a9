/* The one table of what keys do. Play, the help screen, the menu and config.ini all read it, and a
 * test holds the manual to it. */
#ifndef HEXBARROW_CONFIG_KEYMAP_H
#define HEXBARROW_CONFIG_KEYMAP_H

#include "base/buffer.h"
#include "config/key.h"

/* The eight ways that keys point on the screen, clockwise. */
typedef enum {
    HEADING_UP,
    HEADING_UP_RIGHT,
    HEADING_RIGHT,
    HEADING_DOWN_RIGHT,
    HEADING_DOWN,
    HEADING_DOWN_LEFT,
    HEADING_LEFT,
    HEADING_UP_LEFT,
    HEADING_COUNT,
} Heading;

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
    VERB_SCAN,
    VERB_SURVEY,
    VERB_WAYS,
    VERB_OVERVIEW,
    VERB_MESSAGES,
    VERB_CHARACTER,
    VERB_CODEX,
    VERB_ZOOM_IN,
    VERB_ZOOM_OUT,
    VERB_VIEW,
    VERB_NEW_RUN,
    VERB_SAVED_RUNS,
    VERB_PAST_RUNS,
    VERB_SCORES,
    VERB_WATCH,
    VERB_LESSON,
    VERB_PUZZLES,
    VERB_OPTIONS,
    VERB_KEYS,
    VERB_SSH_KEYS,
    VERB_HELP,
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

extern const char *const PRESET_NAMES[PRESET_COUNT];

enum {
    VERB_MAX_KEYS = 8,
    VERB_MAX_OWN_KEYS = 6, /* a step keeps its arrow and its digit besides */
    NO_KEY = 0,
};

/* It may have gaps, so that the keys of one pad are at the same place for every step. */
typedef struct {
    uint32_t codes[VERB_MAX_KEYS];
} KeyList;

typedef enum {
    TOPIC_STEPS,
    TOPIC_ACTING,
    TOPIC_GOING,
    TOPIC_KNOWING,
    TOPIC_GAME,
} Topic;

typedef struct {
    const char *name;  /* in config.ini; permanent */
    const char *label; /* in the menu and the help */
    Topic topic;
    uint32_t keys[3]; /* its own in every preset that does not need them for steps */
} VerbInfo;

const VerbInfo *verb_info(Verb verb);

static inline bool verb_is_step(Verb verb)
{
    return (int)verb < HEADING_COUNT;
}

/* What the player has chosen. Zeroed, it is the default keys. */
typedef struct {
    Preset preset;
    bool rebound[VERB_COUNT];
    KeyList own[VERB_COUNT]; /* of a rebound verb; no key is in two of these */
} KeyChoices;

/* The keys in force. No key has two verbs. */
typedef struct {
    KeyList keys[VERB_COUNT];
} Keymap;

/* The player's own bindings win over the preset's, which may have others for the honeycomb. */
Keymap keymap_make(const KeyChoices *choices, bool honeycomb);

/* Makes a key a verb's own, in place of its others. A verb that had it is left with the rest of its
 * keys, so that nothing clashes. NO_KEY gives the verb the preset's keys again. */
void keymap_rebind(KeyChoices *choices, Verb verb, uint32_t code);

/* Whether it is one that the terminal or every screen needs. */
bool key_is_reserved(uint32_t code, Verb verb);

/* Appends their names, between blanks. */
void keymap_spell(const KeyList *keys, Buffer *out);

/* What a key means. */
typedef struct {
    Key key;
    Verb verb;
    bool running;   /* it is a shifted step */
    int pad;        /* its place in the verb's KeyList */
    uint32_t typed; /* for text, since `key` has a Cyrillic or Greek letter as a Latin one */
} Input;

Input keymap_read(const Keymap *keymap, Key key);

/* Esc, the right button, or whatever else opens the menu. */
bool input_cancels(Input input);

/* 1 for Tab, -1 for Shift-Tab, else 0. */
int input_cycle(Input input);

/* 1 if it points that way, -1 if it points the opposite way, else 0. The arrows always count. */
int input_along(Input input, Heading heading);

/* The verb's key at place `pad`, else its first, else NO_KEY. */
uint32_t keymap_key(const Keymap *keymap, Verb verb, int pad);

#endif
