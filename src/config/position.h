/* Letter keys under layouts that have no Latin letters. */
#ifndef HEXBARROW_CONFIG_POSITION_H
#define HEXBARROW_CONFIG_POSITION_H

#include <stdint.h>

/* What QWERTY has on the key that types a Cyrillic or Greek letter. Any other code is returned. */
uint32_t position_in_qwerty(uint32_t code);

#endif
