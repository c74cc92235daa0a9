#include "rules/turn/effect.h"

#include "rules/combat/goad.h"
#include "rules/combat/motion.h"
#include "rules/combat/pack.h"
#include "rules/combat/rotation.h"
#include "rules/combat/status.h"
#include "rules/combat/terrain.h"
#include "rules/combat/thrown.h"
#include "rules/lands/wheel.h"
#include "rules/monsters/keeper.h"
#include "rules/monsters/senses.h"
#include "rules/run/wave.h"
#include "rules/turn/area.h"
#include "rules/turn/foresight.h"

/* A summoner keeps this many about it, or twice what it summons at once. */
enum {
    SUMMONS_KEPT = 4
};

/* One effect, on what its Scope says. */
typedef struct {
    Turn *turn;
    const Use *use;
    const Part *part;
    Effect effect;
    const Impact *impact; /* on a creature */
    Actor *victim;
    Hex hex;              /* on the ground; on a whole area, its middle */
    const Extent *extent; /* on a whole area */
} Hit;

/* A part with this effect alone. */
static Part part_of(const Hit *hit)
{
    return (Part){.area = hit->part->area, .effect_count = 1, .effects = {hit->effect}};
}

/* A bonus of the actor's for what it does to others. */
static int bonus(const Impact *impact, Stat stat)
{
    const Actor *actor = impact->use->actor;
    return actor && actor != impact->victim ? actor_stat(actor, stat) : 0;
}

static void strike(const Hit *hit)
{
    wound_strike(hit->turn, hit->impact, &hit->effect);
}

static void drain(const Hit *hit)
{
    int lost = wound_strike(hit->turn, hit->impact, &hit->effect);
    if (hit->use->actor) {
        wound_heal(hit->turn, hit->use->actor, lost);
    }
}

static void heal(const Hit *hit)
{
    bool by_item = hit->use->means == MEANS_CONSUMED;
    int extra = by_item ? actor_stat(hit->victim, STAT_HEALING) : 0;
    wound_heal(hit->turn, hit->victim, hit->effect.amount + extra);
}

static void change_breath(const Hit *hit)
{
    bool loses = hit->effect.kind == EFFECT_WIND;
    breath_change(hit->victim, loses ? -hit->effect.amount : hit->effect.amount);
    if (loses && actor_is_player(hit->victim) && hit->use->side != SIDE_PLAYER) {
        turn_warn(hit->turn, (Warning){.kind = WARNING_STATUS, .name = "winded"});
        turn_report(hit->turn, NULL, hit->victim, (Event){.kind = EVENT_STATUS, .text = "winded"});
    }
}

/* What a keeper does to itself is no hindrance of another's. */
static bool yields(const Hit *hit)
{
    return hit->victim == hit->impact->use->actor || keeper_yields(hit->turn, hit->victim);
}

static void inflict(const Hit *hit)
{
    Status status = (Status)hit->effect.subject;
    int turns = hit->effect.amount + bonus(hit->impact, STAT_DURATION);
    bool hinders = status == STATUS_HELD || status == STATUS_STUNNED || status == STATUS_AFRAID;
    if (hinders && !yields(hit)) {
        return;
    }
    hit->victim->now.handled |= hinders && hit->use->side == SIDE_PLAYER;
    bool brief = hinders && actor_is(hit->victim, STATUS_STEADFAST);
    status_inflict(hit->turn, hit->victim, status,
                   brief ? int_min(turns, KEEPER_HOLD_TURNS) : turns);
}

static void cure(const Hit *hit)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (status_is_harmful(status) && actor_is(hit->victim, status)) {
            hit->victim->statuses[status] = 0;
            turn_report(hit->turn, NULL, hit->victim,
                        (Event){.kind = EVENT_CURED, .text = status_name(status)});
        }
    }
}

/* The hex that shoves come from, and that pulls go to. */
static Hex source_of(const Impact *impact)
{
    Shape shape = impact->part->area.shape;
    bool centred = shape == SHAPE_RING || shape == SHAPE_DISC || shape == SHAPE_STAR;
    return centred ? area_middle(impact->use, impact->part) : impact->use->from;
}

static Direction shove_direction(const Turn *turn, const Impact *impact)
{
    Hex offset = turn_offset(turn, source_of(impact), impact->at);
    return hex_length(offset) > 0 ? hex_direction(offset) : impact->use->direction;
}

static void shove(const Hit *hit)
{
    int distance = int_max(hit->effect.amount + bonus(hit->impact, STAT_SHOVE), 1);
    motion_shove(hit->turn, hit->victim, shove_direction(hit->turn, hit->impact), distance,
                 cause_of(hit->use));
}

static void pull(const Hit *hit)
{
    motion_pull(hit->turn, hit->victim, source_of(hit->impact), hit->effect.amount,
                cause_of(hit->use));
}

static void swap(const Hit *hit)
{
    if (hit->use->actor) {
        motion_swap(hit->turn, hit->use->actor, hit->victim, cause_of(hit->use));
    }
}

