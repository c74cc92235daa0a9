#include "app/cli/tally.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    SUMMARY_COLUMNS = 80
};

void tally_command(Tally *tally, const View *view, Command command)
{
    bool uses = command.kind == COMMAND_USE || command.kind == COMMAND_THROW ||
                command.kind == COMMAND_FIRE;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        if (item->worn || (uses && slot == command.slot)) {
            tally->used[item->def] = true;
        }
    }
}

static Killer *find_cause(Tally *tally, const char *name)
{
    int at = 0;
    while (at < tally->cause_count && strcmp(tally->causes[at].name, name) != 0) {
        at++;
    }
    at = int_min(at, DEF_MAX - 1);
    tally->cause_count = int_max(tally->cause_count, at + 1);
    text_copy(tally->causes[at].name, sizeof tally->causes[at].name, name);
    return &tally->causes[at];
}

void tally_game(Tally *tally, const View *view)
{
    tally->games++;
    tally->kit_games[view->hero.kit]++;
    if (view->ending.outcome == OUTCOME_WON) {
        tally->wins++;
        tally->kit_wins[view->hero.kit]++;
    } else if (view->ending.outcome == OUTCOME_DIED) {
        tally->deaths++;
        tally->depth_deaths[view->place.depth]++;
        find_cause(tally, view->ending.cause)->deaths++;
    }
}

static void print_share(FILE *out, const char *label, int part, int whole)
{
    fprintf(out, "  %-26s %6d of %-6d %5.1f%%\n", label, part, whole, 100.0 * part / whole);
}

static void print_wins(const Tally *tally, FILE *out)
{
    fputs("\nWins by kit\n", out);
    for (int kit = 0; kit < tally->content->counts[DEF_KIT]; kit++) {
        if (tally->kit_games[kit]) {
            print_share(out, tally->content->kits[kit].def.id, tally->kit_wins[kit],
                        tally->kit_games[kit]);
        }
    }
}

static int deadliest_first(const void *left, const void *right)
{
    const Killer *a = left;
    const Killer *b = right;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->name, b->name);
}

static void print_deaths(Tally *tally, FILE *out)
{
    fputs("\nDeaths by depth\n", out);
    for (int depth = 1; depth <= tally->content->last_depth; depth++) {
        char label[16];
        text_format(label, sizeof label, "depth %d", depth);
        print_share(out, label, tally->depth_deaths[depth], tally->deaths);
    }
    fputs("\nDeaths by cause\n", out);
    qsort(tally->causes, (size_t)tally->cause_count, sizeof(Killer), deadliest_first);
    for (int i = 0; i < tally->cause_count; i++) {
        print_share(out, tally->causes[i].name, tally->causes[i].deaths, tally->deaths);
    }
}

static void print_unused(const Tally *tally, FILE *out)
{
    fputs("\nItems never used\n ", out);
    size_t column = 1;
    for (int i = 0; i < tally->content->counts[DEF_ITEM]; i++) {
        const ItemDef *item = &tally->content->items[i];
        if (tally->used[i] || item->kind == ITEM_CROWN) {
            continue;
        }
        size_t width = 1 + strlen(item->def.id);
        if (column + width > SUMMARY_COLUMNS) {
            fputs("\n ", out);
            column = 1;
        }
        fprintf(out, " %s", item->def.id);
        column += width;
    }
    fputs(column == 1 ? " none\n" : "\n", out);
}

void tally_print(Tally *tally, FILE *out)
{
    fputs("Games\n", out);
    print_share(out, "won", tally->wins, tally->games);
    print_share(out, "died", tally->deaths, tally->games);
    print_share(out, "stuck", tally->games - tally->wins - tally->deaths, tally->games);
    print_wins(tally, out);
    if (tally->deaths) {
        print_deaths(tally, out);
    }
    print_unused(tally, out);
}
