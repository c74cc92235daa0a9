#include "ui/text/narrate.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"

Wording worded(const char *format, ...)
{
    char whole[2 * sizeof(Wording)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);

    Wording result;
    text_copy(result.text, sizeof result.text, whole);
    return result;
}

Wording counted(int count, const char *one, const char *many)
{
    return worded("%d %s", count, count == 1 ? one : many);
}

Wording capitalised(const char *text)
{
    Wording result;
    text_copy(result.text, sizeof result.text, text);
    result.text[0] = (char)(*text & 0x80 ? *text : toupper((unsigned char)*text));
    return result;
}

Wording narrate_place(const View *view, Layout layout, Hex hex)
{
    Hex offset = grid_offset(&view->grid, view->player.at, hex);
    if (hex_length(offset) == 0) {
        return worded("here");
    }
    return worded("%s away at %d o'clock", counted(hex_length(offset), "hex", "hexes").text,
                  layout_hour(layout, offset));
}

Wording narrate_ground(const View *view, Hex hex)
{
    static const char *const SHRINES[] = {"", " (guarded)", " (open)", " (spent)"};
    const TerrainDef *ground = view_ground(view, hex);
    const char *seal = (ground->flags & TERRAIN_EXIT) && view->exit_sealed ? " (sealed)" : "";
    const char *state = ground->flags & TERRAIN_SHRINE ? SHRINES[view->shrine] : seal;
    DefId cloud = view_spot(view, hex).cloud;
    if (cloud == NO_CLOUD) {
        return worded("%s%s", ground->def.look.name, state);
    }
    return worded("%s over %s%s", view->terrain[cloud].def.look.name, ground->def.look.name, state);
}

static Wording narrate_item(const KnownItem *item)
{
    int count = item->floor.item.count;
    return count > 1 ? worded("%s (%d)", item->look.name, count) : worded("%s", item->look.name);
}

Wording narrate_thing(const View *view, Hex hex)
{
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    if (view_spot(view, hex).known == KNOWN_NOT) {
        return worded("unexplored");
    }
    if (foe) {
        return narrate_foe_name(foe);
    }
    return item ? narrate_item(item) : narrate_ground(view, hex);
}

void narrate_hex(const View *view, Layout layout, Hex hex, Buffer *out)
{
    Wording thing = narrate_thing(view, hex);
    if (hex_equal(hex, view->player.at)) {
        thing = worded("you, on %s", thing.text);
    }
    buffer_add_text(out, capitalised(thing.text).text);

    Spot spot = view_spot(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    const Foe *foe = view_foe_at(view, hex);
    if (foe && item) {
        buffer_printf(out, ", over %s", narrate_item(item).text);
    }
    if ((foe || item) && (spot.terrain != TERRAIN_ID_FLOOR || spot.cloud != NO_CLOUD)) {
        buffer_printf(out, ", on %s", narrate_ground(view, hex).text);
    }
    char name[HEX_NAME_SIZE];
    hex_name(hex, name);
    buffer_printf(out, ", %s%s (hex %s).", narrate_place(view, layout, hex).text,
                  spot.known == KNOWN_REMEMBERED ? ", out of sight" : "", name);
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
        const char *line = buffer_text(&rules);
        do {
            size_t length = strcspn(line, "\n");
            buffer_printf(out, " %.*s", (int)length, line);
            line += length + strspn(line + length, "\n");
        } while (item && *line);
        buffer_free(&rules);
    }
}

const char *narrate_status(const Actor *actor, Status status)
{
    bool rests =
        status == STATUS_HELD && actor_has(actor, TRAIT_SLOW) && actor->statuses[status] == 1;
    return rests ? "resting" : status_name(status);
}

Tone life_tone(int life, int most)
{
    if (3 * life <= most) {
        return TONE_HARM;
    }
    return 3 * life <= 2 * most ? TONE_WARNING : TONE_GOOD;
}

bool life_is_low(const Actor *actor)
{
    return life_tone(actor->life, actor_stat(actor, STAT_LIFE)) == TONE_HARM;
}

Wording narrate_foe_name(const Foe *foe)
{
    const char *adjective = foe->mutation.name;
    return adjective ? worded("%s %s", adjective, foe->look.name) : worded("%s", foe->look.name);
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

Wording narrate_delay(int delay)
{
    return delay > 1 ? worded("in %d turns", delay) : worded("next turn");
}

void narrate_threat(const View *view, const Threat *threat, Buffer *out)
{
    const Actor *player = &view->player;
    buffer_add_text(out, threat->verb);
    if (threat->damage > 0) {
        buffer_printf(out, " for %d", threat->damage);
        bool has_guard = actor_stat(player, STAT_ARMOUR) > 0 || actor_stat(player, STAT_BLOCK) > 0;
        if (has_guard && !threat->aims_at_you) {
            buffer_printf(out, " %s shield and armour", threat->pierces ? "past" : "before");
        }
    }
    buffer_printf(out, " %s", narrate_delay(threat->delay).text);
    if (threat->follows) {
        buffer_add_text(out, ", if you stay in its reach");
    } else if (threat->harmful) {
        buffer_add_text(out,
                        threat->aims_at_you ? ", where you stand" : ", but not where you stand");
    }
}

void narrate_mark(const View *view, const Mark *mark, Buffer *out)
{
    const char *source = view->threats[mark->threat].source.name;
    buffer_add_text(out, "That hex will be hit");
    if (mark->damage > 0) {
        buffer_printf(out, " for %d", mark->damage);
    }
    buffer_printf(out, " %s, %s%s.", narrate_delay(mark->delay).text,
                  source ? "by the " : "from out of sight", source ? source : "");
}
