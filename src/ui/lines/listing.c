#include "ui/lines/listing.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "content/describe/describe.h"
#include "ui/lines/bearing.h"
#include "ui/lines/report.h"
#include "ui/text/inspect.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/rulebook.h"
#include "ui/text/sights.h"

enum {
    MESSAGES_LISTED = 15,
    MAP_RADIUS = 7,
};

static void say_thing(const View *view, Hex hex, Buffer *out)
{
    buffer_printf(out, "%s, ", capitalised(narrate_thing(view, hex).text).text);
    bearing_say(view, hex, out);
    Known known = view_spot(view, hex).known;
    buffer_add_text(out, known == KNOWN_NOT || known == KNOWN_SEEN ? "." : ", out of sight.");
}

void listing_sights(const View *view, Buffer *out)
{
    HexList near, known;
    sights_list(view, SIGHTS_ALL | SIGHTS_DOORS | SIGHTS_HAZARDS, &near);
    sights_list(view, SIGHTS_PLACES, &known);
    for (int i = 0; i < near.count; i++) {
        say_thing(view, near.hexes[i], out);
        buffer_add_char(out, '\n');
    }
    for (int i = 0; i < known.count; i++) {
        if (!hexlist_has(&near, known.hexes[i])) {
            say_thing(view, known.hexes[i], out);
            buffer_add_char(out, '\n');
        }
    }
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        buffer_printf(out, "%s%s, %s", way == DIRECTION_E ? "Beside you: " : "; ",
                      bearing_direction(way),
                      narrate_thing(view, hex_step(view->player.at, way)).text);
    }
    buffer_add_text(out, ".\n");
}

void listing_hex(const View *view, Previewer *previewer, Hex hex, Buffer *out)
{
    say_thing(view, hex, out);
    inspect_hex(view, LAYOUT_COMPACT, previewer, hex, out);
    buffer_add_char(out, '\n');
}

void listing_foes(const View *view, Previewer *previewer, Buffer *out)
{
    HexList foes;
    sights_list(view, SIGHTS_FOES, &foes);
    for (int i = 0; i < foes.count; i++) {
        listing_hex(view, previewer, foes.hexes[i], out);
    }
    buffer_add_text(out, foes.count == 0 ? "No foe is in sight.\n" : "");
}

/* NULL for what is unknown. */
static const Look *look_at(const View *view, Hex hex)
{
    static const Look YOU = {.name = "you", .glyph = '@'};
    static const Look MARK = {.name = "marked", .glyph = '*'};
    Spot spot = view_spot(view, hex);
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    if (spot.known == KNOWN_NOT) {
        return NULL;
    }
    if (hex_equal(hex, view->player.at)) {
        return &YOU;
    }
    if (foe) {
        return &foe->look;
    }
    if (view_mark_at(view, hex)) {
        return &MARK;
    }
    return item ? &item->look : &view->terrain[spot_top(spot)].def.look;
}

enum {
    MAP_HEXES = 3 * MAP_RADIUS * (MAP_RADIUS + 1) + 1
};

typedef struct {
    int count;
    struct {
        const char *name;
        char sign[3];
    } entries[MAP_HEXES];
} MapKey;

/* The second thing to have a glyph has a 2 after it, and so on. */
static const char *sign_of(const Look *look, MapKey *legend)
{
    int twins = 0;
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].sign[0] == look->glyph) {
            if (text_same(legend->entries[i].name, look->name)) {
                return legend->entries[i].sign;
            }
            twins++;
        }
    }
    char *sign = legend->entries[legend->count].sign;
    legend->entries[legend->count++].name = look->name;
    sign[0] = look->glyph;
    sign[1] = (char)(twins > 0 ? '1' + twins : '\0');
    return sign;
}

