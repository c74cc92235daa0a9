#include "ui/lines/bearing.h"

#include "ui/map/layout.h"
#include "ui/text/sights.h"

const char *bearing_direction(Direction direction)
{
    return layout_direction_name(LAYOUT_COMPACT, direction);
}

void bearing_say(const View *view, Hex hex, Buffer *out)
{
    Hex rest = grid_offset(&view->grid, view->player.at, hex);
    buffer_add_text(out, hex_length(rest) == 0 ? "here" : "");
    for (const char *joint = ""; hex_length(rest) > 0; joint = " and ") {
        Direction direction = hex_direction(rest);
        int steps = 0;
        while (hex_length(hex_subtract(rest, hex_unit(direction))) < hex_length(rest)) {
            rest = hex_subtract(rest, hex_unit(direction));
            steps++;
        }
        buffer_printf(out, "%s%d %s", joint, steps, bearing_direction(direction));
    }
}

static bool read_steps(Typed *typed, Hex *offset)
{
    bool has_read = false;
    Typed rest = *typed;
    for (;;) {
        int steps = 1;
        Direction direction = DIRECTION_E;
        typed_number(&rest, 1, GRID_MAX_SIDE, &steps);
        if (!typed_direction(&rest, &direction)) {
            return has_read;
        }
        *offset = hex_add(*offset, hex_scale(hex_unit(direction), steps));
        *typed = rest;
        has_read = true;
        typed_take(&rest, "and");
    }
}

static bool read_way(const View *view, Typed *typed, Hex *hex, Error *error)
{
    int number = 0;
    typed_take(typed, "on");
    if (!typed_number(typed, 1, view->way_count, &number)) {
        return sights_find(view, TERRAIN_EXIT, hex) ||
               error_set(error, "You have found no way on.");
    }
    *hex = view->ways[number - 1].at;
    return view->ways[number - 1].seen || error_set(error, "You have not found way %d.", number);
}

static const char *name_at(const View *view, Hex hex)
{
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    if (foe) {
        return foe->look.name;
    }
    return item ? item->look.name : view_ground(view, hex)->def.look.name;
}

/* Takes the full name of an elite in sight, such as "stony ghoul". Returns that elite, or NULL. */
static const Foe *read_elite(const View *view, Typed *typed)
{
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        Typed rest = *typed;
        NameMatch match = {0};
        if (foe->mutation.name && typed_take(&rest, foe->mutation.name)) {
            typed_offer(&rest, foe->look.name, 0, &match);
        }
        if (match.strength > 0) {
            typed->next = rest.next + match.length;
            return foe;
        }
    }
    return NULL;
}

static bool read_thing(const View *view, Typed *typed, Hex *hex, Error *error)
{
    HexList sights;
    NameMatch match = {0};
    if (!*typed_word(typed)) {
        return error_set(error, "Where? Name a thing, or steps such as '2 east'.");
    }
    const Foe *elite = read_elite(view, typed);
    if (elite) {
        *hex = elite->actor.at;
        return true;
    }
    sights_list(view, SIGHTS_ALL | SIGHTS_DOORS | SIGHTS_REMEMBERED, &sights);
    for (int i = 0; i < sights.count; i++) {
        typed_offer(typed, name_at(view, sights.hexes[i]), i, &match);
    }
    if (match.strength == 0) {
        return error_set(error,
                         "You know of no '%s' here. Name a thing, or steps such as '2 east'.",
                         typed_word(typed));
    }
    typed->next += match.length;
    *hex = sights.hexes[match.value];
    return !match.rival || error_set(error, "Which: '%s' or '%s'?", match.name, match.rival);
}

bool bearing_read(const View *view, Typed *typed, Hex *hex, Error *error)
{
    Hex offset = {0, 0};
    if (hex_from_name(typed_word(typed), hex)) {
        typed->next++;
        return grid_contains(&view->grid, *hex) || error_set(error, "That hex is off the level.");
    }
    if (typed_take(typed, "here") || read_steps(typed, &offset)) {
        *hex = grid_add(&view->grid, view->player.at, offset);
        return true;
    }
    return typed_take(typed, "way") ? read_way(view, typed, hex, error)
                                    : read_thing(view, typed, hex, error);
}
