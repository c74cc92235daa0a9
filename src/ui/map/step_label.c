#include "ui/map/step_label.h"

#include "base/text.h"

static bool sets_off(const Preview *step, const char *name)
{
    for (int i = 0; i < step->warning_count; i++) {
        if (step->warnings[i].kind == WARNING_FUSE && step->warnings[i].name == name) {
            return true;
        }
    }
    return false;
}

Preview step_beside_waiting(const Compass *compass, Direction direction)
{
    Preview step = compass->steps[direction];
    const Preview *wait = &compass->steps[COMPASS_WAIT];
    if (!step.verb && step.dealt <= wait->dealt && step.kills <= wait->kills) {
        step.dealt = step.crossfire = step.kills = step.crossfire_kills = 0;
        step.victim = NULL;
    }
    int count = step.warning_count;
    step.warning_count = 0;
    for (const Warning *warning = step.warnings; warning < step.warnings + count; warning++) {
        if (warning->kind != WARNING_FUSE || !sets_off(wait, warning->name)) {
            step.warnings[step.warning_count++] = *warning;
        }
    }
    return step;
}

Preview step_in_brief(const Compass *compass, int step)
{
    const Preview *wait = &compass->steps[COMPASS_WAIT];
    Preview brief = step == COMPASS_WAIT ? *wait : step_beside_waiting(compass, (Direction)step);
    brief.kills -= int_min(brief.crossfire_kills, wait->crossfire_kills);
    if (brief.dealt > brief.crossfire || brief.crossfire <= wait->crossfire) {
        brief.dealt -= brief.crossfire;
    }
    return brief;
}

ShownStep step_to_show(const Compass *compass, Direction direction, uint32_t key)
{
    ShownStep shown = {step_in_brief(compass, (int)direction), key, false};
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        shown.is_escape |= compass->steps[i].harm > 0;
    }
    return shown;
}

/* COLOR_NONE for a step whose hex stays as it is: a mark tells it, or nothing is at stake. */
static Color step_color(const ShownStep *shown, const Danger *danger)
{
    const Preview *step = &shown->preview;
    if (step->harm > 0 || step->fatal) {
        return danger->delay == 1 ? COLOR_NONE : COLOR_SCARLET;
    }
    if (step_is_gainful(step)) {
        return COLOR_GOLD;
    }
    if (step_is_troubled(step)) {
        return danger->delay > 0 ? COLOR_NONE : COLOR_LEMON;
    }
    return danger->delay == 1 || (danger->delay == 0 && shown->is_escape) ? COLOR_LEAF : COLOR_NONE;
}

/* A key is underlined, and is on a row that no glyph is on. */
void step_lay_key(MapTile *tile, const ShownStep *shown, const Danger *danger)
{
    const Palette *palette = tile->palette;
    bool is_creature = tile->kind >= TILE_FOE;
    Color color = is_creature ? COLOR_NONE : step_color(shown, danger);
    if (color != COLOR_NONE && palette_is_rich(palette)) {
        tile_flood(tile, palette_band(palette, color));
        tile->style.flags = STYLE_BOLD;
    } else if (color != COLOR_NONE) {
        tile_flood(tile, color == COLOR_SCARLET ? palette_wash(palette, WASH_THREAT)
                                                : palette_color(palette, color));
    } else if (tile->kind <= TILE_EXPANSE) {
        tile_erase(tile);
    }
    Style keycap = {.fore = is_creature ? 0 : palette_ink(palette, INK_KEY).fore,
                    .flags = STYLE_UNDERLINE};
    tile->note[(tile->shape->note.width - 1) / 2] = (Cell){shown->key, keycap};
}

/* A step's figures must not hide what lands on its hex later. */
static void write_later(MapTile *tile, const Danger *danger)
{
    char text[16];
    text_format(text, sizeof text, "(%.0d)", danger->damage);
    if (danger->delay > 1) {
        if (!tile_add(tile, text, (Style){0}) && !tile_add(tile, "()", (Style){0})) {
            tile_add(tile, "(", (Style){0});
        }
    } else if (danger->has_later) {
        tile_add(tile, "+", (Style){0});
    }
    if (danger->delay > 1 && palette_is_rich(tile->palette)) {
        tile->sides[DIRECTION_SW] = tile->sides[DIRECTION_SE] =
            palette_band(tile->palette, danger->tints[0]).back;
    }
}

typedef struct {
    char text[16];
} Figure;

static Figure gain_of(const Preview *step)
{
    Figure gain = {""};
    if (step->kills > 0) {
        gain = (Figure){"KO"};
    } else if (step->dealt > 0) {
        text_format(gain.text, sizeof gain.text, "»%d", step->dealt);
    }
    return gain;
}

static Figure loss_of(const Preview *step)
{
    Figure loss = {""};
    if (step->fatal) {
        loss = (Figure){"die"};
    } else if (step->harm > 0) {
        text_format(loss.text, sizeof loss.text, "-%d", step->harm);
    } else if (step_is_troubled(step)) {
        loss = (Figure){"!"};
    }
    return loss;
}

/* A gain and a loss are "KO -3", or for want of room "KO-12" and "K-3". Failing that the gain is
 * one sign beside the key. */
static void write_figures(MapTile *tile, const Preview *step, const Danger *danger)
{
    Figure gain = gain_of(step), loss = loss_of(step);
    const char *chief = *loss.text ? loss.text : gain.text;
    const char *least = *loss.text ? loss.text + 1 : "»";
    bool has_both = *gain.text && *loss.text && !step->fatal;
    char spaced[2 * sizeof(Figure)], tight[2 * sizeof(Figure)];
    text_format(spaced, sizeof spaced, "%s %s", gain.text, loss.text);
    text_format(tight, sizeof tight, "%s%s", tile->shape->before > 1 ? "KO" : "K", loss.text);
    const char *const wordings[] = {spaced, step->kills > 0 ? tight : spaced, chief,
                                    step->fatal ? "!!" : least};
    int first = has_both ? 0 : 2;
    int written = first + marks_write_first_fit(tile, wordings + first, COUNT_OF(wordings) - first);
    write_later(tile, danger);
    if (has_both && written >= 2) {
        tile_note(tile, step->kills > 0 ? "K" : "»", (Style){0});
    }
}

void step_write(MapTile *tile, const ShownStep *shown, const Danger *danger)
{
    const Preview *step = &shown->preview;
    if (tile->kind >= TILE_FOE) {
        Figure gain = gain_of(step);
        if (!tile_add(tile, step->fatal ? "!!" : gain.text, (Style){0}) &&
            tile->shape->before > 0) {
            tile_add(tile, "»", (Style){0});
        }
    } else if (step_is_gainful(step) || *loss_of(step).text) {
        write_figures(tile, step, danger);
    } else if (danger->delay > 1) {
        marks_write(tile, danger);
    } else if (step->unsure || shown->is_escape) {
        tile_write(tile, 1, step->unsure ? "?" : "✓", (Style){0});
    }
}

void step_lay_landing(MapTile *tile, uint32_t key)
{
    Style ink = palette_ink(tile->palette, INK_KEY);
    if (tile->kind <= TILE_EXPANSE && tile->style.fore == 0) {
        tile_flood(tile, palette_is_rich(tile->palette) ? palette_band(tile->palette, COLOR_NONE)
                                                        : (Style){0});
        tile_write(tile, 0, "◦", ink);
    }
    ink.flags = STYLE_UNDERLINE;
    tile->note[(tile->shape->note.width - 1) / 2] = (Cell){key, ink};
}
