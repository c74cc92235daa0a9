/* Where each mind steps on open floor, and how a monster picks its attack. */
#include <stdio.h>

#include "rules/combat/threat.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/foothold.h"
#include "rules/monsters/mind.h"
#include "support/props.h"
#include "support/test.h"

enum {
    MIDDLE = 8,
    SIDE = 2 * MIDDLE + 1
};

#define JAB "attack jab = lane 1: damage 1"

static Game *game;

/* The player faces east, in the middle of a wide floor. Hexes are named by their offset from there.
 */
static void open_floor(const char *subject)
{
    char data[512];
    char level[SIDE * (SIDE + 1) + 1] = "";
    snprintf(data, sizeof data, MONSTER("subject", "life = 50\n%s"), subject);
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        level[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    }
    level[MIDDLE * (SIDE + 1) + MIDDLE] = '@';
    game = stage_with(data, level);
    stage_player(game)->facing = DIRECTION_E;
}

static Hex at(int x, int y)
{
    return (Hex){MIDDLE + x, MIDDLE + y};
}

static Actor *add(const char *id, int x, int y)
{
    DefId def = content_find(game->world.content, DEF_MONSTER, id);
    Actor *monster = world_add_monster(&game->world, def, at(x, y));
    monster->awareness = AWARENESS_HUNTING;
    monster->facing = hex_direction((Hex){-x, -y});
    return monster;
}

static void lay(DefId terrain, int x, int y)
{
    level_set_terrain(&game->world.level, at(x, y), terrain);
}

static bool is_marked(int x, int y)
{
    return view_mark_at(&game->view, at(x, y)) != NULL;
}

