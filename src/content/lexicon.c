#include "content/lexicon.h"

#include <stdlib.h>
#include <string.h>

#include "content/names.h"

/* When a value of an enum is renamed or retired, a row such as {STATUS_NAMES, "dazed", "stunned"}
 * keeps the saves, recordings and data keys that use it working. */
static const Alias ALIASES[] = {
    {0},
};

static const char *name_of(const void *data, int kind, int index)
{
    const Content *content = data;
    if (kind == ID_OF_ACTION) {
        return index >= 0 && index < content->action_count ? content->actions[index]->id : NULL;
    }
    return index >= 0 && index < content->counts[kind]
               ? content_def(content, (DefKind)kind, index)->id
               : NULL;
}

static int find(const void *data, int kind, const char *id, Error *error)
{
    const Content *content = data;
    if (kind == ID_OF_ACTION) {
        return content_find_action(content, id);
    }
    DefId def = content_find(content, (DefKind)kind, id);
    if (def == NO_DEF) {
        int count = content->counts[kind];
        const char **ids = memory_new((size_t)count, sizeof *ids);
        for (DefId other = 0; other < count; other++) {
            ids[other] = name_of(content, kind, other);
        }
        words_unknown(id, (Choices){DEF_KIND_NAMES[kind], ids, count}, error);
        free(ids);
    }
    return def;
}

Lexicon lexicon_of(const Content *content)
{
    return content ? (Lexicon){content, find, name_of, .aliases = ALIASES}
                   : (Lexicon){.aliases = ALIASES};
}

bool words_def(Words *words, const Content *content, DefKind kind, DefId *def)
{
    *def = find(content, (int)kind, words->word, words->error);
    words_skip(words);
    return *def != NO_DEF;
}

bool words_check_id(const char *id, Error *error)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (length == 0 || length > ID_MAX || id[length] || (*id >= '0' && *id <= '9')) {
        return error_set(error,
                         "'%s' cannot be an id: use up to %d letters, digits and '_', and no "
                         "digit first",
                         id, ID_MAX);
    }
    return true;
}
