#include "store/replay/recording.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "preview/previewer.h"
#include "store/replay/recording_index.h"
#include "store/replay/verify.h"
#include "store/seal.h"
#include "support/glimpse.h"
#include "support/pty.h"
#include "support/stored.h"
#include "support/test.h"

enum {
    FRAMES_MAX = 2800,
    LOOK_EVERY = 17,
};

static Recording *open_recording(const char *path)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    REQUIRE(recording, "%s", error.text);
    return recording;
}

/* Cheap enough for every frame, where drawing is not. */
static uint64_t glance(const View *view)
{
    int facts[] = {
        view->turn,      view->place.depth,     view->player.at.x,        view->player.life,
        view->foe_count, view->mark_count,      view->item_count,         view->events.count,
        view->log.total, view->hero.item_count, (int)view->ending.outcome};
    uint64_t hash = hash_bytes(0, view->spots, (size_t)grid_size(&view->grid) * sizeof(Spot));
    return hash_bytes(hash, facts, sizeof facts);
}

/* The sidebar's advice on the player's weapon needs the data, and is no part of a recording. */
static uint64_t picture_of(const View *view, const Compass *compass)
{
    static View bare;
    bare = *view;
    bare.content = NULL;
    return glimpse(&bare, compass);
}

static uint64_t digest(int index, const View *view, const Compass *compass)
{
    return index % LOOK_EVERY == 0 ? glance(view) ^ picture_of(view, compass) : glance(view);
}

/* With a compass for every command, which is more than a player's run has. */
static int record_long_game(Run *run, uint64_t seen[FRAMES_MAX])
{
    const View *view = &run_game(run)->view;
    Previewer *previewer = preview_new(view->content);
    Bot *bot = bot_new(view->content, bot_setup(BOT_RECKLESS));
    Command command;
    int count = 0;
    seen[count++] = digest(0, view, NULL);
    while (view->ending.outcome == OUTCOME_PLAYING && count < FRAMES_MAX &&
           bot_choose(bot, view, &command)) {
        Compass compass;
        Error error;
        run_play(run, command);
        preview_begin(previewer, view);
        preview_compass(previewer, &compass);
        REQUIRE(run_checkpoint(run, &compass, &error), "%s", error.text);
        seen[count] =
            digest(count, view, view->ending.outcome == OUTCOME_PLAYING ? &compass : NULL);
        count++;
    }
    bot_free(bot);
    preview_free(previewer);
    return count;
}

static void expect_frame(Recording *recording, int index, const uint64_t seen[])
{
    RecordedFrame frame = recording_frame(recording, index);
    REQUIRE(!frame.view->content && !frame.remark, "frame %d is no plain frame", index);
    REQUIRE(digest(index, frame.view, frame.compass) == seen[index], "frame %d differs", index);
}

TEST(a_long_game_plays_back_as_it_was_seen_in_any_order_and_is_small)
{
    static uint64_t seen[FRAMES_MAX];
    Run *run = stored_start(stored_setup(), 2);
    int count = record_long_game(run, seen);
    ck_assert_int_ge(run_game(run)->view.place.depth, 3);
    Recording *recording = open_recording(run_recording_path(run));
    ck_assert_int_eq(recording_count(recording), count);
    ck_assert_str_eq(recording_name(recording), "Ada");
    for (int i = 0; i < count; i++) {
        expect_frame(recording, i, seen);
    }
    for (int i = count - 1; i >= 0; i -= 97) {
        expect_frame(recording, i, seen);
    }
    int arrival = recording_find_depth(recording, 2);
    ck_assert_int_eq(recording_frame(recording, arrival).view->place.depth, 2);
    ck_assert_int_eq(recording_frame(recording, arrival - 1).view->place.depth, 1);
    ck_assert_int_eq(recording_find_depth(recording, 99), count - 1);
    int index = recording_find_turn(recording, 100);
    ck_assert_int_ge(recording_frame(recording, index).view->turn, 100);
    ck_assert_int_lt(recording_frame(recording, index - 1).view->turn, 100);

    /* An hour is about 6,000 commands. */
    ck_assert_uint_lt(stored_read(run_recording_path(run))->length * 6000 / (size_t)count, 1000000);
    stored_verify(stored_content(), run_recording_path(run));
    recording_close(recording);
    stored_close(run);
}

