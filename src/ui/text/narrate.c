#include "ui/text/narrate.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"

void narrate_count(int count, const char *one, const char *many, Buffer *out)
{
    buffer_printf(out, "%d %s", count, count == 1 ? one : many);
}

Wording capitalised(const char *text)
{
    Wording result;
    text_copy(result.text, sizeof result.text, text);
    result.text[0] = (char)(*text & 0x80 ? *text : toupper((unsigned char)*text));
    return result;
}

void narrate_place(const View *view, Layout layout, Hex hex, Buffer *out)
{
    Hex offset = grid_offset(&view->grid, view->player.at, hex);
    if (hex_length(offset) == 0) {
        buffer_add_text(out, "here");
        return;
    }
    narrate_count(hex_length(offset), "hex", "hexes", out);
    buffer_printf(out, " away at %d o'clock", layout_hour(layout, offset));
}

void narrate_ground(const View *view, Hex hex, Buffer *out)
{
    static const char *const SHRINES[] = {"", " (guarded)", " (open)", " (spent)"};
    Spot spot = view_spot(view, hex);
    if (spot.cloud != NO_CLOUD) {
        buffer_printf(out, "%s over ", view->terrain[spot.cloud].def.look.name);
    }
    const TerrainDef *terrain = &view->terrain[spot.terrain];
    buffer_add_text(out, terrain->def.look.name);
    if (terrain->flags & TERRAIN_SHRINE) {
        buffer_add_text(out, SHRINES[view->shrine]);
    } else if (terrain->flags & TERRAIN_EXIT && view->exit_sealed) {
        buffer_add_text(out, " (sealed)");
    }
}

static void narrate_item(const KnownItem *item, Buffer *out)
{
    buffer_add_text(out, item->look.name);
    if (item->floor.item.count > 1) {
        buffer_printf(out, " (%d)", item->floor.item.count);
    }
}

void narrate_thing(const View *view, Hex hex, Buffer *out)
{
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    if (view_spot(view, hex).known == KNOWN_NOT) {
        buffer_add_text(out, "unexplored");
    } else if (foe) {
        buffer_add_text(out, narrate_foe_name(foe).text);
    } else if (item) {
        narrate_item(item, out);
    } else {
        narrate_ground(view, hex, out);
    }
}

void narrate_hex(const View *view, Layout layout, Hex hex, Buffer *out)
{
    size_t start = out->length;
    buffer_add_text(out, hex_equal(hex, view->player.at) ? "you, on " : "");
    narrate_thing(view, hex, out);

    Spot spot = view_spot(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    bool has_foe = view_foe_at(view, hex) != NULL;
    if (has_foe && item) {
        buffer_add_text(out, ", over ");
        narrate_item(item, out);
    }
    if ((has_foe || item) && (spot.terrain != TERRAIN_ID_FLOOR || spot.cloud != NO_CLOUD)) {
        buffer_add_text(out, ", on ");
        narrate_ground(view, hex, out);
    }
    buffer_add_text(out, ", ");
    narrate_place(view, layout, hex, out);
    char name[HEX_NAME_SIZE];
    hex_name(hex, name);
    buffer_printf(out, "%s (hex %s).", spot.known == KNOWN_REMEMBERED ? ", out of sight" : "",
                  name);
    out->bytes[start] = capitalised(out->bytes + start).text[0];
}

void narrate_gist(const View *view, Hex hex, Buffer *out)
{
    const KnownItem *item = view_item_at(view, hex);
    Spot spot = view_spot(view, hex);
    DefId terrain = spot_top(spot);
    if (item || terrain > TERRAIN_ID_FLOOR) {
        Buffer rules = {0};
        describe_def(view->content, item ? DEF_ITEM : DEF_TERRAIN,
                     item ? item->floor.item.def : terrain, &rules);
        const char *text = buffer_text(&rules);
        buffer_printf(out, " %.*s", (int)strcspn(text, "\n"), text);
        buffer_free(&rules);
    }
}

const char *narrate_status(const Actor *actor, Status status)
{
    bool rests =
        status == STATUS_HELD && actor_has(actor, TRAIT_SLOW) && actor->statuses[status] == 1;
    return rests ? "resting" : status_name(status);
}

bool life_is_low(const Actor *actor)
{
    return 3 * actor->life <= actor_stat(actor, STAT_LIFE);
}

Wording narrate_foe_name(const Foe *foe)
{
    Wording name;
    const char *adjective = foe->mutation.name;
    text_format(name.text, sizeof name.text, "%s%s%s", adjective ? adjective : "",
                adjective ? " " : "", foe->look.name);
    return name;
}

const char *narrate_short_name(const char *name, int room)
{
    const char *last_word = strrchr(name, ' ');
    return last_word && text_width(name) > room ? last_word + 1 : name;
}

void narrate_conditions(const Foe *foe, Buffer *out)
{
    size_t start = out->length;
    buffer_add_text(out, foe->proof ? "cannot be hurt" : "");
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(&foe->actor, status)) {
            buffer_printf(out, "%s%s", out->length > start ? ", " : "",
                          narrate_status(&foe->actor, status));
        }
    }
}

