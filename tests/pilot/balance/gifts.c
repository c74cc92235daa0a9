/* The most that one boon, item or route adds to the careful bot's wins. To play each on every seed
 * would take hours, so rounds on ever more seeds weed them out. The last round is on seeds that
 * took no part in that, so its figures are free of the luck that got a gift there. */
#include <stdio.h>
#include <stdlib.h>

#include "pilot/balance/targets.h"

static const struct {
    int seeds_percent, kept;
} ROUNDS[] = {{4, 24}, {12, 8}, {30, 3}};

enum {
    COST_OF_MISSED_LEVEL = 15
};

typedef struct {
    Gift gift;
    int cost; /* in life: a steadier guide than wins, on a few seeds */
} Entrant;

static bool is_found_and_carried(const ItemDef *item)
{
    return item->rarity.weight > 0 && item->kind != ITEM_GOODS;
}

static int list_entrants(const Content *content, Entrant entrants[])
{
    static const DefKind KINDS[] = {DEF_BOON, DEF_ITEM, DEF_STRATUM};
    int count = 0;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (DefId def = 0; def < content->counts[KINDS[i]]; def++) {
            if (KINDS[i] != DEF_ITEM || is_found_and_carried(&content->items[def])) {
                entrants[count++] = (Entrant){.gift = {KINDS[i], def}};
            }
        }
    }
    return count;
}

static int cheapest_first(const void *left, const void *right)
{
    const Entrant *a = left;
    const Entrant *b = right;
    if (a->cost != b->cost) {
        return a->cost - b->cost;
    }
    return a->gift.kind != b->gift.kind ? (int)a->gift.kind - (int)b->gift.kind
                                        : a->gift.def - b->gift.def;
}

static void play_round(const Content *content, Entrant entrants[], int count, int first, int seeds)
{
    for (int i = 0; i < count; i++) {
        Heat heat = {BOT_CAREFUL, .gift = &entrants[i].gift, .first = first, .count = seeds};
        heats_play(content, &heat, 1);
        for (const Measures *game = heat.games; game < heat.games + seeds; game++) {
            int missed = content->last_depth - game->depth + (game->ending.outcome != OUTCOME_WON);
            entrants[i].cost += measures_total(game).life_lost + COST_OF_MISSED_LEVEL * missed;
        }
        free(heat.games);
    }
    qsort(entrants, (size_t)count, sizeof *entrants, cheapest_first);
}

static double wins_with(const Inquiry *inquiry, const Gift *gift)
{
    Heat heat = {BOT_CAREFUL, .gift = gift, .first = 1, .count = inquiry->seeds};
    heats_play(inquiry->content, &heat, 1);
    double wins = heat_wins(&heat);
    free(heat.games);
    return wins;
}

static const char *id_of(const Content *content, Gift gift)
{
    return content_def(content, gift.kind, gift.def)->id;
}

void inquire_gifts(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    Entrant *entrants = memory_new(DEF_KIND_COUNT, DEF_MAX * sizeof *entrants);
    int count = list_entrants(content, entrants);
    int first = inquiry->seeds + 1;
    for (int round = 0; round < COUNT_OF(ROUNDS); round++) {
        int seeds = int_max(inquiry->seeds * ROUNDS[round].seeds_percent / 100, 1);
        play_round(content, entrants, count, first, seeds);
        first += seeds;
        count = int_min(count, ROUNDS[round].kept);
        printf("  after round %d:", round + 1);
        for (int i = 0; i < count; i++) {
            printf(" %s", id_of(content, entrants[i].gift));
        }
        putchar('\n');
    }
    double plain = wins_with(inquiry, NULL);
    for (int i = 0; i < count; i++) {
        hold(inquiry, wins_with(inquiry, &entrants[i].gift) - plain, AT_MOST(12),
             "points that %s adds", id_of(content, entrants[i].gift));
    }
    free(entrants);
}
