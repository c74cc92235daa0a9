#include "pilot/search/worth.h"

enum {
    WORTH_OF_KINSHIP = 15, /* each boon, and the kit, of the same school */
    WORTH_OF_HABIT = 80,   /* of a weapon that goes with the kit's other gear */
    WORTH_OF_CAPSTONE = 200,
    GEAR_MOST_RATE = 100,
    BOON_MOST_RATE = 8, /* it earns its keep in tight corners, and those are no more common */
};

static const int STAT_WORTH[STAT_COUNT] = {
    [STAT_LIFE] = 14,     [STAT_BREATH] = 45,    [STAT_BUMP] = 45,    [STAT_POWER] = 60,
    [STAT_BACKSTAB] = 15, [STAT_MISSILE] = 15,   [STAT_ARMOUR] = 110, [STAT_BLOCK] = 40,
    [STAT_SHOVE] = 50,    [STAT_COLLISION] = 30, [STAT_REACH] = 3,    [STAT_BLAST] = 5,
    [STAT_DURATION] = 8,  [STAT_HEALING] = 30,   [STAT_STEALTH] = 15, [STAT_FEUD] = 20,
};

static const int TRAIT_WORTH[TRAIT_COUNT] = {
    [TRAIT_FLIES] = 50,     [TRAIT_SWIMS] = 20,      [TRAIT_HEAVY] = 20,  [TRAIT_SLOW] = -300,
    [TRAIT_FIREPROOF] = 45, [TRAIT_SUREFOOTED] = 45, [TRAIT_BRAWNY] = 60, [TRAIT_RETURNING] = 50,
};

/* How often each comes about in ten turns of fighting, in tenths. */
static const int TRIGGER_RATE[TRIGGER_COUNT] = {
    [TRIGGER_BUMP] = 7,     [TRIGGER_LUNGE] = 13,  [TRIGGER_APPROACH] = 17, [TRIGGER_CIRCLE] = 24,
    [TRIGGER_RETREAT] = 24, [TRIGGER_BRACE] = 6,   [TRIGGER_STEP] = 20,     [TRIGGER_WAIT] = 10,
    [TRIGGER_PUSH] = 8,     [TRIGGER_STRIKE] = 20, [TRIGGER_KILL] = 6,      [TRIGGER_COLLIDE] = 4,
    [TRIGGER_HURT] = 4,     [TRIGGER_BLOCK] = 3,   [TRIGGER_DODGE] = 24,    [TRIGGER_CONSUME] = 2,
    [TRIGGER_SHOOT] = 12,   [TRIGGER_ARRIVE] = 2,  [TRIGGER_TURN] = 40,     [TRIGGER_GUARD] = 7,
    [TRIGGER_EVADE] = 24,   [TRIGGER_GATHER] = 3,  [TRIGGER_RUSH] = 12,     [TRIGGER_SKIRT] = 10,
    [TRIGGER_WITHDRAW] = 8,
};

/* In tenths of a point of damage: for each of an effect's amount, and for having it at all. */
static const struct {
    int each, once;
} EFFECT_WORTH[EFFECT_COUNT] = {
    [EFFECT_DAMAGE] = {10, 0},    [EFFECT_PIERCE] = {12, 0}, [EFFECT_SCORCH] = {10, 0},
    [EFFECT_DRAIN] = {60, 0},     [EFFECT_HEAL] = {80, 0},   [EFFECT_BREATH] = {20, 0},
    [EFFECT_STATUS] = {3, 6},     [EFFECT_CURE] = {0, 6},    [EFFECT_SHOVE] = {3, 18},
    [EFFECT_PULL] = {0, 2},       [EFFECT_SWAP] = {0, 5},    [EFFECT_SPIN] = {0, 25},
    [EFFECT_INTERRUPT] = {0, 45}, [EFFECT_SLEEP] = {0, 25},  [EFFECT_RAISE] = {100, 0},
    [EFFECT_RECHARGE] = {40, 0},  [EFFECT_REVEAL] = {0, 40}, [EFFECT_ROTATE] = {0, 5},
    [EFFECT_FLING] = {0, 30},     [EFFECT_LEAD] = {0, 25},   [EFFECT_GOAD] = {0, 15},
    [EFFECT_VAULT] = {0, 80},     [EFFECT_HASTEN] = {0, 50}, [EFFECT_REEL] = {12, 0},
    [EFFECT_RECOIL] = {0, 30},    [EFFECT_LAY] = {0, 10},
};

