#include "config/preference.h"

#include "base/text.h"

const char *const VIEW_NAMES[VIEW_CHOICE_COUNT] = {"auto", "compact", "close",
                                                   "wide", "grand",   "honeycomb"};
const char *const COLORS_NAMES[COLORS_COUNT] = {"auto", "true", "256", "16", "8", "none"};
static const char *const SWITCH[] = {"no", "yes"};
static const char *const BACKGROUNDS[] = {"auto", "dark", "pale"};

const Preference PREFERENCES[] = {
    {"display",
     {FIELD("view", Settings, view), AS_CHOICE(VIEW_NAMES)},
     "View",
     "Four zooms with the same keys, which auto picks among by the window's size; "
     "and the honeycomb, which is turned, and has keys of its own."},
    {"display",
     {FIELD("color", Settings, palette.colors), AS_CHOICE(COLORS_NAMES)},
     "Colours",
     "The most colours to use. Nothing is told by colour alone."},
    {"display",
     {FIELD("background", Settings, palette.background), AS_CHOICE(BACKGROUNDS)},
     "Background",
     "Dark lets your terminal's own show through. Otherwise the game paints one."},
    {"display",
     {FIELD("color_blind", Settings, palette.color_blind), AS_CHOICE(SWITCH)},
     "Colour-blind palette",
     "Good and bad are blue and orange, not green and red."},
    {"display",
     {FIELD("ascii", Settings, palette.ascii), AS_CHOICE(SWITCH)},
     "ASCII only",
     "For a font that lacks lines and arrows, or draws them too wide."},
    {"display",
     {FIELD("lean", Settings, palette.lean), AS_CHOICE(SWITCH)},
     "Lean display",
     "For slow links: ASCII, no animation, and colour for threats alone."},
    {"display",
     {FIELD("animations", Settings, animations), AS_CHOICE(SWITCH)},
     "Animations",
     "A turn is played out in a fifth of a second. It never holds up a key."},
    {"display",
     {FIELD("steps", Settings, steps), AS_CHOICE(SWITCH)},
     "Steps on the board",
     "In a fight, each hex beside you shows its key and what that step gives or costs."},
    {"interface",
     {FIELD("mouse", Settings, mouse), AS_CHOICE(SWITCH)},
     "Mouse",
     "Click to step, travel, look and aim. Turn it off to select text as usual."},
    {"interface",
     {FIELD("hints", Settings, hints), AS_CHOICE(SWITCH)},
     "Hints",
     "One line, once, when something first matters. Turning them back on starts "
     "them afresh."},
    {"keys",
     {FIELD("preset", Settings, keys.preset), AS_CHOICE(PRESET_NAMES)},
     "Keyboard",
     "Where the steps are. Staggered is the six keys round S. Change keys, in the menu, rebinds "
     "single ones."},
};

const int PREFERENCE_COUNT = COUNT_OF(PREFERENCES);

int preference_get(const Settings *settings, const Preference *preference)
{
    const Field *field = &preference->field;
    Buffer text = {0};
    field_write(field, (const char *)settings + field->offset, NO_LEXICON, &text);
    int value = text_find(buffer_text(&text), field->names, field->high + 1);
    buffer_free(&text);
    return value;
}

bool preference_set(Settings *settings, const Preference *preference, const char *text)
{
    const Field *field = &preference->field;
    bool yes = false;
    text = field->names == SWITCH && text_to_bool(text, &yes) ? SWITCH[yes] : text;
    return field_read(field, text, (char *)settings + field->offset, NO_LEXICON, &(Error){0}) ==
           FIELD_READ;
}
