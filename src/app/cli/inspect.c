/* The subcommands for those who make levels and data: map, sight and check. */
#include <stdio.h>
#include <stdlib.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "content/load/embedded.h"
#include "content/load/plan.h"
#include "hex/sight.h"
#include "rules/game.h"

enum {
    NO_RADIUS = -1
};

/* Terrain that level files have no character for is given a free letter, and a legend for it. */
static char character_for(const Content *content, DefId id, char given[TERRAIN_MAX], Buffer *text)
{
    const TerrainDef *terrain = &content->terrain[id];
    for (char letter = 'a'; terrain->unlisted && !given[id] && letter <= 'z'; letter++) {
        bool taken = false;
        for (DefId other = 0; other < content->counts[DEF_TERRAIN]; other++) {
            taken |= given[other] == letter || content->terrain[other].def.look.glyph == letter;
        }
        if (!taken) {
            given[id] = letter;
            buffer_printf(text, "%c = terrain %s\n", letter, terrain->def.id);
        }
    }
    return (char)(given[id] ? given[id] : terrain->def.look.glyph);
}

/* Prints terrain as a level file, with '?' for each hex that is not shown within `radius` of the
 * start, unless that is NO_RADIUS. Frees the game. */
static Result print_level(Game *game, int radius, Error *error)
{
    const World *world = &game->world;
    const Level *level = &world->level;
    const Grid *grid = &level->grid;
    Buffer text = {0}, legends = {0};
    char given[TERRAIN_MAX] = {0};
    char *glyphs = memory_new((size_t)grid_size(grid), 1);
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        bool shown = radius == NO_RADIUS || sight_shows(&level->clear, world->arrival, hex, radius);
        char glyph = character_for(world->content, level_tile(level, hex).terrain, given, &legends);
        glyphs[i] = (char)(shown ? glyph : '?');
    }
    glyphs[grid_index(grid, world->arrival)] = '@';

    plan_write(grid, glyphs, &text);
    printf("%s%s", buffer_text(&text), buffer_text(&legends));
    buffer_free(&text);
    buffer_free(&legends);
    free(glyphs);
    game_free(game);
    return result_of_output(error);
}

static Result print_map(const Options *options, const Content *content, Error *error)
{
    Terms terms;
    if (!inputs_terms(options, content, &terms, error)) {
        return RESULT_USAGE;
    }
    return print_level(game_start(content, options->number[OPTION_SEED], 0, terms), NO_RADIUS,
                       error);
}

static Result print_sight(const Options *options, const Content *content, Error *error)
{
    Arena arena = {0};
    Plan plan;
    Result result = RESULT_BAD_FILE;
    if (inputs_read_level(content, options->operand, &arena, &plan, error)) {
        result = print_level(game_practice(content, 0, 0, &plan),
                             options_int(options, OPTION_RADIUS), error);
    }
    arena_free(&arena);
    return result;
}

static int count_keepers(const Content *content)
{
    int count = 0;
    for (DefId monster = 0; monster < content->counts[DEF_MONSTER]; monster++) {
        bool keeps = false;
        for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
            keeps |= content->strata[id].keeper == monster || content->strata[id].rival == monster;
        }
        count += keeps;
    }
    return count;
}

static Result print_counts(const Content *content, Error *error)
{
    static const char *const NAMES[DEF_KIND_COUNT] = {
#define ROW(id, name, type, table) #table,
#include "content/words/kinds.def"
    };
    const int *counts = content->counts;
    printf("monsters=%d items=%d vaults=%d boons=%d", counts[DEF_MONSTER], counts[DEF_ITEM],
           counts[DEF_VAULT], counts[DEF_BOON]);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        if (kind != DEF_MONSTER && kind != DEF_ITEM && kind != DEF_VAULT && kind != DEF_BOON) {
            printf(" %s=%d", NAMES[kind], counts[kind]);
        }
    }
    printf(" keepers=%d puzzles=%d\n", count_keepers(content), EMBEDDED_PUZZLES_COUNT);
    return result_of_output(error);
}

Result subcommand_map(const Options *options, Error *error)
{
    return inputs_with_content(options, print_map, error);
}

Result subcommand_sight(const Options *options, Error *error)
{
    return inputs_with_content(options, print_sight, error);
}

Result subcommand_check(const Options *options, Error *error)
{
    Faults faults = {0};
    Content *content = inputs_check(options->data, options->data_count, &faults);
    for (int i = 0; faults.count > 1 && i < int_min(faults.count, FAULTS_MAX); i++) {
        fprintf(stderr, "%s\n", faults.list[i].text);
    }
    if (!faults_sum_up(&faults, error) && faults.count > 1) {
        error_set(error, "%d faults", faults.count);
    }
    Result result = content ? print_counts(content, error) : RESULT_BAD_FILE;
    content_free(content);
    return result;
}
