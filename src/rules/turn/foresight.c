#include "rules/turn/foresight.h"

#include "rules/combat/threat.h"
#include "rules/turn/area.h"

void foresight_begin(Turn *turn)
{
    World *world = turn->world;
    for (int i = 1; i < world->actor_count; i++) {
        world->actors[i].now.witnessed = vision_sees(&turn->at_start, world->actors[i].at);
    }
    for (Pending pending = {0}; threat_next(turn, &pending);) {
        bool *announced =
            pending.hazard ? &pending.hazard->announced : &pending.use.actor->now.announced;
        *announced = pending.delay == 1 && threat_is_known(turn, &pending.use);
    }
}

bool foresight_knew(const Turn *turn, Hex hex)
{
    return vision_sees(&turn->at_start, hex) || !grid_contains(&turn->level->grid, hex) ||
           (level_is(turn->level, hex, TERRAIN_SOLID) && vision_shows(&turn->at_start, hex));
}

bool foresight_knew_room(const Turn *turn, const Actor *actor, Hex hex)
{
    return actor_has(actor, TRAIT_PHASES) && grid_contains(&turn->level->grid, hex)
               ? vision_sees(&turn->at_start, hex)
               : foresight_knew(turn, hex);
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
    return turn->phase != PHASE_AFTER && foresight_reaches(turn, actor) &&
           !foresight_knew_room(turn, actor, next);
}
