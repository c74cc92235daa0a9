/* How keys are spelt, on screen and in config.ini: "x", "Tab", "Ctrl-P", "F5". */
#ifndef HEXBARROW_CONFIG_KEYNAME_H
#define HEXBARROW_CONFIG_KEYNAME_H

#include "config/key.h"

typedef struct {
    char text[16];
} KeyName;

/* "" for a code that is no key. */
KeyName keyname_of(uint32_t code);

/* The same, but "Semicolon" and the like for those that have a longer name. */
KeyName keyname_in_words(uint32_t code);

/* One character stands for itself; a longer name may be in any letter case. */
bool keyname_read(const char *name, uint32_t *code);

/* The longer name that is most like a wrong one. */
const char *keyname_nearest(const char *name);

/* Whether it types a character. */
bool key_is_text(uint32_t code);

#endif
