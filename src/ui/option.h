/* The one table of settings that have a few choices. config.ini and the options page read it. */
#ifndef HEXBARROW_UI_OPTION_H
#define HEXBARROW_UI_OPTION_H

#include "ui/settings.h"

typedef enum {
    OPTION_VIEW,
    OPTION_COLOR,
    OPTION_BACKGROUND,
    OPTION_COLOR_BLIND,
    OPTION_ASCII,
    OPTION_LEAN,
    OPTION_ANIMATIONS,
    OPTION_MOUSE,
    OPTION_HINTS,
    OPTION_PRESET,
    OPTION_COUNT,
} Option;

typedef struct {
    const char *section, *name; /* in config.ini; permanent, as the choices are */
    const char *label, *help;
    const char *const *choices;
    int choice_count;
    size_t offset, size; /* of its bool or enum in Settings */
} OptionInfo;

const OptionInfo *option_info(Option option);

/* A value is an index into the option's choices. */
int option_get(const Settings *settings, Option option);
void option_set(Settings *settings, Option option, int value);

/* Also takes the other spellings of yes and no. */
bool option_read(Option option, const char *text, int *value);

#endif