static bool stops_a_blow(Status status)
{
    return status == STATUS_STUNNED || status == STATUS_WARDED || status == STATUS_AFRAID;
}

static int effect_worth(const Part *part, Effect effect)
{
    int worth = EFFECT_WORTH[effect.kind].each * effect.amount + EFFECT_WORTH[effect.kind].once;
    if (effect.kind == EFFECT_STATUS && stops_a_blow((Status)effect.subject)) {
        worth *= 5;
    }
    Part alone = {.area = part->area, .effect_count = 1, .effects = {effect}};
    return part_is_on_self(part) && part_is_harmful(&alone) ? -3 * worth : worth;
}

static int action_worth(const Action *action)
{
    int worth = 0;
    for (int i = 0; i < action->part_count; i++) {
        const Part *part = &action->parts[i];
        int spread = part->area.shape == SHAPE_HEX || part->area.shape == SHAPE_LANE ? 10 : 12;
        for (int e = 0; e < part->effect_count; e++) {
            worth += effect_worth(part, part->effects[e]) * spread / 10;
        }
    }
    worth = worth * 3 / (2 + action->cost);
    return action->condition == CONDITION_NONE ? worth : worth / 3;
}

static int worth_of_perks(const Perks *perks, int most_rate)
{
    int worth = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        worth += STAT_WORTH[stat] * perks->stats.values[stat];
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        worth += stats_have(&perks->stats, trait) ? TRAIT_WORTH[trait] : 0;
    }
    for (int i = 0; i < perks->action_count; i++) {
        const Action *action = &perks->actions[i];
        int rate = TRIGGER_RATE[action->trigger];
        rate = rate * 100 / (100 + rate * action->cooldown);
        worth += int_min(rate, most_rate) * action_worth(action) / 4;
    }
    return worth;
}

static int worth_of_kinship(const Hero *hero, const Content *content, DefId school)
{
    if (school == NO_DEF) {
        return 0;
    }
    int kinship =
        hero_count_school(hero, content, school) + (content->kits[hero->kit].school == school);
    return WORTH_OF_KINSHIP * int_min(kinship, CAPSTONE_BOONS + 1);
}

int worth_of_school(const Hero *hero, const Content *content, DefId school)
{
    const BoonDef *capstone = hero_capstone_of(hero, content, school);
    return worth_of_kinship(hero, content, school) +
           (capstone ? STAT_WORTH[STAT_LIFE] * capstone->vigour : 0);
}

int worth_of_gear(const Hero *hero, const Content *content, const ItemDef *item)
{
    bool own_way = item->school != NO_DEF && item->school == content->kits[hero->kit].school;
    return worth_of_perks(&item->perks, GEAR_MOST_RATE) +
           worth_of_kinship(hero, content, item->school) + (own_way ? WORTH_OF_HABIT : 0);
}

int worth_of_boon(const Hero *hero, const Content *content, const BoonDef *boon)
{
    int worth =
        worth_of_perks(&boon->perks, BOON_MOST_RATE) + worth_of_school(hero, content, boon->school);
    if (boon->capstone) {
        int life = boon->vigour * hero_count_school(hero, content, boon->school);
        worth += WORTH_OF_CAPSTONE + STAT_WORTH[STAT_LIFE] * life;
    }
    return worth;
}

int action_total(const Action *action, EffectKind kind)
{
    int total = 0;
    for (int i = 0; action && i < action->part_count; i++) {
        const Part *part = &action->parts[i];
        total += int_max(part_amount(part, kind), part_has_effect(part, kind));
    }
    return total;
}

int worth_of_supply(const ItemDef *item)
{
    int healing = action_total(item->use, EFFECT_HEAL);
    if (healing > 0) {
        return int_min(healing, 20) * WORTH_OF_LIFE * 3 / 2;
    }
    if (item->lands) {
        return PRICE_OF_THROW;
    }
    return item->kind == ITEM_WAND ? PRICE_OF_CHARGE : PRICE_OF_SUPPLY;
}

int worth_best_healing(const Hero *hero, const Content *content)
{
    int best = NO_SLOT;
    int most = 0;
    for (int slot = 0; slot < hero->item_count; slot++) {
        int healing = action_total(content->items[hero->pack[slot].def].use, EFFECT_HEAL);
        if (healing > most) {
            best = slot;
            most = healing;
        }
    }
    return best;
}
