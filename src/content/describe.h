/* Definitions put into plain sentences, so that no number in a description can drift. Each
 * function appends lines that end in '\n', each a sentence or a few, for the caller to wrap. */
#ifndef HEXBARROW_CONTENT_DESCRIBE_H
#define HEXBARROW_CONTENT_DESCRIBE_H

#include "base/buffer.h"
#include "content/content.h"

/* Whom a description is about. */
typedef enum {
    VOICE_YOU,  /* the player, with an item or a boon */
    VOICE_IT,   /* a monster */
    VOICE_NONE, /* terrain */
} Voice;

/* All the rules of a monster, item, boon, kit or terrain. Its prose, Def.text, is not included. */
void describe_def(const Content *content, DefKind kind, DefId id, Buffer *out);

/* One line: "Gore: deals 4 damage along a lane of 5 hexes, then it charges up to 5 hexes." */
void describe_action(const Content *content, const Action *action, Voice voice, Buffer *out);

/* One line: "Burning: takes 1 damage a turn..." */
void describe_status(Status status, Buffer *out);

#endif
