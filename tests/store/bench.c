/* bench FOLDER: what storage adds to a key, and how large its files are, over the games of a bot.
 */
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

#include "os/file.h"
#include "pilot/bot.h"
#include "preview/previewer.h"
#include "store/run.h"

enum {
    GAMES = 5,
    KEYS_MAX = 100000,
    HOUR_OF_KEYS = 6000,
};

typedef struct {
    int keys;
    long play[KEYS_MAX], checkpoint[KEYS_MAX]; /* nanoseconds */
    long recorded_bytes, largest_save;
} Figures;

static long now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000L + time.tv_nsec;
}

static long size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

static void play(Run *run, const Content *content, const char *slot, int seed, Figures *figures)
{
    run_start(run, &(RunStart){.seed = (uint64_t)seed}, &(Error){""});
    const View *view = &run_game(run)->view;
    Bot *bot = bot_new(content, bot_setup(BOT_CAREFUL));
    Previewer *previewer = preview_new(content);
    Command command;
    while (figures->keys < KEYS_MAX && view->ending.outcome == OUTCOME_PLAYING &&
           bot_choose(bot, view, &command)) {
        int key = figures->keys++;
        Compass compass;
        Error error;
        long start = now();
        run_play(run, command);
        figures->play[key] = now() - start;
        preview_begin(previewer, view);
        preview_compass(previewer, &compass);
        start = now();
        run_checkpoint(run, &compass, &error);
        figures->checkpoint[key] = now() - start;
        long size = size_of(slot);
        figures->largest_save = size > figures->largest_save ? size : figures->largest_save;
    }
    figures->recorded_bytes += size_of(run_recording_path(run));
    preview_free(previewer);
    bot_free(bot);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const long *)a > *(const long *)b) - (*(const long *)a < *(const long *)b);
}

static void report(const char *what, long times[], int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    printf("%-34s median %4ld us, 90th percentile %4ld us\n", what, times[count / 2] / 1000,
           times[count * 9 / 10] / 1000);
}

int main(int argc, char **argv)
{
    static Figures figures;
    Error error = {"usage: bench FOLDER"};
    Content *content = argc == 2 ? content_load(NULL, 0, &error) : NULL;
    RunSetup setup = {.content = content, .folder = argv[argc - 1], .name = "bot"};
    Run *run = content ? run_open(&setup, &error) : NULL;
    if (!run) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    char slot[PATH_SIZE];
    path_join(slot, setup.folder, "save/slot-a.sav");
    for (int seed = 1; seed <= GAMES; seed++) {
        play(run, content, slot, seed, &figures);
    }
    report("playing and saving, before drawing", figures.play, figures.keys);
    report("recording, after it", figures.checkpoint, figures.keys);
    printf("%d keys; largest save %ld bytes; recording %ld bytes for each %d keys\n", figures.keys,
           figures.largest_save, figures.recorded_bytes * HOUR_OF_KEYS / int_max(figures.keys, 1),
           HOUR_OF_KEYS);
    bool closed = run_close(run, &error);
    content_free(content);
    return closed ? 0 : 1;
}
