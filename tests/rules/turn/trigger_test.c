/* Every trigger that the check accepts for a kind of owner fires for it. */
#include <stdio.h>
#include <string.h>

#include "content/names.h"
#include "support/props.h"
#include "support/test.h"

/* A level, and the keys whose last sets off the trigger. 'U' uses a scroll, and 'T' throws a stone.
 * The owner is the player, the monster 'o' or the terrain 'o'. */
typedef struct {
    const char *trigger;
    const char *more; /* lines of the owner's definition */
    const char *level;
    const char *keys;
} Occasion;

static const Occasion OF_THE_PLAYER[] = {
    {"bump", "", "@ P\n", "l"},
    {"lunge", "", "@ . P\n", "l"},
    {"approach", "", "@ . .\n. . P\n", "l"},
    {"circle", "", "@ P\n. .\n", "n"},
    {"retreat", "", ". @ P\n", "h"},
    {"rush", "", "@ . . P\n", "l"},
    {"skirt", "", "@ . P\n. . .\n", "n"},
    {"withdraw", "", ". @ . P\n", "h"},
    {"brace", "", "@ . P\n", "."},
    {"step", "", "@ .\n", "l"},
    {"wait", "", "@ .\n", "."},
    {"push", "", "@ P .\n", "pl"},
    {"strike", "on lunge jab = target: damage 1", "@ . P\n", "l"},
    {"kill", "", "@ N\n", "l"},
    {"collide", "", "@ P\n", "pl"},
    {"hurt", "", "@ T\n", ".."},
    {"block", "block = 9", "@ T\n", ".."},
    {"dodge", "", ". @ T\n", ".h"},
    {"guard", "", "@ P\n", "."},
    {"evade", "", ". @ T\n", ".h"},
    {"gather", "", "@ . P\n", "Tl"},
    {"consume", "", "@ .\n", "U"},
    {"shoot", "", "@ .\n", "T"},
    {"arrive", "", "@ .\n", ""},
    {"turn", "", "@ .\n", "."},
};

static const Occasion OF_A_MONSTER[] = {
    {"step", "", "o = monster owner hunting\n@ . . o\n", "."},
    {"kill", "attack shoot = lane 3: damage 1", "o = monster owner hunting\n@ N o\n", ".."},
    {"collide", "attack butt = lane 1: shove 1", "o = monster owner hunting\n@ o\n", ".."},
    {"hurt", "", "o = monster owner hunting\n@ o\n", "l"},
    {"block", "block = 9", "o = monster owner hunting\n@ o\n", "l"},
    {"wake", "", "o = monster owner\n@ . o\n", "."},
    {"crash", "", "o = monster owner hunting\n@ o\n", "pl"},
    {"phase", "phases = 3", "o = monster owner hunting\n@ o\n", "l"},
    {"death", "", "o = monster owner hunting\n@ o\n", "lll"},
    {"turn", "", "o = monster owner hunting\n@ o\n", "."},
};

static const Occasion OF_TERRAIN[] = {
    {"enter", "", "@ o\n", "l"},
    {"stand", "", "@ o\n", "l."},
    {"turn", "", "@ o\n", "."},
};

typedef struct {
    const char *head;    /* of its definition */
    const char *setting; /* that gives it to the player */
    const Occasion *occasions;
    int occasion_count;
} Holder;

#define OCCASIONS(list) (list), COUNT_OF(list)

static const Holder HOLDERS[] = {
    {"[item owner]\nkind = weapon\n", "owner", OCCASIONS(OF_THE_PLAYER)},
    {"[item owner]\nkind = shield\n", "owner, lunger", OCCASIONS(OF_THE_PLAYER)},
    {"[item owner]\nkind = armour\n", "owner, lunger", OCCASIONS(OF_THE_PLAYER)},
    {"[item owner]\nkind = charm\n", "owner, lunger", OCCASIONS(OF_THE_PLAYER)},
    {"[boon owner]\n", "lunger\nboons = owner", OCCASIONS(OF_THE_PLAYER)},
    {"[monster owner]\nglyph = o\nlife = 6\n", "lid", OCCASIONS(OF_A_MONSTER)},
    {"[terrain owner]\nglyph = o\n", "lid", OCCASIONS(OF_TERRAIN)},
};

static const Occasion *occasion_for(const Holder *holder, const char *trigger)
{
    for (int i = 0; i < holder->occasion_count; i++) {
        if (strcmp(holder->occasions[i].trigger, trigger) == 0) {
            return &holder->occasions[i];
        }
    }
    return NULL;
}

static bool is_accepted(const Holder *holder, const char *trigger)
{
    char data[256];
    snprintf(data, sizeof data, "%son %s = self: reveal\n", holder->head, trigger);
    Content *content = scene_load(data);
    content_free(content);
    return content != NULL;
}

