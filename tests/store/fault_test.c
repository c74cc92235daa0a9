/* One story of a run is told many times, with a fault in each of its writes, syncs, renames and
 * removals in turn. The linker sends those calls here: see store.mk. */
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "support/stored.h"
#include "support/test.h"

ssize_t real_write(int descriptor, const void *bytes, size_t length) __asm__("__real_write");
int real_rename(const char *from, const char *to) __asm__("__real_rename");
int real_unlink(const char *path) __asm__("__real_unlink");
ssize_t faulty_write(int descriptor, const void *bytes, size_t length) __asm__("__wrap_write");
int faulty_fsync(int descriptor) __asm__("__wrap_fsync");
int faulty_rename(const char *from, const char *to) __asm__("__wrap_rename");
int faulty_unlink(const char *path) __asm__("__wrap_unlink");

typedef enum {
    FAULT_ONCE,      /* that call fails */
    FAULT_FULL_DISK, /* it is half done, and it and all later ones fail */
    FAULT_KILL,      /* the process ends before it */
    FAULT_KILL_MIDWAY,
    FAULT_COUNT,
} Fault;

enum {
    SEED = 1,
    SCRIPT_MAX = 3000,
};

/* Shared with the process that tells the story. */
typedef struct {
    int calls;
    char trace[256]; /* a letter for each call */
    int saved_steps; /* when all was last said to be well; -1 before the run began */
    bool complained, finished;
} Progress;

static struct {
    bool armed;
    Fault fault;
    int at;
    Progress *progress;
    const char *folder;
    int length;
    Command script[SCRIPT_MAX]; /* ends on arriving at depth 2 */
} story;

static bool is_the_moment(void)
{
    return story.armed && story.progress->calls == story.at;
}

static bool strikes(char letter)
{
    if (!story.armed) {
        return false;
    }
    int call = story.progress->calls++;
    story.progress->trace[int_min(call, COUNT_OF(story.progress->trace) - 2)] = letter;
    if (call == story.at && story.fault >= FAULT_KILL) {
        _exit(0);
    }
    errno = ENOSPC;
    return call == story.at || (call > story.at && story.fault == FAULT_FULL_DISK);
}

ssize_t faulty_write(int descriptor, const void *bytes, size_t length)
{
    if (is_the_moment() && (story.fault == FAULT_FULL_DISK || story.fault == FAULT_KILL_MIDWAY)) {
        ssize_t written = real_write(descriptor, bytes, length / 2);
        strikes('w');
        return written;
    }
    return strikes('w') ? -1 : real_write(descriptor, bytes, length);
}

/* The test does not wait for the disk. */
int faulty_fsync(int descriptor)
{
    struct stat status;
    return strikes(fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode) ? 'd' : 's') ? -1 : 0;
}

int faulty_rename(const char *from, const char *to)
{
    return strikes('r') ? -1 : real_rename(from, to);
}

/* A full disk does not stop a removal. */
int faulty_unlink(const char *path)
{
    return strikes('u') && story.fault != FAULT_FULL_DISK ? -1 : real_unlink(path);
}

static RunSetup setup_of_story(void)
{
    RunSetup setup = stored_setup();
    static Profile profile;
    setup.folder = story.folder;
    setup.profile = story.armed ? &profile : NULL;
    return setup;
}

static RunStart start_of_story(void)
{
    return (RunStart){.seed = SEED, .kit = content_find(stored_content(), DEF_KIT, "titan")};
}

static void write_script(void)
{
    story.progress =
        mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(story.progress != MAP_FAILED, "cannot share memory");
    Game *game = game_start(stored_content(), SEED, start_of_story().kit, PLAIN_TERMS);
    Bot *bot = bot_new(stored_content(), bot_setup(BOT_DIVER));
    while (game->view.place.depth == 1) {
        REQUIRE(bot_choose(bot, &game->view, &story.script[story.length]), "the bot is stuck");
        game_play(game, story.script[story.length++]);
    }
    bot_free(bot);
    game_free(game);
}

static void note(int steps, bool saved)
{
    story.progress->saved_steps = saved ? steps : story.progress->saved_steps;
    story.progress->complained |= !saved;
}

static void checkpoint(Run *run)
{
    Error error;
    note(run_info(run)->steps, run_checkpoint(run, NULL, &error));
}

static void close_run(Run *run)
{
    Error error;
    int steps = run_info(run)->steps;
    note(steps, run_close(run, &error));
}

/* Start, three keys, a walk that is spared, the next level, quit; resume, a key, the end. */
static void tell_story(void)
{
    story.armed = true;
    Run *run = stored_open(setup_of_story(), LOAD_NOTHING, NULL);
    stored_begin(run, start_of_story());
    for (int i = 0; i < story.length; i++) {
        checkpoint(run);
        story.armed = i < 3 || i == story.length - 1 || story.progress->complained;
        run_play(run, story.script[i]);
    }
    checkpoint(run);
    close_run(run);
    if (story.progress->saved_steps == story.length) {
        run = stored_open(setup_of_story(), LOAD_RESUMED, NULL);
        run_play(run, (Command){.kind = COMMAND_WAIT});
        checkpoint(run);
        run_play(run, (Command){.kind = COMMAND_GIVE_UP});
        checkpoint(run);
        close_run(run);
    }
    story.progress->finished = true;
}

