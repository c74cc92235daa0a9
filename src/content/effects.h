/* How each effect is spelt, limited and described. A new one is a row here and a function in the
 * rules. */
#ifndef HEXBARROW_CONTENT_EFFECTS_H
#define HEXBARROW_CONTENT_EFFECTS_H

#include "content/action.h"

/* What follows an effect's name, before any amount. */
typedef enum {
    SUBJECT_NONE,
    SUBJECT_STAT,
    SUBJECT_TERRAIN,
    SUBJECT_MONSTER,
} Subject;

typedef enum {
    SCOPE_CREATURES, /* each creature in the area */
    SCOPE_ACTOR,     /* the same, but the area must be "self" */
    SCOPE_PLACE,     /* the area itself */
} Scope;

typedef struct {
    const char *name; /* NULL for a status, which goes by its own */
    Scope scope;
    bool harmful;
    int low, high; /* of its amount; both 0 if it has none */
    const char *
        wording; /* a template: see content/describe/phrase.h. A summoning's follows the monsters */
    Subject subject;
} EffectInfo;

extern const EffectInfo EFFECTS[EFFECT_COUNT];

#endif
