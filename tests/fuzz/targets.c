#include "fuzz/targets.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "app/server/account.h"
#include "app/server/key_code.h"
#include "app/server/visit_words.h"
#include "config/settings.h"
#include "config/settings_file.h"
#include "content/load/plan.h"
#include "os/file.h"
#include "os/lock.h"
#include "preview/previewer.h"
#include "store/profile_file.h"
#include "store/replay/frame_rows.h"
#include "store/replay/verify.h"
#include "store/save/snapshot.h"
#include "store/save/summary.h"
#include "store/scores/board.h"
#include "store/scores/live.h"
#include "store/scores/morgue.h"
#include "store/seal.h"
#include "support/glimpse.h"
#include "ui/lines/dialogue.h"
#include "world/check.h"

enum {
    COMMANDS = 16,
    DRAWN_ONE_IN = 4, /* drawing costs far more than reading */
};

static void insist(bool holds, const char *promise, const Error *error)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s: %s\n", promise, error->text);
        abort();
    }
}

static const Content *built_in(void)
{
    static Content *content;
    Error error = {""};
    content = content ? content : content_load(NULL, 0, &error);
    insist(content, "the built-in data loads", &error);
    return content;
}

static Command some_command(const View *view, Rng *rng)
{
    Command command = {.kind = COMMAND_STEP, .target = view->player.at};
    if (rng_percent(rng, 50)) {
        command.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP);
    }
    command.direction = (Direction)rng_below(rng, DIRECTION_COUNT);
    command.slot = rng_below(rng, view->hero.item_count + 1);
    command.target = hex_add(command.target, hex_scale(hex_unit(command.direction), 2));
    return command;
}

static void expect_it_saves(const Game *game)
{
    RunInfo info = {.id = "20260101-000000-0123abcd"};
    SnapshotWriter writer = {0};
    Snapshot again;
    Error error = {""};
    snapshot_write(&writer, game, &info, 1, 0);
    insist(
        snapshot_read(game->world.content, writer.text.bytes, writer.text.length, &again, &error),
        "what is saved loads", &error);
    insist(game_hash(again.game) == game_hash(game), "what is saved loads unchanged", &error);
    Score score = score_of(game, &info);
    morgue_write(&game->view, &score, &writer.text);
    game_free(again.game);
    snapshot_writer_free(&writer);
}

static void play_and_free(Game *game)
{
    Rng rng = rng_stream(game_hash(game), 0);
    Error error = {""};
    for (int i = 0; i < COMMANDS; i++) {
        game_play(game, some_command(&game->view, &rng));
        insist(world_check(&game->world, &error), "a sound world stays sound", &error);
    }
    Compass compass;
    Previewer *previewer = preview_new(game->world.content);
    preview_begin(previewer, &game->view);
    preview_compass(previewer, &compass);
    if (rng_below(&rng, DRAWN_ONE_IN) == 0) {
        glimpse(&game->view, &compass);
    }
    preview_free(previewer);
    expect_it_saves(game);
    game_free(game);
}

/* The checksum's verdict is ignored, so that what lies behind it is reached. */
static void feed_save(Source input)
{
    SaveSummary summary = {0};
    Snapshot snapshot;
    Error error;
    Buffer sealed = {0};
    buffer_add(&sealed, input.bytes, input.length);
    seal_add(&sealed, 0);
    summary_read(sealed.bytes, sealed.length, &summary);
    buffer_free(&sealed);
    if (snapshot_read(built_in(), input.bytes, input.length, &snapshot, &error)) {
        play_and_free(snapshot.game);
    }
}

/* Makes a recording of any text, with every seal put right. */
static void write_resealed(Source input, int descriptor)
{
    Buffer text = {0};
    for (size_t start = 0, length; start < input.length; start += length) {
        const char *frame = input.bytes + start;
        length = seal_end(frame, input.length - start);
        size_t kept = length > 0 ? length - strlen("seal\tcrc32=01234567\n") : input.length - start;
        length = length > 0 ? length : kept;
        buffer_add(&text, frame, kept);
        seal_add(&text, text.length - kept);
    }
    gzFile file = gzdopen(dup(descriptor), "w0");
    gzwrite(file, buffer_text(&text), (unsigned)text.length);
    gzclose(file);
    buffer_free(&text);
}

/* An input that starts as gzip does is taken as it is. */
static void feed_recording(Source input)
{
    char path[] = "/tmp/hexbarrow-fuzz-XXXXXX";
    Error error = {""};
    int descriptor = mkstemp(path);
    insist(descriptor >= 0, "there is a scratch file", &error);
    if (input.length > 0 && input.bytes[0] == (char)SEGMENT_MARK[0]) {
        file_write(descriptor, input.bytes, input.length);
    } else {
        write_resealed(input, descriptor);
    }
    close(descriptor);
    Recording *recording = recording_open(path, &error);
    unlink(path);
    if (recording) {
        Rng rng = rng_stream(hash_bytes(0, input.bytes, input.length), 0);
        int count = recording_count(recording);
        recording_frame(recording, count);
        RecordedFrame frame = recording_frame(recording, rng_below(&rng, 2 * count));
        if (rng_below(&rng, DRAWN_ONE_IN) == 0) {
            glimpse(frame.view, frame.compass);
            verify_recording(recording, built_in(), &error);
        }
        recording_close(recording);
    }
}

static void feed_level(Source input)
{
    Arena arena = {0};
    Plan plan;
    Error error;
    if (plan_read(built_in(), input, &arena, &plan, &error)) {
        play_and_free(game_practice(built_in(), 1, 0, &plan));
    }
    arena_free(&arena);
}

