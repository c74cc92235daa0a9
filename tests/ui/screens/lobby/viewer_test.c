/* Watching a replay whose frames have no Content: frame n is turn 1000 + n, with 100 to a level. */
#include "support/desk.h"
#include "support/test.h"

typedef struct {
    View view;
    int count;
} RecordingIndex;

static RecordingIndex reel;

static int count_frames(void *source)
{
    return ((RecordingIndex *)source)->count;
}

static ReplayFrame get_frame(void *source, int index)
{
    View *view = &((RecordingIndex *)source)->view;
    REQUIRE(index >= 0 && index < count_frames(source), "there is no frame %d", index);
    view->turn = 1000 + index;
    view->place.depth = 1 + index / 100;
    return (ReplayFrame){.view = view};
}

static int find_turn(void *source, int turn)
{
    return int_clamp(turn - 1000, 0, count_frames(source) - 1);
}

static int find_depth(void *source, int depth)
{
    return int_clamp((depth - 1) * 100, 0, count_frames(source) - 1);
}

static Desk *watch(bool live)
{
    Desk *desk = desk_open("B = monster biter\n@ . . B >\n");
    reel = (RecordingIndex){desk->game->view, 300};
    reel.view.content = NULL;
    ui_show_replay(desk->ui, &(Replay){&reel, count_frames, get_frame, find_turn, find_depth, "one",
                                       10, live});
    desk_draw(desk);
    return desk;
}

static void tap(Desk *desk, const char *keys)
{
    for (; *keys; keys++) {
        desk_tap(desk, (Key){.code = (uint32_t)*keys});
    }
}

TEST(a_recording_plays_to_its_end_and_then_sleeps)
{
    Desk *desk = watch(false);
    desk_expect(desk, "Turn 1010");
    desk_wake(desk);
    desk_expect(desk, "Turn 1011");
    desk_rest(desk);
    desk_expect(desk, "Turn 1299");
    desk_expect(desk, "The end");
}

TEST(it_can_be_paused_sped_up_and_slowed)
{
    Desk *desk = watch(false);
    int usual = desk->after_draw.wake_ms;
    tap(desk, "+");
    ck_assert_int_eq(desk->after_draw.wake_ms, usual / 2);
    tap(desk, "--");
    ck_assert_int_eq(desk->after_draw.wake_ms, usual * 2);
    tap(desk, " ");
    ck_assert_int_eq(desk->after_draw.wake_ms, UI_NO_WAKE);
}

static const char *const MOVES[][2] = {
    {"..", "Turn 1012"},      {",", "Turn 1009"},    {"lh", "Turn 1010"},
    {">", "Turn 1100"},       {">.<", "Turn 1100"},  {">><", "Turn 1100"},
    {"t1234\r", "Turn 1234"}, {"d3\r", "Turn 1200"}, {"t9999999\r", "Turn 1299"},
    {"<,", "is the start"},   {"tx\r", "a number"},
};

TEST_EACH(it_steps_and_jumps_to_a_turn_or_a_level, COUNT_OF(MOVES))
{
    Desk *desk = watch(false);
    tap(desk, MOVES[nth][0]);
    desk_expect(desk, MOVES[nth][1]);
}

static const char *const PAGES[][2] = {
    {"v", "Turn 1010"}, {"m\t", "Way on"}, {"M", "Messages"}, {"/", "Biter, 3"}, {"?", "Faster"},
};

TEST_EACH(its_other_screens_need_no_content_and_no_room, COUNT_OF(PAGES))
{
    Desk *desk = watch(false);
    desk_resize(desk, 50, 20);
    tap(desk, PAGES[nth][0]);
    desk_expect(desk, PAGES[nth][1]);
}

TEST(a_spectator_keeps_up_unless_they_have_gone_back)
{
    Desk *desk = watch(true);
    desk_expect(desk, "Watching one");
    ck_assert_int_eq(desk->after_draw.wake_ms, UI_NO_WAKE);
    reel.count += 20;
    ui_replay_changed(desk->ui, true);
    tap(desk, ",");
    desk_expect(desk, "Turn 1318");
    reel.count++;
    ui_replay_changed(desk->ui, false);
    desk_draw(desk);
    desk_expect(desk, "Turn 1318");
    desk_expect(desk, "one is away");
}

TEST(leaving_goes_back_to_the_run_untouched)
{
    Desk *desk = watch(false);
    uint64_t before = game_hash(desk->game);
    tap(desk, "logq");
    ck_assert_int_eq(desk->request.kind, REQUEST_CLOSE_REPLAY);
    desk_expect(desk, "? help");
    ck_assert_uint_eq(game_hash(desk->game), before);
}
