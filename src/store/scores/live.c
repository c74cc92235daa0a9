#include "store/scores/live.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/lock.h"
#include "store/columns.h"
#include "store/seal.h"

enum {
    ENTRY_MAX_BYTES = 8 * PATH_SIZE,
    READ_ATTEMPTS = 3,
};

static Migration *const MIGRATIONS[] = {NULL};
static const Format LIVE_FORMAT = {"hexbarrow-live", MIGRATIONS};

static const Table LIVE_TABLE = TABLE_OF({
    {FIELD("name", LiveGame, name), AS_TEXT},
    {FIELD("recording", LiveGame, recording), AS_ANY_STRING, OPTIONAL},
    {FIELD("depth", LiveGame, depth), AS_COUNT},
    {FIELD("turn", LiveGame, turn), AS_COUNT},
    {FIELD("mode", LiveGame, mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("started", LiveGame, started), AS_U64},
});

static bool parse_entry(const Buffer *text, Arena *arena, LiveGame *game)
{
    size_t length = seal_end(buffer_text(text), text->length);
    RowReader reader = {.format = &LIVE_FORMAT};
    Row row;
    rows_open(&reader, buffer_text(text), length);
    bool good = seal_holds(buffer_text(text), length) && rows_next(&reader, &row) &&
                reader.version > 0 &&
                table_read(&LIVE_TABLE, &row, game, &(Lexicon){.arena = arena}) && game->recording;
    rows_close(&reader);
    return good;
}

/* An entry is rewritten in place, so a read may catch it half done. */
static bool read_settled(int descriptor, Arena *arena, LiveGame *game)
{
    Buffer text = {0};
    bool good = false;
    for (int attempt = 0; !good && attempt < READ_ATTEMPTS; attempt++) {
        buffer_cut(&text, 0);
        good = lseek(descriptor, 0, SEEK_SET) == 0 &&
               file_read_rest(descriptor, ENTRY_MAX_BYTES, &text) &&
               parse_entry(&text, arena, game);
    }
    buffer_free(&text);
    return good;
}

bool live_read(const char *path, Arena *arena, LiveGame *game)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    struct stat status;
    bool live = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                lock_is_flagged(descriptor) && read_settled(descriptor, arena, game);
    close(descriptor);
    if (live) {
        int64_t idle = (int64_t)clock_now() - status.st_mtime;
        game->idle = idle > 0 && idle < INT32_MAX ? (int)idle : 0;
        game->entry = arena_copy(arena, path);
    }
    return live;
}

static int compare_games(const void *first, const void *second)
{
    const LiveGame *a = first, *b = second;
    return strcasecmp(a->name, b->name);
}

bool live_list(const char *shared, LiveGames *list, Error *error)
{
    char folder[PATH_SIZE];
    path_join(folder, shared, "live");
    Listing listing;
    FileResult result = folder_list(folder, &listing, error);
    *list = (LiveGames){0};
    list->games = arena_new(&list->arena, (size_t)listing.count, sizeof *list->games);
    for (int i = 0; i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        list->count += live_read(path, &list->arena, &list->games[list->count]);
    }
    qsort(list->games, (size_t)list->count, sizeof *list->games, compare_games);
    listing_free(&listing);
    return result != FILE_FAILED;
}

void live_list_free(LiveGames *list)
{
    arena_free(&list->arena);
    *list = (LiveGames){0};
}

/* A player's entry always has the same name, so one that a kill left is replaced. */
static void join(Presence *presence, const char *shared, const char *player)
{
    char folder[PATH_SIZE], name[32], path[PATH_SIZE];
    Error ignored;
    folder_share(shared, "live", folder, &ignored);
    text_format(name, sizeof name, "%016" PRIx64, hash_bytes(0, player, strlen(player)));
    path_join(path, folder, name);
    unlink(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && lock_flag(descriptor)) {
        file_share(descriptor, path);
        buffer_add_text(&presence->path, path);
        presence->descriptor = descriptor;
    } else {
        file_close(descriptor);
    }
}

void live_announce(Presence *presence, const char *shared, const char *player, const LiveGame *game)
{
    if (!presence->path.bytes) {
        join(presence, shared, player);
    }
    if (presence->path.bytes && lseek(presence->descriptor, 0, SEEK_SET) == 0) {
        Buffer text = {0};
        format_begin(&LIVE_FORMAT, &text);
        table_write(&LIVE_TABLE, game, NO_LEXICON, &text);
        row_end(&text);
        seal_add(&text, 0);
        file_write(presence->descriptor, text.bytes, text.length);
        buffer_free(&text);
    }
}

void live_withdraw(Presence *presence)
{
    if (presence->path.bytes) {
        unlink(presence->path.bytes);
        close(presence->descriptor);
        buffer_free(&presence->path);
    }
}
