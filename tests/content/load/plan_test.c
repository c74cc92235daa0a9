#include "content/load/plan.h"

#include <string.h>

#include "support/scene.h"
#include "support/test.h"

static Arena arena;

static bool try_level(const char *text, Plan *plan, Error *error)
{
    return plan_read(scene_content(), (Source){"f", text, strlen(text)}, &arena, plan, error);
}

static Plan level(const char *text)
{
    Plan plan;
    Error error;
    REQUIRE(try_level(text, &plan, &error), "%s", error.text);
    return plan;
}

static const char *const SAVED[] = {
    "depth = 4\ng = monster ghoul asleep facing ne on water\nG = item javelin 7\n# @ g\nG + >\n",
    "\xEF\xBB\xBF; a = b\r\n\r\n\t#@g ; = c\r\n  G\t+>\r\nDEPTH=\"4\" # deep\r\n"
    " g=Monster GHOUL On Water, Facing NE Asleep ; x\r\nG = 'item javelin 7'",
};

TEST_EACH(a_level_reads_the_same_however_it_was_saved, COUNT_OF(SAVED))
{
    static const uint8_t TERRAIN[] = {TERRAIN_ID_WALL,  TERRAIN_ID_FLOOR, TERRAIN_ID_WATER,
                                      TERRAIN_ID_FLOOR, TERRAIN_ID_DOOR,  TERRAIN_ID_EXIT};
    Plan plan = level(SAVED[nth]);
    ck_assert(plan.grid.width == 3 && plan.grid.height == 2 && plan.depth == 4);
    ck_assert_mem_eq(plan.terrain, TERRAIN, sizeof TERRAIN);
    ck_assert(hex_equal(plan.start, (Hex){1, 0}));
    ck_assert_int_eq(plan.placement_count, 2);
    const Placement *ghoul = &plan.placements[0];
    ck_assert_int_eq(ghoul->def, content_find(scene_content(), DEF_MONSTER, "ghoul"));
    ck_assert(ghoul->awareness == AWARENESS_ASLEEP && ghoul->facing == DIRECTION_NE);
    ck_assert(plan.placements[1].kind == PLACE_ITEM && plan.placements[1].count == 7);
}

TEST(a_monster_watches_the_start_by_the_shortest_way)
{
    Plan plan = level("r = monster rat\nwrap = yes\n@.r..........r.");
    ck_assert_int_eq(plan.placements[0].awareness, AWARENESS_WATCHING);
    ck_assert_int_eq(plan.placements[0].facing, DIRECTION_W);
    ck_assert_int_eq(plan.placements[1].facing, DIRECTION_E);
}

TEST(a_legend_outranks_the_glyph_of_terrain)
{
    ck_assert_int_eq(level("~ = terrain chasm\n@ ~").terrain[1], TERRAIN_ID_CHASM);
}

TEST(a_vault_can_be_played_as_a_level)
{
    ck_assert_int_eq(level("name = Cell\ndepths = 1-3\nweight = 5\n@ -").terrain[1],
                     TERRAIN_ID_FLOOR);
}

TEST(what_is_written_is_indented_and_reads_back)
{
    Buffer text = {0};
    plan_write(&(Grid){2, 2, OUTLINE_DIAMOND}, "#@'>", &text);
    ck_assert_str_eq(buffer_text(&text), " # @\n' >\n");
    buffer_cut(&text, 0);
    plan_write(&(Grid){15, 1, OUTLINE_RING}, "@.............~", &text);
    Plan plan = level(buffer_text(&text));
    ck_assert(plan.grid.outline == OUTLINE_RING && plan.terrain[14] == TERRAIN_ID_WATER);
    buffer_free(&text);
}

static const char *const BAD[][2] = {
    {"", "f: the level has no rows"},
    {". .", "f: the level has no '@'"},
    {"@ .\n. @", "f:2: the level has more than one '@'"},
    {"; c\n@ .\n. . .", "f:3: this row has 3 hexes, but the first, on line 2, has 2"},
    {"# A test\n@ .", "f:1: '#' is a wall; a comment starts with ';'"},
    {"@ . .\n  # the end", "f:2: '#' is a wall; a comment starts with ';'"},
    {"# caf\xC3\xA9 level\n@", "f:1: '#' is a wall; a comment starts with ';'"},
    {"# set wrap = yes\n@", "f:1: '#' is a wall; a comment starts with ';'"},
    {"# q #\n# @ #", "f:1: 'q' is no terrain and has no legend"},
    {"@ .\n. q", "f:2: 'q' is no terrain and has no legend"},
    {"@ \xC2\xB7", "f:1: a row can hold only ASCII"},
    {"@\nwrap = yes", "f:2: a level that wraps must be at least 15 hexes wide"},
    {"warp = yes", "f:1: unknown key 'warp'; the nearest is 'wrap'"},
    {"wrap = no\nWrap = no", "f:2: duplicate key 'wrap'"},
    {"r = loot\nr = prize", "f:2: duplicate key 'r'"},
    {"= loot", "f:1: the key is missing"},
    {"depth = 0", "f:1: depth must be a whole number from 1 to 99"},
    {"carry = saber", "f:1: unknown item 'saber'; the nearest is 'sabre'"},
    {"# = loot", "f:1: '#' has a fixed meaning"},
    {"r = rat", "f:1: unknown kind of legend 'rat'"},
    {"r = monster", "f:1: the monster is missing"},
    {"r = monster rat aslep", "f:1: unknown word 'aslep'; the nearest is 'asleep'"},
    {"r = monster rat facing up", "f:1: unknown direction 'up'"},
    {"r = monster rat asleep hunting", "f:1: 'hunting' clashes with an earlier word"},
    {"r = monster rat on chasm", "f:1: this cannot be placed on 'chasm'"},
    {"r = item spear 2", "f:1: its count must be a whole number from 1 to 1"},
    {"r = loot asleep", "f:1: unexpected 'asleep'"},
    {"r = terrain fire", "f:1: 'fire' is a cloud"},
};

static void expect_refusal(const char *text, const char *cause)
{
    Plan plan;
    Error error;
    REQUIRE(!try_level(text, &plan, &error), "accepted; expected %s", cause);
    REQUIRE(strncmp(error.text, cause, strlen(cause)) == 0, "got \"%s\"; expected \"%s\"",
            error.text, cause);
}

TEST_EACH(a_bad_level_is_refused_with_its_line_and_cause, COUNT_OF(BAD))
{
    expect_refusal(BAD[nth][0], BAD[nth][1]);
}

TEST(a_level_past_a_limit_is_refused_on_the_line_that_passes_it)
{
    Buffer text = {0};
    for (int i = 0; i <= GRID_MAX_SIDE; i++) {
        buffer_add_text(&text, "r r\n");
    }
    expect_refusal(buffer_text(&text), "f:251: the level is larger than the limit of 250 by 250");
    buffer_cut(&text, text.length - strlen("r r\n"));
    buffer_add_text(&text, "r = monster rat");
    expect_refusal(buffer_text(&text), "f:201: more than the limit of 400 monsters and items");
    buffer_free(&text);
}