static void tell(void (*telling)(void), Fault fault, int at)
{
    char name[32];
    text_format(name, sizeof name, "%d", at);
    story.fault = fault;
    story.at = at;
    story.folder = stored_path(name);
    *story.progress = (Progress){.saved_steps = -1};
    stored_in_child(telling);
}

static void expect_one_whole_end(void)
{
    char folder[PATH_SIZE];
    REQUIRE(stored_score_count(story.folder) == 1, "call %d: it is not scored once", story.at);
    path_join(folder, story.folder, "morgue");
    REQUIRE(stored_count_files(folder, ".txt") == 1, "call %d: there is no morgue file", story.at);
    path_join(folder, story.folder, "save");
    REQUIRE(stored_count_files(folder, ".sav") == stored_count_files(folder, ".damaged"),
            "call %d: a save is left", story.at);
}

/* What the player finds at the next launch, when the fault is gone. */
static void expect_nothing_lost(void)
{
    const Progress *progress = story.progress;
    RunSetup setup = setup_of_story();
    Error notice;
    Run *run = run_open(&setup, &notice);
    REQUIRE(run, "call %d: %s", story.at, notice.text);
    LoadResult result = run_load(run, NULL, MODS_NEEDED, &notice);
    REQUIRE(result != LOAD_UNUSABLE, "call %d: %s", story.at, notice.text);
    REQUIRE(story.fault < FAULT_KILL || !strstr(notice.text, "rewound"), "call %d: %s", story.at,
            notice.text);
    REQUIRE(story.fault == FAULT_KILL_MIDWAY || !strstr(notice.text, "damaged"), "call %d: %s",
            story.at, notice.text);
    bool never_began = result == LOAD_NOTHING && progress->saved_steps < 0;
    if (result == LOAD_RESUMED) {
        REQUIRE(run_info(run)->steps >= progress->saved_steps, "call %d: a key is lost", story.at);
        stored_do(run, COMMAND_GIVE_UP);
    } else {
        REQUIRE(never_began || progress->saved_steps > story.length, "call %d: the run is lost",
                story.at);
    }
    stored_close(run);
    if (never_began) {
        return;
    }
    expect_one_whole_end();
    char folder[PATH_SIZE];
    path_join(folder, story.folder, "recordings");
    stored_verify(stored_content(), stored_find_file(folder, ".hbr"));
}

TEST_EACH(no_fault_in_any_call_loses_a_run_or_scores_it_twice, FAULT_COUNT)
{
    write_script();
    tell(tell_story, FAULT_ONCE, -1);
    Progress smooth = *story.progress;
    ck_assert(smooth.finished && !smooth.complained && smooth.calls > 30);
    for (int at = 0; at < smooth.calls; at++) {
        if (nth == FAULT_KILL_MIDWAY && smooth.trace[at] != 'w') {
            continue;
        }
        tell(tell_story, (Fault)nth, at);
        REQUIRE(story.progress->finished == (nth < FAULT_KILL), "call %d: no fault struck", at);
        REQUIRE(nth != FAULT_FULL_DISK || story.progress->complained, "call %d: nobody was told",
                at);
        expect_nothing_lost();
    }
}

static void change_runs(void)
{
    Error news = {""};
    Run *run = stored_start(setup_of_story(), SEED);
    stored_play(run, 2);
    RunInfo first = *run_info(run);
    story.armed = true;
    if (run_start(run, &(RunStart){.seed = SEED + 1}, &news)) {
        run_play(run, (Command){.kind = COMMAND_WAIT});
        run_load(run, first.id, MODS_NEEDED, &news);
    }
    run_close(run, &news);
    story.progress->finished = true;
}

static void expect_first_run_whole(void)
{
    RunSetup setup = setup_of_story();
    Error news;
    Run *run = run_open(&setup, &news);
    SavedRuns saved = run_others(run);
    int found = 0;
    for (int i = 0; i < saved.count; i++) {
        if (run_load(run, saved.runs[i].info.id, MODS_NEEDED, &news) == LOAD_RESUMED &&
            run_game(run)->world.seed == SEED) {
            REQUIRE(run_info(run)->steps == 2 && !run_info(run)->rewound, "call %d", story.at);
            found++;
        }
    }
    REQUIRE(found == 1, "call %d: it is there %d times. %s", story.at, found, news.text);
    free(saved.runs);
    stored_close(run);
}

TEST_EACH(no_fault_in_setting_a_run_aside_or_taking_it_up_loses_it, FAULT_COUNT)
{
    write_script();
    tell(change_runs, FAULT_ONCE, -1);
    int calls = story.progress->calls;
    ck_assert(story.progress->finished && calls > 20);
    for (int at = 0; at < calls; at++) {
        tell(change_runs, (Fault)nth, at);
        expect_first_run_whole();
    }
}

TEST(a_durable_file_is_synced_before_its_rename_and_its_folder_after)
{
    Error error;
    write_script();
    story.at = -1;
    story.armed = true;
    bool done = file_replace(stored_path("file"), "x", 1, FILE_DURABLE, &error);
    story.armed = false;
    ck_assert(done);
    ck_assert_str_eq(story.progress->trace, "wsrd");
}

TEST(a_key_costs_two_writes_and_no_sync)
{
    write_script();
    Run *run = stored_start(stored_setup(), SEED);
    stored_do(run, COMMAND_WAIT);
    story.at = -1;
    story.armed = true;
    stored_do(run, COMMAND_WAIT);
    story.armed = false;
    ck_assert_str_eq(story.progress->trace, "ww");
    stored_close(run);
}
