#include "model/hero.h"

#include "hex/sight.h"

int hero_worn(const Hero *hero, const Content *content, ItemKind kind)
{
    for (int slot = 0; slot < hero->item_count; slot++) {
        if (hero->pack[slot].worn && content->items[hero->pack[slot].def].kind == kind) {
            return slot;
        }
    }
    return NO_SLOT;
}

/* A second wand of a kind adds its charges to the first. */
int hero_slot_for(const Hero *hero, const Content *content, DefId item)
{
    if (!item_kind_is_worn(content->items[item].kind)) {
        for (int slot = 0; slot < hero->item_count; slot++) {
            if (hero->pack[slot].def == item && hero->pack[slot].count < ITEM_MAX_COUNT) {
                return slot;
            }
        }
    }
    return hero->item_count < PACK_SIZE ? hero->item_count : NO_SLOT;
}

bool hero_has_room(const Hero *hero, const Content *content, DefId item)
{
    ItemKind kind = content->items[item].kind;
    return kind == ITEM_CROWN || kind == ITEM_GOODS ||
           hero_slot_for(hero, content, item) != NO_SLOT;
}

int hero_range(const Actor *player, const Action *action)
{
    int range = action->range > 0 ? action->range : SIGHT_RADIUS;
    return int_clamp(range + actor_stat(player, STAT_REACH), 1, SIGHT_RADIUS);
}

void hero_add(Hero *hero, Item item)
{
    bool taken[PACK_SIZE] = {0};
    for (int slot = 0; slot < hero->item_count; slot++) {
        taken[hero->pack[slot].label] = true;
    }
    for (int label = 0; taken[item.label]; label++) {
        item.label = label;
    }
    hero->pack[hero->item_count++] = item;
}

void stats_add(Stats *sum, const Stats *more)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int total = sum->values[stat] + more->values[stat];
        sum->values[stat] = (int16_t)int_clamp(total, -HERO_MAX_STAT, HERO_MAX_STAT);
    }
    sum->traits |= more->traits;
}

int hero_perks(const Hero *hero, const Content *content, const Perks *perks[HERO_MAX_PERKS])
{
    static const Perks NONE;
    static const int PLACES[ITEM_KIND_COUNT] = {
        [ITEM_WEAPON] = PERK_WEAPON, [ITEM_SHIELD] = 1, [ITEM_ARMOUR] = 2, [ITEM_CHARM] = 3};
    int count = 0;
    while (count < WORN_KIND_COUNT) {
        perks[count++] = &NONE;
    }
    for (int slot = 0; slot < hero->item_count; slot++) {
        if (hero->pack[slot].worn) {
            const ItemDef *def = &content->items[hero->pack[slot].def];
            perks[PLACES[def->kind]] = &def->perks;
        }
    }
    perks[count++] = &content->kits[hero->kit].perks;
    for (int i = 0; i < hero->boon_count; i++) {
        perks[count++] = &content->boons[hero->boons[i]].perks;
    }
    return count;
}

int hero_count_school(const Hero *hero, const Content *content, DefId school)
{
    int count = 0;
    for (int i = 0; i < hero->boon_count; i++) {
        count += boon_is_of(&content->boons[hero->boons[i]], school);
    }
    return count;
}

const BoonDef *hero_capstone_of(const Hero *hero, const Content *content, DefId school)
{
    for (int i = 0; i < hero->boon_count && school != NO_DEF; i++) {
        const BoonDef *held = &content->boons[hero->boons[i]];
        if (held->capstone && held->school == school) {
            return held;
        }
    }
    return NULL;
}

const BoonDef *hero_capstone_over(const Hero *hero, const Content *content, const BoonDef *boon)
{
    if (boon->capstone) {
        return NULL;
    }
    const BoonDef *capstone = hero_capstone_of(hero, content, boon->school);
    return capstone ? capstone : hero_capstone_of(hero, content, boon->joins);
}

int hero_cooldown(const Hero *hero, const Content *content, int perk, const Action *action)
{
    bool mastered =
        perk >= PERK_FIRST_BOON &&
        hero_capstone_over(hero, content, &content->boons[hero->boons[perk - PERK_FIRST_BOON]]);
    return mastered ? action->cooldown / 2 : action->cooldown;
}

static int vigour_of(const Hero *hero, const Content *content)
{
    int life = 0;
    for (int i = 0; i < hero->boon_count; i++) {
        const BoonDef *capstone =
            hero_capstone_over(hero, content, &content->boons[hero->boons[i]]);
        life += capstone ? capstone->vigour : 0;
    }
    return int_min(life, HERO_MAX_STAT);
}

Stats hero_stats(const Hero *hero, const Content *content)
{
    const Perks *perks[HERO_MAX_PERKS];
    int count = hero_perks(hero, content, perks);
    Stats stats = hero->raised;
    stats_add(&stats, &hero->burden);
    stats_add(&stats, &(Stats){.values[STAT_LIFE] = (int16_t)vigour_of(hero, content)});
    for (int i = 0; i < count; i++) {
        stats_add(&stats, &perks[i]->stats);
    }
    stats.values[STAT_LIFE] = (int16_t)int_max(stats.values[STAT_LIFE], 1);
    stats.values[STAT_BREATH] = (int16_t)int_max(stats.values[STAT_BREATH], 0);
    stats.values[STAT_BUMP] = (int16_t)int_max(stats.values[STAT_BUMP], 1);
    return stats;
}
