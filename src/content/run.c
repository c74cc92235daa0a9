#include "content/run.h"

const DeedInfo DEEDS[DEED_COUNT] = {
#define ROW(id, name, ...) {__VA_ARGS__},
#include "content/words/deeds.def"
};

const char *const DEED_NAMES[DEED_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/deeds.def"
};

bool needs_are_met(const Criteria *needs, const int deeds[DEED_COUNT])
{
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        if (deeds[clause.deed] < clause.least || deeds[clause.deed] > clause.most) {
            return false;
        }
    }
    return true;
}

bool needs_are_lost(const Criteria *needs, const int deeds[DEED_COUNT])
{
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        if (DEEDS[clause.deed].sort == DEED_IS_TALLY && deeds[clause.deed] > clause.most) {
            return true;
        }
    }
    return false;
}
