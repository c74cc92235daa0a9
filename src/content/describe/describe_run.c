#include "content/describe/describe.h"

#include <limits.h>

#include "content/describe/phrase.h"

static void add_line(Buffer *out, const char *template, int amount, const char *noun)
{
    size_t start = out->length;
    phrase_add(out, template, (PhraseParts){.amount = amount, .noun = noun});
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

static void add_twist(const Content *content, const Twist *twist, Buffer *out)
{
    static const char *const LAWS[LAW_COUNT] = {
#define ROW(id, name, least, most, wording) wording,
#include "content/words/laws.def"
    };
    describe_stats(&twist->perks.stats, VOICE_YOU, out);
    for (int i = 0; i < twist->perks.action_count; i++) {
        describe_action(content, &twist->perks.actions[i], VOICE_FATE, out);
    }
    for (LawKey key = 0; key < LAW_COUNT; key++) {
        if (twist->law.values[key] != 0) {
            add_line(out, LAWS[key], twist->law.values[key], NULL);
        }
    }
    add_each(content, DEF_TERRAIN, twist->scatter, "up to # more {hex has|hexes have} $", out);
    add_each(content, DEF_MONSTER, twist->monsters, "there {is|are} # more %", out);
    Buffer foes = {0};
    describe_stats(&twist->law.foes, VOICE_IT, &foes);
    buffer_printf(out, "%s%s", foes.length > 0 ? "For each foe:\n" : "", buffer_text(&foes));
    buffer_free(&foes);
}

static void add_reward(const Content *content, const RewardDef *reward, Buffer *out)
{
    add_each(content, DEF_ITEM, reward->items, "it gives {a|#} %", out);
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

static const char *wording_of(Clause clause)
{
    bool gauge = DEEDS[clause.deed].sort == DEED_IS_GAUGE;
    if (clause.most == clause.least) {
        return clause.most == 0 ? "no $" : gauge ? "$ exactly #" : "exactly # $";
    }
    if (clause.most == INT_MAX) {
        return gauge ? "$ # or more" : "# or more $";
    }
    return gauge ? "$ # or less" : "at most # $";
}

static void add_needs(const char *lead, const Criteria *needs, Buffer *out)
{
    buffer_add_text(out, lead);
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        phrase_join(out, i, needs->count);
        phrase_add(out, wording_of(clause),
                   (PhraseParts){.amount = clause.most == INT_MAX ? clause.least : clause.most,
                                 .noun = DEEDS[clause.deed].label});
    }
    buffer_add_text(out, ".\n");
}

static void add_omen(const Content *content, const OmenDef *omen, Buffer *out)
{
    if (omen->wave) {
        add_line(out, "it spreads from the entrance, a ring every {turn|# turns}", omen->pace,
                 NULL);
        describe_action(content, omen->wave, VOICE_FATE, out);
    }
    add_twist(content, &omen->twist, out);
}

void describe_run_def(const Content *content, DefKind kind, DefId id, Buffer *out)
{
    static const char *const SPANS[SPAN_COUNT] = {
        [SPAN_RUN] = "In one run: ",
        [SPAN_TURN] = "In one turn: ",
        [SPAN_LEVEL] = "On one level: ",
        [SPAN_WIN] = "Win with ",
    };
    if (kind == DEF_OMEN) {
        add_omen(content, &content->omens[id], out);
    } else if (kind == DEF_RANK) {
        add_twist(content, &content->ranks[id].twist, out);
    } else if (kind == DEF_RITE) {
        add_needs("It needs ", &content->rites[id].needs, out);
        add_reward(content, &content->rewards[content->rites[id].reward], out);
    } else if (kind == DEF_REWARD) {
        add_reward(content, &content->rewards[id], out);
    } else if (kind == DEF_FEAT) {
        add_needs(SPANS[content->feats[id].within], &content->feats[id].needs, out);
    }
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
            buffer_printf(out, "%d %s to spare", clause.most - done, deed->label);
        } else {
            buffer_printf(out, "%d %s", done, deed->label);
        }
    }
}