static const struct {
    const char *lines;
    Hex from;
    Hex ally; /* a post, unless this is the player's hex */
    const char *keys;
    Hex to;
} WALKS[] = {
    {JAB, {4, 0}, {0, 0}, ".", {3, 0}},
    {JAB, {4, 0}, {0, 0}, ".....", {1, 0}},
    {JAB "\nspeed = 1", {5, 0}, {0, 0}, ".", {3, 0}},
    {JAB, {3, 0}, {2, 0}, "..", {1, -1}},
    {"attack jab = lane 3: damage 1", {3, 1}, {0, 0}, ".", {2, 0}},
    {"attack jab = lane 3: damage 1", {3, 2}, {0, 0}, ".", {2, 2}},
    {"attack jab = arc 2: damage 1", {1, 0}, {0, 0}, ".", {1, -1}},
    {"attack jab = arc 2: damage 1", {2, 0}, {0, 0}, ".", {2, 0}},
    {JAB "\nmind = flanker", {-2, -3}, {0, 0}, ".", {-2, -2}},
    {JAB "\nmind = flanker", {-1, -3}, {0, 0}, ".", {-1, -2}},
    {JAB "\nmind = flanker", {-3, -1}, {0, 0}, ".", {-2, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {2, 0}, {2, 2}, ".", {3, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {4, 0}, {2, 2}, ".", {4, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {6, 0}, {4, 2}, ".", {5, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {6, 0}, {0, 0}, ".", {5, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {4, 1}, {4, 3}, ".", {4, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {6, 0}, {0, 0}, "......", {2, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {2, 0}, {6, 0}, ".", {3, 0}},
    {"attack = lane 6: damage 1\nmind = shooter\nkeep = 4", {2, 0}, {7, 0}, ".", {2, 0}},
    {"attack = cooldown 5 / lane 1: damage 1\nmind = skirmisher", {2, 0}, {0, 0}, ".", {1, 0}},
    {"mind = orbiter\nkeep = 2", {2, 0}, {0, 0}, "...", {1, 2}},
    {"mind = orbiter\nkeep = 2", {0, -2}, {0, 0}, "..", {2, 0}},
    {"mind = orbiter\nkeep = 2", {5, 0}, {0, 0}, "..", {3, 0}},
    {"mind = orbiter\nkeep = 2", {3, 0}, {0, 0}, ".", {2, 0}},
    {JAB "\nmind = escort", {5, 1}, {4, 0}, "....", {3, 0}},
    {JAB "\nmind = escort", {5, 0}, {0, 0}, "....", {1, 0}},
    {JAB "\nmind = escort", {1, 0}, {4, 0}, ".", {1, 0}},
    {"attack = range 5 / target: damage 1\nmind = coward", {2, 0}, {2, 2}, ".", {3, 1}},
    {"attack = range 5 / target: damage 1\nmind = coward", {2, 0}, {0, 0}, ".", {2, 0}},
    {"attack = range 3 / target: damage 1\nmind = coward", {6, 0}, {0, 0}, "......", {2, 0}},
    {"mind = shooter\nkeep = 4", {2, 0}, {0, 0}, ".", {2, -1}},
    {"mind = shooter\nkeep = 4", {3, 0}, {0, 0}, ".", {2, 0}},
    {"mind = orbiter\nkeep = 1", {1, 0}, {0, 0}, ".", {1, 1}},
    {"mind = orbiter\nkeep = 2", {4, 3}, {0, 0}, ".", {3, 2}},
    {"mind = escort", {1, 0}, {4, 0}, ".", {1, 0}},
    {"mind = escort", {2, 0}, {5, 0}, ".", {3, 0}},
    {"mind = coward", {3, 0}, {0, 0}, ".", {2, 0}},
    {"mind = coward", {3, 0}, {3, 2}, ".", {3, 0}},
    {JAB "\nmind = stalker", {4, 0}, {0, 0}, ".", {4, 0}},
    {JAB "\nmind = stalker", {4, 4}, {0, 0}, ".", {4, 4}},
    {JAB "\nmind = stalker", {0, 4}, {0, 0}, ".", {0, 3}},
    {"mind = mimic", {4, 0}, {0, 0}, "b", {4, -1}},
    {"mind = mimic\nspeed = 1", {4, 0}, {0, 0}, "l.", {3, 0}},
    {JAB "\nmind = lurker", {4, 0}, {0, 0}, ".", {4, 0}},
    {JAB "\nmind = lurker", {3, 0}, {0, 0}, ".", {2, 0}},
    {JAB "\nmind = rooted", {2, 0}, {0, 0}, ".", {2, 0}},
};

TEST_EACH(each_mind_steps_as_it_is_described, COUNT_OF(WALKS))
{
    open_floor(WALKS[nth].lines);
    const Actor *monster = add("subject", WALKS[nth].from.x, WALKS[nth].from.y);
    if (hex_length(WALKS[nth].ally) > 0) {
        add("post", WALKS[nth].ally.x, WALKS[nth].ally.y);
    }
    scene_play(game, WALKS[nth].keys);
    ck_assert_msg(hex_equal(monster->at, at(WALKS[nth].to.x, WALKS[nth].to.y)), "it is on %d, %d",
                  monster->at.x - MIDDLE, monster->at.y - MIDDLE);
}

TEST(a_skirmisher_backs_off_while_its_attack_rests)
{
    open_floor("attack = cooldown 5 / lane 1: damage 1\nmind = skirmisher");
    const Actor *monster = add("subject", 1, 0);
    scene_play(game, ".....");
    ck_assert_int_eq(hex_distance(monster->at, at(0, 0)), 3);
}

TEST(a_lurker_that_is_hurt_comes_from_any_distance)
{
    open_floor(JAB "\nmind = lurker");
    Actor *monster = add("subject", 6, 0);
    monster->life--;
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(5, 0)));
}

TEST(the_afraid_run_the_swift_go_twice_and_the_held_stay)
{
    static const Status STATES[] = {STATUS_AFRAID, STATUS_SWIFT, STATUS_HELD, STATUS_STUNNED};
    static const int DISTANCES[] = {4, 1, 3, 3};
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        open_floor("attack = range 7 / target: damage 1");
        Actor *monster = add("subject", 3, 0);
        monster->statuses[STATES[i]] = 5;
        scene_play(game, ".");
        ck_assert_int_eq(hex_distance(monster->at, at(0, 0)), DISTANCES[i]);
        ck_assert_int_eq(actor_has_intent(monster), i == 1 || i == 2);
    }
}

TEST(of_two_equal_steps_a_monster_takes_the_dry_one)
{
    for (int y = 0; y <= 1; y++) {
        open_floor(JAB);
        lay(TERRAIN_ID_WATER, 1, y);
        const Actor *monster = add("subject", 2, 1);
        scene_play(game, ".");
        ck_assert(hex_equal(monster->at, at(1, 1 - y)));
    }
}

TEST(a_monster_keeps_out_of_an_allys_lane)
{
    open_floor(JAB);
    add("gunner", 5, 0);
    const Actor *monster = add("subject", 3, 1);
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(2, 1)));
}

TEST(a_monster_beside_the_player_leaves_a_fire)
{
    open_floor(JAB);
    const Actor *monster = add("subject", 1, 0);
    level_set_cloud(&game->world.level, at(1, 0), TERRAIN_ID_FIRE, 4);
    scene_play(game, ".");
    ck_assert(!hex_equal(monster->at, at(1, 0)));
    ck_assert_int_eq(hex_distance(monster->at, at(0, 0)), 1);
}

TEST(beside_the_player_a_monster_turns_by_one_hexside_and_its_agility)
{
    for (int agility = -1; agility <= 2; agility++) {
        char lines[64];
        snprintf(lines, sizeof lines, "mind = rooted\nagility = %d", agility);
        open_floor(lines);
        Actor *monster = add("subject", 1, 0);
        monster->facing = DIRECTION_E;
        scene_play(game, ".");
        ck_assert_int_eq(abs(direction_difference(DIRECTION_E, monster->facing)), 1 + agility);
    }
}

TEST(an_attack_is_declared_only_within_its_range)
{
    for (int x = 3; x <= 4; x++) {
        open_floor("mind = rooted\nattack = range 3 / target: damage 1");
        add("subject", x, 1);
        scene_play(game, ".");
        ck_assert_int_eq(is_marked(0, 0), x == 3);
    }
}

TEST(the_first_attack_that_is_ready_is_taken_and_each_rests_for_its_cooldown)
{
    open_floor("mind = rooted\nattack = cooldown 2 / lane 1: damage 3\n" JAB);
    add("subject", 1, 0);
    static const int TOTALS[] = {0, 3, 4, 5, 8, 9};
    for (int turn = 0; turn < COUNT_OF(TOTALS); turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(scene_wounds(stage_player(game)), TOTALS[turn]);
    }
}

TEST(a_fused_attack_rests_from_when_it_lands)
{
    open_floor("mind = rooted\nattack = fuse 2, cooldown 1 / lane 1: damage 1");
    add("subject", 1, 0);
    static const int TOTALS[] = {0, 0, 1, 1, 1, 2};
    for (int turn = 0; turn < COUNT_OF(TOTALS); turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(scene_wounds(stage_player(game)), TOTALS[turn]);
    }
}

TEST(a_pattern_goes_round_in_order_and_passes_over_what_does_not_hold)
{
    open_floor("mind = rooted\ntraits = pattern\nattack a = lane 1: damage 1\n"
               "attack b = if wounded / lane 1: damage 9\nattack c = lane 1: damage 2\n"
               "attack d = lane 1: damage 4");
    add("subject", 1, 0);
    static const int TOTALS[] = {0, 1, 3, 7, 8, 10};
    for (int turn = 0; turn < COUNT_OF(TOTALS); turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(scene_wounds(stage_player(game)), TOTALS[turn]);
    }
}

TEST(the_wary_hold_a_blow_that_would_hit_an_ally)
{
    open_floor("mind = rooted\ntraits = wary\nattack = lane 3: damage 1");
    add("subject", 3, 0);
    add("subject", -3, 0);
    add("post", 1, 0);
    scene_play(game, ".");
    ck_assert(!is_marked(2, 0) && is_marked(-2, 0));
}

TEST(of_the_aims_that_cover_the_player_it_takes_one_that_spares_its_ally)
{
    open_floor("mind = rooted\nagility = 2\nattack = arc 1: damage 1");
    add("subject", 1, 0);
    add("post", 1, 1);
    scene_play(game, ".");
    ck_assert(is_marked(0, 0) && is_marked(0, -1) && !is_marked(1, 1));
}

TEST(help_is_given_only_when_there_is_an_ally_to_take_it)
{
    open_floor("mind = rooted\nattack = own ring 1 allies: warded 9");
    const Actor *alone = add("subject", -3, 0);
    const Actor *paired = add("subject", 3, 0);
    const Actor *ally = add("post", 4, 0);
    scene_play(game, ".");
    ck_assert(!actor_has_intent(alone) && actor_has_intent(paired));
    scene_play(game, ".");
    ck_assert(actor_is(ally, STATUS_WARDED));
    ck_assert_int_eq(times_told(game, EVENT_ACTED), 1);
}

TEST(a_declared_target_turns_with_its_owner)
{
    open_floor("mind = rooted\nattack = range 3 / target: damage 1\non hurt = self: spin 3");
    add("subject", 1, 0);
    const Actor *behind = add("post", 2, 0);
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(behind), 1);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
}

TEST(a_wanderer_mostly_walks_ahead_and_turns_from_a_wall)
{
    open_floor("");
    Actor *monster = add("subject", -MIDDLE, 0);
    monster->awareness = AWARENESS_WANDERING;
    monster->facing = DIRECTION_W;
    stage_player(game)->statuses[STATUS_HIDDEN] = 99;
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(-MIDDLE, 0)));
    ck_assert_int_eq(monster->facing, DIRECTION_NW);
    int steps = 0;
    for (int turn = 0; turn < 20; turn++) {
        Hex ahead = hex_step(monster->at, monster->facing);
        scene_play(game, ".");
        steps += hex_equal(monster->at, ahead);
    }
    ck_assert_int_ge(steps, 8);
}

