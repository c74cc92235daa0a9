#include "content/precompile/members.h"

#include "content/run.h"

#define ACTIONS(member) write_actions(out, it->member)

static void write_actions(Initialisers *out, const Action *first)
{
    if (first) {
        buffer_printf(&out->text, ACTION_LIST_NAME ", ", first->index);
    } else {
        buffer_add_text(&out->text, "NULL, ");
    }
}

static void members_of_look(Initialisers *out, const void *value)
{
    const Look *it = value;
    STRING(name);
    NUMBER(glyph);
    NUMBER(symbol);
    NUMBER(color);
}

static void members_of_def(Initialisers *out, const void *value)
{
    const Def *it = value;
    STRING(id);
    STRUCT(look, members_of_look);
    STRING(text);
    buffer_add_text(&out->text, "(const char *const[]){");
    for (const char *const *alias = it->aliases; *alias; alias++) {
        write_string(out, *alias);
    }
    buffer_add_text(&out->text, "NULL}, ");
}

static void members_of_effect(Initialisers *out, const void *value)
{
    const Effect *it = value;
    NUMBER(kind);
    NUMBER(amount);
    NUMBER(subject);
}

static void members_of_area(Initialisers *out, const void *value)
{
    const Area *it = value;
    NUMBER(shape);
    NUMBER(anchor);
    NUMBER(size);
    NUMBER(turn);
    NUMBER(whom);
}

static void members_of_part(Initialisers *out, const void *value)
{
    const Part *it = value;
    STRUCT(area, members_of_area);
    NUMBER(effect_count);
    STRUCTS(effects, Effect, members_of_effect);
}

void members_of_action(Initialisers *out, const Action *it, const char *owner)
{
    STRING(id);
    NUMBER(index);
    if (owner) {
        buffer_printf(&out->text, "%s, ", owner);
    } else {
        POINTER(owner, 1, Look, members_of_look);
    }
    STRING(verb);
    NUMBER(trigger);
    NUMBER(condition);
    NUMBER(cost);
    NUMBER(range);
    NUMBER(cooldown);
    NUMBER(beat);
    NUMBER(fuse);
    NUMBER(first_phase);
    NUMBER(last_phase);
    NUMBER(follows);
    NUMBER(lobbed);
    NUMBER(sweeps);
    NUMBER(part_count);
    POINTER(parts, it->part_count, Part, members_of_part);
}

static void members_of_stats(Initialisers *out, const void *value)
{
    const Stats *it = value;
    NUMBERS(values);
    BITS(traits);
}

static void members_of_perks(Initialisers *out, const void *value)
{
    const Perks *it = value;
    STRUCT(stats, members_of_stats);
    NUMBER(action_count);
    ACTIONS(actions);
}

static void members_of_rarity(Initialisers *out, const void *value)
{
    const Rarity *it = value;
    NUMBER(first_depth);
    NUMBER(last_depth);
    NUMBER(weight);
}

static void members_of_paint(Initialisers *out, const void *value)
{
    const Paint *it = value;
    NUMBERS(rgb);
    NUMBERS(shades);
}

static void members_of_hex(Initialisers *out, const void *value)
{
    const Hex *it = value;
    NUMBER(x);
    NUMBER(y);
}

static void members_of_quantity(Initialisers *out, const void *value)
{
    const Quantity *it = value;
    NUMBER(def);
    NUMBER(count);
}

static void members_of_quantities(Initialisers *out, const void *value)
{
    const Quantities *it = value;
    NUMBER(count);
    POINTER(entries, it->count, Quantity, members_of_quantity);
}

static void members_of_vignette_hex(Initialisers *out, const void *value)
{
    const VignetteHex *it = value;
    STRUCT(at, members_of_hex);
    NUMBER(sign);
}

static void members_of_vignette(Initialisers *out, const void *value)
{
    const Vignette *it = value;
    NUMBER(count);
    POINTER(hexes, it->count, VignetteHex, members_of_vignette_hex);
}

