/* The one table of settings that have a few choices. config.ini and the options page read it. */
#ifndef HEXBARROW_CONFIG_PREFERENCE_H
#define HEXBARROW_CONFIG_PREFERENCE_H

#include <stddef.h>

#include "config/settings.h"

typedef enum {
    PREFERENCE_VIEW,
    PREFERENCE_COLOR,
    PREFERENCE_BACKGROUND,
    PREFERENCE_COLOR_BLIND,
    PREFERENCE_ASCII,
    PREFERENCE_LEAN,
    PREFERENCE_ANIMATIONS,
    PREFERENCE_MOUSE,
    PREFERENCE_HINTS,
    PREFERENCE_PRESET,
    PREFERENCE_COUNT,
} Preference;

typedef struct {
    const char *section, *name; /* in config.ini; permanent, as the choices are */
    const char *label, *help;
    const char *const *choices;
    int choice_count;
    size_t offset, size; /* of its bool or enum in Settings */
} PreferenceInfo;

const PreferenceInfo *preference_info(Preference preference);

/* A value is an index into the preference's choices. */
int preference_get(const Settings *settings, Preference preference);
void preference_set(Settings *settings, Preference preference, int value);

/* Also takes the other spellings of yes and no. */
bool preference_read(Preference preference, const char *text, int *value);

#endif
