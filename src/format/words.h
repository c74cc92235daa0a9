/* Takes a value from a data or level file apart, word by word and in lower case. The marks
 * , : / and the dash of "1-3" are words of their own. Errors have no file or line. */
#ifndef HEXBARROW_FORMAT_WORDS_H
#define HEXBARROW_FORMAT_WORDS_H

#include "base/error.h"

typedef struct {
    char word[64]; /* the next one; empty at the end */
    const char *rest;
    Error *error;
} Words;

/* The words that may stand in some place, and what to call one in an error. */
typedef struct {
    const char *what;
    const char *const *names;
    int count;
} Choices;

#define CHOICES(what, names) ((Choices){what, names, COUNT_OF(names)})

Words words_of(const char *text, Error *error);
void words_skip(Words *words);

bool words_are_done(const Words *words);
bool words_at_number(const Words *words);

/* Each moves on only if the next word matches. words_take_any gives its index, or -1. */
bool words_take(Words *words, const char *word);
int words_take_any(Words *words, Choices choices);

/* Each of these moves on, or fails with an error. */
bool words_expect(Words *words, const char *word);
bool words_choice(Words *words, Choices choices, int *index);
bool words_number(Words *words, const char *what, int low, int high, int *number);
bool words_end(const Words *words);

/* Says that a word is none of the choices, and which is nearest. Returns false. */
bool words_unknown(const char *word, Choices choices, Error *error);

#endif
