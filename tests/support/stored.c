#include "support/stored.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/replay/verify.h"
#include "store/scores/xlog.h"
#include "support/pty.h"
#include "support/test.h"

enum {
    CONTENTS_MAX = 16
};

static Arena lasting;

const Content *stored_content_with(const char *extra)
{
    static Content *loaded[CONTENTS_MAX];
    static int count;
    Error error;
    REQUIRE(count < CONTENTS_MAX, "too much data for one test");
    loaded[count] = content_load(&(Source){"extra.ini", extra, strlen(extra)}, 1, &error);
    REQUIRE(loaded[count], "%s", error.text);
    return loaded[count++];
}

const Content *stored_content(void)
{
    static const Content *content;
    if (!content) {
        content = stored_content_with("[kit titan]\nlife = 500\nbreath = 5\nbump = 9\narmour = 9\n"
                                      "on wait rest = self: heal 9\non step rest = self: heal 9\n"
                                      "traits = flies, heavy, fireproof\ntext = For tests.\n"
                                      "items = spear, javelin 2, firebomb 3, mending_flask 2\n");
    }
    return content;
}

const char *stored_path(const char *name)
{
    char path[PATH_SIZE];
    path_join(path, pty_home(), name);
    return arena_text(&lasting, path, strlen(path));
}

RunSetup stored_setup(void)
{
    return (RunSetup){.content = stored_content(), .folder = pty_home(), .name = "Ada"};
}

Run *stored_open(RunSetup setup, LoadResult expected, Error *news)
{
    Error unread;
    news = news ? news : &unread;
    Run *run = run_open(&setup, news);
    REQUIRE(run, "%s", news->text);
    LoadResult result = run_load(run, NULL, MODS_NEEDED, news);
    REQUIRE(result == expected, "loading gave %d, not %d: %s", result, expected, news->text);
    return run;
}

void stored_begin(Run *run, RunStart start)
{
    Error news = {""};
    REQUIRE(run_start(run, &start, &news), "%s", news.text);
}

static void checkpoint(Run *run)
{
    Error error;
    REQUIRE(run_checkpoint(run, NULL, &error), "%s", error.text);
}

Run *stored_start(RunSetup setup, uint64_t seed)
{
    Run *run = stored_open(setup, LOAD_NOTHING, NULL);
    stored_begin(run,
                 (RunStart){.seed = seed, .kit = content_find(setup.content, DEF_KIT, "titan")});
    checkpoint(run);
    return run;
}

static void carry_out(Run *run, Command command)
{
    Refusal refusal = run_play(run, command);
    REQUIRE(refusal == REFUSAL_NONE, "%s", refusal_words(refusal));
    checkpoint(run);
}

void stored_do(Run *run, CommandKind kind)
{
    carry_out(run, (Command){.kind = kind});
}

static void play_until(Run *run, int steps, int depth)
{
    const View *view = &run_game(run)->view;
    Bot *bot = bot_new(view->content, bot_setup(BOT_DIVER));
    while (run_info(run)->steps < steps && view->place.depth < depth) {
        Command command;
        REQUIRE(view->ending.outcome == OUTCOME_PLAYING && bot_choose(bot, view, &command),
                "the bot stopped on turn %d: %s", view->turn, view->ending.story);
        carry_out(run, command);
    }
    bot_free(bot);
}

void stored_play(Run *run, int commands)
{
    play_until(run, run_info(run)->steps + commands, DEPTH_MAX);
}

void stored_play_to_depth(Run *run, int depth)
{
    play_until(run, INT32_MAX, depth);
}

void stored_close(Run *run)
{
    Error error;
    REQUIRE(run_close(run, &error), "%s", error.text);
}

void stored_in_child(void (*act)(void))
{
    stored_setup();
    pid_t child = fork();
    if (child == 0) {
        act();
        _exit(0);
    }
    int status = -1;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child, "cannot start a process");
    if (status != 0) {
        _exit(1); /* so that the child's own failure is the one reported */
    }
}

Snapshot stored_peek(const Content *content, const char *folder)
{
    char path[PATH_SIZE];
    path_join(path, folder, "save");
    Saves *saves = saves_open(path, NULL);
    Snapshot snapshot = {0};
    REQUIRE(saves_load(saves, content, &snapshot) || !*saves->fault.text, "%s", saves->fault.text);
    saves_close(saves);
    return snapshot;
}

const Buffer *stored_read(const char *path)
{
    Buffer text = {0};
    Error error;
    REQUIRE(file_read(path, 64 << 20, &text, &error) == FILE_READ, "%s", error.text);
    Buffer *copy = arena_new(&lasting, 1, sizeof *copy);
    *copy = (Buffer){.bytes = arena_text(&lasting, text.bytes, text.length), .length = text.length};
    buffer_free(&text);
    return copy;
}

void stored_write(const char *path, const void *bytes, size_t length)
{
    Error error;
    REQUIRE(file_replace(path, bytes, length, 0, &error), "%s", error.text);
}

static int match_files(const char *folder, const char *part, char last[PATH_SIZE])
{
    Listing listing;
    Error error;
    REQUIRE(folder_list(folder, &listing, &error) != FILE_FAILED, "%s", error.text);
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        if (strstr(listing.names[i], part)) {
            path_join(last, folder, listing.names[i]);
            count++;
        }
    }
    listing_free(&listing);
    return count;
}

int stored_count_files(const char *folder, const char *part)
{
    char last[PATH_SIZE];
    return match_files(folder, part, last);
}

const char *stored_find_file(const char *folder, const char *part)
{
    char last[PATH_SIZE] = "";
    REQUIRE(match_files(folder, part, last) > 0, "%s has no file named like '%s'", folder, part);
    return arena_text(&lasting, last, strlen(last));
}

uint64_t stored_folder_hash(const char *folder)
{
    Listing listing;
    Error error;
    REQUIRE(folder_list(folder, &listing, &error) == FILE_READ, "%s", error.text);
    uint64_t hash = 0;
    for (int i = 0; i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        /* Closing the lock's file would release it. */
        if (strcmp(listing.names[i], "lock") != 0) {
            const Buffer *text = stored_read(path);
            hash = hash_bytes(hash_bytes(hash, path, strlen(path)), text->bytes, text->length);
        }
    }
    listing_free(&listing);
    return hash;
}

static void count_line(void *count, const XlogLine *line)
{
    *(int *)count += line->whole;
}

int stored_score_count(const char *folder)
{
    int count = 0;
    Error error;
    char path[PATH_SIZE];
    path_join(path, folder, "xlogfile");
    REQUIRE(xlog_scan(path, count_line, &count, &error), "%s", error.text);
    return count;
}

void stored_verify(const Content *content, const char *path)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    REQUIRE(recording && verify_recording(recording, content, &error) == VERDICT_SAME, "%s",
            error.text);
    recording_close(recording);
}