TEST(a_win_is_recorded_and_scored_with_the_flight_as_a_level_of_its_own)
{
    Run *run = stored_open(stored_setup(), LOAD_NOTHING, NULL);
    stored_begin(run, (RunStart){.seed = 1,
                                 .kit = content_find(stored_content(), DEF_KIT, "titan"),
                                 .short_run = true});
    const View *view = &run_game(run)->view;
    Bot *bot = bot_new(view->content, bot_setup(BOT_CAREFUL));
    int levels = 1;
    for (Command command; view->ending.outcome == OUTCOME_PLAYING;) {
        Place place = view->place;
        ck_assert(bot_choose(bot, view, &command) && run_play(run, command) == REFUSAL_NONE);
        levels += !place_equal(view->place, place);
    }
    bot_free(bot);
    ck_assert(view->ending.outcome == OUTCOME_WON && stored_score_count(pty_home()) == 1);

    Recording *recording = open_recording(run_recording_path(run));
    ck_assert_int_eq(recording_index(recording)->segment_count, levels);
    ck_assert_uint_eq(glimpse(recording_frame(recording, INT32_MAX).view, NULL),
                      picture_of(view, NULL));
    stored_verify(stored_content(), run_recording_path(run));
    recording_close(recording);
    stored_close(run);
}

/* Three sittings of ten commands, and so three segments. */
static const Buffer *record_sittings(void)
{
    Run *run = stored_start(stored_setup(), 1);
    for (int sitting = 0; sitting < 3; sitting++) {
        run = sitting == 0 ? run : stored_open(stored_setup(), LOAD_RESUMED, NULL);
        stored_play(run, 10);
        stored_close(run);
    }
    return stored_read(stored_find_file(stored_path("recordings"), ".hbr"));
}

static Recording *open_bytes(const char *bytes, size_t length, Error *error)
{
    unlink(stored_path("copy.hbr"));
    stored_write(stored_path("copy.hbr"), bytes, length);
    return recording_open(stored_path("copy.hbr"), error);
}

TEST(a_recording_that_is_cut_plays_up_to_the_cut)
{
    const Buffer *whole = record_sittings();
    Error error;
    int count = 0;
    for (size_t length = whole->length % 41; length <= whole->length; length += 41) {
        Recording *recording = open_bytes(whole->bytes, length, &error);
        REQUIRE(recording || (count == 0 && strstr(error.text, "no whole frame")), "%s",
                error.text);
        if (recording) {
            REQUIRE(recording_count(recording) >= count, "%zu bytes give fewer frames", length);
            count = recording_count(recording);
            REQUIRE(recording_frame(recording, count).view->player.life > 0, "no last frame");
            REQUIRE(length % 8 != 0 ||
                        verify_recording(recording, stored_content(), &error) == VERDICT_SAME,
                    "%s", error.text);
        }
        recording_close(recording);
    }
    ck_assert_int_eq(count, 31);
}

TEST_EACH(damage_costs_only_its_own_segment_and_fails_verifying, 3)
{
    const Buffer *whole = record_sittings();
    Error error;
    Recording *recording = open_bytes(whole->bytes, whole->length, &error);
    ck_assert_int_eq(recording_index(recording)->segment_count, 3);
    whole->bytes[recording_index(recording)->segments[nth].start + 600] ^= 0x10;
    recording_close(recording);

    recording = open_bytes(whole->bytes, whole->length, &error);
    ck_assert_int_eq(recording_count(recording), nth == 0 ? 20 : 21);
    ck_assert_int_eq(verify_recording(recording, stored_content(), &error), VERDICT_INCOMPLETE);
    recording_close(recording);
}

TEST(what_is_no_recording_is_refused)
{
    Error error;
    ck_assert_ptr_null(open_bytes("just some text\n", 15, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "not a Hexbarrow recording"));
    ck_assert_ptr_null(recording_open("/dev/zero", &error));
    ck_assert_ptr_null(recording_open(stored_path("none"), &error));
}

TEST(a_spectator_follows_a_growing_file_across_a_resume)
{
    Run *run = stored_start(stored_setup(), 1);
    Recording *recording = open_recording(run_recording_path(run));
    for (int i = 1; i <= 12; i++) {
        ck_assert(!recording_refresh(recording));
        if (i % 5 == 0) {
            stored_close(run);
            run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
        }
        stored_play(run, 1);
        ck_assert(recording_refresh(recording));
        ck_assert_int_eq(recording_count(recording), i + 1);
        ck_assert_uint_eq(glance(recording_frame(recording, i).view), glance(&run_game(run)->view));
    }
    recording_close(recording);
    stored_close(run);
}

