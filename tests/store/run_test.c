#include "store/run.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/row.h"
#include "store/seal.h"
#include "support/pty.h"
#include "support/stored.h"
#include "support/test.h"

enum {
    PLAYED = 20,
    NOBODY = 65534,
};

static const char *const COPIES[] = {"save/slot-a.sav", "save/slot-b.sav", "save/durable.sav"};

static void play_and_stop(void)
{
    stored_play(stored_start(stored_setup(), 1), PLAYED);
}

static void play_and_quit(void)
{
    Run *run = stored_start(stored_setup(), 1);
    stored_play(run, PLAYED);
    stored_close(run);
}

static void expect_says(const Error *notice, const char *words)
{
    REQUIRE(strstr(notice->text, words), "'%s' does not say '%s'", notice->text, words);
}

TEST_EACH(a_resumed_run_is_where_an_unbroken_one_would_be, 2)
{
    stored_in_child(nth == 0 ? play_and_quit : play_and_stop);
    RunSetup elsewhere = stored_setup();
    elsewhere.folder = stored_path("unbroken");
    Run *unbroken = stored_start(elsewhere, 1);
    stored_play(unbroken, PLAYED);

    Error notice;
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, &notice);
    ck_assert_str_eq(notice.text, "");
    stored_play(run, PLAYED);
    stored_play(unbroken, PLAYED);
    ck_assert_uint_eq(game_hash(run_game(run)), game_hash(run_game(unbroken)));
    stored_verify(stored_content(), run_recording_path(run));
    stored_close(run);
    stored_close(unbroken);
}

static void start_and_stop(void)
{
    run_start(stored_open(stored_setup(), LOAD_NOTHING, NULL), &(RunStart){.seed = 77});
}

TEST(a_run_is_on_disk_before_its_first_frame_is_drawn)
{
    stored_in_child(start_and_stop);
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 77);
    stored_do(run, COMMAND_WAIT);
    stored_verify(stored_content(), run_recording_path(run));
    stored_close(run);
}

TEST(a_refused_command_and_an_idle_checkpoint_write_nothing)
{
    Run *run = stored_start(stored_setup(), 1);
    uint64_t before = stored_folder_hash(stored_path("save"));
    Error error;
    ck_assert_int_ne(run_play(run, (Command){.kind = COMMAND_USE, .slot = 99}), REFUSAL_NONE);
    ck_assert(run_checkpoint(run, NULL, &error));
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);
    stored_close(run);
}

typedef enum {
    HARM_FLIP,
    HARM_CUT,
    HARM_EMPTY,
    HARM_VERSION,
    HARM_COUNT,
} Harm;

static const Buffer *harm(const char *path, Harm how)
{
    const Buffer *text = stored_read(path);
    size_t lengths[HARM_COUNT] = {text->length, text->length - 1, 0, text->length};
    if (how == HARM_FLIP) {
        text->bytes[text->length / 2] ^= 4;
    } else if (how == HARM_VERSION) {
        text->bytes[strlen("hexbarrow-save\tversion=")] = '9';
    }
    stored_write(path, text->bytes, lengths[how]);
    return stored_read(path);
}

TEST_EACH(a_damaged_copy_is_reported_and_kept_and_costs_nothing_after_a_quit, 3 * HARM_COUNT)
{
    play_and_quit();
    const Buffer *damaged = harm(stored_path(COPIES[nth % 3]), (Harm)(nth / 3));
    Error notice;
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, &notice);
    expect_says(&notice, "damaged");
    ck_assert_int_eq(run_info(run)->steps, PLAYED);
    stored_play(run, 3);
    stored_close(run);

    const Buffer *kept = stored_read(stored_find_file(stored_path("save"), ".damaged"));
    ck_assert(kept->length == damaged->length &&
              !memcmp(kept->bytes, damaged->bytes, kept->length));
    stored_close(stored_open(stored_setup(), LOAD_RESUMED, &notice));
    ck_assert_str_eq(notice.text, "");
}

static void descend_and_stop(void)
{
    Run *run = stored_start(stored_setup(), 1);
    stored_play_to_depth(run, 2);
    stored_play(run, 5);
}

