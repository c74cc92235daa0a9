#include "rules/combat/goad.h"

#include "rules/combat/motion.h"
#include "rules/combat/threat.h"
#include "rules/turn/area.h"

/* How many other monsters in sight its declared attack would hit; 0 if it would hit the player. */
static int count_allies_hit(const Turn *turn, Actor *monster)
{
    Use use = threat_of_monster(turn, monster);
    int count = 0;
    for (int i = 0; i < use.action->part_count; i++) {
        const Part *part = &use.action->parts[i];
        HexList hexes;
        threat_hexes(turn, &use, part, &hexes);
        for (int j = 0; j < hexes.count; j++) {
            const Actor *there = world_actor_at(turn->world, hexes.hexes[j]);
            if (there == turn->player) {
                return 0;
            }
            count += there && there != monster && area_affects(&use, part, there);
        }
    }
    return count;
}

void goad_turn(Turn *turn, Actor *monster)
{
    int most = 0;
    int best = 0;
    for (int sides = 0; sides < DIRECTION_COUNT && actor_has_intent(monster); sides++) {
        int count = count_allies_hit(turn, monster);
        best = count > most ? sides : best;
        most = int_max(most, count);
        motion_spin(monster, 1);
    }
    motion_spin(monster, best);
    if (best != 0) {
        turn_report(turn, NULL, monster,
                    (Event){.kind = EVENT_STATUS, .text = "goaded against its own side"});
    }
}
