#include "content/describe/describe_run.h"

#include <limits.h>

#include "content/describe/phrase.h"

static void add_line(Buffer *out, const char *template, int amount, const char *noun)
{
    size_t start = out->length;
    phrase_add(out, template, (Filling){.amount = amount, .noun = noun});
    phrase_end_line(out, start);
}

static void add_each(const Content *content, DefKind kind, Quantities things, const char *template,
                     Buffer *out)
{
    for (int i = 0; i < things.count; i++) {
        Quantity thing = things.entries[i];
        add_line(out, template, thing.count, content_def(content, kind, thing.def)->look.name);
    }
}

void describe_twist(const Content *content, const Twist *twist, Buffer *out)
{
    static const char *const LAWS[LAW_COUNT] = {
#define ROW(id, name, least, most, wording) wording,
#include "content/words/laws.def"
    };
    for (LawKey key = 0; key < LAW_COUNT; key++) {
        if (twist->law.values[key] != 0) {
            add_line(out, LAWS[key], twist->law.values[key], NULL);
        }
    }
    add_each(content, DEF_TERRAIN, twist->scatter, "up to # more {hex has|hexes have} $", out);
    add_each(content, DEF_MONSTER, twist->monsters, "there {is|are} # more %", out);
}

void describe_reward(const Content *content, const RewardDef *reward, Buffer *out)
{
    add_each(content, DEF_ITEM, reward->items, "it gives # %", out);
    const struct {
        int amount;
        const char *wording;
    } gifts[] = {
        {reward->prizes, "it gives # of the depth's best finds"},
        {reward->goods, "it gives # {piece|pieces} of grave goods"},
        {reward->blessings, "it lets you claim # more {boon|boons} at a shrine"},
    };
    for (int i = 0; i < COUNT_OF(gifts); i++) {
        if (gifts[i].amount > 0) {
            add_line(out, gifts[i].wording, gifts[i].amount, NULL);
        }
    }
}

void describe_needs(const Criteria *needs, Buffer *out)
{
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        const char *bound = clause.most == 0              ? "none"
                            : clause.most == clause.least ? "#"
                            : clause.most == INT_MAX      ? "at least #"
                                                          : "at most #";
        buffer_printf(out, "%s%s, ", i == 0 ? "Needs: " : "; ", DEEDS[clause.deed].label);
        phrase_add(out, bound,
                   (Filling){.amount = clause.most == INT_MAX ? clause.least : clause.most});
    }
    buffer_add_text(out, needs->count > 0 ? ".\n" : "");
}

void describe_progress(const Criteria *needs, const int deeds[DEED_COUNT], Buffer *out)
{
    int told = 0;
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        const DeedInfo *deed = &DEEDS[clause.deed];
        int done = deeds[clause.deed];
        if (clause.most == 0 && deed->sort == DEED_IS_TALLY) {
            continue;
        }
        buffer_add_text(out, told++ ? ", " : "");
        if (clause.least > 0) {
            buffer_printf(out, "%s %d/%d", deed->label, done, clause.least);
        } else if (deed->sort == DEED_IS_TALLY) {
            buffer_printf(out, "%s: %d to spare", deed->label, clause.most - done);
        } else {
            buffer_printf(out, "%s: %d", deed->label, done);
        }
    }
}
