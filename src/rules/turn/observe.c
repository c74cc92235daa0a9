#include "rules/turn/observe.h"

#include "rules/combat/footwork.h"
#include "rules/combat/threat.h"
#include "rules/combat/wound.h"
#include "rules/lands/wheel.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/dance.h"
#include "rules/monsters/keeper.h"
#include "rules/run/shrine.h"
#include "rules/run/survey.h"
#include "rules/turn/area.h"

static Spot *spot_at(View *view, Hex hex)
{
    int index = grid_index(&view->grid, hex);
    return index == GRID_OUTSIDE ? NULL : &view->spots[index];
}

static void dim_about(View *view, Hex eye, const HexList *disc)
{
    for (int i = 0; i < disc->count; i++) {
        Spot *spot = spot_at(view, hex_add(eye, disc->hexes[i]));
        if (spot && spot->known != KNOWN_NOT) {
            *spot = (Spot){.known = KNOWN_REMEMBERED, .terrain = spot->terrain};
        }
    }
}

static void see_terrain(Turn *turn)
{
    View *view = turn->view;
    const Vision *vision = turn_vision(turn);
    HexList disc;
    shape_disc(SIGHT_RADIUS, &disc);
    dim_about(view, view->player.at, &disc);
    for (int i = 0; i < disc.count; i++) {
        Hex hex = hex_add(vision->eye, disc.hexes[i]);
        Spot *spot = spot_at(view, hex);
        if (!spot || !vision_shows(vision, hex)) {
            continue;
        }
        Tile tile = level_tile(turn->level, hex);
        Known known = vision_sees(vision, hex) ? KNOWN_SEEN : KNOWN_SHOWN;
        *spot = (Spot){(uint8_t)known, tile.terrain, tile.cloud, tile.cloud_turns};
        journal_meet(&view->journal, DEF_TERRAIN, tile.terrain);
        if (tile.cloud != NO_CLOUD) {
            journal_meet(&view->journal, DEF_TERRAIN, tile.cloud);
        }
    }
}

static bool borders_open_ground(const Level *level, Hex hex)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (!level_is(level, hex_step(hex, direction), TERRAIN_SOLID)) {
            return true;
        }
    }
    return false;
}

static void learn_level(Turn *turn)
{
    const Level *level = turn->level;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        Hex hex = grid_hex(&level->grid, i);
        if (grid_contains(&level->grid, hex) && borders_open_ground(level, hex)) {
            turn->view->spots[i] =
                (Spot){.known = KNOWN_REMEMBERED, .terrain = level->tiles[i].terrain};
        }
    }
}

/* No run can be won without the crown, so it is never left to be searched for. */
static bool is_noticed(Turn *turn, const FloorItem *floor)
{
    return turn_sees(turn, floor->at) ||
           turn->world->content->items[floor->item.def].kind == ITEM_CROWN;
}

/* What is remembered on a hex stays until the hex is seen again. */
static void see_items(Turn *turn)
{
    View *view = turn->view;
    const World *world = turn->world;
    int kept = 0;
    for (int i = 0; i < view->item_count; i++) {
        if (!is_noticed(turn, &view->items[i].floor)) {
            view->items[kept++].floor = view->items[i].floor;
        }
    }
    for (int i = 0; i < world->item_count && kept < COUNT_OF(view->items); i++) {
        if (is_noticed(turn, &world->items[i])) {
            view->items[kept++].floor = world->items[i];
        }
    }
    view->item_count = kept;
    for (int i = 0; i < kept; i++) {
        DefId def = view->items[i].floor.item.def;
        view->items[i].look = world->content->items[def].def.look;
        journal_meet(&view->journal, DEF_ITEM, def);
    }
}

/* What a part would take off the player if they waited, and so turned to face their foe. */
static int loss_by_staying(const Turn *turn, const Use *use, const Part *part)
{
    Actor player = *turn->player;
    player.facing = footwork_facing(turn);
    int loss = 0;
    for (int i = 0; i < part->effect_count; i++) {
        loss += wound_damage(turn, &(Impact){use, part, &player, player.at}, &part->effects[i]);
    }
    return loss;
}

static Actor without_thoughts(Actor monster)
{
    monster.goal = (Hex){0, 0};
    monster.patience = monster.awareness == AWARENESS_ASLEEP ? monster.patience : 0;
    return monster;
}