void listing_map(const View *view, Buffer *out)
{
    MapKey legend = {0};
    for (int y = -MAP_RADIUS; y <= MAP_RADIUS; y++) {
        size_t start = out->length, end = start;
        buffer_printf(out, "%*s", abs(y), "");
        for (int x = int_max(y, 0) - MAP_RADIUS; x <= int_min(y, 0) + MAP_RADIUS; x++) {
            const Look *look = look_at(view, grid_add(&view->grid, view->player.at, (Hex){x, y}));
            const char *sign = look ? sign_of(look, &legend) : "";
            end = look ? out->length + strlen(sign) : end;
            buffer_printf(out, "%-2s", sign);
        }
        buffer_cut(out, end);
        buffer_add_text(out, end > start ? "\n" : "");
    }
    for (int i = 0; i < legend.count; i++) {
        buffer_printf(out, "%s %s %s", i > 0 ? "," : "Key:", legend.entries[i].sign,
                      legend.entries[i].name);
    }
    buffer_add_text(out, ".\n");
}

void listing_pack(const View *view, Buffer *out)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        buffer_printf(out, "Item %d: %s", slot + 1, view->pack_looks[slot].name);
        if (!item_kind_is_worn(view->pack_kinds[slot])) {
            buffer_printf(out, ", %d", item->count);
        }
        buffer_add_text(out, item->worn ? ", worn.\n" : ".\n");
    }
    buffer_printf(out, "Grave goods: %d.\n", view->journey.goods);
}

static void say_rules(const Content *content, DefKind kind, DefId def, Buffer *out)
{
    if (def != NO_DEF) {
        const Def *about = content_def(content, kind, def);
        buffer_printf(out, "%s. %s%s", capitalised(about->look.name).text,
                      about->text ? about->text : "", about->text && *about->text ? " " : "");
        describe_def(content, kind, def, out);
        buffer_cut(out, out->length - 1); /* a newline, or the blank before rules that it lacks */
        buffer_add_char(out, '\n');
    }
}

void listing_hero(const View *view, Buffer *out)
{
    const Hero *hero = &view->hero;
    buffer_printf(out, "%s, rank %d, facing %s.\n", capitalised(view->kit_name).text,
                  view->journey.terms.rank, bearing_direction(view->player.facing));
    for (int slot = 0; slot < hero->item_count; slot++) {
        say_rules(view->content, DEF_ITEM, hero->pack[slot].worn ? hero->pack[slot].def : NO_DEF,
                  out);
    }
    for (int i = 0; i < hero->boon_count; i++) {
        say_rules(view->content, DEF_BOON, hero->boons[i], out);
        narrate_mastery(view, &view->content->boons[hero->boons[i]], out);
    }
}

void listing_level(const View *view, Buffer *out)
{
    say_rules(view->content, DEF_STRATUM, view->place.stratum, out);
    say_rules(view->content, DEF_OMEN, view->place.omen, out);
    if (view->journey.rite == RITE_OPEN) {
        say_rules(view->content, DEF_RITE, view->place.rite, out);
    } else if (view->rite.name) {
        buffer_printf(out, "The rite is %s.\n",
                      view->journey.rite == RITE_KEPT ? "kept" : "broken");
    }
    if (*view->rite_progress) {
        buffer_printf(out, "So far: %s.\n", view->rite_progress);
    }
    for (DefId terrain = 0; terrain < view->content->counts[DEF_TERRAIN]; terrain++) {
        say_rules(view->content, DEF_TERRAIN, sights_has_ground(view, terrain) ? terrain : NO_DEF,
                  out);
    }
    if (view->clock > 0) {
        buffer_printf(out, "You can linger for %s.\n",
                      counted(view->clock, "more turn", "more turns").text);
    }
    for (int way = 0; way < view->way_count; way++) {
        report_way(view, way, out);
    }
}

void listing_rules(const View *view, Buffer *out)
{
    (void)view;
    Buffer text = {0};
    const char *heading;
    for (int i = 0; (heading = rulebook_tell(i, &text)) != NULL; i++) {
        buffer_printf(out, "%s. %s\n", heading, text.bytes);
    }
    buffer_free(&text);
}

