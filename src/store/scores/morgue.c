#include "store/scores/morgue.h"

#include <inttypes.h>

#include "os/clock.h"

enum {
    MORGUE_VERSION = 2,
    LAST_MESSAGES = 20,
};

static void write_summary(const View *view, const Score *score, Buffer *out)
{
    buffer_printf(out, "Hexbarrow %s morgue file, format %d\n\n", score->release, MORGUE_VERSION);
    buffer_printf(out, "%s the %s, %s.\n%s\n\n", score->name, view->kit_name, score->death,
                  view->ending.story);
    for (int i = 0; i < view->verse_count; i++) {
        buffer_printf(out, "%s\n\n", view->verses[i]);
    }
    buffer_printf(out, "Points  %d\n", score->points);
    buffer_printf(out, "Depth   %d, %s\n", view->place.depth, view->stratum.name);
    buffer_printf(out, "Turns   %d\n", view->turn);
    buffer_printf(out, "Life    %d of %d\n", view->player.life,
                  actor_stat(&view->player, STAT_LIFE));
    buffer_printf(out, "Ended   %s\n", clock_minute(score->ended).text);
    if (score->mode != RUN_DAILY) { /* which others may have yet to play */
        buffer_printf(out, "Seed    %" PRIu64 "\n", score->seed);
    }
    buffer_printf(out, "Kit     %s\n", score->kit);
    buffer_printf(out, "Goods   %d\n", score->goods);
    for (int i = 0; i < view->journey.land_count; i++) {
        buffer_printf(out, "%s%s\n", i == 0 ? "Route   " : "        ",
                      content_def(view->content, DEF_STRATUM, view->journey.lands[i])->look.name);
    }
    if (*score->marks) {
        buffer_printf(out, "Marked  %s\n", score->marks);
    }
}

static char glyph_at(const View *view, Hex hex)
{
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    Spot spot = view_spot(view, hex);
    if (hex_equal(hex, view->player.at)) {
        return '@';
    }
    if (foe || item) {
        return (foe ? &foe->look : &item->look)->glyph;
    }
    if (spot.known == KNOWN_NOT) {
        return ' ';
    }
    return view->terrain[spot_top(spot)].def.look.glyph;
}

/* Laid out as the compact view is, and cropped to what is known. */
static void write_map(const View *view, Buffer *out)
{
    const Grid *grid = &view->grid;
    int left = 2 * grid->width, top = grid->height, bottom = 0;
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        if (glyph_at(view, hex) != ' ') {
            left = int_min(left, 2 * hex.x - hex.y);
            top = int_min(top, hex.y);
            bottom = hex.y;
        }
    }
    buffer_add_text(out, "\nFinal map\n");
    for (Hex hex = {0, top}; hex.y <= bottom; hex.y++) {
        int column = left - 2;
        for (hex.x = 0; hex.x < grid->width; hex.x++) {
            char glyph = glyph_at(view, hex);
            if (glyph != ' ') {
                buffer_printf(out, "%*s%c", 2 * hex.x - hex.y - column, "", glyph);
                column = 2 * hex.x - hex.y + 1;
            }
        }
        buffer_add_char(out, '\n');
    }
    for (int i = 0; i < view->foe_count; i++) {
        const Foe *foe = &view->foes[i];
        buffer_printf(out, "%s  %c %s, life %d\n", i == 0 ? "\n" : "", foe->look.glyph,
                      foe->look.name, foe->actor.life);
    }
}

static void write_gear(const View *view, Buffer *out)
{
    buffer_printf(out, "\nGear\n%s", view->hero.crowned ? "  the crown\n" : "");
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        buffer_printf(out, "  %s", view->pack_looks[slot].name);
        if (view->pack_kinds[slot] == ITEM_WAND) {
            buffer_printf(out, " (%d left)", item->count);
        } else if (item->count > 1) {
            buffer_printf(out, " x%d", item->count);
        }
        buffer_add_text(out, item->worn ? " (in use)\n" : "\n");
    }
    for (int i = 0; i < view->hero.boon_count; i++) {
        buffer_printf(out, "%s  %s\n", i == 0 ? "\nBoons\n" : "", view->boon_names[i]);
    }
    for (int i = 0; i < view->journey.feat_count; i++) {
        buffer_printf(out, "%s  %s\n", i == 0 ? "\nFeats\n" : "",
                      content_def(view->content, DEF_FEAT, view->journey.feats[i])->look.name);
    }
}

static void write_kills(const View *view, const Score *score, Buffer *out)
{
    buffer_printf(out, "\nKills: %d\n", score->kills);
    for (DefId id = 0; id < view->content->counts[DEF_MONSTER]; id++) {
        if (view->journal.kills[id] > 0) {
            buffer_printf(out, "  %3d %s\n", view->journal.kills[id],
                          view->content->monsters[id].def.look.name);
        }
    }
}

static void write_messages(const Log *log, Buffer *out)
{
    buffer_add_text(out, "\nLast messages\n");
    for (int age = int_min(log_count(log), LAST_MESSAGES) - 1; age >= 0; age--) {
        const Message *message = log_message(log, age);
        buffer_printf(out, "  %5d  %s", message->turn, message->text);
        if (message->repeats > 1) {
            buffer_printf(out, " (x%d)", message->repeats);
        }
        buffer_add_char(out, '\n');
    }
}

void morgue_write(const View *view, const Score *score, Buffer *out)
{
    write_summary(view, score, out);
    write_map(view, out);
    write_messages(&view->log, out);
    write_gear(view, out);
    write_kills(view, score, out);
}
