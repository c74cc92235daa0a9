/* A seal is the row that ends a save or a frame: the CRC-32 of all of it before that row. */
#ifndef HEXBARROW_STORE_SEAL_H
#define HEXBARROW_STORE_SEAL_H

#include <stdbool.h>

#include "base/buffer.h"

/* Seals all from `start` on. */
void seal_add(Buffer *out, size_t start);

/* Adds blank lines until, once sealed, there will be `size` bytes or more. */
void seal_pad(Buffer *out, size_t size);

/* Whether the text ends with a seal, and it is right. */
bool seal_holds(const char *text, size_t length);

/* The length of the text up to the end of its first seal; 0 if there is none. */
size_t seal_end(const char *text, size_t length);

#endif