static void see_foe(const Turn *turn, Actor *monster, Foe *foe)
{
    const MonsterDef *def = turn_def(turn, monster);
    *foe = (Foe){.actor = without_thoughts(*monster), .look = def->def.look};
    if (monster->mutation != NO_DEF) {
        foe->mutation = turn->world->content->mutations[monster->mutation].def.look;
    }
    foe->proof = keeper_is_proof(turn, monster);
    foe->phase = actor_phase(monster, def->phase_count);
    foe->phase_count = def->phase_count;
    int next =
        def->unique || actor_has(monster, TRAIT_PATTERN) ? attack_next(turn, monster) : NO_ATTACK;
    foe->next_verb = next == NO_ATTACK ? NULL : def->attacks[next].verb;
}

static void see_foes(Turn *turn)
{
    View *view = turn->view;
    for (int i = 1; i < turn->world->actor_count && turn->events; i++) {
        if (!view_foe(view, turn->world->actors[i].id)) {
            turn_report(turn, NULL, &turn->world->actors[i], (Event){.kind = EVENT_SIGHTED});
        }
    }
    view->foe_count = 0;
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (!turn_sees(turn, monster->at)) {
            continue;
        }
        see_foe(turn, monster, &view->foes[view->foe_count++]);
        journal_meet(&view->journal, DEF_MONSTER, monster->def);
    }
}

/* The mark on a hex of the threat that is being added. Its parts share one. */
static Mark *mark_of(View *view, const Threat *threat, Hex hex)
{
    for (int i = view->mark_count - 1; i >= 0 && view->marks[i].threat == view->threat_count; i--) {
        if (hex_equal(view->marks[i].at, hex)) {
            return &view->marks[i];
        }
    }
    Mark *mark = &view->marks[view->mark_count++];
    *mark = (Mark){.at = hex,
                   .threat = view->threat_count,
                   .owner = threat->owner,
                   .delay = threat->delay,
                   .unseen = threat->unseen};
    return mark;
}

/* The shape of its marks gives away the walls that an attack meets, and the way that it runs. */
static void learn_course(Turn *turn, const Use *use, const Part *part)
{
    const Level *level = turn->level;
    HexList course;
    area_course(turn, use, part, &course);
    for (int i = 0; i < course.count; i++) {
        Spot *spot = spot_at(turn->view, course.hexes[i]);
        if (!spot || vision_shows(&turn->vision, course.hexes[i])) {
            continue;
        }
        uint8_t ground = level_tile(level, course.hexes[i]).terrain;
        if (area_runs(&part->area) || level_shapes_areas(level, ground) ||
            (spot->known != KNOWN_NOT && level_shapes_areas(level, spot->terrain))) {
            *spot = (Spot){.known = KNOWN_REMEMBERED, .terrain = ground};
        }
    }
}

static void see_marks(Turn *turn, const Use *use, const Part *part, Threat *threat)
{
    learn_course(turn, use, part);
    View *view = turn->view;
    HexList hexes;
    threat_hexes(turn, use, part, &hexes);
    if (hexlist_has(&hexes, turn->player->at)) {
        threat->damage =
            (threat->aims_at_you ? threat->damage : 0) + loss_by_staying(turn, use, part);
        threat->aims_at_you = true;
    } else if (!threat->aims_at_you) {
        threat->damage = int_max(threat->damage, threat_damage(use, part));
    }
    for (int i = 0; i < hexes.count && !threat->follows; i++) {
        if (turn_sees(turn, hexes.hexes[i]) && view->mark_count < MARK_MAX) {
            mark_of(view, threat, hexes.hexes[i])->damage += threat_damage(use, part);
        }
    }
}

/* The hexes of a wave that land together are one threat. */
static void join_wave(View *view)
{
    const Threat *latest = &view->threats[view->threat_count - 1];
    for (Threat *first = view->threats; first < latest; first++) {
        if (first->verb == latest->verb && first->delay == latest->delay) {
            for (int i = view->mark_count - 1;
                 i >= 0 && view->marks[i].threat == view->threat_count - 1; i--) {
                view->marks[i].threat = (int)(first - view->threats);
            }
            if (latest->aims_at_you) {
                first->damage = (first->aims_at_you ? first->damage : 0) + latest->damage;
                first->aims_at_you = true;
            }
            view->threat_count--;
            return;
        }
    }
}

static void see_threat(Turn *turn, const Use *use, int delay)
{
    View *view = turn->view;
    ActorId id = use->actor ? use->actor->id : use->owner;
    bool owned = id == PLAYER_ID || view_foe(view, id);
    bool unseen = use->actor && !owned;
    Threat threat = {
        .owner = owned ? id : NO_ACTOR,
        .source = unseen ? (Look){0} : *use->action->owner,
        .verb = use->action->verb,
        .delay = delay,
        .follows = use->action->follows,
        .harmful = threat_is_harmful(use),
        .pierces = threat_pierces(use),
        .unseen = unseen,
    };
    for (int i = 0; i < use->action->part_count; i++) {
        if (threat_is_marked(use, &use->action->parts[i])) {
            see_marks(turn, use, &use->action->parts[i], &threat);
        }
    }
    view->threats[view->threat_count++] = threat;
    if (use->action->trigger == TRIGGER_WAVE) {
        join_wave(view);
    }
    if (unseen) {
        view->lurkers[view->lurker_count++] = without_thoughts(*use->actor);
    }
}