static int count_marks_beside_player(void)
{
    int count = 0;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        count += is_marked(hex_unit(direction).x, hex_unit(direction).y);
    }
    return count;
}

#define CUNNING "mind = rooted\nagility = 2\ntraits = cunning\n"

TEST(the_cunning_take_a_free_escape_that_is_within_range_and_no_other)
{
    for (int range = 1; range <= 4; range++) {
        char lines[128];
        snprintf(lines, sizeof lines, CUNNING "attack = range %d / target: damage 1", range);
        open_floor(lines);
        add("gunner", 0, 3);
        add("subject", 3, 0);
        scene_play(game, ".");
        ck_assert_int_eq(count_marks_beside_player(), range == 1 ? 2 : 3);
        ck_assert_int_eq(is_marked(1, 0), range > 1);
        ck_assert_int_eq(scene_damage_at(&game->view, at(0, 0), 1), 4);
    }
}

TEST(the_cunning_do_not_take_a_wall_a_chasm_or_a_marked_hex_for_an_escape)
{
    open_floor(CUNNING "attack = range 5 / target: damage 1");
    add("gunner", 3, 0);
    lay(TERRAIN_ID_CHASM, 1, 1);
    lay(TERRAIN_ID_WALL, 0, 1);
    const Actor *monster = add("subject", 0, -3);
    scene_play(game, ".");
    ck_assert(is_marked(-1, -1) && count_marks_beside_player() == 3);
    ck_assert_int_eq(monster->facing, DIRECTION_SW);
}

