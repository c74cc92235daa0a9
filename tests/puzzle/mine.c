/* Usage: mine GAMES FOLDER
 * Looks for puzzles in the fights of bot games, and writes the best of them as level files. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "os/file.h"
#include "pilot/bot.h"
#include "puzzle/appraisal.h"
#include "puzzle/position.h"

enum {
    PER_GRADE = 25,
    WANTED = PER_GRADE * PUZZLE_GRADES,
    FINDS_MAX = 4000,
    BUDGET = 20000,    /* positions in a proof, so that all are proved again within seconds */
    MOST_LIFE = 20,    /* of the foes together; more seldom falls in six acts */
    TURNS_APART = 6,   /* between two finds, which would else be one fight */
    CROWDING_COST = 2, /* in delight, for each chosen puzzle of the same land, kit or motif */
};

typedef struct {
    Position position;
    Appraisal appraisal;
    bool is_chosen;
} Find;

typedef struct {
    int count, tried;
    Find list[FINDS_MAX];
} Finds;

static bool appraise_position(const Position *position, int acts, Appraisal *appraisal)
{
    Game *game = position_start(position);
    bool is_puzzle = game && appraise(game, acts, BUDGET, appraisal);
    game_free(game);
    return is_puzzle;
}

static bool consider(Finds *finds, const Game *game)
{
    Find *find = &finds->list[finds->count];
    if (finds->count == FINDS_MAX || !position_cut(game, &find->position)) {
        return false;
    }
    int life = 0;
    for (int i = 0; i < find->position.foe_count; i++) {
        life += find->position.foes[i].life;
    }
    finds->tried += life <= MOST_LIFE;
    if (life > MOST_LIFE ||
        !appraise_position(&find->position, PUZZLE_MAX_ACTS, &find->appraisal)) {
        return false;
    }
    finds->count++;
    return true;
}

static void mine_game(const Content *content, int seed, Finds *finds)
{
    Game *game = game_new(content, (uint64_t)seed, seed % content->counts[DEF_KIT]);
    Bot *bot = bot_new(content, BOT_CAREFUL);
    Command command;
    for (int next = 0;
         game->view.ending.outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command);) {
        game_play(game, command);
        if (game->view.turn >= next && game->view.ending.outcome == OUTCOME_PLAYING) {
            next = game->view.turn + (consider(finds, game) ? TURNS_APART : 1);
        }
    }
    bot_free(bot);
    game_free(game);
}

static bool same_line(const Solution *a, const Solution *b)
{
    for (int i = 0; i < a->count; i++) {
        if (a->acts[i].kind != b->acts[i].kind || a->acts[i].direction != b->acts[i].direction) {
            return false;
        }
    }
    return a->count == b->count;
}

/* Takes out whatever leaves the same line the only one, and no less pretty. */
static void strip(Find *find)
{
    Position trimmed = find->position;
    for (int nth = 0; position_trim(&trimmed, nth); trimmed = find->position) {
        Appraisal appraisal;
        if (appraise_position(&trimmed, find->appraisal.line.count, &appraisal) &&
            same_line(&appraisal.line, &find->appraisal.line) &&
            appraisal.delight >= find->appraisal.delight) {
            *find = (Find){trimmed, appraisal, find->is_chosen};
            nth += nth == 0;
        } else {
            nth++;
        }
    }
}

/* Its delight, less for each chosen puzzle that it resembles; INT32_MIN for a near copy. */
static int merit_of(const Find *find, Find *const chosen[], int count)
{
    int merit = 4 * find->appraisal.delight;
    for (int i = 0; i < count; i++) {
        const Find *other = chosen[i];
        if (other->appraisal.likeness == find->appraisal.likeness) {
            return INT32_MIN;
        }
        merit -= CROWDING_COST * ((other->position.place.stratum == find->position.place.stratum) +
                                  (other->position.kit == find->position.kit) +
                                  (other->appraisal.line.count == find->appraisal.line.count) +
                                  4 * (other->appraisal.star == find->appraisal.star)) +
                 (other->appraisal.motif == find->appraisal.motif);
    }
    return merit;
}

static int choose(Finds *finds, Find *chosen[WANTED])
{
    int count = 0;
    while (count < WANTED) {
        Find *best = NULL;
        int most = INT32_MIN;
        for (Find *find = finds->list; find < finds->list + finds->count; find++) {
            int merit = find->is_chosen ? INT32_MIN : merit_of(find, chosen, count);
            best = merit > most ? find : best;
            most = int_max(most, merit);
        }
        if (!best) {
            break;
        }
        best->is_chosen = true;
        strip(best);
        if (merit_of(best, chosen, count) > INT32_MIN) {
            chosen[count++] = best;
        }
    }
    return count;
}

static int by_difficulty(const void *left, const void *right)
{
    const Find *a = *(Find *const *)left, *b = *(Find *const *)right;
    int order = a->appraisal.difficulty - b->appraisal.difficulty;
    return order != 0 ? order : (a > b) - (a < b);
}

/* The id comes from the position, so progress in one puzzle is never credited to another. */
static bool write_puzzle(const Find *find, int grade, const char *folder, Error *error)
{
    const Position *position = &find->position;
    Buffer level = {0}, text = {0};
    position_write(position, &level);
    buffer_printf(&text, "name = %s: %s\ngrade = %d\nacts = %d\n%s", find->appraisal.motif,
                  find->appraisal.star, grade, find->appraisal.line.count, level.bytes);
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s_%05x.level", folder,
                position->content->strata[position->place.stratum].def.id,
                (unsigned)(hash_bytes(0, level.bytes, level.length) & 0xFFFFF));
    FILE *file = fopen(path, "w");
    bool is_written = file && fputs(text.bytes, file) >= 0;
    is_written &= file && fclose(file) == 0;
    buffer_free(&level);
    buffer_free(&text);
    return is_written || error_set(error, "cannot write %s", path);
}

static bool mine(const Content *content, int games, const char *folder, Error *error)
{
    Finds *finds = memory_new(1, sizeof *finds);
    for (int seed = 1; seed <= games; seed++) {
        mine_game(content, seed, finds);
    }
    Find *chosen[WANTED];
    int count = choose(finds, chosen);
    printf("%d positions, %d puzzles, %d chosen\n", finds->tried, finds->count, count);
    qsort(chosen, (size_t)count, sizeof(Find *), by_difficulty);
    bool good = true;
    for (int i = 0; i < count && good; i++) {
        good = write_puzzle(chosen[i], 1 + i * PUZZLE_GRADES / count, folder, error);
    }
    free(finds);
    return good && (count == WANTED || error_set(error, "too few puzzles: mine more games"));
}

int main(int argc, char **argv)
{
    int games = 0;
    if (argc != 3 || !text_to_int(argv[1], 1, 100000, &games)) {
        fputs("usage: mine GAMES FOLDER\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    bool good = content && mine(content, games, argv[2], &error);
    if (!good) {
        fprintf(stderr, "mine: %s\n", error.text);
    }
    content_free(content);
    return !good;
}
