/* load GAME FOLDER PLAYERS SPECTATORS SECONDS: a crowded server, without its sshd.
 *
 * Each player is the real game on a pseudo-terminal of 80 by 24 in 256 colours, in the default
 * view. They press two keys a second, spread evenly, which are a bot's steps and so go looking for
 * fights. A key's time is from its write to the first byte of the answer. At the end all are hung
 * up on, and each save must hold every key. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "os/file.h"
#include "pilot/bot.h"
#include "rules/game.h"
#include "store/save/saved_runs.h"

enum {
    SCRIPTS = 10,
    KEYS_MAX = 120,
    KEY_MICROSECONDS = 500000,
    TARGET_MICROSECONDS = 20000,
    PATIENCE_MICROSECONDS = 10000000,
    SEEDS_TRIED = 2000,
};

typedef struct {
    int seed;
    char keys[KEYS_MAX];
} Script;

typedef struct {
    pid_t pid;
    int terminal;
    int64_t asked; /* when the key that is not yet answered was sent; or 0 */
    long bytes;
} Guest;

static struct {
    const char *game, *folder;
    int players, spectators, keys;
    int poller;
    Guest *guests;
    int answered;
    int64_t *times;
} crowd;

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000L + time.tv_nsec / 1000;
}

/* Every key is a turn that opens no question. No key comes twice in a row, as that may be taken for
 * one that is held. */
static bool write_script(const Content *content, Script *script)
{
    static const char *const KEYS[] = {"lnbhyu.", "631479s"};
    Game *game = game_start(content, (uint64_t)script->seed, 0, PLAIN_TERMS);
    Bot *bot = bot_new(content, bot_setup(BOT_CAREFUL));
    const View *view = &game->view;
    int count = 0;
    for (Command command; count < crowd.keys && bot_choose(bot, view, &command); count++) {
        bool steps = command.kind == COMMAND_STEP;
        command = steps ? command : (Command){.kind = COMMAND_WAIT};
        script->keys[count] = KEYS[count % 2][steps ? command.direction : DIRECTION_COUNT];
        if (game_play(game, command) != REFUSAL_NONE || view->offer_count > 0 ||
            2 * view->player.life < actor_stat(&view->player, STAT_LIFE)) {
            break;
        }
    }
    bot_free(bot);
    game_free(game);
    return count == crowd.keys;
}

static bool write_scripts(Script scripts[SCRIPTS])
{
    Error error;
    Content *content = content_load(NULL, 0, &error);
    int count = 0;
    for (int seed = 1; content && count < SCRIPTS && seed < SEEDS_TRIED; seed++) {
        scripts[count].seed = seed;
        count += write_script(content, &scripts[count]);
    }
    content_free(content);
    return count == SCRIPTS;
}

static void become_game(const char *terminal, const char *name, const char *what, const char *which)
{
    setsid();
    int side = open(terminal, O_RDWR);
    ioctl(side, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(side, descriptor);
    }
    execle(crowd.game, "hexbarrow", "--server", "--shared", crowd.folder, "--name", name, what,
           which, (char *)NULL, (const char *const[]){"TERM=xterm-256color", "LANG=C.UTF-8", NULL});
    _exit(1);
}

static void listen_until(int64_t deadline)
{
    struct epoll_event events[64];
    do {
        int left = (int)((deadline - now()) / 1000);
        int count = epoll_wait(crowd.poller, events, COUNT_OF(events), int_max(left, 1));
        for (int i = 0; i < count; i++) {
            Guest *guest = events[i].data.ptr;
            char bytes[8192];
            ssize_t length = read(guest->terminal, bytes, sizeof bytes);
            if (length <= 0) {
                epoll_ctl(crowd.poller, EPOLL_CTL_DEL, guest->terminal, NULL);
                continue;
            }
            guest->bytes += length;
            if (guest->asked) {
                crowd.times[crowd.answered++] = now() - guest->asked;
                guest->asked = 0;
            }
        }
    } while (now() < deadline);
}

/* Returns once it has drawn a screen's worth. */
static bool arrive(Guest *guest, const char *name, const char *what, const char *which)
{
    guest->terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (guest->terminal < 0 || grantpt(guest->terminal) != 0 || unlockpt(guest->terminal) != 0) {
        return false;
    }
    guest->pid = fork();
    if (guest->pid == 0) {
        become_game(ptsname(guest->terminal), name, what, which);
    }
    epoll_ctl(crowd.poller, EPOLL_CTL_ADD, guest->terminal,
              &(struct epoll_event){EPOLLIN, .data.ptr = guest});
    for (int64_t deadline = now() + PATIENCE_MICROSECONDS;
         guest->bytes < 500 && now() < deadline;) {
        listen_until(0);
    }
    return guest->bytes >= 500;
}

