#include "config/keymap.h"

#include <string.h>

#include "config/keyname.h"
#include "config/position.h"

static const VerbInfo VERBS[VERB_COUNT] = {
    [HEADING_UP] = {"up", "Up", TOPIC_STEPS, {'8', KEYCODE_UP}},
    [HEADING_UP_RIGHT] = {"up_right", "Up and right", TOPIC_STEPS, {'9', KEYCODE_PAGE_UP}},
    [HEADING_RIGHT] = {"right", "Right", TOPIC_STEPS, {'6', KEYCODE_RIGHT}},
    [HEADING_DOWN_RIGHT] = {"down_right", "Down and right", TOPIC_STEPS, {'3', KEYCODE_PAGE_DOWN}},
    [HEADING_DOWN] = {"down", "Down", TOPIC_STEPS, {'2', KEYCODE_DOWN}},
    [HEADING_DOWN_LEFT] = {"down_left", "Down and left", TOPIC_STEPS, {'1', KEYCODE_END}},
    [HEADING_LEFT] = {"left", "Left", TOPIC_STEPS, {'4', KEYCODE_LEFT}},
    [HEADING_UP_LEFT] = {"up_left", "Up and left", TOPIC_STEPS, {'7', KEYCODE_HOME}},
    [VERB_WAIT] = {"wait", "Wait a turn", TOPIC_ACTING, {'5', KEYCODE_CENTER}},
    [VERB_TAKE] = {"take", "Pick up or swap", TOPIC_ACTING, {'g', ','}},
    [VERB_INVENTORY] = {"inventory", "Your inventory", TOPIC_ACTING, {'i'}},
    [VERB_FIRE] = {"fire", "Fire", TOPIC_ACTING, {'f'}},
    [VERB_THROW] = {"throw", "Throw", TOPIC_ACTING, {'t'}},
    [VERB_PUSH] = {"push", "Push foe or door", TOPIC_ACTING, {'p'}},
    [VERB_EXPLORE] = {"explore", "Explore", TOPIC_GOING, {'o'}},
    [VERB_DESCEND] = {"descend", "Go to a way on", TOPIC_GOING, {'>'}},
    [VERB_TRAVEL] = {"travel", "Travel", TOPIC_GOING, {'_'}},
    [VERB_RUN] = {"run", "Run", TOPIC_GOING, {NO_KEY}},
    [VERB_LOOK] = {"look", "Look", TOPIC_KNOWING, {';'}},
    [VERB_SCAN] = {"next", "Look at next foe", TOPIC_KNOWING, {KEYCODE_TAB}},
    [VERB_SURVEY] = {"list", "List all in sight", TOPIC_KNOWING, {'/'}},
    [VERB_WAYS] = {"ways", "What lies below", TOPIC_KNOWING, {'<'}},
    [VERB_OVERVIEW] = {"map", "Whole level", TOPIC_KNOWING, {'m'}},
    [VERB_MESSAGES] = {"messages", "Past messages", TOPIC_KNOWING, {'M', KEYCODE_CONTROL('P')}},
    [VERB_CHARACTER] = {"character", "You, your boons", TOPIC_KNOWING, {'@'}},
    [VERB_CODEX] = {"codex", "Codex", TOPIC_KNOWING, {'\\'}},
    [VERB_ZOOM_IN] = {"zoom_in", "Zoom in", TOPIC_GAME, {'+'}},
    [VERB_ZOOM_OUT] = {"zoom_out", "Zoom out", TOPIC_GAME, {'-'}},
    [VERB_VIEW] = {"view", "Honeycomb on, off", TOPIC_GAME, {'v'}},
    [VERB_OPTIONS] = {"options", "Options", TOPIC_GAME, {'='}},
    [VERB_HELP] = {"help", "Help", TOPIC_GAME, {'?', KEYCODE_F1}},
    [VERB_KEYS] = {"rebind", "Change keys", TOPIC_GAME, {NO_KEY}},
    [VERB_LESSON] = {"lesson", "The lesson", TOPIC_GAME, {NO_KEY}},
    [VERB_PUZZLES] = {"puzzles", "Puzzles", TOPIC_GAME, {NO_KEY}},
    [VERB_PAST_RUNS] = {"past_runs", "Past runs", TOPIC_GAME, {NO_KEY}},
    [VERB_SSH_KEYS] = {"ssh_keys", "Add an SSH key", TOPIC_GAME, {NO_KEY}},
    [VERB_SCORES] = {"scores", "Scores", TOPIC_GAME, {NO_KEY}},
    [VERB_WATCH] = {"watch", "Watch a live game", TOPIC_GAME, {NO_KEY}},
    [VERB_NEW_RUN] = {"new_run", "New run", TOPIC_GAME, {NO_KEY}},
    [VERB_SAVED_RUNS] = {"saved_runs", "Other saved runs", TOPIC_GAME, {NO_KEY}},
    [VERB_GIVE_UP] = {"give_up", "Give up this run", TOPIC_GAME, {NO_KEY}},
    [VERB_QUIT] = {"quit", "Save and quit", TOPIC_GAME, {'S'}},
    [VERB_MENU] = {"menu", "Menu, or cancel", TOPIC_GAME, {KEYCODE_ESCAPE}},
};