/* An input with no section is tried as a vault. The last kit may be one that it defines. */
static void feed_data(Source input)
{
    Error error;
    input.name = memchr(input.bytes, '[', input.length) ? "fuzz.ini" : "fuzz.level";
    Content *content = content_load(&input, 1, &error);
    if (content) {
        play_and_free(game_start(content, input.length, content->counts[DEF_KIT] - 1, PLAIN_TERMS));
        content_free(content);
    }
}

static void feed_config(Source input)
{
    Settings before = settings_default();
    Buffer complaints = {0}, rewritten = {0};
    settings_read(&before, input, &complaints);
    Settings after = before, found = settings_default();
    after.mouse = !before.mouse;
    after.view = before.view == VIEW_COMPACT ? VIEW_HONEYCOMB : VIEW_COMPACT;
    bool accepted = settings_rewrite(input, &before, &after, &rewritten);
    settings_read(&found, (Source){input.name, buffer_text(&rewritten), rewritten.length},
                  &complaints);
    bool kept = found.mouse == after.mouse && found.view == after.view;
    bool utf16 = input.length >= 2 && (unsigned char)input.bytes[0] >= 0xFE;
    insist(accepted ? kept : utf16, "a changed setting is kept, or the file is left alone",
           &(Error){""});
    buffer_free(&complaints);
    buffer_free(&rewritten);
}

static void feed_profile(Source input)
{
    Profile once = {0}, twice = {0};
    profile_read(input.bytes, input.length, &once);
    profile_read(input.bytes, input.length, &twice);
    profile_read(input.bytes, input.length, &twice);
    insist(once.count == twice.count && !once.unsaved, "reading again adds nothing", &(Error){""});
    for (int i = 0; i < once.count; i++) {
        const ProfileEntry *entry = &once.entries[i];
        insist(profile_get(&twice, entry->kind, entry->id) == entry->value, "an entry is found",
               &(Error){""});
    }
    profile_free(&once);
    profile_free(&twice);
}

static void read_every_board(const char *folder)
{
    ScoreBoard boards[BOARD_PUZZLES + 1];
    Error news;
    for (BoardKind kind = 0; kind <= BOARD_PUZZLES; kind++) {
        boards[kind] = (ScoreBoard){kind, 3, .kit = "warden"};
    }
    insist(boards_read(folder, "bot", boards, COUNT_OF(boards), &news), "boards are read", &news);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const ScoreList *list = &boards[i].list;
        insist(list->count <= list->total && list->count <= 3, "a board adds up", &news);
        for (int row = 0; row < list->count; row++) {
            insist(!strchr(list->rows[row].name, '\033'), "a name is safe to show", &news);
        }
    }
    boards_free(boards, COUNT_OF(boards));
}

static const char *const SERVER_FILES[] = {"xlogfile", "puzzles/a", "codes/a", "keys/a", "live/a"};

static void remove_server(const char *folder)
{
    for (int i = 0; i < COUNT_OF(SERVER_FILES); i++) {
        char path[PATH_SIZE], above[PATH_SIZE];
        path_join(path, folder, SERVER_FILES[i]);
        unlink(path);
        path_split(path, above);
        rmdir(above);
    }
    rmdir(folder);
}

/* The input is each of a server's files at once, and also what a visitor asks for and types. */
static void feed_server(Source input)
{
    char folder[] = "/tmp/hexbarrow-fuzz-XXXXXX", path[PATH_SIZE], name[PLAYER_NAME_SIZE];
    Error error = {""};
    Buffer text = {0};
    insist(mkdtemp(folder), "there is a scratch folder", &error);
    buffer_add(&text, input.bytes, input.length);
    for (int i = 0; i < COUNT_OF(SERVER_FILES); i++) {
        if (i == COUNT_OF(SERVER_FILES) - 1) {
            seal_add(&text, 0);
        }
        path_join(path, folder, SERVER_FILES[i]);
        insist(file_replace(path, buffer_text(&text), text.length, 0, &error), "it is written",
               &error);
    }
    int entry = file_open_to_read(path, &error);
    LiveGames live;
    lock_flag(entry);
    live_list(folder, &live, &error);
    live_list_free(&live);
    file_close(entry);
    read_every_board(folder);
    account_find(folder, "a", name, &error);

    buffer_cut(&text, strcspn(text.bytes, "\n"));
    key_code_redeem(folder, text.bytes, name);
    Options options = {0};
    insist(!visit_words_apply(&options, text.bytes, &error) || !options.operand ||
               !strchr(options.operand, '/'),
           "a visitor names no path", &error);
    buffer_free(&text);
    remove_server(folder);
}

/* Each line of the input is said to line mode, in a run that has only just begun. */
static void feed_lines(Source input)
{
    Game *game = game_start(built_in(), input.length % 4, 0, PLAIN_TERMS);
    Dialogue *dialogue = dialogue_new();
    Buffer text = {0}, answer = {0};
    int commands = 0;
    buffer_add(&text, input.bytes, input.length);
    dialogue_begin(dialogue, &game->view);
    for (char *line = strtok(text.bytes, "\n"); line && commands++ < 8 * COMMANDS;
         line = strtok(NULL, "\n")) {
        Request request = dialogue_hear(dialogue, line);
        for (; request.kind == REQUEST_PLAY; commands++) {
            request = dialogue_played(dialogue, game_play(game, request.command));
        }
        buffer_cut(&answer, 0);
        dialogue_answer(dialogue, &answer);
        insist(!strchr(buffer_text(&answer), '\033'), "no answer has an escape code", &(Error){""});
    }
    buffer_free(&text);
    buffer_free(&answer);
    dialogue_free(dialogue);
    game_free(game);
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"save", feed_save},     {"recording", feed_recording}, {"level", feed_level},
    {"data", feed_data},     {"config", feed_config},       {"profile", feed_profile},
    {"server", feed_server}, {"lines", feed_lines},
};
