#include "app/cli/summary.h"

#include <string.h>

#include "base/text.h"

enum {
    COLUMNS = 80
};

static void print_share(FILE *out, const char *label, int part, int whole)
{
    fprintf(out, "  %-26s %6d of %-6d %5.1f%%\n", label, part, whole, percent(part, whole));
}

static void print_wins(const Tally *tally, const Content *content, FILE *out)
{
    fputs("Games\n", out);
    print_share(out, "won", tally->wins, tally->games);
    print_share(out, "died", tally->deaths, tally->games);
    print_share(out, "stuck", tally->games - tally->wins - tally->deaths, tally->games);
    fputs("\nWins by kit\n", out);
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        Share share = tally->kits[kit];
        if (share.whole > 0) {
            print_share(out, content->kits[kit].def.id, share.part, share.whole);
        }
    }
}

static void print_heading(FILE *out, const char *title)
{
    fprintf(out, "\n%-14s seen died stuck  turns fight kills  lost threat footwork room\n", title);
}

static void print_ledger(FILE *out, const char *label, const Ledger *ledger)
{
    const LevelMeasures *sum = &ledger->sum;
    int visits = ledger->visits;
    if (visits > 0) {
        fprintf(out, "  %-12.12s%5d%5d%6d%7.0f%6.0f%6.1f%6.1f%6.0f%%%8.0f%%%4.0f%%\n", label,
                visits, ledger->deaths, ledger->stuck, ratio(sum->turns, visits),
                ratio(sum->fight_turns, visits), ratio(sum->kills, visits),
                ratio(sum->life_lost, visits), percent(sum->threat_turns, sum->fight_turns),
                percent(sum->footwork_acts, sum->fight_turns),
                percent(sum->room_kills, sum->kills));
    }
}

static void print_places(const Tally *tally, const Content *content, FILE *out)
{
    print_heading(out, "Each level");
    for (int depth = 1; depth <= content->last_depth; depth++) {
        char label[16];
        text_format(label, sizeof label, "depth %d", depth);
        print_ledger(out, label, &tally->depths[depth]);
    }
    for (DefId land = 0; land < content->counts[DEF_STRATUM]; land++) {
        print_ledger(out, content->strata[land].def.id, &tally->lands[land]);
    }
    print_ledger(out, "a whole win", &tally->won);
    if (tally->wins > 1) {
        fprintf(out, "  Two wins overlap by %.0f%% in the monsters met.\n", tally_overlap(tally));
    }
}

static void print_keepers(const Tally *tally, const Content *content, FILE *out)
{
    const char *heading = "\nKeepers                    fights beaten killed  turns longest\n";
    for (DefId monster = 0; monster < content->counts[DEF_MONSTER]; monster++) {
        const KeeperLedger *keeper = &tally->keepers[monster];
        if (keeper->fights > 0) {
            fprintf(out, "%s  %-24.24s%7d%7d%7d%7.0f%8d\n", heading,
                    content->monsters[monster].def.id, keeper->fights, keeper->beaten,
                    keeper->deaths, ratio(keeper->turns, keeper->beaten), keeper->longest);
            heading = "";
        }
    }
}

/* Adds a word to a paragraph that has reached `column`. */
static void print_word(FILE *out, const char *word, size_t *column)
{
    size_t width = 1 + strlen(word);
    if (*column + width > COLUMNS) {
        fputs("\n ", out);
        *column = 1;
    }
    fprintf(out, " %s", word);
    *column += width;
}

static void print_killers(const Tally *tally, FILE *out)
{
    fputs("\nDeaths by cause\n ", out);
    size_t column = 1;
    for (int i = 0; i < tally->killer_count; i++) {
        char entry[COLUMNS];
        text_format(entry, sizeof entry, "%s %d%s", tally->killers[i].name,
                    tally->killers[i].deaths, i + 1 < tally->killer_count ? "," : "");
        print_word(out, entry, &column);
    }
    fputs(column == 1 ? " none\n" : "\n", out);
}

static void print_unused(const Tally *tally, const Content *content, FILE *out)
{
    fputs("\nItems never used\n ", out);
    size_t column = 1;
    for (DefId item = 0; item < content->counts[DEF_ITEM]; item++) {
        const ItemDef *def = &content->items[item];
        bool usable = item_kind_is_worn(def->kind) || def->use || def->throw || def->fire;
        if (usable && !tally->used[item]) {
            print_word(out, def->def.id, &column);
        }
    }
    fputs(column == 1 ? " none\n" : "\n", out);
}

void summary_print(const Tally *tally, const Content *content, FILE *out)
{
    print_wins(tally, content, out);
    print_places(tally, content, out);
    print_keepers(tally, content, out);
    print_killers(tally, out);
    print_unused(tally, content, out);
}
