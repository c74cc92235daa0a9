/* The files of data/, compiled in so that a copied binary always starts. */
#ifndef HEXBARROW_CONTENT_LOAD_EMBEDDED_H
#define HEXBARROW_CONTENT_LOAD_EMBEDDED_H

#include "format/lines.h"

extern const Source EMBEDDED_DATA[];
extern const int EMBEDDED_DATA_COUNT;

#endif