static void fling(const Hit *hit)
{
    Hex pivot = hit->use->from;
    Hex offset = hex_rotate(turn_offset(hit->turn, pivot, hit->victim->at), hit->effect.amount);
    motion_fling(hit->turn, hit->victim, hex_add(pivot, offset), cause_of(hit->use));
}

static void lead(const Hit *hit)
{
    if (!world_is_occupied(hit->turn->world, hit->turn->player_start)) {
        motion_fling(hit->turn, hit->victim, hit->turn->player_start, cause_of(hit->use));
    }
}

static void goad(const Hit *hit)
{
    goad_turn(hit->turn, hit->victim);
}

static void spin(const Hit *hit)
{
    if (yields(hit)) {
        motion_spin(hit->victim, hit->effect.amount);
    }
}

static void interrupt(const Hit *hit)
{
    if (yields(hit)) {
        actor_drop_intent(hit->victim);
    }
}

static void lull(const Hit *hit)
{
    if (!actor_is_player(hit->victim) && !turn_def(hit->turn, hit->victim)->unique) {
        senses_sleep(hit->turn, hit->victim);
    }
}

static void perish(const Hit *hit)
{
    wound_lose(hit->turn, hit->victim, hit->victim->life, cause_of(hit->use));
}

static void raise_stat(const Hit *hit)
{
    if (actor_is_player(hit->victim)) {
        int16_t *value = &hit->turn->world->hero.raised.values[hit->effect.subject];
        *value = (int16_t)int_clamp(*value + hit->effect.amount, -HERO_MAX_STAT, HERO_MAX_STAT);
        pack_refresh_gain(hit->turn->world);
        turn_tell(hit->turn, (Event){.kind = EVENT_RAISED});
    }
}

static void recharge(const Hit *hit)
{
    Hero *hero = &hit->turn->world->hero;
    for (int slot = 0; slot < hero->item_count && actor_is_player(hit->victim); slot++) {
        if (pack_def(hit->turn->world, slot)->kind == ITEM_WAND) {
            hero->pack[slot].count =
                int_min(hero->pack[slot].count + hit->effect.amount, ITEM_MAX_COUNT);
        }
    }
}

static void recall(const Hit *hit)
{
    Turn *turn = hit->turn;
    if (actor_is_player(hit->victim) || level_contains(turn->level, turn->world->arrival)) {
        motion_recall(turn, hit->victim);
    } else {
        Part part = part_of(hit);
        foresight_spare(turn, hit->use, &part, hit->victim);
    }
}

static void advance(const Hit *hit)
{
    Direction direction = direction_turn(hit->use->direction, hit->part->area.turn);
    if (hit->effect.kind == EFFECT_CHARGE) {
        motion_charge(hit->turn, hit->victim, direction, hit->effect.amount);
    } else {
        direction = hit->effect.kind == EFFECT_RECOIL ? direction_opposite(direction) : direction;
        motion_advance(hit->turn, hit->victim, direction, hit->effect.amount);
    }
}

/* What holds a monster keeps it from leaping; the player's leaps are magic, and break free. */
static void leap(const Hit *hit)
{
    if (actor_is_player(hit->victim) || !actor_is(hit->victim, STATUS_HELD)) {
        hit->victim->statuses[STATUS_HELD] = 0;
        motion_leap(hit->turn, hit->victim, hit->use->target);
    }
}

static void vault(const Hit *hit)
{
    Hex beyond = level_step(hit->turn->level, hit->use->target, hit->use->direction);
    if (!actor_is(hit->victim, STATUS_HELD) && motion_can_step(hit->turn, hit->victim, beyond)) {
        motion_leap(hit->turn, hit->victim, beyond);
    }
}

static void hasten(const Hit *hit)
{
    hit->turn->result.hastened |= actor_is_player(hit->victim) && hit->turn->phase == PHASE_PLAYER;
}

static void reel(const Hit *hit)
{
    if (actor_is_player(hit->victim)) {
        thrown_reel(hit->turn, hit->use, hit->effect.amount);
    }
}

static void lay(const Hit *hit)
{
    terrain_lay(hit->turn, hit->hex, hit->effect.subject);
}

static void dig(const Hit *hit)
{
    terrain_dig(hit->turn, hit->hex);
}

static void crumble(const Hit *hit)
{
    const Actor *upon = world_actor_at(hit->turn->world, hit->hex);
    if (!upon || (!actor_is_player(upon) && upon->role != ROLE_KEEPER)) {
        terrain_lay(hit->turn, hit->hex, TERRAIN_ID_CHASM);
    }
}

static void topple(const Hit *hit)
{
    if (!wave_is_falling(hit->turn->world)) {
        wave_bring_down(hit->turn->world, hit->hex);
    }
}

static void rotate(const Hit *hit)
{
    rotation_turn(hit->turn, hit->extent, hit->hex, hit->effect.amount, cause_of(hit->use));
}

static void wheel(const Hit *hit)
{
    wheel_turn(hit->turn, (Wheel){hit->hex, hit->part->area.size, hit->effect.amount, 0});
}