TEST(the_cunning_aim_at_a_player_whom_nothing_else_has_marked)
{
    open_floor(CUNNING "attack = range 5 / target: damage 1");
    add("subject", 3, 0);
    scene_play(game, ".");
    ck_assert(is_marked(0, 0) && game->view.mark_count == 1);
}

TEST(the_cunning_turn_to_the_escape_that_they_aim_at)
{
    open_floor(CUNNING "attack = range 1 / lane 2: damage 1");
    add("gunner", -3, 0);
    const Actor *monster = add("subject", 1, 0);
    scene_play(game, ".");
    ck_assert(monster->facing == DIRECTION_SW && is_marked(1, 2));
}

TEST(the_cunning_do_not_aim_at_a_hex_that_they_cannot_see)
{
    open_floor(CUNNING "attack = range 7 / target: damage 1");
    add("gunner", 0, 3);
    lay(TERRAIN_ID_WALL, 1, 1);
    lay(TERRAIN_ID_WALL, 1, 0);
    const Actor *monster = add("subject", -3, 0);
    scene_play(game, ".");
    ck_assert(actor_has_intent(monster) && is_marked(-1, 0));
}

TEST(of_two_aims_that_cut_off_as_much_a_monster_takes_the_one_that_covers_the_player)
{
    open_floor(CUNNING "attack = lane 2: damage 1");
    add("gunner", 0, 3);
    add("subject", 1, 0);
    scene_play(game, ".");
    ck_assert_int_eq(scene_damage_at(&game->view, at(0, 0), 1), 5);
}

