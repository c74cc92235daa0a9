#include "base/text.h"
#include "support/desk.h"
#include "support/picture.h"
#include "support/test.h"

static Picture *calm(Layout layout)
{
    return picture_new((Grid){40, 36, OUTLINE_DIAMOND}, layout);
}

static void declare(Picture *picture, const Foe *foe, int damage)
{
    View *view = &picture->view;
    view->threats[view->threat_count++] =
        (Threat){foe->actor.id,    foe->look,           "claw",         .delay = 1,
                 .damage = damage, .aims_at_you = true, .harmful = true};
}

TEST(the_sidebar_shows_vitals_gear_foes_and_items)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    View *view = &picture->view;
    view->player.statuses[STATUS_BURNING] = 3;
    view->hero.pack[view->hero.item_count++].worn = true;
    view->pack_looks[0].name = "spear";
    view->pack_notes[0] = "lunge 4";
    view->items[view->item_count++] =
        (KnownItem){.floor.at = picture_hex(picture, (Hex){2, 2}), .look = {"smoke flask", '!'}};
    declare(picture, picture_foe(picture, (Hex){1, 0}), 4);
    picture_draw(picture, 80, 24);
    static const char *const SHOWN[] = {
        "Outer tombs", "Depth 2", "Turn 418", "14/20", "● ● ○",  "burning 3",
        "Spear",       "lunge 4", "g  ghoul", "6/8",   "claw 4", "smoke flask",
    };
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        picture_expect(picture, SHOWN[i]);
    }
}

TEST(a_slow_monster_rests_between_steps_and_is_held_only_by_something_else)
{
    Desk *desk = desk_open("P = monster plodder hunting\n@ . . . . . P\n");
    desk_type(desk, ".");
    desk_expect(desk, "resting");
    desk_type(desk, "\t");
    desk_expect(desk, "facing west, resting.");
    desk_expect_no(desk, "held");
    desk->game->view.foes[0].actor.statuses[STATUS_HELD] = 2;
    desk_draw(desk);
    desk_expect(desk, "held");
    desk_expect_no(desk, "resting");
}

TEST(the_compass_tells_each_steps_deed_and_cost_in_characters)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview *steps = picture->compass.steps;
    steps[DIRECTION_E] = (Preview){.verb = "lunge", "rat", .dealt = 4, .kills = 1, .breath = -1};
    steps[DIRECTION_W] = (Preview){.harm = 4};
    steps[DIRECTION_NW] = (Preview){.harm = 14, .fatal = true};
    steps[DIRECTION_NE] = (Preview){.refusal = REFUSAL_BLOCKED};
    steps[DIRECTION_SW] = (Preview){.afflicted = true};
    steps[DIRECTION_SE] = (Preview){.unsure = true};
    steps[COMPASS_WAIT] = (Preview){.harm = 3, .breath = 1};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "FATAL y   u #");
    picture_expect(picture, "-4 h   @   l kill");
    picture_expect(picture, "! b   n ?");
    picture_expect(picture, "l lunge kills rat  -1●");
    picture_expect(picture, "Life 14/20     -3 here");
}

TEST(the_compass_tells_being_held_from_being_walled_in)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    picture->compass.steps[DIRECTION_W] = (Preview){.refusal = REFUSAL_HELD};
    picture->compass.steps[DIRECTION_E] = (Preview){.refusal = REFUSAL_BLOCKED};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "held h   @   l #");
}

static const int CROWDS[] = {1, 5, 7, 12, 18, 36};

/* Each strikes for a figure of its own, a third of them on a fuse. */
TEST_EACH(in_a_crowd_no_intent_is_left_out, COUNT_OF(CROWDS) * LAYOUT_COUNT)
{
    Picture *picture = calm((Layout)(nth % LAYOUT_COUNT));
    View *view = &picture->view;
    int crowd = CROWDS[nth / LAYOUT_COUNT];
    for (int i = 0; i < crowd; i++) {
        declare(picture, picture_foe(picture, shape_ring_hex(6, i)), 50 + i);
        view->threats[i].delay = i < 2 * crowd / 3 ? 1 : 2;
        picture_foe(picture, shape_ring_hex(7, i));
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        picture->compass.steps[i] = (Preview){.verb = "cut", "ghoul", .dealt = i + 1};
    }
    picture_draw(picture, 80, 24);
    picture_expect(picture, "14/20");
    picture_expect(picture, "In 2 turns");
    for (int i = 0; i < 2 * crowd; i++) {
        if (i == crowd) {
            picture_draw(picture, 50, 20);
        }
        char figure[8];
        text_format(figure, sizeof figure, "%d", 50 + i % crowd);
        picture_expect(picture, figure);
    }
}

