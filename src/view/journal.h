/* What has been met and killed in a run. A zeroed Journal is empty. */
#ifndef HEXBARROW_VIEW_JOURNAL_H
#define HEXBARROW_VIEW_JOURNAL_H

#include "content/defs.h"

typedef struct {
    int met_count;
    uint32_t met[DEF_MAX];   /* for each DefId, a bit for each DefKind */
    uint16_t kills[DEF_MAX]; /* of monsters */
} Journal;

_Static_assert(DEF_KIND_COUNT <= 32, "each kind needs a bit in Journal.met");

static inline bool journal_has_met(const Journal *journal, DefKind kind, DefId id)
{
    return journal->met[id] >> kind & 1;
}

static inline void journal_meet(Journal *journal, DefKind kind, DefId id)
{
    if (!journal_has_met(journal, kind, id)) {
        journal->met[id] |= UINT32_C(1) << kind;
        journal->met_count++;
    }
}

#endif
