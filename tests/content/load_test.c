#include <string.h>

#include "base/buffer.h"
#include "content/content.h"
#include "content/load/embedded.h"
#include "content/names.h"
#include "support/test.h"

static Content *load(const char *name, const char *text)
{
    Error error;
    Content *content = content_load(&(Source){name, text, strlen(text)}, 1, &error);
    REQUIRE(content, "%s", error.text);
    return content;
}

static const MonsterDef *monster(const Content *content, const char *id)
{
    DefId found = content_find(content, DEF_MONSTER, id);
    REQUIRE(found != NO_DEF, "there is no %s", id);
    return &content->monsters[found];
}

TEST(a_copy_of_the_built_in_data_replaces_it_in_place)
{
    Error error;
    Content *plain = content_load(NULL, 0, &error);
    REQUIRE(plain, "%s", error.text);
    Content *copy = content_load(EMBEDDED_DATA, EMBEDDED_DATA_COUNT, &error);
    REQUIRE(copy, "%s", error.text);
    ck_assert(!plain->modified && copy->modified);
    ck_assert_mem_eq(plain->counts, copy->counts, sizeof plain->counts);
    ck_assert_int_eq(plain->action_count, copy->action_count);
    content_free(plain);
    content_free(copy);
}

static const char *const IMPS[] = {
    "[monster imp]\nglyph = I\ncolor = rust\nlife = 7\ntraits = flies, hands\nunique = yes\n"
    "attack jab = cooldown 2, range 3 / lane 2: damage 4, burning 1 / self: advance 1\n",
    "\xEF\xBB\xBF; An imp\r\n\r\n  [Monster  IMP] # mine\r\n\tGlyph\t= 'I'\r\n  COLOR = "
    "\"Rust\"\r\n"
    "Life=+7 ; tough\r\nTraits = Hands Flies,\r\nunique = ON\r\n"
    "Attack  Jab = Range 3 Cooldown 2/LANE 2 :Damage 4 ,Burning 1/Self:Advance 1",
};

TEST_EACH(a_definition_reads_the_same_however_it_was_typed, COUNT_OF(IMPS))
{
    Content *content = load("imp.ini", IMPS[nth]);
    const MonsterDef *imp = monster(content, "imp");
    ck_assert_str_eq(imp->def.look.name, "imp");
    ck_assert(imp->def.look.glyph == 'I' && imp->def.look.color == COLOR_RUST && imp->unique);
    ck_assert_int_eq(imp->perks.stats.values[STAT_LIFE], 7);
    ck_assert_uint_eq(imp->perks.stats.traits, 1U << TRAIT_FLIES | 1U << TRAIT_HANDS);
    const Action *jab = imp->attacks;
    ck_assert_str_eq(jab->id, "monster imp attack jab");
    ck_assert_ptr_eq(content->actions[jab->index], jab);
    ck_assert(jab->cooldown == 2 && jab->range == 3 && jab->part_count == 2);
    ck_assert_int_eq(part_damage(&jab->parts[0]), 4);
    ck_assert_int_eq(jab->parts[0].effects[1].subject, STATUS_BURNING);
    ck_assert(part_is_harmful(&jab->parts[0]) && !part_is_harmful(&jab->parts[1]));
    ck_assert(part_is_on_self(&jab->parts[1]));
    content_free(content);
}

static const struct {
    const char *text;
    Area area;
} AREAS[] = {
    {"self", {SHAPE_HEX, ANCHOR_SELF, 0, 0, WHOM_ALL}},
    {"target foes", {SHAPE_HEX, ANCHOR_TARGET, 0, 0, WHOM_FOES}},
    {"left lane 2", {SHAPE_LANE, ANCHOR_SELF, 2, -1, WHOM_ALL}},
    {"far right beam 7", {SHAPE_BEAM, ANCHOR_TARGET, 7, 1, WHOM_ALL}},
    {"back arc 1", {SHAPE_ARC, ANCHOR_SELF, 1, 3, WHOM_ALL}},
    {"back left wedge 3", {SHAPE_WEDGE, ANCHOR_SELF, 3, -2, WHOM_ALL}},
    {"ring 2", {SHAPE_RING, ANCHOR_TARGET, 2, 0, WHOM_ALL}},
    {"own disc 3 allies", {SHAPE_DISC, ANCHOR_SELF, 3, 0, WHOM_ALLIES}},
};