/* The pack, which has no heading in a fight, comes straight after the items. */
TEST_EACH(however_full_the_sidebar_is_no_heading_stands_alone, 14)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    View *view = &picture->view;
    view->journey.goods = 1;
    view->items[view->item_count++] =
        (KnownItem){.floor.at = picture_hex(picture, (Hex){2, 2}), .look = {"smoke flask", '!'}};
    for (int i = 0; i <= nth; i++) {
        picture_foe(picture, shape_ring_hex(3, i));
    }
    picture_draw(picture, 80, 24);
    ck_assert_int_eq(picture_shows(picture, "In sight"), picture_shows(picture, "smoke flask"));
}

TEST(on_a_slow_link_a_foe_keeps_its_line_when_it_declares)
{
    Desk *desk = desk_configured("[display]\nlean = yes\n",
                                 "F = monster fuser hunting\nB = monster biter hunting\nB @ . F\n");
    Point biter = desk_find(desk, "B biter");
    desk_type(desk, ".");
    desk_expect(desk, "B*biter 6 -3");
    desk_expect(desk, "F fuser 9 -8 in 2");
    ck_assert_int_eq(desk_find(desk, "B*biter").row, biter.row);
}

TEST(a_foe_that_stands_on_a_mark_has_its_sign_in_the_sidebar)
{
    Desk *desk = desk_open("F = monster fuser hunting\nB = monster biter hunting\nB @ . F\n");
    desk_type(desk, ".");
    desk_expect(desk, "B* biter");
    desk_expect(desk, "F fuser");
}

TEST(in_a_small_windows_fight_the_pack_is_one_line)
{
    Desk *desk = desk_open("carry = javelin\nB = monster biter hunting\nB . @\n");
    desk_expect(desk, "Pack (");
    desk_expect_no(desk, "javelin");
}

TEST(a_fused_attack_is_named_with_its_damage_and_its_time)
{
    Desk *desk = desk_open("F = monster fuser hunting\n@ . F\n");
    desk_type(desk, ".");
    desk_expect(desk, "In 2 turns");
    desk_expect(desk, "roast 8 hits you");
    desk_type(desk, "\t");
    desk_expect(desk, "It will roast for 8 in 2 turns, where you stand");
    desk_expect(desk, "It can roast again in");
}

TEST(the_life_bar_shows_what_staying_would_cost)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->compass.steps[COMPASS_WAIT].harm = 6;
    picture_draw(picture, 120, 40);
    picture_expect(picture, "-6 if you stay");
    picture_expect(picture, " 8    -6");
}

TEST(a_step_is_listed_with_its_whole_price_or_not_at_all_and_the_safest_first)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    Preview *steps = picture->compass.steps;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        steps[i] = (Preview){.verb = "skewer",
                             "skeleton",
                             .dealt = i + 1,
                             .harm = 5 - i,
                             .warning_count = i < 5 ? 2 : 0,
                             .warnings = {{WARNING_STATUS, "held", .amount = 3},
                                          {WARNING_STATUS, "exposed", .amount = 3}}};
        declare(picture, picture_foe(picture, shape_ring_hex(3, i)), 2);
        picture_draw(picture, 80, 24);
        for (int step = 0; step <= i && step < 5; step++) {
            char gain[32];
            char price[32];
            text_format(gain, sizeof gain, "%c skewer", "lnbhyu"[step]);
            text_format(price, sizeof price, "you lose %d, held", 5 - step);
            ck_assert_int_eq(picture_shows(picture, gain), picture_shows(picture, price));
        }
    }
    picture_expect(picture, "u skewer");
}

TEST(a_loss_that_would_kill_is_told_in_a_word)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->compass.steps[COMPASS_WAIT] = (Preview){.harm = 14, .fatal = true};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "die here");
}

TEST(sleepers_give_way_to_the_steps)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    for (int i = 0; i < 12; i++) {
        Foe *foe = picture_foe(picture, shape_ring_hex(3, i));
        foe->actor.awareness = i < 3 ? AWARENESS_HUNTING : AWARENESS_ASLEEP;
    }
    picture->compass.steps[DIRECTION_E] = (Preview){.verb = "cut", "ghoul", .dealt = 2};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "l cut ghoul");
}

