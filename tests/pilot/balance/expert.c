/* What the expert bot can make of the ranks, of its choice of boons, and of each school. */
#include <stdlib.h>

#include "pilot/balance/targets.h"

enum {
    MIDDLE_RANK = 5,
    HIGHEST_RANK = 10,
};

static Heat expert_at(const Inquiry *inquiry, int rank, BoonChoice boons)
{
    return (Heat){BOT_EXPERT, boons, rank, .first = 1, .count = inquiry->seeds};
}

static void finish(Inquiry *inquiry, Heat heats[], int count)
{
    for (int i = 0; i < count; i++) {
        hold_unstuck(inquiry, &heats[i]);
        free(heats[i].games);
    }
}

static void hold_capstones(Inquiry *inquiry, const Heat *heat)
{
    Tally *tally = heat_tally(heat);
    for (DefId boon = 0; boon < inquiry->content->counts[DEF_BOON]; boon++) {
        const BoonDef *def = &inquiry->content->boons[boon];
        if (def->capstone) {
            hold(inquiry, percent(tally->boons[boon].part, tally->wins), AT_LEAST(8),
                 "wins at rank %d with %s, %% of all", heat->rank, def->def.id);
        }
    }
    free(tally);
}

void inquire_expert(Inquiry *inquiry)
{
    Heat heats[] = {expert_at(inquiry, MIDDLE_RANK, BOONS_BEST),
                    expert_at(inquiry, MIDDLE_RANK, BOONS_RANDOM)};
    heats_play(inquiry->content, heats, COUNT_OF(heats));
    hold(inquiry, heat_wins(&heats[0]) - heat_wins(&heats[1]), AT_LEAST(15),
         "wins at rank %d, over random boons' %.1f%%", MIDDLE_RANK, heat_wins(&heats[1]));
    hold_capstones(inquiry, &heats[0]);
    finish(inquiry, heats, COUNT_OF(heats));
}

void inquire_ranks(Inquiry *inquiry)
{
    Heat heats[HIGHEST_RANK + 1];
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        heats[rank] = expert_at(inquiry, rank, BOONS_BEST);
    }
    heats_play(inquiry->content, heats, COUNT_OF(heats));
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        double before = rank > 0 ? heat_wins(&heats[rank - 1]) : 100;
        hold(inquiry, heat_wins(&heats[rank]), AT_MOST(before), "wins at rank %d, %%", rank);
    }
    hold(inquiry, heat_wins(&heats[HIGHEST_RANK]), (Target){5, 25}, "wins at the highest rank, %%");
    finish(inquiry, heats, COUNT_OF(heats));
}
