#include "rules/combat/threat.h"

#include "rules/turn/area.h"

Use threat_of_monster(const Turn *turn, Actor *monster)
{
    const Action *attack = &turn_def(turn, monster)->attacks[monster->intent.attack];
    if (attack->follows) {
        return turn_use(turn, attack, monster, turn->player->at);
    }
    Hex target = grid_add(&turn->level->grid, monster->at, monster->intent.target);
    Use use = turn_use(turn, attack, monster, target);
    use.direction = monster->facing;
    return use;
}

Use threat_of_hazard(const Turn *turn, const Hazard *hazard)
{
    static const Means MEANS[SIDE_COUNT] = {
        [SIDE_NEITHER] = MEANS_TERRAIN,
        [SIDE_PLAYER] = MEANS_MISSILE,
        [SIDE_MONSTERS] = MEANS_MONSTER,
    };
    return (Use){
        .action = turn->world->content->actions[hazard->action],
        .owner = hazard->owner,
        .side = hazard->side,
        .means = MEANS[hazard->side],
        .from = hazard->from,
        .target = hazard->target,
        .direction = hazard->direction,
    };
}

bool threat_is_marked(const Use *use, const Part *part)
{
    static const Actor PLAYER = {.id = PLAYER_ID};
    return !area_is_own_body(use, part) && part_is_harmful(part) &&
           area_affects(use, part, &PLAYER);
}

bool threat_is_harmful(const Use *use)
{
    for (int i = 0; i < use->action->part_count; i++) {
        if (threat_is_marked(use, &use->action->parts[i])) {
            return true;
        }
    }
    return false;
}

int threat_damage(const Use *use, const Part *part)
{
    int rage = use->actor && actor_is(use->actor, STATUS_ENRAGED) ? ENRAGED_BONUS : 0;
    int damage = 0;
    for (int i = 0; i < part->effect_count; i++) {
        damage +=
            EFFECTS[part->effects[i].kind].harm == WOUNDS ? part->effects[i].amount + rage : 0;
    }
    return damage;
}

bool threat_pierces(const Use *use)
{
    bool wounds = false;
    for (int i = 0; i < use->action->part_count; i++) {
        const Part *part = &use->action->parts[i];
        for (int nth = 0; nth < part->effect_count; nth++) {
            if (effect_meets_defence(&part->effects[nth])) {
                return false;
            }
        }
        wounds |= threat_damage(use, part) > 0;
    }
    return wounds;
}

void threat_hexes(const Turn *turn, const Use *use, const Part *part, HexList *out)
{
    out->count = 0;
    if (threat_is_marked(use, part)) {
        area_hexes(turn, use, part, out);
    }
    int kept = 0;
    for (int i = 0; i < out->count; i++) {
        Hex hex = out->hexes[i];
        if (!level_is(turn->level, hex, TERRAIN_SOLID) || world_is_occupied(turn->world, hex) ||
            actor_has(turn->player, TRAIT_PHASES)) {
            out->hexes[kept++] = hex;
        }
    }
    out->count = kept;
}

bool threat_is_known(const Turn *turn, const Use *use)
{
    const Actor *owner = use->actor ? use->actor : world_actor(turn->world, use->owner);
    bool known = owner && vision_sees(&turn->vision, owner->at);
    for (int i = 0; i < use->action->part_count && !known && !use->action->follows; i++) {
        HexList hexes;
        threat_hexes(turn, use, &use->action->parts[i], &hexes);
        for (int j = 0; j < hexes.count && !known; j++) {
            known = vision_sees(&turn->vision, hexes.hexes[j]);
        }
    }
    return known;
}

bool threat_next(const Turn *turn, Pending *pending)
{
    World *world = turn->world;
    while (++pending->index < world->actor_count) {
        if (actor_has_intent(&world->actors[pending->index])) {
            pending->use = threat_of_monster(turn, &world->actors[pending->index]);
            pending->delay = 1;
            return true;
        }
    }
    if (pending->index - world->actor_count == world->hazard_count) {
        return false;
    }
    pending->hazard = &world->hazards[pending->index - world->actor_count];
    pending->use = threat_of_hazard(turn, pending->hazard);
    pending->delay = int_max(pending->hazard->due - world->turn, 0) + 1;
    return true;
}

void threat_note(Turn *turn, const Use *use)
{
    for (int i = 0; i < use->action->part_count && !use->action->follows; i++) {
        HexList hexes;
        threat_hexes(turn, use, &use->action->parts[i], &hexes);
        for (int j = 0; j < hexes.count; j++) {
            hexset_put(&turn->tools->marked, hexes.hexes[j], true);
        }
    }
}

void threat_survey(Turn *turn)
{
    turn_empty_set(turn, &turn->tools->marked);
    for (Pending pending = {0}; threat_next(turn, &pending);) {
        threat_note(turn, &pending.use);
    }
}