TEST(notes_on_foes_give_way_to_the_best_step)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    for (int i = 0; i < 5; i++) {
        Foe *foe = picture_foe(picture, shape_ring_hex(3, i));
        foe->actor.statuses[STATUS_EXPOSED] = 2;
        declare(picture, foe, 2);
    }
    picture->compass.steps[DIRECTION_E] = (Preview){.verb = "cut", "ghoul", .dealt = 2};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "l cut ghoul");
}

TEST(on_a_marked_hex_the_steps_that_leave_it_come_first)
{
    Desk *desk = desk_open("S = monster slayer ready\n. @ S\n");
    desk_expect(desk, "h step clear");
    ck_assert_int_lt(desk_find(desk, "h step clear").row, desk_find(desk, "l hit slayer").row);
}

TEST(crossfire_that_comes_anyway_is_no_gain_of_a_step)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->compass.steps[COMPASS_WAIT] = (Preview){.harm = 5, .dealt = 5, .crossfire = 5};
    picture->compass.steps[DIRECTION_W] = (Preview){.dealt = 5, .crossfire = 5};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "step clear");
    ck_assert(!picture_shows(picture, "crossfire"));
}

TEST(a_fuse_that_is_lit_anyway_is_told_once)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    Preview lit = {.warning_count = 1, .warnings = {{WARNING_FUSE, "vent", 3, 1}}};
    picture->compass.steps[COMPASS_WAIT] = picture->compass.steps[DIRECTION_W] = lit;
    picture_draw(picture, 80, 24);
    picture_expect(picture, " . sets off vent");
    ck_assert(!picture_shows(picture, "h . sets"));
}

TEST(an_elites_mutation_is_named_once_however_long_its_life_is_to_write)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    Foe *foe = picture_foe(picture, (Hex){3, 0});
    foe->mutation = (Look){.name = "echoing", .color = COLOR_LIME};
    picture_draw(picture, 80, 24);
    ck_assert(picture_shows(picture, "echoing ghoul") && !picture_shows(picture, "★ echoing"));
    foe->actor.life = foe->actor.stats.values[STAT_LIFE] = 12;
    picture_draw(picture, 80, 24);
    ck_assert(!picture_shows(picture, "echoing ghoul") && picture_shows(picture, "★ echoing"));
}

TEST(the_omen_is_named_in_a_crowd)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->view.omen = (Look){.name = "the Gale", .color = COLOR_ICE};
    for (int i = 0; i < 5; i++) {
        declare(picture, picture_foe(picture, shape_ring_hex(3, i)), 2);
        picture->compass.steps[i] = (Preview){.verb = "cut", "ghoul", .dealt = i + 1};
    }
    picture_draw(picture, 80, 24);
    picture_expect(picture, "The Gale");
}

TEST(the_least_wound_shows_on_the_life_bar)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->display.palette.colors = COLORS_NONE;
    picture->view.player.life = 98;
    picture->view.player.stats.values[STAT_LIFE] = 99;
    picture_draw(picture, 80, 24);
    ck_assert_int_eq(picture_count(picture, regions_for(80, 24).sidebar, L'·'), 1);
}

TEST(a_blow_that_would_do_nothing_says_so)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->compass.steps[DIRECTION_E] = (Preview){.verb = "hit", .foiled = true};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "l hit, to no effect");
}

TEST(a_push_that_would_hurt_is_listed_among_the_steps)
{
    Desk *desk = desk_open("D = monster dummy\n@ D :\n");
    desk_expect(desk, "pl push kills dummy");
}

TEST(a_question_that_is_called_off_leaves_the_keys_on_show_as_they_were)
{
    Desk *desk = desk_open("D = monster dummy\n. . .\n. @ D\n. . .\n");
    desk_type(desk, "x\033");
    desk_expect(desk, "l hit dummy");
}

TEST(a_blow_at_several_foes_says_how_many_and_how_hard)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    picture->compass.steps[DIRECTION_E] =
        (Preview){.verb = "cut", .dealt = 20, .casualty_count = 4};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "l cut 4 foes for 20");
}

TEST(steps_that_do_the_same_share_a_line)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview cut = {.verb = "cut", "ghoul", .dealt = 3, .breath = -1};
    picture->compass.steps[DIRECTION_SE] = picture->compass.steps[DIRECTION_NE] = cut;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "n u cut ghoul for 3");
}