void narrate_delay(int delay, Buffer *out)
{
    if (delay > 1) {
        buffer_printf(out, "in %d turns", delay);
    } else {
        buffer_add_text(out, "next turn");
    }
}

void narrate_threat(const View *view, const Threat *threat, Buffer *out)
{
    const Actor *player = &view->player;
    buffer_add_text(out, threat->verb);
    if (threat->damage > 0) {
        buffer_printf(out, " for %d", threat->damage);
        if (actor_stat(player, STAT_ARMOUR) > 0 || actor_stat(player, STAT_BLOCK) > 0) {
            buffer_add_text(out, threat->aims_at_you ? " through your guard"
                                                     : " before shield and armour");
        }
    }
    buffer_add_char(out, ' ');
    narrate_delay(threat->delay, out);
    if (threat->follows) {
        buffer_add_text(out, ", wherever you step");
    } else if (threat->harmful) {
        buffer_add_text(out,
                        threat->aims_at_you ? ", where you stand" : ", but not where you stand");
    }
}

static void narrate_intents(const View *view, const Actor *actor, Buffer *out)
{
    static const char *const MOODS[AWARENESS_COUNT] = {
        [AWARENESS_ASLEEP] = "It is asleep",
        [AWARENESS_WATCHING] = "It is on watch, and has not seen you",
        [AWARENESS_WANDERING] = "It is wandering, and has not seen you",
        [AWARENESS_HUNTING] = "It is hunting you, but cannot strike next turn",
    };
    const Threat *threat = view_threat_of(view, actor->id, NULL);
    buffer_add_text(out, threat ? "It will " : MOODS[actor->awareness]);
    while (threat) {
        narrate_threat(view, threat, out);
        threat = view_threat_of(view, actor->id, threat);
        buffer_add_text(out, threat ? "; and " : "");
    }
}

/* Which of its attacks it must wait for. */
static void narrate_cooldowns(const MonsterDef *def, const Actor *actor, Buffer *out)
{
    for (int i = 0; i < def->attack_count; i++) {
        if (actor->cooldowns[i] > 0) {
            buffer_printf(out, " It can %s again in ", def->attacks[i].verb);
            narrate_count(actor->cooldowns[i], "turn.", "turns.", out);
        }
    }
}

void narrate_foe(const View *view, Layout layout, const Foe *foe, Buffer *out)
{
    static const char *const ROLES[ROLE_COUNT] = {"", ", guarding the shrine", ", the keeper"};
    const Actor *actor = &foe->actor;
    if (actor_has(actor, TRAIT_INERT)) {
        buffer_add_text(out, "It is a thing, and does nothing by itself.");
        return;
    }
    buffer_printf(out, "Life %d/%d, facing %s%s", actor->life, actor_stat(actor, STAT_LIFE),
                  layout_direction_name(layout, actor->facing), ROLES[actor->role]);
    if (foe->phase_count > 1) {
        buffer_printf(out, ", in phase %d of %d", foe->phase, foe->phase_count);
    }
    Buffer conditions = {0};
    narrate_conditions(foe, &conditions);
    buffer_printf(out, "%s%s. ", conditions.length ? ", " : "", buffer_text(&conditions));
    buffer_free(&conditions);
    narrate_intents(view, actor, out);
    if (foe->next_verb) {
        buffer_printf(out, "; its next move is to %s", foe->next_verb);
    }
    buffer_add_char(out, '.');
    if (actor->grudge == GRUDGE_LIMIT - 1) {
        buffer_add_text(out, " One more shove, hold or stun makes it steadfast.");
    }
    if (view->content) {
        narrate_cooldowns(&view->content->monsters[actor->def], actor, out);
    }
}

void narrate_odds(Odds odds, Buffer *out)
{
    if (odds.bumps == 0 && odds.weapon_steps == 0) {
        buffer_add_text(out, "You cannot hurt it face to face");
    } else {
        buffer_add_text(out, "You kill it in ");
    }
    if (odds.weapon_steps > 0) {
        narrate_count(odds.weapon_steps, "weapon step", "weapon steps", out);
        buffer_add_text(out, odds.bumps > 0 ? " or " : "");
    }
    if (odds.bumps > 0) {
        narrate_count(odds.bumps, "bump", "bumps", out);
    }
    if (odds.its_blows > 0) {
        buffer_add_text(out, "; it kills you in ");
        narrate_count(odds.its_blows, "blow.", "blows.", out);
    } else {
        buffer_add_text(out, "; it has no attack that wounds.");
    }
}

void narrate_mark(const Mark *mark, Buffer *out)
{
    buffer_add_text(out, "That hex will be hit");
    if (mark->damage > 0) {
        buffer_printf(out, " for %d", mark->damage);
    }
    buffer_add_char(out, ' ');
    narrate_delay(mark->delay, out);
    buffer_add_text(out, mark->unseen ? ", from out of sight." : ".");
}
