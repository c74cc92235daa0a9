#include "ui/hud/widgets/illustration.h"

#include <string.h>

#include "base/text.h"
#include "hex/shape.h"
#include "ui/map/token.h"

enum {
    SAMPLE_RANGE = 3, /* how far off the target of what has a range is put */
    LONGEST_LANE = 4,
    WIDEST_DISC = 2, /* a wider one is better told than drawn */
};

/* A typical use, by someone who starts at the origin. */
typedef struct {
    Hex from; /* where they act: footwork is a step away */
    Direction direction;
    Hex target;
    bool has_victim;
} Sample;

static Sample sample_of(Trigger trigger, int range)
{
    TriggerTarget target = TRIGGERS[trigger].target;
    Footwork footwork = TRIGGERS[trigger].footwork;
    if (footwork.gait == GAIT_WAIT) {
        return (Sample){.target = {footwork.before, 0}, .has_victim = true};
    }
    if (footwork.after > 0) {
        Direction step = footwork.after < footwork.before   ? DIRECTION_E
                         : footwork.after > footwork.before ? DIRECTION_W
                                                            : DIRECTION_NE;
        return (Sample){hex_unit(step), step, {footwork.before, 0}, true};
    }
    switch (trigger) {
    case TRIGGER_STEP:
    case TRIGGER_DODGE:
        return (Sample){.from = hex_unit(DIRECTION_E)};
    case TRIGGER_SHOOT:
        return (Sample){.target = {SAMPLE_RANGE, 0}, .has_victim = true};
    default:
        break;
    }
    bool has_victim = range > 0 || trigger == TRIGGER_ATTACK || target == TARGET_FOE ||
                      target == TARGET_ATTACKER || target == TARGET_VICTIM;
    return (Sample){.target = {int_clamp(range, has_victim ? 1 : 0, SAMPLE_RANGE), 0},
                    .has_victim = has_victim};
}

/* The piece on a hex, which is floor if it is new. */
static Piece *piece_at(Illustration *picture, Hex hex)
{
    int i = 0;
    while (i < picture->count && !hex_equal(picture->pieces[i].at, hex)) {
        i++;
    }
    if (i == picture->count) {
        i = int_min(i, COUNT_OF(picture->pieces) - 1);
        picture->pieces[i] = (Piece){.at = hex};
        picture->count = i + 1;
    }
    return &picture->pieces[i];
}

/* A creature keeps its colour, and adds the words to its own. */
static void label(Illustration *picture, Hex hex, PieceKind kind, Color color, const char *text)
{
    Piece *piece = piece_at(picture, hex);
    size_t kept = piece->kind == PIECE_TOKEN ? strlen(piece->text) : 0;
    if (kept == 0) {
        *piece = (Piece){hex, kind, color, ""};
    }
    if (text_width(piece->text) <= 1) {
        text_copy(piece->text + kept, sizeof piece->text - kept, text);
    }
}

static void label_sign(Illustration *picture, Hex hex, PieceKind kind, Color color, uint32_t sign)
{
    char text[UTF8_MAX + 1] = "";
    utf8_encode(sign, text);
    label(picture, hex, kind, color, text);
}

static void set_scene(Trigger trigger, Sample sample, const Look *owner, Illustration *picture)
{
    uint32_t arrow = layout_arrow(LAYOUT_CLOSE, sample.direction);
    picture->count = 0;
    Hex middle = sample.target;
    if (sample.target.x >= 2) {
        middle = hex_unit(DIRECTION_E);
    } else if (sample.direction == DIRECTION_W) {
        middle = (Hex){0, 0};
    }
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        piece_at(picture, hex_step(middle, way));
    }
    piece_at(picture, middle);
    label_sign(picture, (Hex){0, 0}, PIECE_TOKEN, owner ? owner->color : COLOR_SNOW,
               owner ? (uint32_t)owner->glyph : '@');
    if (!hex_equal(sample.from, (Hex){0, 0})) {
        label_sign(picture, sample.from, PIECE_MARKED, COLOR_LEAF, arrow);
    }
    if (trigger == TRIGGER_KILL) {
        label(picture, sample.target, PIECE_TOKEN, COLOR_GOLD, "KO");
    } else if (sample.has_victim) {
        label(picture, sample.target, PIECE_TOKEN, owner ? COLOR_SNOW : COLOR_SCARLET,
              owner ? "@" : "f");
    }
    if (trigger == TRIGGER_COLLIDE) {
        label(picture, (Hex){2, 0}, PIECE_WALL, COLOR_NONE, "");
    } else if (trigger == TRIGGER_PUSH) {
        label_sign(picture, (Hex){2, 0}, PIECE_MARKED, COLOR_SAND, arrow);
    }
    for (int x = 1; trigger == TRIGGER_SHOOT && x < sample.target.x; x++) {
        label(picture, (Hex){x, 0}, PIECE_MARKED, COLOR_TEAL, "•");
    }
}