static int count_summons(const World *world, ActorId summoner)
{
    int count = 0;
    for (int i = 1; i < world->actor_count && summoner != NO_ACTOR; i++) {
        count += world->actors[i].summoner == summoner && world->actors[i].life > 0;
    }
    return count;
}

/* What a summoned monster summons counts against the first summoner, so nothing breeds for ever. */
static ActorId first_summoner(const Actor *actor)
{
    if (!actor) {
        return NO_ACTOR;
    }
    return actor->summoner != NO_ACTOR ? actor->summoner : actor->id;
}

static void summon(const Hit *hit)
{
    ActorId summoner = first_summoner(hit->use->actor);
    int room =
        int_max(SUMMONS_KEPT, 2 * hit->effect.amount) - count_summons(hit->turn->world, summoner);
    int left = int_min(hit->effect.amount, room);
    const Actor model = {.stats =
                             hit->turn->world->content->monsters[hit->effect.subject].perks.stats};
    for (int i = 0; i < hit->extent->list.count && left > 0; i++) {
        Hex hex = hit->extent->list.hexes[i];
        Actor *monster = motion_can_step(hit->turn, &model, hex)
                             ? world_add_monster(hit->turn->world, hit->effect.subject, hex)
                             : NULL;
        if (monster) {
            monster->summoner = summoner;
            senses_set_on_player(hit->turn, monster);
            monster->now.roused = true;
            turn_report(hit->turn, NULL, monster, (Event){.kind = EVENT_APPEARED});
            left--;
        }
    }
}

static void make_noise(const Hit *hit)
{
    Turn *turn = hit->turn;
    if (!hit->use->actor && hex_equal(hit->hex, turn->player->at)) {
        turn_warn(turn, (Warning){.kind = WARNING_ALARM, .name = hit->use->action->owner->name});
    }
    senses_din(turn, hit->hex, hit->effect.amount);
}

static void reveal(const Hit *hit)
{
    hit->turn->revealed = true;
    turn_tell(hit->turn, (Event){.kind = EVENT_REVEALED});
}

static void (*const FUNCTIONS[EFFECT_COUNT])(const Hit *hit) = {
#define ROW(id, function, ...) function,
#include "content/words/effects.def"
};

/* A blow is still dealt to one that is proof, so that it is told as having done nothing. */
static bool gets_past_proof(const Effect *effect)
{
    return EFFECTS[effect->kind].harm == WOUNDS || effect->kind == EFFECT_SHOVE ||
           effect->kind == EFFECT_PULL || effect->kind == EFFECT_SWAP;
}

/* A monster takes its attack with it, so the player is told when one is moved or turned with no
 * blow to show for it, even if that takes it out of sight. */
void effect_on_creature(Turn *turn, const Impact *impact)
{
    const Actor *victim = impact->victim;
    bool is_news = turn->events && !actor_is_player(victim) && victim != impact->use->actor &&
                   part_damage(impact->part) == 0;
    Party seen = turn_party(turn, is_news ? victim : NULL);
    Hex stood = victim->at;
    Direction faced = victim->facing;
    int overruns = turn->overrun_count;
    bool proof = impact->use->side == SIDE_PLAYER && keeper_is_proof(turn, victim);
    for (int i = 0; i < impact->part->effect_count && victim->life > 0; i++) {
        const Effect *effect = &impact->part->effects[i];
        if (effect_is_on_creatures(effect) && (!proof || gets_past_proof(effect))) {
            FUNCTIONS[effect->kind](&(Hit){turn, impact->use, impact->part, *effect,
                                           .impact = impact, .victim = impact->victim});
        }
    }
    bool reeled =
        turn->overrun_count > overruns || !hex_equal(victim->at, stood) || victim->facing != faced;
    if (reeled && victim->life > 0 && seen.id != NO_ACTOR) {
        turn_tell(turn, (Event){.kind = EVENT_MOVED, .whom = seen, .text = "sent reeling"});
    }
}

static void hit_area(Hit hit)
{
    const Extent *extent = hit.extent;
    Scope scope = EFFECTS[hit.effect.kind].scope;
    Part part = part_of(&hit);
    if (scope == SCOPE_GROUND) {
        for (int i = 0; i < extent->foreseen; i++) {
            hit.hex = extent->list.hexes[i];
            FUNCTIONS[hit.effect.kind](&hit);
        }
        foresight_spare_hexes(hit.turn, hit.use, &part, &extent->list.hexes[extent->foreseen],
                              extent->list.count - extent->foreseen);
    } else if (scope == SCOPE_LEVEL && hit.turn->level->veil) {
        foresight_spare_hexes(hit.turn, hit.use, &part, extent->list.hexes, extent->list.count);
    } else {
        FUNCTIONS[hit.effect.kind](&hit);
    }
}

void effect_on_area(Turn *turn, const Use *use, const Part *part, const Extent *extent)
{
    for (int i = 0; i < part->effect_count; i++) {
        if (!effect_is_on_creatures(&part->effects[i])) {
            hit_area((Hit){turn, use, part, part->effects[i], .hex = area_middle(use, part),
                           .extent = extent});
        }
    }
}
