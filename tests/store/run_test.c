#include "store/run.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/row.h"
#include "store/seal.h"
#include "support/pty.h"
#include "support/shell.h"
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

static void play_on_without_the_slots(void)
{
    Run *run = stored_start(stored_setup(), 1);
    stored_play(run, PLAYED);
    unlink(stored_path(COPIES[0]));
    rename(stored_path(COPIES[1]), stored_path("moved.sav"));
    stored_play(run, 1);
}

TEST(slots_that_are_taken_away_during_play_are_made_again)
{
    stored_in_child(play_on_without_the_slots);
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_int_eq(run_info(run)->steps, PLAYED + 1);
    stored_close(run);
}

static void start_and_stop(void)
{
    stored_begin(stored_open(stored_setup(), LOAD_NOTHING, NULL), (RunStart){.seed = 77});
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

static void play_and_draw_nothing(void)
{
    run_play(stored_start(stored_setup(), 1), (Command){.kind = COMMAND_WAIT});
}

TEST(a_turn_is_saved_before_it_can_be_drawn)
{
    stored_in_child(play_and_draw_nothing);
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert(run_info(run)->steps == 1 && !run_info(run)->rewound);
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
    stored_begin(run, (RunStart){.seed = 2});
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

    Run *run = stored_open(stored_setup(), LOAD_UNUSABLE, NULL);
    stored_begin(run, (RunStart){.seed = 2});
    stored_close(run);
    ck_assert_str_eq(shell_output("grep -l version=999 save/*/* | wc -l; ls save/2* | wc -l"),
                     "1\n3\n");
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

TEST(a_run_that_goes_on_from_an_older_copy_is_scored_as_rewound)
{
    play_and_quit();
    shell_output("cp -R save older");
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_do(run, COMMAND_WAIT);
    stored_close(run);
    for (int time = 0; time < 2; time++) {
        Error news;
        shell_output("cp older/*.sav save");
        stored_close(stored_open(stored_setup(), LOAD_RESUMED, &news));
        expect_says(&news, "rewound");
    }
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    shell_output("grep rewound=1 xlogfile && grep 'Marked.*rewound' morgue/*");
}

/* Takes up the only other run, and checks what it is. */
static void expect_other(Run *run, uint64_t seed, int steps)
{
    Error news = {""};
    SavedRuns others = run_others(run);
    ck_assert_int_eq(others.count, 1);
    ck_assert_int_eq(run_load(run, others.runs[0].info.id, MODS_NEEDED, &news), LOAD_RESUMED);
    ck_assert_str_eq(news.text, "");
    ck_assert(run_game(run)->world.seed == seed && run_info(run)->steps == steps);
    free(others.runs);
}

TEST(a_replaced_run_is_set_aside_unless_nothing_was_played)
{
    Run *run = stored_start(stored_setup(), 1);
    stored_begin(run, (RunStart){.seed = 2});
    stored_do(run, COMMAND_WAIT);
    stored_begin(run, (RunStart){.seed = 3});
    stored_close(run);
    ck_assert_int_eq(stored_score_count(pty_home()), 0);
    ck_assert_int_eq(stored_count_files(stored_path("recordings"), ".hbr"), 2);

    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 3);
    expect_other(run, 2, 1);
    stored_close(run);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 2);
    expect_other(run, 3, 0);
    stored_close(run);
}

TEST(a_run_that_was_set_aside_is_not_lost_to_damage_without_a_word)
{
    play_and_quit();
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_begin(run, (RunStart){.seed = 2});
    stored_close(run);
    shell_output("for copy in save/2*/*; do echo broken >$copy; done");
    Error news;
    stored_close(stored_open(stored_setup(), LOAD_RESUMED, &news));
    expect_says(&news, "is damaged");
    ck_assert_int_eq(stored_count_files(stored_path("save"), ".damaged"), 3);
    stored_close(stored_open(stored_setup(), LOAD_RESUMED, &news));
    ck_assert_str_eq(news.text, "");
}

TEST(a_daily_run_leaves_the_usual_one_where_it_is)
{
    play_and_quit();
    Run *run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_begin(run, (RunStart){.seed = 2, .mode = RUN_DAILY});
    stored_do(run, COMMAND_WAIT);
    stored_close(run);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_int_eq(run_info(run)->steps, PLAYED);
    expect_other(run, 2, 1);
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    ck_assert_str_eq(shell_output("ls save"), "durable.sav\nlock\nslot-a.sav\nslot-b.sav\n");
}

