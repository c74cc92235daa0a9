/* Definitions put into plain sentences, so that no number in a description can drift. Each
 * function appends lines that end in '\n', each a sentence or a few, for the caller to wrap. */
#ifndef HEXBARROW_CONTENT_DESCRIBE_DESCRIBE_H
#define HEXBARROW_CONTENT_DESCRIBE_DESCRIBE_H

#include "base/buffer.h"
#include "content/content.h"

/* Whom a description is about. */
typedef enum {
    VOICE_YOU,  /* the player, with an item or a boon */
    VOICE_IT,   /* a monster */
    VOICE_NONE, /* terrain */
    VOICE_FATE, /* an omen, a rank or grave goods: the player or a monster only sets it off */
} Voice;

/* Whom a status is on. Some do one thing to the player and another to a monster. */
typedef enum {
    BEARER_YOU = 1 << 0,
    BEARER_MONSTER = 1 << 1,
    BEARER_ANYONE = BEARER_YOU | BEARER_MONSTER,
} Bearer;

/* All the rules of a definition. Its prose, Def.text, is not included.
 * The first line says the most, and the statuses that they name are explained at the end. */
void describe_def(const Content *content, DefKind kind, DefId id, Buffer *out);

/* Only what a boon or a kit does for the player, and the statuses that it names. */
void describe_perks(const Content *content, const Perks *perks, Buffer *out);

/* The rules of an omen, a rank, a rite, a reward or a feat. Nothing for any other kind. */
void describe_run_def(const Content *content, DefKind kind, DefId id, Buffer *out);

/* A few words, with no full stop: "kills by the room 1/3". What must stay at 0 is left out. */
void describe_progress(const Criteria *needs, const int deeds[DEED_COUNT], Buffer *out);

/* A line for each stat, and one for the traits. */
void describe_stats(const Stats *stats, Voice voice, Buffer *out);

/* One line: "Hack: anyone on the hex ahead takes 2 damage; then it advances 1 hex." */
void describe_action(const Content *content, const Action *action, Voice voice, Buffer *out);

/* One line: "While burning, you take 1 damage a turn..." */
void describe_status(Status status, Bearer bearer, Buffer *out);

/* The few letters beside worn gear: a weapon's step and damage, else a stat, trait or trigger. */
void note_for_gear(const ItemDef *item, char note[NOTE_MAX + 1]);

#endif