TEST(a_power_cut_costs_at_most_the_current_level)
{
    stored_in_child(descend_and_stop);
    harm(stored_path(COPIES[0]), HARM_EMPTY);
    harm(stored_path(COPIES[1]), HARM_FLIP);
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    const World *world = &run_game(run)->world;
    ck_assert(world->place.depth == 2 && world->turn == world->arrival_turn);
    stored_do(run, COMMAND_WAIT);
    stored_verify(stored_content(), run_recording_path(run));
    stored_close(run);
}

static void expect_unusable_and_unchanged(const char *words)
{
    uint64_t before = stored_folder_hash(stored_path("save"));
    Error notice;
    stored_close(stored_open(stored_setup(), LOAD_UNUSABLE, &notice));
    expect_says(&notice, words);
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);
}

TEST(with_no_good_copy_nothing_is_changed_until_the_player_starts_anew)
{
    play_and_quit();
    for (int i = 0; i < COUNT_OF(COPIES); i++) {
        harm(stored_path(COPIES[i]), (Harm)i);
    }
    expect_unusable_and_unchanged("damaged");
    Run *run = stored_open(stored_setup(), LOAD_UNUSABLE, NULL);
    run_start(run, &(RunStart){.seed = 2});
    stored_close(run);
    ck_assert_int_eq(stored_count_files(stored_path("save"), ".damaged"), 3);
    stored_close(stored_open(stored_setup(), LOAD_RESUMED, NULL));
}

TEST(one_copy_from_a_newer_release_keeps_the_older_ones_from_loading)
{
    play_and_quit();
    Buffer text = {0};
    buffer_add_text(&text, "hexbarrow-save\tversion=999\nwho knows\n");
    seal_add(&text, 0);
    stored_write(stored_path(COPIES[2]), text.bytes, text.length);
    buffer_free(&text);
    expect_unusable_and_unchanged("newer release");
}

TEST(an_ended_run_is_scored_once_and_no_older_copy_revives_it)
{
    play_and_quit();
    const Buffer *older = stored_read(stored_path(COPIES[2]));
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    stored_close(stored_open(stored_setup(), LOAD_NOTHING, NULL));

    Error notice;
    stored_write(stored_path(COPIES[0]), older->bytes, older->length);
    stored_close(stored_open(stored_setup(), LOAD_NOTHING, &notice));
    expect_says(&notice, "already ended");
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
}

TEST(a_replaced_run_is_scored_unless_nothing_was_played)
{
    Run *run = stored_start(stored_setup(), 1);
    run_start(run, &(RunStart){.seed = 2});
    ck_assert_int_eq(stored_score_count(pty_home()), 0);
    stored_do(run, COMMAND_WAIT);
    run_start(run, &(RunStart){.seed = 3});
    stored_close(run);
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
    ck_assert_int_eq(stored_count_files(stored_path("recordings"), ".hbr"), 2);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 3);
    stored_close(run);
}

TEST(a_score_that_cannot_be_written_is_added_at_the_next_launch)
{
    Error error;
    Run *run = stored_start(stored_setup(), 1);
    ck_assert(folder_make(stored_path("xlogfile"), &error));
    run_play(run, (Command){.kind = COMMAND_GIVE_UP});
    ck_assert(!run_close(run, &error));
    expect_says(&error, "Cannot save the score");
    ck_assert_int_eq(rmdir(stored_path("xlogfile")), 0);
    stored_close(stored_open(stored_setup(), LOAD_NOTHING, &error));
    expect_says(&error, "Your last run is over");
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
}

TEST_EACH(nor_is_it_lost_if_another_run_starts_first, 2)
{
    Error error;
    Run *run = stored_start(stored_setup(), 1);
    ck_assert(folder_make(stored_path("xlogfile"), &error));
    run_play(run, (Command){.kind = COMMAND_GIVE_UP});
    if (nth == 1) {
        run_close(run, &error);
        run = stored_open(stored_setup(), LOAD_NOTHING, &error);
        expect_says(&error, "Cannot save the score");
    }
    run_start(run, &(RunStart){.seed = 2});
    stored_do(run, COMMAND_WAIT);
    stored_close(run);

    ck_assert_int_eq(rmdir(stored_path("xlogfile")), 0);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 2);
    stored_close(run);
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
    ck_assert_int_eq(stored_count_files(stored_path("save"), SAVES_SHELVED_PREFIX), 0);
}