TEST(a_far_shape_reaches_a_hex_further_and_an_attack_with_no_harm_needs_only_sight)
{
    open_floor("mind = rooted\nattack = far lane 2: damage 1");
    add("subject", 3, 0);
    add("subject", -4, 0);
    add("queen", 0, 7);
    scene_play(game, ".");
    ck_assert(actor_has_intent(stage_foe(game, 0)) && !actor_has_intent(stage_foe(game, 1)));
    ck_assert(actor_has_intent(stage_foe(game, 2)));
}

TEST(an_attack_on_cooldown_is_passed_over_for_the_next)
{
    open_floor("mind = rooted\nattack = cooldown 9 / lane 1: damage 1\n"
               "attack b = lane 5 allies: heal 1\nattack c = lane 1: damage 2");
    add("subject", 1, 0);
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 3);
}

TEST(a_monster_wades_a_pool_that_is_dearer_to_go_round_and_no_other)
{
    for (int wide = 0; wide <= 1; wide++) {
        open_floor(JAB);
        for (int y = -3 * wide; y <= 3 * wide; y++) {
            lay(TERRAIN_ID_WATER, 5, y);
            lay(TERRAIN_ID_WATER, 4, y);
        }
        const Actor *monster = add("subject", 6, 0);
        scene_play(game, ".");
        ck_assert_int_eq(monster->at.x == MIDDLE + 5 &&
                             level_is(&game->world.level, monster->at, TERRAIN_WET),
                         wide);
    }
}

TEST(a_monster_that_cannot_see_the_player_faces_the_way_that_it_walks)
{
    open_floor(JAB "\ntraits = scent");
    for (int y = -2; y <= 2; y++) {
        lay(TERRAIN_ID_WALL, 2, y);
    }
    const Actor *monster = add("subject", 3, 0);
    scene_play(game, ".");
    ck_assert(!hex_equal(monster->at, at(3, 0)));
    ck_assert(hex_equal(monster->at, hex_step(at(3, 0), monster->facing)));
}

TEST(a_fast_monster_meets_a_trap_before_its_second_step)
{
    game = stage_with(TERRAIN("noose", "n", "flags = trap\non enter = target: held 3")
                          MONSTER("hare", "life = 9\nspeed = 2"),
                      "h = monster hare hunting\n@ . . n h\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}

TEST(a_monster_that_is_stunned_or_killed_on_its_way_declares_nothing)
{
    static const char *const TRAPS[] = {"stunned 3", "perish", "shove 1"};
    for (int i = 0; i < COUNT_OF(TRAPS); i++) {
        char data[256];
        snprintf(data, sizeof data,
                 TERRAIN("pit", "p", "flags = trap\non enter = target: %s")
                     MONSTER("imp", "life = 9\nattack = range 2 / target: damage 1"),
                 TRAPS[i]);
        game = stage_with(data, "i = monster imp hunting\n@ . p i\n");
        scene_play(game, ".");
        ck_assert_int_eq(game->view.mark_count, 0);
    }
}

TEST(a_guardian_that_has_lost_the_player_walks_to_within_two_of_its_shrine_and_watches)
{
    game = stage("g = monster thug wandering guardian facing e\n@ # _ . . . . . g\n");
    scene_play(game, "....");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0) && stage_foe(game, 0)->facing == DIRECTION_W);
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_WATCHING);
}