static void expect_to_fire(const Holder *holder, const Occasion *occasion)
{
    char data[256];
    char level[256];
    snprintf(data, sizeof data, "%s%s\non %s = self: reveal\n", holder->head, occasion->more,
             occasion->trigger);
    snprintf(level, sizeof level, "carry = stone, lullaby, %s\n%s", holder->setting,
             occasion->level);
    Game *game = stage_with(data, level);
    if (strcmp(occasion->keys, "U") == 0) {
        stage_use(game, "lullaby");
    } else if (occasion->keys[0] == 'T') {
        stage_throw(game, "stone", 1, 0);
        scene_play(game, occasion->keys + 1);
    } else {
        scene_play(game, occasion->keys);
    }
    ck_assert_msg(times_told(game, EVENT_REVEALED) == 1, "%son %s fired %d times", holder->head,
                  occasion->trigger, times_told(game, EVENT_REVEALED));
}

TEST_EACH(every_trigger_that_is_accepted_fires_once, COUNT_OF(HOLDERS))
{
    const Holder *holder = &HOLDERS[nth];
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        const Occasion *occasion = occasion_for(holder, TRIGGER_NAMES[trigger]);
        if (occasion) {
            expect_to_fire(holder, occasion);
        } else {
            ck_assert_msg(!is_accepted(holder, TRIGGER_NAMES[trigger]),
                          "%son %s needs an occasion in this test", holder->head,
                          TRIGGER_NAMES[trigger]);
        }
    }
}

TEST(a_monster_is_credited_only_with_its_own_kills)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\nmind = rooted\non kill = self: enraged 9"),
                            "i = monster imp hunting\ni @ N\n");
    scene_play(game, "l");
    ck_assert(!actor_is(stage_foe(game, 0), STATUS_ENRAGED));
}

TEST(a_monsters_collision_is_aimed_at_whoever_it_shoved)
{
    Game *game =
        stage_with(MONSTER("imp", "life = 9\nmind = rooted\nattack butt = lane 2: shove 1\n"
                                  "on collide = target allies: exposed 9"),
                   "i = monster imp hunting\n. @ P i\n");
    scene_play(game, "..");
    ck_assert(actor_is(stage_foe(game, 0), STATUS_EXPOSED));
}

TEST(a_reaction_costs_its_breath_and_is_lost_without_it)
{
    Game *game = stage_with(ITEM("thorn", "charm", "on hurt = cost 2 / target foes: pierce 1"),
                            "carry = thorn\n@ G\n");
    scene_play(game, "..");
    ck_assert_int_eq(stage_player(game)->breath, 1);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1 + 2);
}

TEST(a_use_costs_its_breath_and_is_refused_without_it)
{
    Game *game = stage_with(ITEM("gong", "scroll", "use read = cost 2 / self: reveal"),
                            "carry = gong 2\n@ P\n");
    stage_use(game, "gong");
    ck_assert_int_eq(stage_player(game)->breath, 1);
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_USE}), REFUSAL_NO_BREATH);
}

TEST(an_action_on_turn_skips_its_cooldown)
{
    Game *game = stage_with(ITEM("bell", "charm", "on turn = cooldown 2 / self: reveal"),
                            "carry = bell\n@ .\n");
    for (int turn = 1; turn <= 6; turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(times_told(game, EVENT_REVEALED), turn % 3 == 0);
    }
}

TEST(the_dead_do_not_react)
{
    Game *game = stage_with(MONSTER("imp", "life = 3\nmind = rooted\non hurt = self: reveal")
                                ITEM("twice", "weapon", "on bump = target: damage 2, damage 2"),
                            "carry = twice\ni = monster imp hunting\n@ i\n");
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(a_dodge_needs_a_step_off_a_struck_hex_and_no_wound)
{
    const char *const data = ITEM("bell", "charm", "on dodge = self: reveal");
    Game *game = stage_with(data, "carry = bell\n. @ . G\n");
    scene_play(game, ".h");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);

    game = stage_with(data, "carry = bell\n. @ . P\n");
    scene_play(game, ".h");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(an_answer_points_at_the_attacker_whichever_way_its_maker_faces)
{
    Game *game = stage_imp("on hurt = lane 1: pierce 1", "@ I\n");
    stage_foe(game, 0)->facing = DIRECTION_E;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 1);
}

#define SPITE "mind = rooted\non hurt spit = fuse 2 / target: pierce 1\n"

TEST(a_foe_answers_one_act_once_however_often_it_is_wounded_and_the_next_act_again)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\n" SPITE)
                                ITEM("twice", "weapon", "on bump = target: pierce 1, pierce 1"),
                            "carry = twice\ni = monster imp hunting\n@ i\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.hazard_count, 1);
    scene_play(game, "l");
    ck_assert_int_eq(game->world.hazard_count, 2);
}

TEST(each_foe_and_each_of_its_answers_has_a_fuse_of_its_own_as_has_each_of_the_players)
{
    Game *game =
        stage_with(MONSTER("imp", "life = 9\n" SPITE "on hurt hiss = fuse 2 / target: wind 1"),
                   "carry = mower\ni = monster imp hunting\n@ i\n. i\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.hazard_count, 4);
    game = stage_wearing("on guard = fuse 2 / target: pierce 1", "P @ P\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->world.hazard_count, 2);
}
