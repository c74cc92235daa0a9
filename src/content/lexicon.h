/* The ids of a Content, and the retired names of its enums, as field tables need them. */
#ifndef HEXBARROW_CONTENT_LEXICON_H
#define HEXBARROW_CONTENT_LEXICON_H

#include "content/content.h"
#include "format/field.h"
#include "format/words.h"

/* A kind of id besides the DefKinds: an index into Content.actions. */
enum {
    ID_OF_ACTION = DEF_KIND_COUNT
};

/* Without a Content, as in a recording, it leaves ids alone. */
Lexicon lexicon_of(const Content *content);

/* Takes the id of a definition, or fails with an error. */
bool words_def(Words *words, const Content *content, DefKind kind, DefId *def);

/* Checks that `id` can be the permanent id of a definition. */
bool words_check_id(const char *id, Error *error);

#endif
