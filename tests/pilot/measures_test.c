#include "pilot/measures.h"

#include "support/scene.h"
#include "support/test.h"

#define DATA                                                         \
    "[monster post]\nglyph = p\nlife = 6\nmind = rooted\n"           \
    "attack jab = lane 1: damage 2\n"                                \
    "[item cane]\nkind = weapon\non circle rap = target: damage 3\n" \
    "[item dart]\nkind = missile\nthrow = range 5 / target: damage 1\n"

static Measures measure(const char *level, const char *keys)
{
    Game *game = scene_with(DATA, level);
    Measures measures = {0};
    measures_observe(&measures, &game->view);
    for (; *keys; keys += *keys == 'p' ? 2 : 1) {
        measures_note(&measures, &game->view, (Command){.kind = COMMAND_WAIT});
        scene_play(game, *keys == 'p' ? (char[]){'p', keys[1], '\0'} : (char[]){*keys, '\0'});
        measures_observe(&measures, &game->view);
    }
    return measures;
}

TEST(a_fight_turn_needs_a_hunter_in_sight_and_a_threat_turn_a_mark_at_hand)
{
    Measures asleep = measure("p = monster post asleep facing e\n@....p\n", "..");
    ck_assert_int_eq(asleep.levels[1].turns, 2);
    ck_assert_int_eq(asleep.levels[1].fight_turns, 0);
    Measures far = measure("p = monster post hunting\n@....p\n", "..");
    ck_assert_int_eq(far.levels[1].fight_turns, 2);
    ck_assert_int_eq(far.levels[1].threat_turns, 0);
    Measures near = measure("p = monster post hunting\n@p\n", "..");
    ck_assert_int_eq(near.levels[1].threat_turns, 1);
    ck_assert_int_eq(near.levels[1].life_lost, 2);
}

TEST(weapon_steps_and_pushes_are_footwork_and_bumps_are_not)
{
    static const char LEVEL[] = "carry = cane, dart\np = monster post hunting\n....\n@p..\n....\n";
    ck_assert_int_eq(measure(LEVEL, "l").levels[1].footwork_acts, 0);
    ck_assert_int_eq(measure(LEVEL, "n").levels[1].footwork_acts, 1);
    ck_assert_int_eq(measure(LEVEL, "pl").levels[1].footwork_acts, 1);
    Measures measures = measure(LEVEL, ".");
    const Content *content = scene_with(DATA, LEVEL)->world.content;
    ck_assert(measures.used[content_find(content, DEF_ITEM, "cane")]);
    ck_assert(!measures.used[content_find(content, DEF_ITEM, "dart")]);
    ck_assert(measures.met[content_find(content, DEF_MONSTER, "post")]);
}

TEST(a_fall_is_the_rooms_kill_and_a_bump_is_not)
{
    LevelMeasures fall = measure("p = monster post hunting\n@p:\n", "pl").levels[1];
    LevelMeasures bumps = measure("p = monster post hunting\n@p:\n", "lll").levels[1];
    ck_assert(fall.kills == 1 && fall.room_kills == 1);
    ck_assert(bumps.kills == 1 && bumps.room_kills == 0);
}

TEST(a_keepers_fight_lasts_until_the_way_on_opens)
{
    LevelMeasures level = measure("p = monster post hunting keeper\n>@p\n", "lll..").levels[1];
    ck_assert(level.keeper_beaten);
    ck_assert_int_eq(level.keeper_turns, 3);
}
