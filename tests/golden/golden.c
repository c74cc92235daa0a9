#include "golden/golden.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "pilot/bot.h"

enum {
    COMMANDS_PER_LINE = 14,
    FACTS_SIZE = 128,
    DIGEST_RANGE = 256,
};

typedef enum {
    GIVES_NOTHING,
    GIVES_DIRECTION,
    GIVES_SLOT,
    GIVES_AIM,
} Gives;

static const struct {
    char letter;
    Gives gives;
} SPELLINGS[COMMAND_KIND_COUNT] = {
    [COMMAND_STEP] = {'s', GIVES_DIRECTION}, [COMMAND_WAIT] = {'w', GIVES_NOTHING},
    [COMMAND_PUSH] = {'p', GIVES_DIRECTION}, [COMMAND_TAKE] = {'g', GIVES_NOTHING},
    [COMMAND_USE] = {'u', GIVES_SLOT},       [COMMAND_EQUIP] = {'e', GIVES_SLOT},
    [COMMAND_DROP] = {'d', GIVES_SLOT},      [COMMAND_THROW] = {'t', GIVES_AIM},
    [COMMAND_FIRE] = {'f', GIVES_AIM},       [COMMAND_DESCEND] = {'>', GIVES_NOTHING},
    [COMMAND_CHOOSE] = {'c', GIVES_SLOT},    [COMMAND_TRADE] = {'$', GIVES_SLOT},
};

void golden_path(const Content *content, DefId kit, char *out, size_t size)
{
    text_format(out, size, "tests/golden/%s.run", content->kits[kit].def.id);
}

/* Only what a player could put into words, so that rearranging the structs changes nothing. */
static void word_facts(const Game *game, char facts[FACTS_SIZE])
{
    const World *world = &game->world;
    const Actor *player = &game->view.player;
    int kills = 0;
    for (int def = 0; def < world->content->counts[DEF_MONSTER]; def++) {
        kills += game->view.journal.kills[def];
    }
    uint64_t creatures = 0;
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const int numbers[] = {actor->id, actor->at.x, actor->at.y, actor->life};
        for (int j = 0; j < COUNT_OF(numbers); j++) {
            creatures = hash_number(creatures, (uint64_t)numbers[j]);
        }
    }
    text_format(facts, FACTS_SIZE,
                "turn=%d depth=%d at=%d,%d life=%d breath=%d kills=%d creatures=%08" PRIx32,
                game->view.turn, game->view.place.depth, player->at.x, player->at.y, player->life,
                player->breath, kills, (uint32_t)creatures);
}

static unsigned digest(const char *facts)
{
    return (unsigned)(hash_bytes(0, facts, strlen(facts)) % DIGEST_RANGE);
}

static void write_command(Buffer *text, Command command)
{
    buffer_add_char(text, SPELLINGS[command.kind].letter);
    Gives gives = SPELLINGS[command.kind].gives;
    if (gives != GIVES_NOTHING) {
        buffer_printf(text, "%d", gives == GIVES_DIRECTION ? (int)command.direction : command.slot);
    }
    if (gives == GIVES_AIM) {
        buffer_printf(text, ",%d,%d", command.target.x, command.target.y);
    }
}

bool golden_record(const Content *content, DefId kit, uint64_t seed, Buffer *text)
{
    Game *game = game_start(content, seed, kit, PLAIN_TERMS);
    const Ending *ending = &game->view.ending;
    Bot *bot = bot_new(content, bot_setup(BOT_CAREFUL));
    buffer_cut(text, 0);
    buffer_printf(text, "seed %" PRIu64 "\n", seed);
    Command command;
    for (int count = 1;
         ending->outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command) &&
         game_play(game, command) == REFUSAL_NONE;
         count++) {
        char facts[FACTS_SIZE];
        word_facts(game, facts);
        write_command(text, command);
        buffer_printf(text, "/%02x", digest(facts));
        if (count % COMMANDS_PER_LINE == 0 || ending->outcome != OUTCOME_PLAYING) {
            buffer_printf(text, "\n= %s\n", facts);
        } else {
            buffer_add_char(text, ' ');
        }
    }
    bool won = ending->outcome == OUTCOME_WON;
    bot_free(bot);
    game_free(game);
    return won;
}

/* Passes over one character, a letter or a separator, and reads the number after it. */
static int read_number(const char **at, int base)
{
    *at += **at != '\0';
    long number = strtol(*at, NULL, base);
    *at += strspn(*at, base == 16 ? "0123456789abcdef" : "-0123456789");
    return (int)number;
}

/* An unknown letter gives a command that is refused. */
static Command read_command(const char **at)
{
    Command command = {0};
    while (command.kind < COMMAND_KIND_COUNT && SPELLINGS[command.kind].letter != **at) {
        command.kind++;
    }
    Gives gives = command.kind < COMMAND_KIND_COUNT ? SPELLINGS[command.kind].gives : GIVES_NOTHING;
    if (gives == GIVES_NOTHING) {
        ++*at;
    } else if (gives == GIVES_DIRECTION) {
        command.direction = (Direction)read_number(at, 10);
    } else {
        command.slot = read_number(at, 10);
    }
    if (gives == GIVES_AIM) {
        command.target.x = read_number(at, 10);
        command.target.y = read_number(at, 10);
    }
    return command;
}

/* `rest` is the file from the command that went astray. */
static bool depart(const char *rest, const char *facts, Error *error)
{
    const char *next = strstr(rest, "= ");
    next = next ? next + 2 : "";
    return error_set(error, "first differs at %s; the file's next facts are %.*s", facts,
                     (int)strcspn(next, "\n"), next);
}

static bool replay_commands(Game *game, const char *at, Error *error)
{
    char facts[FACTS_SIZE] = "";
    for (at += strspn(at, " \n"); *at; at += strspn(at, " \n")) {
        if (strncmp(at, "= ", 2) == 0) {
            size_t length = strcspn(at + 2, "\n");
            if (length != strlen(facts) || strncmp(at + 2, facts, length) != 0) {
                return depart(at, facts, error);
            }
            at += 2 + length;
            continue;
        }
        Refusal refusal = game_play(game, read_command(&at));
        if (refusal != REFUSAL_NONE) {
            return error_set(error, "first differs at turn=%d, where the command is refused: %s",
                             game->view.turn, refusal_words(refusal));
        }
        word_facts(game, facts);
        if ((unsigned)read_number(&at, 16) != digest(facts)) {
            return depart(at, facts, error);
        }
    }
    return game->view.ending.outcome == OUTCOME_WON ||
           error_set(error, "the run is not won by %s", facts);
}

bool golden_replay(const Content *content, DefId kit, const char *text, Error *error)
{
    if (strncmp(text, "seed ", strlen("seed ")) != 0) {
        return error_set(error, "the first line is not a seed");
    }
    char *commands;
    Game *game =
        game_start(content, strtoull(text + strlen("seed "), &commands, 10), kit, PLAIN_TERMS);
    bool same = replay_commands(game, commands, error);
    game_free(game);
    return same;
}
