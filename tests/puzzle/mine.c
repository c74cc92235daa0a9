/* Usage: mine GAMES FOLDER
 * Looks for puzzles in the fights of bot games, and writes the best of them as level files. */
#include <pthread.h>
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
    BUDGET = 1500, /* positions in a proof, so that all are proved again within seconds */
    DEEP_BUDGET = 12000,
    DEEP_EVERY = 12,
    WORKERS = 2,
    TRIES_FOR_EACH_FOE = 4,
    MOST_LIFE = 13,    /* of the foes together; more seldom falls in six acts */
    MOST_WOUNDED = 8,  /* the life that a wounded one has left */
    TURNS_APART = 3,   /* between two finds, which would else be one fight */
    CROWDING_COST = 2, /* in delight, for each chosen puzzle of the same land, kit or motif */
};

typedef struct {
    Position position;
    Appraisal appraisal;
    bool is_chosen;
} Find;

typedef struct {
    const Content *content;
    int first_seed, last_seed;
    int count, tried;
    Find list[FINDS_MAX];
} Finds;

static bool appraise_position(const Position *position, int acts, int budget, Appraisal *appraisal)
{
    Game *game = position_start(position);
    bool is_puzzle = game && appraise(game, acts, budget, appraisal);
    game_free(game);
    return is_puzzle;
}

/* Returns the life that the foes have left. */
static int wound(Position *position, Rng *rng)
{
    int life = 0;
    for (PositionFoe *foe = position->foes; foe < position->foes + position->foe_count; foe++) {
        foe->life = rng ? rng_between(rng, 1, int_min(foe->life, MOST_WOUNDED)) : foe->life;
        life += foe->life;
    }
    position->spent += rng ? rng_below(rng, 3) : 0;
    return life;
}

/* A puzzle is to be read at a glance, so half have one boon and the rest none. */
static void keep_one_boon(Position *position, Rng *rng)
{
    if (position->boon_count > 0) {
        position->boons[0] = position->boons[rng_below(rng, position->boon_count)];
        position->boon_count = rng_below(rng, 2);
    }
}

/* Few fights can be ended in six acts as they stand, so each is also tried as it might be a little
 * later, with the foes wounded and less breath. Long searches are dear, and only some are made. */
static bool consider(Finds *finds, const Game *game)
{
    Find *find = &finds->list[finds->count];
    Position whole;
    if (finds->count == FINDS_MAX || !position_cut(game, &whole)) {
        return false;
    }
    Rng rng = rng_stream(game->world.seed, (uint64_t)game->world.turn);
    for (int nth = 0; nth < TRIES_FOR_EACH_FOE * (whole.foe_count - 1); nth++) {
        find->position = whole;
        keep_one_boon(&find->position, &rng);
        if (wound(&find->position, nth > 0 ? &rng : NULL) > MOST_LIFE) {
            continue;
        }
        int budget = finds->tried++ % DEEP_EVERY == 0 ? DEEP_BUDGET : BUDGET;
        if (appraise_position(&find->position, PUZZLE_MAX_ACTS, budget, &find->appraisal)) {
            finds->count++;
            return true;
        }
    }
    return false;
}

/* Each game is of one land, so that all are mined alike. */
static void mine_game(const Content *content, int seed, Finds *finds)
{
    Terms terms = PLAIN_TERMS;
    terms.land = seed % content->counts[DEF_STRATUM];
    Game *game = game_start(content, (uint64_t)seed, seed % content->counts[DEF_KIT], terms);
    Bot *bot = bot_new(content, bot_setup(BOT_CAREFUL));
    Command command;
    for (int next = 0; game->view.ending.outcome == OUTCOME_PLAYING &&
                       game->view.place.stratum == terms.land &&
                       bot_choose(bot, &game->view, &command);) {
        game_play(game, command);
        if (game->view.turn >= next && game->view.ending.outcome == OUTCOME_PLAYING) {
            next = game->view.turn + (consider(finds, game) ? TURNS_APART : 1);
        }
    }
    bot_free(bot);
    game_free(game);
}

static void *mine_share(void *share)
{
    Finds *finds = share;
    for (int seed = finds->first_seed; seed <= finds->last_seed; seed++) {
        mine_game(finds->content, seed, finds);
    }
    return NULL;
}

/* The caller frees them. */
static Finds *mine_games(const Content *content, int games)
{
    Finds *shares = memory_new(WORKERS, sizeof *shares);
    pthread_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        shares[i].content = content;
        shares[i].first_seed = 1 + games * i / WORKERS;
        shares[i].last_seed = games * (i + 1) / WORKERS;
        pthread_create(&workers[i], NULL, mine_share, &shares[i]);
    }
    for (int i = 0; i < WORKERS; i++) {
        pthread_join(workers[i], NULL);
        for (int j = 0; i > 0 && j < shares[i].count && shares->count < FINDS_MAX; j++) {
            shares->list[shares->count++] = shares[i].list[j];
        }
        shares->tried += i > 0 ? shares[i].tried : 0;
    }
    return shares;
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
        if (appraise_position(&trimmed, find->appraisal.line.count, DEEP_BUDGET, &appraisal) &&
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
    int merit = 4 * find->appraisal.delight + 10 * find->appraisal.line.count;
    for (int i = 0; i < count; i++) {
        const Find *other = chosen[i];
        if (other->appraisal.likeness == find->appraisal.likeness) {
            return INT32_MIN;
        }
        merit -=
            CROWDING_COST * (4 * (other->position.place.stratum == find->position.place.stratum) +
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
    Finds *finds = mine_games(content, games);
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