static void shape_offsets(Area area, Direction direction, HexList *out)
{
    if (area.shape == SHAPE_LANE || area.shape == SHAPE_BEAM || area.shape == SHAPE_STAR) {
        shape_lane(direction, int_min(area.size, area.shape == SHAPE_STAR ? 2 : LONGEST_LANE), out);
    } else if (area.shape == SHAPE_ARC) {
        shape_arc(direction, area.size, out);
    } else if (area.shape == SHAPE_WEDGE) {
        shape_wedge(direction, area.size, out);
    } else if (area.shape == SHAPE_RING) {
        shape_ring(area.size, out);
    } else {
        shape_disc(area.size, out);
    }
}

/* What a part does to a hex, in a character or two. */
static void part_sign(const Part *part, bool is_yours, char *out, size_t size)
{
    const Effect *effect = &part->effects[0];
    memset(out, 0, size);
    if (part_damage(part) > 0) {
        text_format(out, size, is_yours ? "»%d" : "-%d", part_damage(part));
    } else if (effect->kind == EFFECT_HEAL || effect->kind == EFFECT_BREATH) {
        text_format(out, size, effect->kind == EFFECT_HEAL ? "+%d" : "+●", effect->amount);
    } else if (effect->kind == EFFECT_STATUS) {
        utf8_encode(token_status_sign((Status)effect->subject), out);
    } else {
        utf8_encode(part_is_harmful(part) ? SIGN_MARKED : '+', out);
    }
}

static bool add_part(const Part *part, Sample sample, Illustration *picture)
{
    Area area = part->area;
    Hex anchor = area.anchor == ANCHOR_TARGET ? sample.target : sample.from;
    bool reaches_out = false;
    char sign[8];
    part_sign(part, piece_at(picture, (Hex){0, 0})->text[0] == '@', sign, sizeof sign);
    for (int arm = 0; arm < (area.shape == SHAPE_STAR ? DIRECTION_COUNT : 1); arm++) {
        HexList offsets;
        shape_offsets(area, direction_turn(sample.direction, area.turn + arm), &offsets);
        for (int i = 0; i < offsets.count; i++) {
            Hex hex = hex_add(anchor, offsets.hexes[i]);
            if (!hex_equal(hex, sample.from)) {
                label(picture, hex, PIECE_MARKED, part_is_harmful(part) ? COLOR_ORANGE : COLOR_SKY,
                      sign);
                reaches_out = true;
            }
        }
    }
    if (part_is_on_self(part) && EFFECTS[part->effects[0].kind].scope != SCOPE_ACTOR) {
        label(picture, (Hex){0, 0}, PIECE_TOKEN, COLOR_SNOW, sign);
    }
    bool pulls = part_has_effect(part, EFFECT_PULL);
    if ((pulls || part_has_effect(part, EFFECT_SHOVE)) && sample.has_victim) {
        Direction away = sample.direction == DIRECTION_NE ? DIRECTION_SE : DIRECTION_E;
        Direction way = pulls ? direction_opposite(away) : away;
        label_sign(picture, hex_add(sample.target, hex_unit(way)), PIECE_MARKED, COLOR_SAND,
                   layout_arrow(LAYOUT_CLOSE, way));
    }
    return reaches_out;
}

bool illustrate_action(const Action *action, const Look *owner, Illustration *picture)
{
    Sample sample = sample_of(action->trigger, action->range);
    bool reaches_out = false;
    set_scene(action->trigger, sample, owner, picture);
    for (int i = 0; i < action->part_count; i++) {
        const Area *area = &action->parts[i].area;
        if ((area->shape != SHAPE_DISC && area->shape != SHAPE_RING) || area->size <= WIDEST_DISC) {
            reaches_out |= add_part(&action->parts[i], sample, picture);
        }
    }
    return reaches_out;
}

/* The first hex of a vignette that has a sign, or else the player's. */
static Hex find_sign(const Vignette *vignette, VignetteSign sign)
{
    for (int i = 0; i < vignette->count; i++) {
        if (vignette->hexes[i].sign == sign) {
            return vignette->hexes[i].at;
        }
    }
    return (Hex){0, 0};
}

static uint32_t arrow_between(Hex from, Hex to)
{
    Direction best = DIRECTION_E;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        if (hex_distance(hex_step(from, way), to) < hex_distance(hex_step(from, best), to)) {
            best = way;
        }
    }
    return layout_arrow(LAYOUT_CLOSE, best);
}

