#include "rules/turn/foresight.h"

#include "rules/combat/threat.h"
#include "rules/turn/area.h"

/* The view holds the course of each marked attack, so its marks are kept across the unseen. */
static void chart(Turn *turn, const Use *use)
{
    for (int i = 0; i < use->action->part_count; i++) {
        const Part *part = &use->action->parts[i];
        if (area_size(turn, use, &part->area) > 1 && threat_is_marked(use, part)) {
            HexList course;
            area_course(turn, use, part, &course);
            for (int j = 0; j < course.count; j++) {
                hexset_put(&turn->tools->veil.charted, course.hexes[j], true);
            }
        }
    }
}

void foresight_begin(Turn *turn)
{
    World *world = turn->world;
    turn_empty_set(turn, &turn->tools->veil.charted);
    for (int i = 1; i < world->actor_count; i++) {
        world->actors[i].now.witnessed = vision_sees(&turn->at_start, world->actors[i].at);
    }
    for (Pending pending = {0}; threat_next(turn, &pending);) {
        bool *announced =
            pending.hazard ? &pending.hazard->announced : &pending.use.actor->now.announced;
        *announced = pending.delay == 1 && threat_is_known(turn, &pending.use);
        if (*announced) {
            chart(turn, &pending.use);
        }
    }
}

void foresight_veil(Turn *turn)
{
    turn->tools->veil.sight = &turn->at_start;
    turn->level->veil = turn->has_fled ? NULL : &turn->tools->veil;
}

void foresight_flee(Turn *turn)
{
    level_unveil(turn->level);
    turn->has_fled = true;
    turn->result.unsure = true;
}

bool foresight_knew(const Turn *turn, Hex hex)
{
    return vision_sees(&turn->at_start, hex) || !grid_contains(&turn->level->grid, hex) ||
           (level_is(turn->level, hex, TERRAIN_SOLID) && vision_shows(&turn->at_start, hex));
}

bool foresight_has_line(const Turn *turn, Hex hex)
{
    Hex eye = turn->player->at;
    Hex offset = turn_offset(turn, eye, hex);
    for (LineSide side = LINE_LEFT; side <= LINE_RIGHT; side++) {
        bool known = sight_line_is_clear(&turn->level->clear, eye, hex, side);
        for (Line line = line_start(offset, side); known && line_next(&line);) {
            known = vision_sees(&turn->at_start, hex_add(eye, line.at));
        }
        if (known) {
            return true;
        }
    }
    return hex_equal(eye, turn->player_start) && !turn->sight_changed &&
           vision_sees(&turn->at_start, hex);
}

bool foresight_seems_clear(const Turn *turn, Hex from, Hex to, LineSide side)
{
    Line line = line_start(turn_offset(turn, from, to), side);
    while (line_next(&line) && !hex_equal(line.at, line.end)) {
        Hex hex = hex_add(from, line.at);
        if (!grid_contains(&turn->level->grid, hex) ||
            (vision_shows(&turn->at_start, hex) && level_is(turn->level, hex, TERRAIN_OPAQUE))) {
            return false;
        }
    }
    return true;
}

/* What a boon happens to splash out of sight was not aimed there. */
static bool is_aimed_by_player(const Turn *turn, const Use *use, const Part *part)
{
    return use->actor == turn->player && use->means != MEANS_PERK && part_is_harmful(part);
}

static void add_unforeseen(Turn *turn, const Use *use, const Part *part, HexList *hexes)
{
    HexList whole;
    Veil *veil = level_unveil(turn->level);
    area_hexes(turn, use, part, &whole);
    turn->level->veil = veil;
    bool aimed = is_aimed_by_player(turn, use, part);
    for (int i = 0; i < whole.count; i++) {
        Hex hex = whole.hexes[i];
        if (!hexlist_has(hexes, hex)) {
            hexlist_add(hexes, hex);
            turn->result.unsure |= aimed && !foresight_knew(turn, hex);
        }
    }
}

void foresight_extent(Turn *turn, const Use *use, const Part *part, Extent *extent)
{
    HexList *hexes = &extent->list;
    Veil *veil = &turn->tools->veil;
    veil->touched = false;
    area_hexes(turn, use, part, hexes);
    extent->foreseen = 0;
    for (int i = 0; i < hexes->count; i++) {
        if (level_contains(turn->level, hexes->hexes[i])) {
            hexes->hexes[extent->foreseen++] = hexes->hexes[i];
        }
    }
    if (veil->touched || extent->foreseen < hexes->count) {
        hexes->count = extent->foreseen;
        add_unforeseen(turn, use, part, hexes);
    }
}

/* NULL if there is no room for it. */
static Spared *spare(Turn *turn, const Use *use, const Part *part, Actor *victim)
{
    if (turn->spared == QUEUE_MAX) {
        return NULL;
    }
    Spared *spared = &turn->tools->spared[turn->spared++];
    spared->use = *use;
    spared->part = *part;
    spared->victim = victim;
    spared->extent.foreseen = spared->extent.list.count = 0;
    return spared;
}

void foresight_spare(Turn *turn, const Use *use, const Part *part, Actor *victim)
{
    turn->result.unsure |= victim->now.witnessed;
    spare(turn, use, part, victim);
}

void foresight_spare_hexes(Turn *turn, const Use *use, const Part *part, const Hex *hexes,
                           int count)
{
    Spared *spared = count > 0 ? spare(turn, use, part, NULL) : NULL;
    for (int i = 0; spared && i < count; i++) {
        hexlist_add(&spared->extent.list, hexes[i]);
        spared->extent.foreseen++;
    }
}

void foresight_overrun(Turn *turn, Overrun rest)
{
    turn->result.unsure = true;
    if (turn->overrun_count < QUEUE_MAX) {
        turn->tools->overruns[turn->overrun_count++] = rest;
    }
}

bool foresight_delays(const Turn *turn, const Use *use)
{
    return turn->phase != PHASE_AFTER &&
           !(use->actor ? foresight_reaches(turn, use->actor) : foresight_knew(turn, use->from));
}

/* A floor that only turns is no blow, and is there for all to see. */
static bool is_machinery(const Use *use, const Part *part)
{
    return use->side == SIDE_NEITHER && part->effect_count == 1 &&
           (part_has_effect(part, EFFECT_ROTATE) || part_has_effect(part, EFFECT_WHEEL));
}

/* What a monster does on waking or stepping answers no blow, so it is marked in either half. */
bool foresight_needs_fuse(const Turn *turn, const Use *use)
{
    Trigger trigger = use->action->trigger;
    bool unprovoked =
        use->side == SIDE_MONSTERS && (trigger == TRIGGER_WAKE || trigger == TRIGGER_STEP);
    if (turn->phase != PHASE_AFTER && !unprovoked) {
        return false;
    }
    for (int i = 0; i < use->action->part_count; i++) {
        const Part *part = &use->action->parts[i];
        bool elsewhere =
            part->area.shape == SHAPE_HEX && !hex_equal(area_middle(use, part), turn->player->at);
        if (threat_is_marked(use, part) && !elsewhere && !is_machinery(use, part)) {
            return true;
        }
    }
    return false;
}

bool foresight_halts(const Turn *turn, const Actor *actor, Hex next)
{
    const Level *level = turn->level;
    return level->veil && grid_contains(&level->grid, next) && !level_contains(level, next) &&
           (actor_has(actor, TRAIT_PHASES) || !foresight_knew(turn, next));
}