static bool gather(const Script scripts[SCRIPTS])
{
    char name[32], which[32];
    bool good = true;
    for (int i = 0; good && i < crowd.players; i++) {
        text_format(name, sizeof name, "player%d", i);
        text_format(which, sizeof which, "%d", scripts[i % SCRIPTS].seed);
        good = arrive(&crowd.guests[i], name, "--seed", which);
    }
    listen_until(now() + 2L * KEY_MICROSECONDS);
    for (int i = 0; good && i < crowd.spectators; i++) {
        text_format(which, sizeof which, "player%d", i * crowd.players / crowd.spectators);
        good = arrive(&crowd.guests[crowd.players + i], "spectator", "watch", which);
    }
    listen_until(now() + KEY_MICROSECONDS);
    return good;
}

static void play(const Script scripts[SCRIPTS])
{
    for (int i = 0; i < crowd.players + crowd.spectators; i++) {
        crowd.guests[i].bytes = 0;
    }
    int64_t start = now();
    for (int nth = 0; nth < crowd.keys * crowd.players; nth++) {
        int64_t due = start + (int64_t)nth * KEY_MICROSECONDS / crowd.players;
        if (now() < due) {
            listen_until(due);
        }
        Guest *guest = &crowd.guests[nth % crowd.players];
        guest->asked = now();
        file_write(guest->terminal,
                   &scripts[nth % crowd.players % SCRIPTS].keys[nth / crowd.players], 1);
    }
    listen_until(now() + 2L * KEY_MICROSECONDS);
}

static void hang_up(void)
{
    for (int i = 0; i < crowd.players + crowd.spectators && crowd.guests[i].pid > 0; i++) {
        close(crowd.guests[i].terminal);
    }
    while (wait(NULL) > 0) {
    }
}

static int count_lost_turns(void)
{
    int lost = 0;
    for (int i = 0; i < crowd.players; i++) {
        char folder[PATH_SIZE];
        text_format(folder, sizeof folder, "%s/players/player%d", crowd.folder, i);
        SavedRuns saved = saved_runs_list(folder);
        lost += abs(crowd.keys - (saved.count == 1 ? saved.runs[0].info.steps : 0));
        free(saved.runs);
    }
    return lost;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static bool report(void)
{
    int keys = crowd.keys * crowd.players, quick = 0, following = 0, lost = count_lost_turns();
    qsort(crowd.times, (size_t)crowd.answered, sizeof *crowd.times, compare_times);
    while (quick < crowd.answered && crowd.times[quick] <= TARGET_MICROSECONDS) {
        quick++;
    }
    for (int i = 0; i < crowd.spectators; i++) {
        following += crowd.guests[crowd.players + i].bytes > 10L * crowd.keys;
    }
    int64_t median = crowd.times[crowd.answered / 2], slow = crowd.times[crowd.answered * 99 / 100];
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%d players, %d keys: %.2f%% answered within 20 ms; median %.1f ms, 99th percentile "
           "%.1f ms; %d turns lost; %d of %d spectators followed; %ld ms of processor time\n",
           crowd.players, keys, 100.0 * quick / keys, (double)median / 1000, (double)slow / 1000,
           lost, following, crowd.spectators,
           (long)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
               (long)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000);
    return lost == 0 && following == crowd.spectators && quick * 100L >= keys * 99L;
}

int main(int argc, char **argv)
{
    static Script scripts[SCRIPTS];
    int seconds = 0;
    if (argc != 6 || !text_to_int(argv[3], 1, 700, &crowd.players) ||
        !text_to_int(argv[4], 0, 300, &crowd.spectators) ||
        !text_to_int(argv[5], 1, KEYS_MAX / 2, &seconds)) {
        fputs("usage: load GAME FOLDER PLAYERS SPECTATORS SECONDS\n", stderr);
        return 2;
    }
    alarm(120); /* whatever happens, this ends, and the games with their terminals */
    crowd.game = argv[1];
    crowd.folder = argv[2];
    crowd.keys = 2 * seconds;
    crowd.poller = epoll_create1(EPOLL_CLOEXEC);
    crowd.guests = memory_new((size_t)crowd.players + (size_t)crowd.spectators, sizeof(Guest));
    crowd.times = memory_new((size_t)crowd.keys * (size_t)crowd.players, sizeof *crowd.times);
    bool gathered = write_scripts(scripts) && gather(scripts);
    if (gathered) {
        play(scripts);
    } else {
        fputs("load: the games did not all start\n", stderr);
    }
    hang_up();
    return !(gathered && report());
}