void listing_messages(const View *view, Buffer *out)
{
    for (int age = int_min(log_count(&view->log), MESSAGES_LISTED) - 1; age >= 0; age--) {
        buffer_printf(out, "%s\n", log_message(&view->log, age)->text);
    }
}

void listing_kits(const View *view, Buffer *out)
{
    for (DefId kit = 0; kit < view->content->counts[DEF_KIT]; kit++) {
        const Def *def = &view->content->kits[kit].def;
        buffer_printf(out, "%s: %s\n", def->id, def->text ? def->text : "");
    }
}

/* Monsters and ground are a secret until they are met, and the rest is open to all. */
static bool is_known(const View *view, DefKind kind, DefId def)
{
    bool is_secret =
        kind == DEF_MONSTER || kind == DEF_TERRAIN || kind == DEF_VAULT || kind == DEF_GROUP;
    return !is_secret || journal_has_met(&view->journal, kind, def);
}

static void offer_subject(const View *view, const Typed *typed, DefKind kind, DefId def,
                          NameMatch *match)
{
    typed_offer(typed, content_def(view->content, kind, def)->look.name, (int)kind * DEF_MAX + def,
                match);
}

/* Of what the player has, stands on or is offered. */
static NameMatch find_at_hand(const View *view, const Typed *typed)
{
    NameMatch match = {0};
    const KnownItem *underfoot = view_item_at(view, view->player.at);
    if (underfoot) {
        offer_subject(view, typed, DEF_ITEM, underfoot->floor.item.def, &match);
    }
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        offer_subject(view, typed, DEF_ITEM, view->hero.pack[slot].def, &match);
    }
    for (int i = 0; i < view->hero.boon_count; i++) {
        offer_subject(view, typed, DEF_BOON, view->hero.boons[i], &match);
    }
    for (int i = 0; i < view->offer_count; i++) {
        offer_subject(view, typed, DEF_BOON, view->offer[i], &match);
    }
    return match;
}

/* A foe in sight is the likeliest to be meant, and then what is at hand. */
static NameMatch find_subject(const View *view, const Typed *typed)
{
    NameMatch foe = {0}, any = {0};
    for (int i = 0; i < view->foe_count; i++) {
        typed_offer(typed, view->foes[i].look.name, DEF_MONSTER * DEF_MAX + view->foes[i].actor.def,
                    &foe);
    }
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId def = 0; def < view->content->counts[kind]; def++) {
            if (is_known(view, kind, def)) {
                offer_subject(view, typed, kind, def, &any);
            }
        }
    }
    if (foe.length >= any.length) {
        return foe;
    }
    NameMatch at_hand = find_at_hand(view, typed);
    return at_hand.strength >= any.strength ? at_hand : any;
}

/* False if the next word is the heading of no rule. */
static bool say_rule(const Typed *typed, Buffer *out)
{
    Buffer text = {0};
    const char *heading = rulebook_tell(0, &text);
    for (int i = 1; heading && strcasecmp(heading, typed_word(typed)) != 0; i++) {
        heading = rulebook_tell(i, &text);
    }
    if (heading) {
        buffer_printf(out, "%s. %s\n", heading, text.bytes);
    }
    buffer_free(&text);
    return heading != NULL;
}

bool listing_about(const View *view, Typed *typed, Buffer *out, Error *error)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (typed_take(typed, status_name(status))) {
            describe_status(status, BEARER_ANYONE, out);
            return true;
        }
    }
    if (say_rule(typed, out)) {
        return true;
    }
    NameMatch match = find_subject(view, typed);
    if (match.strength == 0) {
        return error_set(error, "You have met nothing of that name. 'look' names what is here.");
    }
    if (match.rival) {
        return error_set(error, "Which: '%s' or '%s'?", match.name, match.rival);
    }
    say_rules(view->content, (DefKind)(match.value / DEF_MAX), match.value % DEF_MAX, out);
    return true;
}