TEST(a_blow_that_costs_life_says_so_on_its_own_line)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview *steps = picture->compass.steps;
    steps[DIRECTION_SE] = (Preview){.verb = "cut", "rat", .dealt = 3, .harm = 5};
    steps[DIRECTION_NE] = (Preview){.verb = "cut", "rat", .dealt = 3, .harm = 14, .fatal = true};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "you lose 5");
    picture_expect(picture, "you die");
}

TEST(a_foes_status_goes_under_its_intent)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Foe *foe = picture_foe(picture, (Hex){1, 0});
    declare(picture, foe, 8);
    foe->actor.statuses[STATUS_EXPOSED] = 2;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "claw 8    hits you");
    picture_expect(picture, "exposed");
}

TEST(folded_for_a_phone_it_keeps_vitals_foes_and_compass)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    declare(picture, picture_foe(picture, (Hex){1, 0}), 4);
    picture->view.player.statuses[STATUS_POISONED] = 2;
    picture->compass.steps[DIRECTION_W].harm = 4;
    picture_draw(picture, 50, 20);
    static const char *const SHOWN[] = {"Depth 2",   "Turn 418", "14/20",
                                        "next: g-4", "h:-4",     "poisoned"};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        picture_expect(picture, SHOWN[i]);
    }
}

TEST(the_statuses_of_a_hunter_are_listed)
{
    Desk *desk = desk_open("c = monster skeleton hunting\n@ . . . . . c\n");
    desk_expect(desk, "Hunting you");
    desk->game->view.foes[0].actor.statuses[STATUS_BURNING] = 2;
    desk->game->view.foes[0].actor.statuses[STATUS_WARDED] = 2;
    desk_draw(desk);
    desk_expect(desk, "burning, warded");
}

TEST(a_foe_with_two_attacks_that_land_together_is_named_once)
{
    Picture *picture = calm(LAYOUT_CLOSE);
    Foe *foe = picture_foe(picture, (Hex){3, 0});
    declare(picture, foe, 2);
    declare(picture, foe, 5);
    picture_draw(picture, 80, 24);
    ck_assert(picture_shows(picture, "claw 2") && picture_shows(picture, "claw 5"));
    ck_assert_int_eq(picture_count(picture, regions_for(80, 24).sidebar, L'/'), 2);
}

TEST(where_every_step_hurts_the_best_few_are_listed_and_a_kill_first)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview *steps = picture->compass.steps;
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        steps[i] = (Preview){.verb = "cut", .harm = 1, .fatal = true};
    }
    for (int i = 0; i < 4; i++) {
        declare(picture, picture_foe(picture, shape_ring_hex(3, i)), 2);
    }
    steps[DIRECTION_E] = (Preview){.verb = "graze", .dealt = 9, .crossfire = 3, .harm = 2};
    steps[DIRECTION_SE] = (Preview){.verb = "graze",
                                    "rat",
                                    .dealt = 7,
                                    .kills = 1,
                                    .harm = 2,
                                    .warning_count = 1,
                                    .warnings = {{WARNING_MOVED, "swapped"}}};
    steps[DIRECTION_NW] = (Preview){.harm = 3};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "n graze kills rat");
    picture_expect(picture, "l graze 6, crossfire 3");
    picture_draw(picture, 100, 30);
    picture_expect(picture, "y step ");
}

TEST(in_a_fight_a_step_says_how_far_it_slides)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    picture->compass.steps[DIRECTION_E] = (Preview){.slide = 3};
    picture_draw(picture, 80, 24);
    ck_assert(!picture_shows(picture, "slide"));
    picture_foe(picture, (Hex){-1, 1});
    picture->compass.steps[DIRECTION_W] = (Preview){.verb = "cut", "rat", .dealt = 7, .slide = 5};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "l slide 3");
    picture_expect(picture, "h slide 5, cut rat");
}

TEST(the_compass_credits_no_step_with_a_kill_that_comes_anyway)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview shot = {.victim = "rat", .dealt = 4, .crossfire = 4, .kills = 1, .crossfire_kills = 1};
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        picture->compass.steps[i] = shot;
    }
    picture->compass.steps[DIRECTION_E].verb = "cut";
    picture->compass.steps[DIRECTION_E].dealt += 2;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "  h   @   l hit");
    ck_assert(!picture_shows(picture, "kill h"));
}
