#include "model/command.h"

const char *const REFUSAL_NAMES[REFUSAL_COUNT] = {
#define ROW(id, name, words) name,
#include "model/refusals.def"
};

static const char *const REFUSALS[REFUSAL_COUNT] = {
#define ROW(id, name, words) words,
#include "model/refusals.def"
};

const char *refusal_words(Refusal refusal)
{
    return REFUSALS[refusal];
}
