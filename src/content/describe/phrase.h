/* Fills in the templates that descriptions are made of. In a template,
 *
 *     [take|takes]   goes by whether the subject is "you"
 *     {hex|hexes}    by whether the amount is 1
 *     <more|less>    by whether it is positive
 *     #              is the amount, without its sign
 *     $ and %        are the noun, and the noun in the number that the amount calls for
 *     &              is the actor
 *     @              is the place
 *
 * A choice may hold the other marks, but not another choice. */
#ifndef HEXBARROW_CONTENT_DESCRIBE_PHRASE_H
#define HEXBARROW_CONTENT_DESCRIBE_PHRASE_H

#include <stdbool.h>

#include "base/buffer.h"

/* What a template does not use may be left out. */
typedef struct {
    bool you;
    int amount;
    const char *noun, *actor, *place;
} PhraseParts;

void phrase_add(Buffer *out, const char *template, PhraseParts phrase);

/* The same as a line of its own, with a capital and a full stop. */
void phrase_add_line(Buffer *out, const char *template, PhraseParts phrase);

/* "an ember", or "2 embers". */
void phrase_add_counted(Buffer *out, int count, const char *noun);

/* What comes before the nth of `count` things in a list: nothing, ", " or " and ". */
void phrase_join(Buffer *out, int nth, int count);

/* Makes what was added since `start` a line of its own, with a capital and a full stop. */
void phrase_end_line(Buffer *out, size_t start);

#endif