static void members_of_clause(Initialisers *out, const void *value)
{
    const Clause *it = value;
    NUMBER(deed);
    NUMBER(least);
    NUMBER(most);
}

static void members_of_criteria(Initialisers *out, const void *value)
{
    const Criteria *it = value;
    NUMBER(count);
    STRUCTS(clauses, Clause, members_of_clause);
}

static void members_of_law(Initialisers *out, const void *value)
{
    const Law *it = value;
    NUMBERS(values);
    STRUCT(foes, members_of_stats);
    NUMBER(acts);
}

static void members_of_twist(Initialisers *out, const void *value)
{
    const Twist *it = value;
    STRUCT(cause, members_of_look);
    STRUCT(perks, members_of_perks);
    STRUCT(law, members_of_law);
    STRUCT(scatter, members_of_quantities);
    STRUCT(monsters, members_of_quantities);
}

static void members_of_placement(Initialisers *out, const void *value)
{
    const Placement *it = value;
    NUMBER(kind);
    STRUCT(at, members_of_hex);
    NUMBER(def);
    NUMBER(count);
    NUMBER(awareness);
    NUMBER(facing);
    NUMBER(role);
    NUMBER(life);
    NUMBER(elite);
    NUMBER(mutation);
    NUMBER(ready);
}

static void members_of_grid(Initialisers *out, const void *value)
{
    const Grid *it = value;
    NUMBER(width);
    NUMBER(height);
    NUMBER(outline);
}

static void write_bytes(Initialisers *out, const uint8_t *bytes, int count)
{
    buffer_add_text(&out->text, "(const uint8_t[]){");
    for (int i = 0; i < count; i++) {
        write_number(out, bytes[i]);
    }
    buffer_add_text(&out->text, "}, ");
}

static void members_of_plan(Initialisers *out, const void *value)
{
    const Plan *it = value;
    STRUCT(grid, members_of_grid);
    write_bytes(out, it->terrain, grid_size(&it->grid));
    NUMBER(has_start);
    STRUCT(start, members_of_hex);
    NUMBER(placement_count);
    POINTER(placements, it->placement_count, Placement, members_of_placement);
    NUMBER(depth);
    STRUCT(carry, members_of_quantities);
    STRUCT(boons, members_of_quantities);
    NUMBER(land);
    NUMBER(kit);
    STRUCT(pack, members_of_quantities);
    NUMBER(life);
    NUMBER(breath);
    NUMBER(spent);
    NUMBER(acts);
    NUMBER(grade);
    STRING(name);
    STRING(text);
}

void members_of_terrain(Initialisers *out, const void *value)
{
    const TerrainDef *it = value;
    STRUCT(def, members_of_def);
    STRING(tiles);
    NUMBER(background);
    STRUCT(paint, members_of_paint);
    NUMBER(flags);
    NUMBER(unlisted);
    NUMBER(lasts);
    NUMBER(bend);
    NUMBER(opens);
    NUMBER(shuts);
    NUMBER(burns);
    NUMBER(trodden);
    NUMBER(leaves);
    STRUCT(perks, members_of_perks);
}

void members_of_monsters(Initialisers *out, const void *value)
{
    const MonsterDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(perks, members_of_perks);
    NUMBER(role);
    NUMBER(cost);
    STRUCT(rarity, members_of_rarity);
    NUMBER(land_count);
    NUMBERS(lands);
    NUMBER(phase_count);
    NUMBER(mind);
    NUMBER(keep);
    NUMBER(unique);
    NUMBER(drops);
    NUMBER(attack_count);
    ACTIONS(attacks);
}

void members_of_items(Initialisers *out, const void *value)
{
    const ItemDef *it = value;
    STRUCT(def, members_of_def);
    NUMBER(kind);
    STRUCT(rarity, members_of_rarity);
    NUMBER(school);
    STRUCT(vignette, members_of_vignette);
    NUMBER(prize);
    NUMBER(lands);
    NUMBER(count);
    STRUCT(perks, members_of_perks);
    ACTIONS(use);
    ACTIONS(throw);
    ACTIONS(fire);
    ACTIONS(take);
    STRING(note);
}

