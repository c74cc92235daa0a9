/* The files of data/, compiled in so that a copied binary always starts. */
#ifndef HEXBARROW_CONTENT_LOAD_EMBEDDED_H
#define HEXBARROW_CONTENT_LOAD_EMBEDDED_H

#include "format/lines.h"

extern const Source EMBEDDED_DATA[];
extern const int EMBEDDED_DATA_COUNT;

/* Levels that are read only when they are played, each in order of name: give one to plan_read. */
extern const Source EMBEDDED_LESSON[], EMBEDDED_PUZZLES[];
extern const int EMBEDDED_LESSON_COUNT, EMBEDDED_PUZZLES_COUNT;

#endif