TEST(a_lurker_does_not_go_looking_for_a_player_out_of_sight)
{
    game = stage_with(MONSTER("mud", "life = 9\nmind = lurker\nkeep = 7\ntraits = scent, phases"),
                      "m = monster mud hunting\n@ # . m\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}

TEST(a_mind_reckons_with_where_ice_would_leave_it)
{
    game = stage_with(TERRAIN("glaze", "g", "flags = slick")
                          MONSTER("imp", "life = 9\nmind = orbiter\nkeep = 3"),
                      "i = monster imp hunting\n@ g g g i\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
}

TEST(one_that_has_struck_steps_only_from_afar_and_only_to_bear_again)
{
    static const struct {
        const char *attack, *keys;
        int x;
        bool steps;
    } CASES[] = {{"lane 6", ".u", 2, false},
                 {"lane 6", ".u", 4, true},
                 {"lane 6", ".y", 3, true},
                 {"lane 6", "..", 4, false},
                 {"cooldown 2 / lane 6", ".u", 4, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char lines[128];
        snprintf(lines, sizeof lines, "attack = %s: damage 1", CASES[i].attack);
        open_floor(lines);
        add("post", CASES[i].x + 3, 3);
        Actor *monster = add("subject", CASES[i].x, 0);
        monster->statuses[STATUS_HELD] = 1;
        Hex stood = monster->at;
        scene_play(game, CASES[i].keys);
        ck_assert_msg(hex_equal(monster->at, stood) != CASES[i].steps, "case %d", i);
    }
}

TEST(the_last_of_a_lands_own_loses_heart_when_the_one_before_it_falls)
{
    static const struct {
        const char *level;
        bool exposed;
    } CASES[] = {{"n @ N\n", true},
                 {"P @ N\n", false},
                 {"n P @ N\n", false},
                 {"n @ P\n", false},
                 {"n @ N # # # # # P\n", false},
                 {"n @ N # # # # # # P\n", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char level[128];
        snprintf(level, sizeof level, "n = monster native hunting\n%s", CASES[i].level);
        game = stage_with(MONSTER("native", "life = 9\nmind = rooted\nlands = tombs"), level);
        scene_play(game, "l");
        ck_assert_msg(actor_is(stage_foe(game, 0), STATUS_EXPOSED) == CASES[i].exposed, "case %d",
                      i);
        ck_assert_int_eq(stage_foe(game, 0)->life,
                         CASES[i].exposed ? 5 : actor_stat(stage_foe(game, 0), STAT_LIFE));
        ck_assert_int_eq(times_told(game, EVENT_DISHEARTENED), CASES[i].exposed);
    }
}

/* To this mind, the hex to the west of the monster is worth `lure` more than its own. */
static int lure;

static int worth_of_the_lure(const Thought *thought, Hex hex, int reach)
{
    (void)reach;
    Hex offset = hex_subtract(hex, thought->monster->at);
    return hex_equal(offset, hex_unit(DIRECTION_W)) ? lure : -1000 * hex_length(offset);
}

/* The least lure for which a monster on (3, 0) steps west. */
static int price_of_a_step(const Direction *favoured)
{
    Turn turn = stage_turn(game);
    Thought thought = {.turn = &turn, .monster = add("subject", 3, 0)};
    lure = -200;
    while (lure < 200 && !foothold_take_best(&thought, worth_of_the_lure, favoured)) {
        lure++;
    }
    return lure;
}

TEST(a_step_must_be_worth_more_than_staying_and_than_what_is_wrong_with_the_ground)
{
    static const struct {
        const char *ground;
        int x, y, price;
    } CASES[] = {
        {"floor", 2, 0, 0}, {"water", 2, 0, 4}, {"turntable", 1, 0, 15}, {"spikes", 2, 0, 100}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_floor("");
        lay(content_find(game->world.content, DEF_TERRAIN, CASES[i].ground), CASES[i].x,
            CASES[i].y);
        ck_assert_int_eq(price_of_a_step(NULL), 2 + CASES[i].price);
    }

    open_floor("");
    Actor *gunner = add("gunner", 2, -2);
    gunner->facing = DIRECTION_SW;
    gunner->intent = (Intent){0, {0, 1}};
    ck_assert_int_eq(price_of_a_step(NULL), 2 + 25);
}

TEST(the_first_step_of_a_route_is_worth_a_little_more_than_a_hex)
{
    open_floor("");
    ck_assert_int_eq(price_of_a_step(&(Direction){DIRECTION_W}), 2 - (WORTH_HEX + 2));
    open_floor("");
    ck_assert_int_eq(price_of_a_step(&(Direction){DIRECTION_E}), 2);
}

TEST(reach_is_near_if_it_is_one_step_off_in_any_direction)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        open_floor(JAB);
        Hex from = hex_scale(hex_unit(side), 2);
        Turn turn = stage_turn(game);
        ck_assert(foothold_is_near_reach(
            &(Thought){.turn = &turn, .monster = add("subject", from.x, from.y)}));
    }
}

TEST(an_attack_is_weighed_by_all_of_its_parts_whichever_comes_last)
{
    open_floor("mind = rooted\nattack = lane 2: pierce 1 / own disc 2 allies: heal 1");
    add("subject", 2, 0);
    scene_play(game, ".");
    ck_assert(is_marked(0, 0));

    open_floor(
        "mind = rooted\nattack = range 5 / own ring 1 allies: heal 1 / own ring 1: pierce 1");
    const Actor *alone = add("subject", 3, 0);
    scene_play(game, ".");
    ck_assert(!actor_has_intent(alone));
}

TEST(one_that_foresees_leads_with_any_hex_of_its_area_and_says_so_only_if_it_leaves_the_player_out)
{
    open_floor("mind = rooted\ntraits = foresees\nattack = range 7 / disc 1: pierce 1");
    add("subject", 5, 0);
    scene_play(game, "b");
    ck_assert(is_marked(0, 2) && times_told(game, EVENT_ANTICIPATED) == 0);

    open_floor("mind = rooted\nagility = 2\ntraits = foresees\nattack = lane 3: pierce 1");
    add("subject", 1, 2);
    scene_play(game, "b");
    ck_assert(is_marked(0, 2) && is_marked(-1, 2) && times_told(game, EVENT_ANTICIPATED) == 1);
}

TEST(an_attack_that_follows_or_harms_nobody_is_never_aimed_off)
{
    open_floor(CUNNING "attack = range 3, follows / target: damage 1");
    add("gunner", 0, 3);
    const Actor *monster = add("subject", 4, 0);
    scene_play(game, ".");
    ck_assert(!actor_has_intent(monster));
}

TEST(the_cunning_hold_a_blow_that_would_neither_hit_nor_cut_off)
{
    open_floor(CUNNING JAB);
    add("gunner", 3, 0);
    const Actor *monster = add("subject", -2, 0);
    scene_play(game, ".");
    ck_assert(!actor_has_intent(monster));
}

TEST(an_attack_that_points_two_hexsides_aside_is_aimed_by_turning_two)
{
    static const char *const ATTACKS[] = {"mind = rooted\nattack = back left lane 2: pierce 1",
                                          "mind = rooted\nattack = back right lane 2: pierce 1"};
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        open_floor(ATTACKS[i]);
        add("subject", 2, 0);
        scene_play(game, ".");
        ck_assert(is_marked(0, 0));
    }
}

TEST(an_attack_that_harms_nobody_needs_no_aim)
{
    open_floor("mind = rooted\nattack = lane 1: summon gnat 1");
    const Actor *monster = add("subject", 4, 1);
    scene_play(game, ".");
    ck_assert(actor_has_intent(monster));
}

TEST(a_pattern_with_no_attack_that_holds_has_none_ready)
{
    open_floor("mind = rooted\ntraits = pattern\nattack = if wounded / lane 1: pierce 1");
    Turn turn = stage_turn(game);
    ck_assert(!attack_is_ready(&turn, add("subject", 1, 0)));
}

TEST(the_shortest_fuse_is_lit_and_told_even_at_arms_length)
{
    open_floor("mind = rooted\nattack = fuse 1 / lane 1: pierce 1");
    const Actor *monster = add("subject", 1, 0);
    scene_play(game, ".");
    ck_assert(times_told(game, EVENT_DECLARED) == 1 && game->world.hazard_count == 1 &&
              !actor_has_intent(monster));
}

TEST(one_that_has_just_come_beside_the_player_turns_freely)
{
    open_floor(JAB);
    Actor *monster = add("subject", 2, 0);
    monster->facing = DIRECTION_E;
    scene_play(game, ".");
    ck_assert(is_marked(0, 0));
}

TEST_EACH(one_that_has_struck_from_three_hexes_and_still_bears_steps_only_if_it_is_alone, 2)
{
    bool alone = nth == 1;
    open_floor("attack = lane 6: damage 1");
    if (!alone) {
        add("post", 6, 3);
    }
    Actor *monster = add("subject", 3, 0);
    monster->statuses[STATUS_HELD] = 1;
    scene_play(game, "..");
    ck_assert(hex_equal(monster->at, at(alone ? 2 : 3, 0)));
}

TEST(one_beside_the_player_whose_attack_rests_stays_where_it_is)
{
    open_floor("attack = cooldown 5 / arc 2: damage 1");
    Actor *monster = add("subject", 1, 0);
    monster->cooldowns[0] = 5;
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(1, 0)));
}