void members_of_boons(Initialisers *out, const void *value)
{
    const BoonDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(perks, members_of_perks);
    NUMBER(school);
    NUMBER(joins);
    NUMBER(capstone);
    NUMBER(vigour);
    STRUCT(vignette, members_of_vignette);
}

void members_of_kits(Initialisers *out, const void *value)
{
    const KitDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(perks, members_of_perks);
    STRUCT(items, members_of_quantities);
    NUMBER(school);
    STRUCT(vignette, members_of_vignette);
}

void members_of_schools(Initialisers *out, const void *value)
{
    const SchoolDef *it = value;
    STRUCT(def, members_of_def);
}

void members_of_groups(Initialisers *out, const void *value)
{
    const GroupDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(monsters, members_of_quantities);
}

void members_of_strata(Initialisers *out, const void *value)
{
    const StratumDef *it = value;
    STRUCT(def, members_of_def);
    NUMBER(floor_color);
    STRUCT(wall_paint, members_of_paint);
    STRUCT(floor_paint, members_of_paint);
    NUMBER(first_depth);
    NUMBER(last_depth);
    NUMBER(generator);
    NUMBER(keeper);
    NUMBER(arena);
    NUMBER(rival);
    NUMBER(rival_arena);
    NUMBER(waker);
    NUMBER(patience);
    NUMBER(mend);
    NUMBER(groups);
    NUMBER(loot);
    NUMBER(vaults);
    STRUCT(supplies, members_of_quantities);
    STRUCT(patches, members_of_quantities);
    STRUCT(features, members_of_quantities);
    NUMBER(width);
    NUMBER(height);
    NUMBER(room);
    NUMBER(clutter);
    NUMBERS(budget);
    NUMBER(elites);
    NUMBER(cast);
    NUMBER(floor);
    NUMBER(cover);
    NUMBER(trap);
    NUMBER(machine);
}

void members_of_vaults(Initialisers *out, const void *value)
{
    const VaultDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(plan, members_of_plan);
    NUMBER(land_count);
    NUMBERS(lands);
}

void members_of_mutations(Initialisers *out, const void *value)
{
    const MutationDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(perks, members_of_perks);
    STRUCT(rarity, members_of_rarity);
    NUMBER(cost);
    NUMBER(roles);
}

void members_of_omens(Initialisers *out, const void *value)
{
    const OmenDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(avoids, members_of_quantities);
    STRUCT(twist, members_of_twist);
    ACTIONS(wave);
    NUMBER(delay);
    NUMBER(pace);
}

void members_of_rites(Initialisers *out, const void *value)
{
    const RiteDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(avoids, members_of_quantities);
    STRUCT(needs, members_of_criteria);
    NUMBER(reward);
    NUMBER(quarry);
    NUMBER(haunt);
    STRUCT(props, members_of_quantities);
}

void members_of_rewards(Initialisers *out, const void *value)
{
    const RewardDef *it = value;
    STRUCT(def, members_of_def);
    STRUCT(rarity, members_of_rarity);
    STRUCT(items, members_of_quantities);
    NUMBER(prizes);
    NUMBER(goods);
    NUMBER(blessings);
}

void members_of_ranks(Initialisers *out, const void *value)
{
    const RankDef *it = value;
    STRUCT(def, members_of_def);
    NUMBER(number);
    STRUCT(twist, members_of_twist);
}

void members_of_feats(Initialisers *out, const void *value)
{
    const FeatDef *it = value;
    STRUCT(def, members_of_def);
    NUMBER(within);
    STRUCT(needs, members_of_criteria);
}

void members_of_verses(Initialisers *out, const void *value)
{
    const VerseDef *it = value;
    STRUCT(def, members_of_def);
    NUMBER(stanza);
    STRUCT(needs, members_of_criteria);
}
