#include "rules/combat/thrown.h"

#include "rules/combat/pack.h"
#include "rules/combat/wound.h"

/* Takes up one, and says where it lay. */
static bool take_next(Turn *turn, FloorItem *taken)
{
    int index = turn_find_thrown(turn);
    if (index >= 0) {
        *taken = turn->world->items[index];
        world_remove_item(turn->world, index);
        pack_give(turn->world, taken->item);
    }
    return index >= 0;
}

/* It does not come from where the player stands, so no shield that faces them meets it. */
static void fly_back(Turn *turn, const Use *use, const FloorItem *from, int damage)
{
    HexList path = {1, {from->at}};
    Line line = line_start(turn_offset(turn, from->at, turn->player->at), LINE_LEFT);
    while (line_next(&line)) {
        hexlist_add(&path, hex_add(from->at, line.at));
    }
    Look look = turn->world->content->items[from->item.def].def.look;
    turn_show(turn, (Event){.kind = EVENT_FLEW, .look = look, .at = from->at}, path.hexes,
              path.count);
    turn_tell(turn, (Event){.kind = EVENT_REELED, .text = look.name});
    const Part part = {.effect_count = 1, .effects = {{.kind = EFFECT_PIERCE, .amount = damage}}};
    for (int i = 0; i < path.count; i++) {
        Actor *foe = world_actor_at(turn->world, path.hexes[i]);
        if (foe && foe != turn->player) {
            wound_strike(turn, &(Impact){use, &part, foe, foe->at}, part.effects);
        }
    }
}

void thrown_reel(Turn *turn, const Use *use, int damage)
{
    for (FloorItem taken; take_next(turn, &taken);) {
        fly_back(turn, use, &taken, damage);
    }
}

void thrown_gather(Turn *turn)
{
    int count = 0;
    for (FloorItem taken; take_next(turn, &taken);) {
        count++;
    }
    if (count > 0) {
        turn_tell(turn, (Event){.kind = EVENT_GATHERED});
    }
}