TEST(a_mind_that_stands_its_ground_says_that_it_took_no_step)
{
    static const char *const MINDS[] = {"mind = rooted", "mind = twin",
                                        "mind = shooter\nattack = lane 6: pierce 1",
                                        "mind = coward\nattack = lane 6: pierce 1"};
    for (int i = 0; i < COUNT_OF(MINDS); i++) {
        open_floor(MINDS[i]);
        Turn turn = stage_turn(game);
        ck_assert(!mind_step(&turn, add("subject", 2, 0)));
    }
}

TEST(a_shooter_does_not_hide_behind_another_that_keeps_its_distance)
{
    static const char *const SHY[] = {"sniper", "craven"};
    for (int i = 0; i < COUNT_OF(SHY); i++) {
        open_floor("attack = lane 6: damage 1\nmind = shooter\nkeep = 4");
        const Actor *monster = add("subject", 2, 0);
        add(SHY[i], 2, 2);
        scene_play(game, ".");
        ck_assert(hex_equal(monster->at, at(2, 0)));
    }
}

TEST(a_stalker_stays_wherever_it_is_on_the_players_front_half)
{
    open_floor(JAB "\nmind = stalker");
    const Actor *monster = add("subject", 0, -3);
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(0, -3)));
}

TEST(of_two_equal_steps_a_flanker_takes_the_one_further_from_its_ally)
{
    for (int west = 0; west <= 1; west++) {
        open_floor(JAB "\nmind = flanker");
        const Actor *monster = add("subject", -1, -5);
        add("post", west ? -2 : 1, -4);
        scene_play(game, ".");
        ck_assert(hex_equal(monster->at, at(west ? 0 : -1, -4)));
    }
}

