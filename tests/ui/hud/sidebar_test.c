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
        "Outer tombs", "Depth 2",   "Turn 418",        "14/20",
        "●●○",         "burning 3", "Spear",           "lunge 4",
        "g→ ghoul",    "6/8",       "claws you for 4", "smoke flask",
    };
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        picture_expect(picture, SHOWN[i]);
    }
}

TEST(a_slow_monster_rests_between_steps_and_is_held_only_by_something_else)
{
    Desk *desk = desk_open("c = monster mourner hunting\n@ . . . . . c\n");
    desk_type(desk, ".");
    desk_expect(desk, "│ resting");
    desk_type(desk, "\t");
    desk_expect(desk, "facing west, resting.");
    desk_expect_no(desk, "held");
    desk->game->view.foes[0].actor.statuses[STATUS_HELD] = 2;
    desk_draw(desk);
    desk_expect(desk, "│ held");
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
    picture_expect(picture, "l lunge kills rat     -1●");
    picture_expect(picture, ". wait             -3 +1●");
}

TEST(the_compass_tells_being_held_from_being_walled_in)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    picture->compass.steps[DIRECTION_W] = (Preview){.refusal = REFUSAL_HELD};
    picture->compass.steps[DIRECTION_E] = (Preview){.refusal = REFUSAL_BLOCKED};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "held h   @   l #");
}

TEST_EACH(in_a_crowd_the_compass_is_whole_and_the_worst_foe_is_listed, LAYOUT_COUNT)
{
    static const char *const LABELS[] = {"l cut 1", "n cut 2", "b cut 3",
                                         "h cut 4", "y cut 5", "u cut 6"};
    Picture *picture = calm((Layout)nth);
    for (int i = 0; i < 18; i++) {
        picture_foe(picture, shape_ring_hex(3, i));
    }
    declare(picture, picture_foe(picture, (Hex){5, 0}), 9);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        picture->compass.steps[i] = (Preview){.verb = "cut", "ghoul", .dealt = i + 1};
    }
    picture_draw(picture, 80, 24);
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        picture_expect(picture, LABELS[i]);
    }
    picture_expect(picture, "*9 6/8");
    picture_expect(picture, " more gg");
    picture_expect(picture, "14/20");
}

TEST(steps_that_do_the_same_share_a_line)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview cut = {.verb = "cut", "ghoul", .dealt = 3, .breath = -1};
    picture->compass.steps[DIRECTION_SE] = picture->compass.steps[DIRECTION_NE] = cut;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "n u cut 3 ghoul");
}

TEST(a_blow_that_costs_life_says_so_on_its_own_line)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Preview *steps = picture->compass.steps;
    steps[DIRECTION_SE] = (Preview){.verb = "cut", "rat", .dealt = 3, .harm = 5};
    steps[DIRECTION_NE] = (Preview){.verb = "cut", "rat", .dealt = 3, .harm = 14, .fatal = true};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "n cut 3 rat            -5");
    picture_expect(picture, "u cut 3 rat         FATAL");
}

TEST(a_foes_intent_is_shortened_to_make_room_for_its_status)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    Foe *foe = picture_foe(picture, (Hex){1, 0});
    declare(picture, foe, 8);
    foe->actor.statuses[STATUS_EXPOSED] = 2;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "claws *8, exposed");
}

TEST(folded_for_a_phone_it_keeps_vitals_foes_and_compass)
{
    Picture *picture = calm(LAYOUT_COMPACT);
    declare(picture, picture_foe(picture, (Hex){1, 0}), 4);
    picture->view.player.statuses[STATUS_POISONED] = 2;
    picture->compass.steps[DIRECTION_W].harm = 4;
    picture_draw(picture, 50, 20);
    static const char *const SHOWN[] = {"Depth 2",       "Turn 418", "14/20",
                                        "g→ ghoul 6 *4", "h:-4",     "poisoned"};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        picture_expect(picture, SHOWN[i]);
    }
}

TEST(the_statuses_of_a_hunter_take_the_place_of_its_hunting)
{
    Desk *desk = desk_open("c = monster skeleton hunting\n@ . . . . . c\n");
    desk_expect(desk, "hunting you");
    desk->game->view.foes[0].actor.statuses[STATUS_BURNING] = 2;
    desk->game->view.foes[0].actor.statuses[STATUS_WARDED] = 2;
    desk_draw(desk);
    desk_expect(desk, "burning, warded");
}
