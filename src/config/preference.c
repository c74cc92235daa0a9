#include "config/preference.h"

#include <string.h>

#include "base/text.h"

static const char *const SWITCH[] = {"no", "yes"};
static const char *const VIEWS[] = {"auto", "compact", "honeycomb"};
static const char *const COLORS[] = {"auto", "true", "256", "16", "8", "none"};
static const char *const BACKGROUNDS[] = {"auto", "dark", "pale"};

#define CHOICE_OF(names, field) \
    names, COUNT_OF(names), offsetof(Settings, field), sizeof((Settings){0}.field)

static const PreferenceInfo PREFERENCES[PREFERENCE_COUNT] = {
    [PREFERENCE_VIEW] =
        {"display", "view", "View",
         "Compact fits any window. Honeycomb outlines each hex, and likes a tall one. "
         "Auto picks by the window's size at launch.",
         CHOICE_OF(VIEWS, view)},
    [PREFERENCE_COLOR] = {"display", "color", "Colours",
                          "The most colours to use. Nothing is told by colour alone.",
                          CHOICE_OF(COLORS, palette.colors)},
    [PREFERENCE_BACKGROUND] =
        {"display", "background", "Background",
         "Dark lets your terminal's own show through. Otherwise the game paints one.",
         CHOICE_OF(BACKGROUNDS, palette.background)},
    [PREFERENCE_COLOR_BLIND] = {"display", "color_blind", "Colour-blind palette",
                                "Good and bad are blue and orange, not green and red.",
                                CHOICE_OF(SWITCH, palette.color_blind)},
    [PREFERENCE_ASCII] = {"display", "ascii", "ASCII only",
                          "For a font that lacks lines and arrows, or draws them too wide.",
                          CHOICE_OF(SWITCH, palette.ascii)},
    [PREFERENCE_LEAN] = {"display", "lean", "Lean display",
                         "For slow links: ASCII, no animation, and colour for threats alone.",
                         CHOICE_OF(SWITCH, palette.lean)},
    [PREFERENCE_ANIMATIONS] = {"display", "animations", "Animations",
                               "Shots and blasts flash briefly. They never hold up a key.",
                               CHOICE_OF(SWITCH, animations)},
    [PREFERENCE_MOUSE] =
        {"interface", "mouse", "Mouse",
         "Click to step, travel, look and aim. Turn it off to select text as usual.",
         CHOICE_OF(SWITCH, mouse)},
    [PREFERENCE_HINTS] =
        {"interface", "hints", "Hints",
         "One line, once, when something first matters. Turning them back on starts "
         "them afresh.",
         CHOICE_OF(SWITCH, hints)},
    [PREFERENCE_PRESET] =
        {"keys", "preset", "Keyboard",
         "Where the steps are. Staggered is the six keys round S. Single keys are "
         "rebound in config.ini: see man hexbarrow.",
         CHOICE_OF(PRESET_NAMES, keys.preset)},
};

const PreferenceInfo *preference_info(Preference preference)
{
    return &PREFERENCES[preference];
}

int preference_get(const Settings *settings, Preference preference)
{
    const char *field = (const char *)settings + PREFERENCES[preference].offset;
    if (PREFERENCES[preference].size == sizeof(bool)) {
        return *(const bool *)field;
    }
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

void preference_set(Settings *settings, Preference preference, int value)
{
    _Static_assert(sizeof(Preset) == sizeof value, "enums are stored as ints");
    char *field = (char *)settings + PREFERENCES[preference].offset;
    if (PREFERENCES[preference].size == sizeof(bool)) {
        *(bool *)field = value;
    } else {
        memcpy(field, &value, sizeof value);
    }
}

bool preference_read(Preference preference, const char *text, int *value)
{
    bool yes = false;
    if (PREFERENCES[preference].choices == SWITCH && text_to_bool(text, &yes)) {
        *value = yes;
    } else {
        *value =
            text_find(text, PREFERENCES[preference].choices, PREFERENCES[preference].choice_count);
    }
    return *value >= 0;
}