static void see_the_dead_wait(Turn *turn)
{
    View *view = turn->view;
    const Content *content = turn->world->content;
    HexList hexes;
    dance_foresee(turn, &hexes);
    if (hexes.count == 0) {
        return;
    }
    Threat threat = {
        .owner = NO_ACTOR,
        .source = content->terrain[content->grasping].def.look,
        .verb = "grasp",
        .delay = 1,
        .damage = DANCE_TOLL,
        .aims_at_you = hexlist_has(&hexes, turn->player->at),
        .harmful = true,
        .pierces = true,
    };
    for (int i = 0; i < hexes.count; i++) {
        mark_of(view, &threat, hexes.hexes[i])->damage = DANCE_TOLL;
    }
    view->threats[view->threat_count++] = threat;
    turn_tell(turn, (Event){.kind = EVENT_GRASPING,
                            .at = hexes.hexes[0],
                            .text = "the same steps would take you again"});
}

/* Threats are listed with the soonest first, but fuses keep the order in which they land. */
static void see_threats(Turn *turn)
{
    View *view = turn->view;
    view->threat_count = view->mark_count = view->hazard_count = view->lurker_count = 0;
    see_the_dead_wait(turn);
    for (int delay = 1, last = 1; delay <= last; delay++) {
        for (Pending pending = {0}; threat_next(turn, &pending);) {
            last = int_max(last, pending.delay);
            if (!threat_is_known(turn, &pending.use)) {
                continue;
            }
            if (pending.hazard && delay == 1) {
                view->hazards[view->hazard_count++] = *pending.hazard;
            }
            if (pending.delay == delay && view->threat_count < THREAT_MAX) {
                see_threat(turn, &pending.use, delay);
            }
        }
    }
}

static void see_self(Turn *turn)
{
    View *view = turn->view;
    const World *world = turn->world;
    const Content *content = world->content;
    view->player = *turn->player;
    view->hero = world->hero;
    view->kit_name = content->kits[world->hero.kit].def.look.name;
    for (int slot = 0; slot < world->hero.item_count; slot++) {
        const Item *item = &world->hero.pack[slot];
        const ItemDef *def = &content->items[item->def];
        view->pack_looks[slot] = def->def.look;
        view->pack_kinds[slot] = def->kind;
        view->pack_notes[slot] = item->worn && def->note ? def->note : "";
        journal_meet(&view->journal, DEF_ITEM, item->def);
    }
    for (int i = 0; i < world->hero.boon_count; i++) {
        view->boon_names[i] = content->boons[world->hero.boons[i]].def.look.name;
        journal_meet(&view->journal, DEF_BOON, world->hero.boons[i]);
    }
    bool was_offering = view->offer_count > 0;
    view->offer_count = shrine_offer(world, view->offer);
    if (view->offer_count > 0 && !was_offering) {
        turn_tell(turn, (Event){.kind = EVENT_OFFERED});
    }
    for (int i = 0; i < view->offer_count; i++) {
        journal_meet(&view->journal, DEF_BOON, view->offer[i]);
    }
}

static void see_run(const World *world, View *view)
{
    const StratumDef *stratum = world_stratum(world);
    view->content = world->content;
    view->terrain = world->content->terrain;
    view->terrain_count = world->content->counts[DEF_TERRAIN];
    view->place = world->place;
    view->turn = world->turn;
    view->practice = world->practice;
    view->stratum = stratum->def.look;
    view->floor_color = stratum->floor_color;
    view->wall_paint = stratum->wall_paint;
    view->floor_paint = stratum->floor_paint;
    view->shrine = shrine_state(world);
    view->exit_sealed = world_seal(world) != REFUSAL_NONE;
    view->arrival = world->arrival;
    view->ending = world->ending;
    survey_run(world, view);
}

/* What is seen now is what the next command will be chosen by. */
void observe(Turn *turn)
{
    turn->at_start = *turn_vision(turn);
    if (turn->revealed) {
        learn_level(turn);
    }
    see_terrain(turn);
    wheel_foresee(turn);
    see_items(turn);
    see_foes(turn);
    see_threats(turn);
    see_self(turn);
    see_run(turn->world, turn->view);
}