const char *const PRESET_NAMES[PRESET_COUNT] = {"qwerty", "azerty",  "qwertz",
                                                "dvorak", "colemak", "staggered"};

enum {
    PAD_COUNT = 2,
    PAD_SIZE = HEADING_COUNT + 1,
};

/* A pad is a letter for each Heading and then one to wait, with a blank for none. */
typedef struct {
    const char *pads[PAD_COUNT];
    const char *honeycomb_pad; /* in place of the first, in that view */
    struct {
        Verb verb;
        char key;
    } moved[2]; /* new keys for the verbs whose own are in a pad */
} PresetInfo;

static const PresetInfo PRESETS[PRESET_COUNT] = {
    [PRESET_QWERTY] = {.pads = {"kulnjbhy.", "wedcxzaqs"}},
    [PRESET_AZERTY] = {.pads = {"kulnjbhy.", "zedcxwqas"}},
    [PRESET_QWERTZ] = {.pads = {"kulnjbhz.", "wedcxyaqs"}},
    [PRESET_DVORAK] = {.pads = {"tgnbhxdf.", "        s"},
                       .moved = {{VERB_FIRE, 'u'}, {VERB_THROW, 'y'}}},
    [PRESET_COLEMAK] = {.pads = {"eliknbhj.", "        s"}, .moved = {{VERB_INVENTORY, 'u'}}},
    [PRESET_STAGGERED] = {.pads = {" edx zaws", "kulnjbhy."}, .honeycomb_pad = "we dxz as"},
};

const VerbInfo *verb_info(Verb verb)
{
    return &VERBS[verb];
}

static Input find(const Keymap *keymap, uint32_t code)
{
    for (Verb verb = 0; verb < VERB_COUNT && code != NO_KEY; verb++) {
        for (int pad = 0; pad < VERB_MAX_KEYS; pad++) {
            if (keymap->keys[verb].codes[pad] == code) {
                return (Input){.verb = verb, .pad = pad};
            }
        }
    }
    return (Input){.verb = VERB_NONE};
}

/* Whichever verb is given a key first keeps it. */
static void bind(Keymap *keymap, Verb verb, int first_pad, uint32_t code)
{
    if (find(keymap, code).verb != VERB_NONE) {
        return;
    }
    for (int pad = first_pad; pad < VERB_MAX_KEYS; pad++) {
        if (keymap->keys[verb].codes[pad] == NO_KEY) {
            keymap->keys[verb].codes[pad] = code;
            return;
        }
    }
}

static void bind_preset(Keymap *keymap, const KeyChoices *choices, bool honeycomb)
{
    const PresetInfo *preset = &PRESETS[choices->preset];
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        bool turned = pad == 0 && honeycomb && preset->honeycomb_pad;
        const char *letters = turned ? preset->honeycomb_pad : preset->pads[pad];
        for (Verb verb = 0; (int)verb < PAD_SIZE; verb++) {
            if (letters[verb] != ' ' && !choices->rebound[verb]) {
                bind(keymap, verb, pad, (uint32_t)letters[verb]);
            }
        }
    }
    for (int i = 0; i < COUNT_OF(preset->moved); i++) {
        if (!choices->rebound[preset->moved[i].verb]) {
            bind(keymap, preset->moved[i].verb, 0, (uint32_t)preset->moved[i].key);
        }
    }
}