TEST_EACH(an_area_has_an_anchor_a_turn_and_a_side, COUNT_OF(AREAS))
{
    Buffer text = {0};
    buffer_printf(&text, "[monster imp]\nglyph = I\nlife = 1\nattack = %s: heal 1",
                  AREAS[nth].text);
    Content *content = load("imp.ini", buffer_text(&text));
    ck_assert_mem_eq(&monster(content, "imp")->attacks->parts[0].area, &AREAS[nth].area,
                     sizeof(Area));
    content_free(content);
    buffer_free(&text);
}

TEST(a_reference_may_come_before_its_definition)
{
    Content *content = load("imp.ini", "[group imps]\nmonsters = imp 3, rat\ndepths = 2 - 5\n"
                                       "[monster imp]\nglyph = I\nlife = 1\n");
    const GroupDef *imps = &content->groups[content_find(content, DEF_GROUP, "imps")];
    ck_assert_ptr_eq(&content->monsters[imps->monsters.entries[0].def], monster(content, "imp"));
    ck_assert(imps->monsters.entries[0].count == 3 && imps->monsters.entries[1].count == 1);
    ck_assert(imps->rarity.first_depth == 2 && imps->rarity.last_depth == 5);
    content_free(content);
}

TEST(a_replaced_definition_keeps_nothing_of_the_old_one)
{
    Content *content = load("ghoul.ini", "[monster ghoul]\nglyph = g\nlife = 77\n");
    ck_assert_int_eq(monster(content, "ghoul")->perks.stats.values[STAT_LIFE], 77);
    ck_assert_int_eq(monster(content, "ghoul")->attack_count, 0);
    ck_assert_int_eq(content_find_action(content, "monster ghoul attack claw"), NO_DEF);
    content_free(content);
}

TEST(a_retired_id_finds_its_heir_and_the_heirs_actions)
{
    Content *content = load("imp.ini", "[monster imp]\naliases = sprite, pixie\nglyph = I\n"
                                       "life = 1\nattack jab = lane 1: damage 1\n");
    const MonsterDef *imp = monster(content, "imp");
    ck_assert_ptr_eq(monster(content, "pixie"), imp);
    ck_assert_int_eq(content_find_action(content, "monster sprite attack jab"),
                     imp->attacks->index);
    ck_assert_int_eq(content_find_action(content, "monster imp"), NO_DEF);
    ck_assert_int_eq(content_find_action(content, ""), NO_DEF);
    content_free(content);
}

TEST(every_action_is_found_by_its_id)
{
    Content *content = load("empty.ini", "");
    for (DefId id = 0; id < content->action_count; id++) {
        REQUIRE(content_find_action(content, content->actions[id]->id) == id, "%s",
                content->actions[id]->id);
    }
    content_free(content);
}

TEST(a_vault_is_named_after_its_file)
{
    Content *content = load("my/vaults/Twin-Wells.LEVEL", "depths = 4-\n- ~ -\n");
    const VaultDef *vault = &content->vaults[content_find(content, DEF_VAULT, "twin_wells")];
    ck_assert_str_eq(vault->def.look.name, "twin wells");
    ck_assert(vault->rarity.first_depth == 4 && vault->rarity.last_depth == DEPTH_MAX);
    ck_assert(vault->plan.terrain[0] == PLAN_OPEN && vault->plan.terrain[1] == TERRAIN_ID_WATER);
    content_free(content);
}

TEST(a_depth_past_the_last_has_the_last_stratum)
{
    Content *content = load("empty.ini", "");
    ck_assert_int_eq(content_stratum(content, 1)->first_depth, 1);
    ck_assert_int_eq(content_stratum(content, DEPTH_MAX)->last_depth, content->last_depth);
    content_free(content);
}