TEST(a_run_resumed_without_its_data_says_so_and_loses_nothing)
{
    play_and_quit();
    uint64_t before = stored_folder_hash(stored_path("save"));
    const Buffer *original = stored_read(stored_path(COPIES[2]));
    RunSetup plain = stored_setup();
    plain.content = stored_content_with("");
    Error notice;
    Run *run = stored_open(plain, LOAD_RESUMED, &notice);
    expect_says(&notice, "--data");
    expect_says(&notice, "titan");
    ck_assert(run_checkpoint(run, NULL, &notice));
    stored_close(run);
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);

    run = stored_open(plain, LOAD_RESUMED, NULL);
    stored_do(run, COMMAND_WAIT);
    stored_close(run);
    const char *kept = stored_find_file(stored_path("save"), ".old-data");
    ck_assert(strcmp(stored_read(kept)->bytes, original->bytes) == 0);
}

/* Permissions mean nothing to root. */
static void become_ordinary(void)
{
    if (geteuid() == 0) {
        REQUIRE(chown(pty_home(), NOBODY, NOBODY) == 0 && setgid(NOBODY) == 0 &&
                    setuid(NOBODY) == 0,
                "cannot become an ordinary user");
    }
}

static void permit(mode_t files, mode_t folder)
{
    for (int i = 0; i < COUNT_OF(COPIES); i++) {
        chmod(stored_path(COPIES[i]), files);
    }
    chmod(stored_path("save/lock"), files);
    chmod(stored_path("save"), folder);
}

static void play_in_a_read_only_folder(void)
{
    become_ordinary();
    play_and_quit();
    permit(0400, 0500);
    uint64_t before = stored_folder_hash(stored_path("save"));
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    Error error;
    bool saved = run_checkpoint(run, NULL, &error);
    run_play(run, (Command){.kind = COMMAND_WAIT});
    saved |= run_checkpoint(run, NULL, &error);
    uint64_t after = stored_folder_hash(stored_path("save"));
    permit(0600, 0700);
    ck_assert(!saved && after == before);
    expect_says(&error, "Cannot save: Permission denied");
    stored_do(run, COMMAND_WAIT);
}

TEST(in_a_read_only_folder_play_goes_on_and_is_saved_when_it_can_be)
{
    stored_in_child(play_in_a_read_only_folder);
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_int_eq(run_info(run)->steps, PLAYED + 2);
    stored_verify(stored_content(), run_recording_path(run));
    stored_close(run);
}

TEST(a_game_that_began_without_the_lock_never_writes_over_one_saved_since)
{
    RunSetup setup = stored_setup();
    stored_write(stored_path("save"), "", 0);
    Run *run = stored_open(setup, LOAD_NOTHING, NULL);
    run_start(run, &(RunStart){.seed = 5});
    ck_assert_int_eq(unlink(stored_path("save")), 0);
    stored_in_child(play_and_quit);
    Error error;
    ck_assert(!run_close(run, &error));
    expect_says(&error, "another game");
    run = stored_open(setup, LOAD_RESUMED, NULL);
    ck_assert_int_eq(run_info(run)->steps, PLAYED);
    stored_close(run);
}

TEST(only_its_owner_can_read_a_save)
{
    play_and_quit();
    for (int i = 0; i < COUNT_OF(COPIES); i++) {
        struct stat status;
        ck_assert(stat(stored_path(COPIES[i]), &status) == 0 && (status.st_mode & 077) == 0);
    }
}

TEST(old_runs_are_pruned)
{
    RunSetup setup = stored_setup();
    setup.kept_runs = 2;
    static const char *const OLD[] = {"recordings/0.hbr", "recordings/1.hbr", "morgue/0.txt",
                                      "morgue/1.txt"};
    for (int i = 0; i < COUNT_OF(OLD); i++) {
        stored_write(stored_path(OLD[i]), "", 0);
    }
    Run *run = stored_start(setup, 1);
    stored_do(run, COMMAND_GIVE_UP);
    for (int i = 0; i < COUNT_OF(OLD); i++) {
        ck_assert_int_eq(access(stored_path(OLD[i]), F_OK) == 0, i % 2);
    }
    stored_close(run);
}

TEST(an_endless_run_does_not_fill_the_disk)
{
    RunSetup setup = stored_setup();
    setup.kept_bytes = 16000;
    Run *run = stored_start(setup, 1);
    stored_play(run, 300);
    stored_do(run, COMMAND_GIVE_UP);
    size_t size = stored_read(run_recording_path(run))->length;
    ck_assert(size > 8000 && size < 16000);
    stored_close(run);
}