static void add_sign(const Vignette *vignette, int nth, const char *blow, Illustration *picture)
{
    Hex at = vignette->hexes[nth].at;
    switch (vignette->hexes[nth].sign) {
    case VIGNETTE_YOU:
        label(picture, at, PIECE_TOKEN, COLOR_SNOW, "@");
        break;
    case VIGNETTE_STEP:
        label_sign(picture, at, PIECE_MARKED, COLOR_LEAF, arrow_between((Hex){0, 0}, at));
        break;
    case VIGNETTE_FOE:
        label(picture, at, PIECE_TOKEN, COLOR_GREY, "f");
        break;
    case VIGNETTE_VICTIM:
        label(picture, at, PIECE_TOKEN, COLOR_SCARLET, "f");
        label(picture, at, PIECE_TOKEN, COLOR_SCARLET, blow);
        break;
    case VIGNETTE_LANDING:
        label_sign(picture, at, PIECE_MARKED, COLOR_SAND,
                   arrow_between(find_sign(vignette, VIGNETTE_VICTIM), at));
        break;
    case VIGNETTE_STRUCK:
        label(picture, at, PIECE_MARKED, COLOR_ORANGE, "*");
        break;
    case VIGNETTE_MARK:
        label(picture, at, PIECE_MARKED, COLOR_SCARLET, "!");
        break;
    case VIGNETTE_FLIGHT:
        label(picture, at, PIECE_MARKED, COLOR_TEAL, "•");
        break;
    case VIGNETTE_WALL:
        label(picture, at, PIECE_WALL, COLOR_NONE, "");
        break;
    case VIGNETTE_FLOOR:
        break;
    }
}

/* Floor fills the notches, so that a few hexes read as a patch of the board. */
static void round_out(Illustration *picture)
{
    int drawn = picture->count;
    int top = 0;
    int foot = 0;
    for (int i = 0; i < drawn; i++) {
        top = int_min(top, picture->pieces[i].at.y);
        foot = int_max(foot, picture->pieces[i].at.y);
    }
    for (int i = 0; i < drawn * DIRECTION_COUNT; i++) {
        Hex hex = hex_add(picture->pieces[i / DIRECTION_COUNT].at,
                          hex_unit((Direction)(i % DIRECTION_COUNT)));
        int neighbours = 0;
        for (int other = 0; other < drawn; other++) {
            neighbours += hex_distance(hex, picture->pieces[other].at) == 1;
        }
        bool within_three_rows = int_max(foot, hex.y) - int_min(top, hex.y) <= 2;
        if (neighbours >= int_min(drawn, 2) && within_three_rows) {
            piece_at(picture, hex);
            top = int_min(top, hex.y);
            foot = int_max(foot, hex.y);
        }
    }
}

void illustrate_perks(const Vignette *vignette, const Perks *perks, Illustration *picture)
{
    if (vignette->count == 0 && perks->action_count > 0) {
        illustrate_action(&perks->actions[0], NULL, picture);
        return;
    }
    int damage = perks->action_count > 0 ? part_damage(&perks->actions[0].parts[0]) : 0;
    char blow[8];
    text_format(blow, sizeof blow, "»%d", damage);
    picture->count = 0;
    label(picture, (Hex){0, 0}, PIECE_TOKEN, COLOR_SNOW, vignette->count == 0 ? "@" : "");
    for (int i = 0; i < vignette->count; i++) {
        add_sign(vignette, i, damage > 0 ? blow : "", picture);
    }
    round_out(picture);
    if (pieces_measure(LAYOUT_COMPACT, picture->pieces, picture->count).height == 1) {
        round_out(picture);
    }
}

Layout illustration_zoom(const Illustration *picture, Layout largest, int width, int height)
{
    Layout zoom = largest;
    for (; zoom != LAYOUT_COMPACT; zoom--) {
        Rect size = pieces_measure(zoom, picture->pieces, picture->count);
        if (size.width <= width && size.height <= height) {
            break;
        }
    }
    return zoom;
}

/* A compact hex has no room for a sign, and with no colours a filled one would be a blot. */
void illustration_draw(const Illustration *picture, const Palette *palette, Layout zoom, Rect rect,
                       Canvas *canvas)
{
    Illustration plain = *picture;
    for (Piece *piece = plain.pieces; piece < plain.pieces + plain.count; piece++) {
        const char *figure = strpbrk(piece->text, "0123456789");
        if (figure && zoom == LAYOUT_COMPACT && piece->kind == PIECE_TOKEN) {
            memmove(piece->text + 1, figure, strlen(figure) + 1);
        }
        if (palette->colors == COLORS_NONE && piece->kind == PIECE_MARKED) {
            piece->kind = PIECE_TOKEN;
        }
    }
    pieces_draw(palette, zoom, plain.pieces, plain.count, rect, canvas);
}
