/* The one table of settings that have a few choices. config.ini and the options page read it. */
#ifndef HEXBARROW_CONFIG_PREFERENCE_H
#define HEXBARROW_CONFIG_PREFERENCE_H

#include "config/settings.h"
#include "format/field.h"

typedef struct {
    const char *section; /* in config.ini; permanent, as the field's key and names are */
    Field field;         /* of Settings */
    const char *label, *help;
} Preference;

extern const Preference PREFERENCES[];
extern const int PREFERENCE_COUNT;

/* The index of its value among the field's names. */
int preference_get(const Settings *settings, const Preference *preference);

/* Also takes the other spellings of yes and no. */
bool preference_set(Settings *settings, const Preference *preference, const char *text);

#endif