TEST(marks_are_surveyed_afresh_each_turn_with_the_fuses_that_still_burn)
{
    open_floor("");
    add("mortar", 4, 0);
    scene_play(game, ".");
    hexset_clear(&game->tools->marked);
    scene_play(game, ".");
    ck_assert(hexset_has(&game->tools->marked, at(1, 1)));
    scene_play(game, ".");
    ck_assert(!hexset_has(&game->tools->marked, at(1, 1)));
}

TEST(a_shooter_does_not_back_out_of_sight)
{
    game = stage_imp("mind = shooter\nkeep = 4", "i = monster imp hunting on fungus\n@ . i .\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
}

TEST(the_cunning_pass_over_an_escape_that_is_out_of_range_or_hidden_behind_the_player)
{
    for (int hidden = 0; hidden <= 1; hidden++) {
        open_floor(hidden ? CUNNING "attack = range 7 / target: damage 1"
                          : CUNNING "attack = range 3 / target: damage 1");
        lay(content_find(game->world.content, DEF_TERRAIN, hidden ? "fungus" : "floor"), 0, 0);
        add("gunner", 0, 3);
        const Actor *monster = add("subject", -3, 0);
        scene_play(game, ".");
        ck_assert(actor_has_intent(monster) && !is_marked(1, 0));
    }
}

TEST(the_cunning_do_not_take_their_own_hex_for_an_escape)
{
    open_floor(CUNNING "attack = range 2 / target: damage 1");
    add("gunner", 0, 3);
    add("subject", 1, 0);
    scene_play(game, ".");
    ck_assert(!is_marked(1, 0) && is_marked(1, 1));
}

TEST(on_a_way_round_a_monster_keeps_to_its_route_through_marks_until_it_is_within_three)
{
    for (int far = 0; far <= 1; far++) {
        game = stage(far ? "@ : : : T\n. . . . .\n# # # # G\n" : "@ : : T\n. . . .\n# # # G\n");
        Actor *gunner = scene_monster(game, "gunner", 0);
        gunner->facing = DIRECTION_NE;
        gunner->intent = (Intent){0, {0, -1}};
        Turn turn = stage_turn(game);
        hexset_put(&game->tools->marked, stage_foe(game, 0)->at, false);
        ck_assert_int_eq(mind_step(&turn, stage_foe(game, 0)), far);
    }
}

TEST(a_flanker_would_sooner_be_behind_the_player_than_apart_from_its_ally)
{
    open_floor(JAB "\nmind = flanker");
    const Actor *monster = add("subject", -4, -2);
    add("post", -3, 0);
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(-3, -1)));
}

TEST(to_a_flanker_two_hexes_from_its_ally_are_as_good_as_three)
{
    open_floor(JAB "\nmind = flanker");
    const Actor *monster = add("subject", -1, -5);
    add("post", -3, -4);
    scene_play(game, ".");
    ck_assert(hex_equal(monster->at, at(-1, -4)));
}
