/* A line that the player has typed, read a word at a time. Case and punctuation do not count, so
 * "Push north-east" and "push:ne" are the same. */
#ifndef HEXBARROW_UI_LINES_TYPED_H
#define HEXBARROW_UI_LINES_TYPED_H

#include "hex/hex.h"

enum {
    TYPED_MAX_WORDS = 16,
    TYPED_WORD_SIZE = 32,
};

typedef struct {
    int count, next;
    char words[TYPED_MAX_WORDS][TYPED_WORD_SIZE];
} Typed;

/* False if it has too many words to be a command. */
bool typed_split(const char *line, Typed *typed);

/* The next word, or "" at the end. */
const char *typed_word(const Typed *typed);

/* Each takes what it asks for, if that comes next. */
bool typed_take(Typed *typed, const char *word);
bool typed_number(Typed *typed, int low, int high, int *number);
bool typed_direction(Typed *typed, Direction *direction);

/* Choosing among named things by the next words. Zeroed, it has found nothing. */
typedef struct {
    int strength; /* 0 if nothing has matched */
    int length;   /* in words */
    int value;
    const char *name;
    const char *rival; /* another name that matches as well, or NULL */
} NameMatch;

/* Some of a name's words will do, and so will the first three letters of each. Of two things of
 * one name, the first that is offered stands. */
void typed_offer(const Typed *typed, const char *name, int value, NameMatch *match);

#endif