Keymap keymap_make(const KeyChoices *choices, bool honeycomb)
{
    Keymap keymap = {0};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (choices->rebound[verb]) {
            keymap.keys[verb] = choices->own[verb];
        }
    }
    bind_preset(&keymap, choices, honeycomb);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        bool on_pads = (int)verb < PAD_SIZE;
        if (choices->rebound[verb] && !on_pads && verb != VERB_MENU) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(VERBS[verb].keys); i++) {
            bind(&keymap, verb, on_pads ? PAD_COUNT : 0, VERBS[verb].keys[i]);
        }
    }
    return keymap;
}

Input keymap_read(const Keymap *keymap, Key key)
{
    uint32_t typed = key.code;
    if (find(keymap, typed).verb == VERB_NONE) {
        key.code = position_in_qwerty(typed);
    }
    Input input = find(keymap, key.code);
    bool shifted = key.shifted;
    if (input.verb == VERB_NONE && key.code >= 'A' && key.code <= 'Z') {
        Input small = find(keymap, key.code - 'A' + 'a');
        if (verb_is_step(small.verb)) {
            input = small;
            shifted = true;
        }
    }
    input.key = key;
    input.typed = typed;
    input.running = shifted && verb_is_step(input.verb);
    return input;
}

/* Ctrl-C, Ctrl-L and Ctrl-Z are the terminal's; Ctrl-H and Ctrl-J are other keys to it. */
bool key_is_reserved(uint32_t code, Verb verb)
{
    return (code == KEYCODE_ESCAPE && verb != VERB_MENU) || code == KEYCODE_ENTER ||
           (code < ' ' && strchr("CHJLZ", (int)code + '@'));
}

void keymap_rebind(KeyChoices *choices, Verb verb, uint32_t code)
{
    Keymap keymap = keymap_make(choices, false);
    Verb loser = find(&keymap, code).verb;
    if (loser != VERB_NONE && loser != verb) {
        KeyList rest = {0};
        for (int pad = 0, kept = 0; pad < VERB_MAX_KEYS && kept < VERB_MAX_OWN_KEYS; pad++) {
            uint32_t other = keymap.keys[loser].codes[pad];
            rest.codes[kept] = other == code ? NO_KEY : other;
            kept += rest.codes[kept] != NO_KEY;
        }
        choices->rebound[loser] = true;
        choices->own[loser] = rest;
    }
    choices->rebound[verb] = code != NO_KEY;
    choices->own[verb] = (KeyList){{code}};
}

void keymap_spell(const KeyList *keys, Buffer *out)
{
    const char *gap = "";
    for (int pad = 0; pad < VERB_MAX_KEYS; pad++) {
        if (keys->codes[pad] != NO_KEY) {
            buffer_printf(out, "%s%s", gap, keyname_of(keys->codes[pad]).text);
            gap = " ";
        }
    }
}

bool input_cancels(Input input)
{
    return input.verb == VERB_MENU || input.key.code == KEYCODE_RIGHT_CLICK;
}

int input_cycle(Input input)
{
    return (input.key.code == KEYCODE_TAB || input.verb == VERB_SCAN) -
           (input.key.code == KEYCODE_BACK_TAB);
}

static bool points(Input input, Heading heading)
{
    return input.verb == (Verb)heading || input.key.code == VERBS[heading].keys[1];
}

int input_along(Input input, Heading heading)
{
    return points(input, heading) - points(input, (heading + HEADING_COUNT / 2) % HEADING_COUNT);
}

uint32_t keymap_key(const Keymap *keymap, Verb verb, int pad)
{
    const uint32_t *codes = keymap->keys[verb].codes;
    uint32_t code = codes[pad];
    for (int i = 0; i < VERB_MAX_KEYS && code == NO_KEY; i++) {
        code = codes[i];
    }
    return code;
}
