#include "content/describe/describe.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "content/describe/phrase.h"

static void add_each(const Content *content, DefKind kind, Quantities things, const char *template,
                     Buffer *out)
{
    for (int i = 0; i < things.count; i++) {
        Quantity thing = things.entries[i];
        const char *name = content_def(content, kind, thing.def)->look.name;
        phrase_add_line(out, template, (PhraseParts){.amount = thing.count, .noun = name});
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
            phrase_add_line(out, LAWS[key], (PhraseParts){.amount = twist->law.values[key]});
        }
    }
    add_each(content, DEF_TERRAIN, twist->scatter, "up to # more {hex has|hexes have} $", out);
    add_each(content, DEF_MONSTER, twist->monsters, "there {is|are} # more %", out);
    Buffer foes = {0};
    describe_stats(&twist->law.foes, VOICE_IT, &foes);
    for (const char *line = buffer_text(&foes); *line; line = strchr(line, '\n') + 1) {
        buffer_printf(out, "For each foe: %c%.*s\n", tolower((unsigned char)*line),
                      (int)strcspn(line + 1, "\n"), line + 1);
    }
    buffer_free(&foes);
}

/* One sentence, which starts with `lead`. */
static void add_reward(const Content *content, const char *lead, const RewardDef *reward,
                       Buffer *out)
{
    const struct {
        int amount;
        const char *wording;
    } gifts[] = {
        {reward->prizes, "{one|#} of the depth's best finds"},
        {reward->goods, "# {piece|pieces} of grave goods"},
        {reward->blessings, "{one|#} more {boon|boons} at a shrine"},
    };
    int told = 0, count = reward->items.count;
    for (int i = 0; i < COUNT_OF(gifts); i++) {
        count += gifts[i].amount > 0;
    }
    buffer_add_text(out, count > 0 ? lead : "");
    for (; told < reward->items.count; told++) {
        Quantity item = reward->items.entries[told];
        phrase_join(out, told, count);
        phrase_add_counted(out, item.count, content->items[item.def].def.look.name);
    }
    for (int i = 0; i < COUNT_OF(gifts); i++) {
        if (gifts[i].amount > 0) {
            phrase_join(out, told++, count);
            phrase_add(out, gifts[i].wording, (PhraseParts){.amount = gifts[i].amount});
        }
    }
    buffer_add_text(out, count > 0 ? ".\n" : "");
}

static const char *wording_of(Clause clause)
{
    bool gauge = DEEDS[clause.deed].sort == DEED_IS_GAUGE;
    if (clause.most == 0 && clause.least == 0) {
        return "no $";
    }
    if (clause.most == clause.least) {
        return gauge ? "$ exactly #" : "exactly # $";
    }
    if (clause.most == INT_MAX) {
        return gauge ? "$ # or more" : "# or more $";
    }
    return gauge ? "$ # or less" : "at most # $";
}

/* A rite's quarry and props go by their own names. False for a clause about anything else. */
static bool add_rite_clause(const Content *content, const RiteDef *rite, Clause clause, Buffer *out)
{
    if (clause.deed == DEED_PROPS && clause.most == 0 && rite->props.count > 0) {
        buffer_printf(out, "no %s left",
                      content->terrain[rite->props.entries[0].def].def.look.name);
        return true;
    }
    if (rite->quarry == NO_DEF ||
        (clause.deed != DEED_QUARRY_SLAIN && clause.deed != DEED_QUARRY_FLED)) {
        return false;
    }
    bool slain = clause.deed == DEED_QUARRY_SLAIN;
    const char *done = slain ? "slain" : "escaped";
    const char *undone = slain ? "alive" : "not escaped";
    buffer_printf(out, "the %s %s", content->monsters[rite->quarry].def.look.name,
                  clause.least > 0 ? done : undone);
    return true;
}

/* `rite` is NULL for a feat. */
static void add_needs(const Content *content, const RiteDef *rite, const Criteria *needs,
                      Buffer *out)
{
    for (int i = 0; i < needs->count; i++) {
        Clause clause = needs->clauses[i];
        phrase_join(out, i, needs->count);
        if (!rite || !add_rite_clause(content, rite, clause, out)) {
            phrase_add(out, wording_of(clause),
                       (PhraseParts){.amount = clause.most == INT_MAX ? clause.least : clause.most,
                                     .noun = DEEDS[clause.deed].label});
        }
    }
    buffer_add_text(out, ".\n");
}

static void add_omen(const Content *content, const OmenDef *omen, Buffer *out)
{
    if (omen->wave) {
        phrase_add_line(out, "it spreads from the entrance, a ring every {turn|# turns}",
                        (PhraseParts){.amount = omen->pace});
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
        buffer_add_text(out, "It needs ");
        add_needs(content, &content->rites[id], &content->rites[id].needs, out);
        add_reward(content, "The prize is ", &content->rewards[content->rites[id].reward], out);
    } else if (kind == DEF_REWARD) {
        add_reward(content, "It gives ", &content->rewards[id], out);
    } else if (kind == DEF_FEAT) {
        buffer_add_text(out, SPANS[content->feats[id].within]);
        add_needs(content, NULL, &content->feats[id].needs, out);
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
