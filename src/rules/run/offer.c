#include "rules/run/offer.h"

#include "gen/pick.h"

static bool carries_missiles(const World *world, bool that_land)
{
    for (int slot = 0; slot < world->hero.item_count; slot++) {
        const ItemDef *item = &world->content->items[world->hero.pack[slot].def];
        if (item->lands || (!that_land && item->fire && world->hero.pack[slot].count > 0)) {
            return true;
        }
    }
    return false;
}

static bool has_weapon_steps(const World *world)
{
    const Perks *perks[HERO_MAX_PERKS];
    hero_perks(&world->hero, world->content, perks);
    for (int i = 0; i < perks[PERK_WEAPON]->action_count; i++) {
        if (trigger_is_footwork(perks[PERK_WEAPON]->actions[i].trigger)) {
            return true;
        }
    }
    return false;
}

/* Whether the player's gear gives an action its occasion. */
static bool can_happen(const World *world, const Action *action)
{
    if (action->trigger == TRIGGER_GATHER || action_has_effect(action, EFFECT_REEL)) {
        return carries_missiles(world, true);
    }
    switch (action->trigger) {
    case TRIGGER_SHOOT:
        return carries_missiles(world, false);
    case TRIGGER_STRIKE:
        return has_weapon_steps(world);
    case TRIGGER_BLOCK:
        return actor_stat(&world->actors[0], STAT_BLOCK) > 0;
    default:
        return true;
    }
}

static bool is_of_use(const World *world, const Perks *perks)
{
    const int16_t *adds = perks->stats.values;
    bool of_use = (adds[STAT_POWER] == 0 || has_weapon_steps(world)) &&
                  (adds[STAT_MISSILE] + adds[STAT_REACH] == 0 || carries_missiles(world, false));
    for (int i = 0; i < perks->action_count; i++) {
        of_use = of_use && can_happen(world, &perks->actions[i]);
    }
    return of_use;
}

static bool follows_school(const World *world, DefId school)
{
    return world->content->kits[world->hero.kit].school == school ||
           hero_count_school(&world->hero, world->content, school) > 0;
}

/* One that was passed over waits for another boon of its school, and leaves room for the rest. */
static bool has_earned_capstone(const World *world, DefId school)
{
    const Hero *hero = &world->hero;
    return hero_count_school(hero, world->content, school) >= CAPSTONE_BOONS &&
           boon_is_of(&world->content->boons[hero->boons[hero->boon_count - 1]], school);
}

bool offer_is_open(const World *world, DefId id)
{
    const BoonDef *boon = &world->content->boons[id];
    for (int i = 0; i < world->hero.boon_count; i++) {
        DefId held = world->hero.boons[i];
        if (held == id || (boon->capstone && world->content->boons[held].capstone)) {
            return false;
        }
    }
    return is_of_use(world, &boon->perks) &&
           (boon->joins == NO_DEF ||
            (follows_school(world, boon->school) && follows_school(world, boon->joins))) &&
           (!boon->capstone || has_earned_capstone(world, boon->school));
}

typedef struct {
    DefId boons[DEF_MAX];
    int count;
    int own; /* so many of the first are of the shrine's school */
} Deck;

/* Capstones are not dealt. */
static void deal(const World *world, Deck *deck)
{
    const Content *content = world->content;
    DefId school = world->place.school;
    Rng rng = place_stream(world->place, world->seed, CHANCE_SHRINE);
    deck->count = 0;
    for (int round = 0; round < 2; round++) {
        deck->own = deck->count;
        int weights[DEF_MAX];
        for (DefId id = 0; id < content->counts[DEF_BOON]; id++) {
            const BoonDef *boon = &content->boons[id];
            bool own = school == NO_DEF || boon->school == NO_DEF || boon_is_of(boon, school);
            weights[id] = own == (round == 0) && !boon->capstone
                              ? pick_weight(&boon->rarity, world->place.depth)
                              : 0;
        }
        for (DefId id; (id = pick_weighted(&rng, weights, content->counts[DEF_BOON])) != NO_DEF;) {
            deck->boons[deck->count++] = id;
            weights[id] = 0;
        }
    }
}

/* Takes the first boon that may be offered, of those from `first` on by steps of `stride`. */
static DefId draw(const World *world, Deck *deck, int first, int stride)
{
    for (int nth = first; nth < deck->count; nth += stride) {
        DefId boon = deck->boons[nth];
        if (boon != NO_DEF && offer_is_open(world, boon)) {
            deck->boons[nth] = NO_DEF;
            return boon;
        }
    }
    return NO_DEF;
}

static DefId earned_capstone(const World *world)
{
    for (DefId id = 0; id < world->content->counts[DEF_BOON]; id++) {
        if (world->content->boons[id].capstone && offer_is_open(world, id)) {
            return id;
        }
    }
    return NO_DEF;
}

/* The boons are dealt into piles, in an order that the place fixes, and each pile offers its first
 * that it may. So neither walking away nor holding one boon changes the other offers. The last of
 * several offers is a stray, from the other schools, so that to stay on one path is a choice. */
int offer_boons(const World *world, DefId offer[], int most)
{
    Deck deck;
    deal(world, &deck);
    int piles = most > 1 && deck.own < deck.count ? most - 1 : most;
    DefId stray = piles < most ? draw(world, &deck, deck.own, 1) : NO_DEF;
    DefId capstone = earned_capstone(world);
    int count = 0;
    for (int pile = 0; pile < most; pile++) {
        DefId boon = pile == 0 && capstone != NO_DEF ? capstone
                     : pile < piles                  ? draw(world, &deck, pile, piles)
                                                     : stray;
        if (boon != NO_DEF) {
            offer[count++] = boon;
        }
    }
    return count;
}