TEST_EACH(copies_of_two_runs_in_one_folder_are_both_kept, COUNT_OF(COPIES))
{
    RunSetup elsewhere = stored_setup();
    elsewhere.folder = stored_path("other");
    Run *run = stored_start(elsewhere, 2);
    stored_do(run, COMMAND_WAIT);
    stored_close(run);
    play_and_quit();
    shell_output("cp other/save/durable.sav %s", COPIES[nth]);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    stored_play(run, 3);
    expect_other(run, 2, 1);
    expect_other(run, 1, PLAYED + 3);
    stored_close(run);
}

TEST(a_limited_player_is_refused_a_new_run_rather_than_lose_an_old_one)
{
    RunSetup setup = stored_setup();
    setup.kept_runs = 1;
    Run *run = stored_start(setup, 1);
    Error news = {""};
    int saved = 0;
    do {
        stored_do(run, COMMAND_WAIT);
        news = (Error){""};
    } while (++saved < 50 && run_start(run, &(RunStart){.seed = 1}, &news));
    expect_says(&news, "You have 12 saved runs");
    ck_assert_int_eq(stored_count_files(stored_path("recordings"), ".hbr"), saved);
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

TEST_EACH(nor_is_it_lost_if_another_run_starts_first, 3)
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
    stored_begin(run, (RunStart){.seed = 2});
    stored_do(run, COMMAND_WAIT);
    stored_close(run);

    if (nth == 2) { /* as 1.0.0 left it */
        shell_output("cd save; id=$(echo 2*); mv $id/durable.sav ended-$id; rm -r $id");
    }
    ck_assert_int_eq(rmdir(stored_path("xlogfile")), 0);
    run = stored_open(stored_setup(), LOAD_RESUMED, NULL);
    ck_assert_uint_eq(run_game(run)->world.seed, 2);
    stored_close(run);
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
    ck_assert_int_eq(stored_count_files(stored_path("save"), "20"), 0);
}

TEST(a_run_without_its_data_changes_only_if_the_player_says_so)
{
    play_and_quit();
    uint64_t before = stored_folder_hash(stored_path("save"));
    const Buffer *original = stored_read(stored_path(COPIES[2]));
    RunSetup plain = stored_setup();
    plain.content = stored_content_with("");
    Error news;
    Run *run = stored_open(plain, LOAD_LACKS_MODS, &news);
    expect_says(&news, "titan");
    stored_close(run);
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);

    run = stored_open(plain, LOAD_LACKS_MODS, NULL);
    ck_assert_int_eq(run_load(run, NULL, MODS_WAIVED, &news), LOAD_RESUMED);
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

static void open_what_may_not_be_read(void)
{
    become_ordinary();
    play_and_quit();
    Error news;
    for (int i = 0; i < 2; i++) {
        const char *path = stored_path(i == 0 ? COPIES[2] : "save");
        chmod(path, 0);
        stored_close(stored_open(stored_setup(), LOAD_UNUSABLE, &news));
        ck_assert_int_eq(chmod(path, 0700), 0);
        expect_says(&news, "Permission denied");
        ck_assert(!strstr(news.text, "damaged"));
    }
    stored_close(stored_open(stored_setup(), LOAD_RESUMED, &news));
    ck_assert_str_eq(news.text, "");
}

TEST(a_copy_that_may_not_be_read_is_not_taken_for_damage)
{
    stored_in_child(open_what_may_not_be_read);
}

TEST(a_game_that_began_without_the_lock_never_writes_over_one_saved_since)
{
    RunSetup setup = stored_setup();
    stored_write(stored_path("save"), "", 0);
    Run *run = stored_open(setup, LOAD_NOTHING, NULL);
    stored_begin(run, (RunStart){.seed = 5});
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

TEST(old_runs_are_pruned_but_nothing_that_the_game_did_not_write)
{
    RunSetup setup = stored_setup();
    setup.kept_runs = 1;
    Run *run = stored_start(setup, 1);
    stored_do(run, COMMAND_GIVE_UP);
    shell_output("mv recordings/* recordings/20200101-000000-0000000a.hbr; "
                 "mv morgue/* morgue/20200101-000000-0000000a.txt; "
                 "cp recordings/* recordings/1-best.hbr; cp morgue/* morgue/1-best.txt; "
                 "echo mine >morgue/20200101-000000-0000000b.txt; "
                 "for n in $(seq 20); do echo mine >save/kept-$n; done");
    stored_begin(run, (RunStart){.seed = 1});
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    ck_assert_str_eq(shell_output("ls -d */1* */2020*; ls save/kept-* | wc -l"),
                     "morgue/1-best.txt\nmorgue/20200101-000000-0000000b.txt\n"
                     "recordings/1-best.hbr\n20\n");
    ck_assert_int_eq(stored_count_files(stored_path("recordings"), ".hbr"), 2);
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