TEST(commands_with_no_checkpoint_between_them_each_get_a_frame)
{
    Run *run = stored_start(stored_setup(), 1);
    for (int i = 0; i < 3; i++) {
        run_play(run, (Command){.kind = COMMAND_WAIT});
    }
    stored_close(run);
    Recording *recording = open_recording(stored_find_file(stored_path("recordings"), ".hbr"));
    ck_assert_int_eq(recording_count(recording), 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(recording_frame(recording, i).view->turn, i + 1);
    }
    recording_close(recording);
}

static void play_and_stop(void)
{
    stored_play(stored_start(stored_setup(), 1), 10);
}

TEST(going_on_from_an_older_copy_is_marked_and_still_verifies)
{
    stored_in_child(play_and_stop);
    unlink(stored_path("save/slot-a.sav"));
    unlink(stored_path("save/slot-b.sav"));
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_do(run, COMMAND_WAIT);
    Recording *recording = open_recording(run_recording_path(run));
    ck_assert_int_eq(recording_count(recording), 13);
    for (int i = 0; i < 13; i++) {
        ck_assert_int_eq(recording_frame(recording, i).remark != NULL, i == 11);
    }
    stored_verify(stored_content(), run_recording_path(run));
    recording_close(recording);
    stored_close(run);
}

static RecordingVerdict verdict_on(const Run *run, const Content *content, Error *report)
{
    Recording *recording = open_recording(run_recording_path(run));
    RecordingVerdict verdict = verify_recording(recording, content, report);
    recording_close(recording);
    return verdict;
}

TEST(verifying_names_the_first_turn_that_differs)
{
    Run *run = stored_start(stored_setup(), 1);
    for (int turn = 1; turn < 8; turn++) {
        if (turn == 4) {
            ((Game *)run_game(run))->world.rng.state++;
        }
        stored_do(run, COMMAND_WAIT);
    }
    Error report;
    ck_assert_int_eq(verdict_on(run, stored_content(), &report), VERDICT_DIFFERS);
    ck_assert_ptr_nonnull(strstr(report.text, "turn 5 "));
    ck_assert_int_eq(verdict_on(run, stored_content_with(""), &report), VERDICT_DATA_CHANGED);
    stored_close(run);
}

static Recording *open_text(const char *rows, Error *error)
{
    Buffer text = {0};
    buffer_add_text(&text, rows);
    seal_add(&text, 0);
    gzFile file = gzopen(stored_path("made.hbr"), "w");
    ck_assert(gzputs(file, text.bytes) > 0 && gzclose(file) == Z_OK);
    buffer_free(&text);
    return recording_open(stored_path("made.hbr"), error);
}

TEST(a_recording_under_other_rules_plays_but_is_not_verified)
{
    Error error;
    Recording *recording =
        open_text("hexbarrow-recording\tversion=1\trules=999\nframe\tdepth=3\tturn=9\n", &error);
    ck_assert_int_eq(recording_frame(recording, 0).view->turn, 9);
    ck_assert_int_eq(verify_recording(recording, stored_content(), &error), VERDICT_RULES_CHANGED);
    ck_assert_ptr_nonnull(strstr(error.text, "rules have changed"));
    recording_close(recording);
}

TEST(a_recording_in_a_later_format_is_refused)
{
    Error error;
    ck_assert_ptr_null(open_text("hexbarrow-recording\tversion=999\nframe\tdepth=1\n", &error));
    ck_assert_ptr_nonnull(strstr(error.text, "newer release"));
}

TEST(a_secret_run_gives_away_neither_its_seed_nor_its_hashes_until_it_ends)
{
    Run *run = stored_open(stored_setup(), LOAD_NOTHING, NULL);
    stored_begin(run, (RunStart){.seed = 987654321987, .secret = true});
    stored_do(run, COMMAND_WAIT);
    Recording *recording = open_recording(run_recording_path(run));
    const RecordingIndex *index = recording_index(recording);
    const char *text = index->last.text.bytes;
    ck_assert(strstr(text, "frame") && !strstr(text, "987654321987") && !strstr(text, "salt"));
    ck_assert_uint_ne(index->frames[1].head.hash, runinfo_hash(0, game_hash(run_game(run))));
    recording_close(recording);

    Error report;
    ck_assert_int_eq(verdict_on(run, stored_content(), &report), VERDICT_SECRET);
    stored_do(run, COMMAND_GIVE_UP);
    ck_assert_int_eq(verdict_on(run, stored_content(), &report), VERDICT_SAME);
    stored_close(run);
}
