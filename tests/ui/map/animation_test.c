#include "ui/map/animation.h"

#include <string.h>

#include "base/text.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

static Tableau tableau;

/* The first frame with a spark of that kind and text on a hex; 0 for none. */
static int first_frame(const View *view, SparkKind kind, Hex hex, const char *text)
{
    for (int frame = 1; frame <= animation_frames(view); frame++) {
        animation_tableau(view, frame, &tableau);
        for (int i = 0; i < tableau.spark_count; i++) {
            const Spark *spark = &tableau.sparks[i];
            if (spark->kind == kind && hex_equal(spark->at, hex) &&
                strcmp(spark->text, text) == 0) {
                return frame;
            }
        }
    }
    return 0;
}

TEST(a_turn_of_plain_steps_is_not_animated)
{
    Game *game = scene("g = monster ghoul hunting\n@ . . . . . g\n");
    scene_do(game, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    ck_assert_int_eq(animation_frames(&game->view), 0);
}

TEST(a_missile_flies_before_it_kills_and_its_victim_stands_until_then)
{
    Game *game = scene_with("[monster mite]\nglyph = r\nlife = 1\n",
                            "carry = javelin\nr = monster mite asleep\n@ . . . r\n");
    const View *view = &game->view;
    ActorId mite = view->foes[0].actor.id;
    scene_do(
        game,
        (Command){.kind = COMMAND_THROW, .slot = scene_slot(game, "javelin"), .target = {4, 0}});
    int flies = first_frame(view, SPARK_MISSILE, (Hex){2, 0}, "");
    ck_assert_int_gt(flies, 0);
    ck_assert_int_gt(first_frame(view, SPARK_BURST, (Hex){4, 0}, "KO"), flies);
    animation_tableau(view, flies, &tableau);
    ck_assert(view->foe_count == 0 && tableau_mover_at(&tableau, (Hex){4, 0})->id == mite);
    animation_tableau(view, 0, &tableau);
    ck_assert(tableau.mover_count == 0 && tableau.spark_count == 0);
}

TEST(a_push_into_a_wall_shows_its_damage_at_once)
{
    Game *game = scene("g = monster ghoul hunting\nh = monster ghoul hunting\nh . . . @ g #\n");
    const View *view = &game->view;
    scene_do(game, (Command){.kind = COMMAND_PUSH, .direction = DIRECTION_E});
    ck_assert_int_eq(first_frame(view, SPARK_BURST, (Hex){5, 0}, "-2"), 1);
}

TEST(a_monster_stays_where_it_was_until_the_player_has_struck)
{
    Game *game = scene_with("[monster post]\nglyph = P\nlife = 50\nmind = rooted\n",
                            "P = monster post\ng = monster ghoul hunting\ng . . . . @ P\n");
    const View *view = &game->view;
    scene_do(game, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    animation_tableau(view, 1, &tableau);
    ck_assert_ptr_null(view_foe_at(view, (Hex){0, 0}));
    ck_assert_ptr_nonnull(tableau_mover_at(&tableau, (Hex){0, 0}));
    animation_tableau(view, animation_frames(view), &tableau);
    ck_assert_int_eq(tableau.mover_count, 0);
}

TEST(the_longest_turn_takes_under_a_fifth_of_a_second)
{
    static View view = {.grid = {20, 20, OUTLINE_DIAMOND}, .events.count = EVENT_MAX};
    for (int i = 0; i < EVENT_MAX; i++) {
        view.events.list[i] = (Event){.kind = EVENT_BOLT, .hex_count = 20};
    }
    ck_assert_int_gt(animation_frames(&view), 1);
    ck_assert_int_lt(animation_frames(&view) * ANIMATION_FRAME_MS, 200);
}

static const char *const VIEWS[] = {"compact", "close", "wide", "honeycomb"};

/* Returns how many frames it played. */
static int compare_frames(Desk *desk)
{
    Canvas whole = {0};
    int frames = 0;
    for (int wake_ms; ui_play_frame(desk->ui, &desk->canvas, &wake_ms); frames++) {
        ck_assert_int_eq(wake_ms, ui_draw(desk->ui, &whole).wake_ms);
        ck_assert_mem_eq(desk->canvas.cells, whole.cells,
                         (size_t)(whole.columns * whole.rows) * sizeof(Cell));
        ck_assert_mem_eq(&desk->canvas.cursor, &whole.cursor, sizeof whole.cursor);
    }
    canvas_free(&whole);
    return frames;
}

TEST_EACH(a_frame_drawn_over_the_last_is_the_same_as_one_drawn_afresh, COUNT_OF(VIEWS))
{
    char config[64];
    text_format(config, sizeof config, "[interface]\nview = %s\n", VIEWS[nth]);
    Rng rng = rng_stream((uint64_t)nth, 0);
    int frames = 0;
    for (int fight = 0; fight < 8; fight++) {
        Desk *desk = desk_configured(config, "carry = pike\nlife = 200\nB = monster biter\n"
                                             "F = monster fuser\nP = monster plodder hunting\n"
                                             "   . . P . . . .\n"
                                             "  . . . . B . .\n"
                                             " . P . @ . . F\n"
                                             ". . . B . P .\n");
        for (int key = 0; key < 20; key++) {
            desk_tap(desk, (Key){.code = (uint32_t) "yuhlbnjk."[rng_below(&rng, 9)]});
            frames += compare_frames(desk);
            desk_draw(desk);
            desk_rest(desk);
        }
    }
    ck_assert_int_gt(frames, 50);
}

TEST_EACH(a_turn_that_is_hurried_goes_straight_to_how_it_ends, 2)
{
    Desk *desk = desk_open("B = monster biter ready\n# @ B #\n");
    desk_tap(desk, (Key){.code = 'l'});
    ck_assert_int_gt(animation_frames(&desk->game->view), 1);
    if (nth == 1) {
        ui_hurry(desk->ui);
    }
    ck_assert_int_eq(compare_frames(desk), nth == 1 ? 1 : animation_frames(&desk->game->view));
}
