/* A file is read twice: first for its settings and size, then for what is on each hex, so that a
 * legend may come after the rows that use it. */
#include "content/load/plan.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/load/legend.h"
#include "content/load/schema.h"
#include "format/record.h"

#define FIXED_GLYPHS "#.+'>@-"

enum {
    MAX_SETTINGS = 128 /* more than there are legends and keys */
};

typedef struct {
    const Content *content;
    Lexicon lexicon;
    LineReader lines;
    VaultDef *vault;
    Plan *plan;
    int first_row_line, wrap_line;
    int comment_line; /* the first that looks like a '#' comment, or 0 */
    int setting_count;
    struct {
        char key[16];
        int line;
    } settings[MAX_SETTINGS];
    Legend legends[SCHAR_MAX + 1];
    uint8_t *terrain;
    Buffer placements;
    int y;
} Reader;

typedef bool LineVisitor(Reader *reader, char *line, Error *error);

static bool remember_setting(Reader *reader, const char *key, Error *error)
{
    for (int i = 0; i < reader->setting_count; i++) {
        if (strcmp(reader->settings[i].key, key) == 0) {
            return error_set(error, "duplicate key '%s': it is already set on line %d", key,
                             reader->settings[i].line);
        }
    }
    int index = reader->setting_count++;
    text_copy(reader->settings[index].key, sizeof reader->settings[index].key, key);
    reader->settings[index].line = reader->lines.number;
    return true;
}

static bool read_legend(Reader *reader, char glyph, const char *value, Error *error)
{
    if (strchr(FIXED_GLYPHS, glyph)) {
        return error_set(error, "'%c' has a fixed meaning, and cannot have a legend", glyph);
    }
    return legend_read(reader->content, value, &reader->legends[(int)glyph], error);
}

static bool read_setting(Reader *reader, char *line, Error *error)
{
    char *equals = strchr(line, '=');
    *equals = '\0';
    bool is_legend = *line && line[1 + strspn(line + 1, " ")] == '\0';
    if (!is_legend) {
        record_tidy_name(line);
    }
    Record record = {.key = line};
    if (!lines_check(line, "key", error) || !record_read_value(equals + 1, &record, error)) {
        return false;
    }
    if (is_legend) {
        line[1] = '\0';
        return read_legend(reader, *line, record.value, error) &&
               remember_setting(reader, line, error);
    }
    reader->wrap_line = strcmp(line, "wrap") == 0 ? reader->lines.number : reader->wrap_line;
    return table_set(SCHEMAS[DEF_VAULT].keys, reader->vault, line, record.value, &reader->lexicon,
                     error) &&
           remember_setting(reader, line, error);
}

static bool measure_row(Reader *reader, char *row, Error *error)
{
    Grid *grid = &reader->plan->grid;
    for (char *glyph = row; *glyph; glyph++) {
        if ((unsigned char)*glyph > SCHAR_MAX) {
            return error_set(error, "a row can hold only ASCII characters");
        }
    }
    int width = (int)strlen(row);
    if (width > GRID_MAX_SIDE || grid->height == GRID_MAX_SIDE) {
        return error_set(error, "the level is larger than the limit of %d by %d hexes",
                         GRID_MAX_SIDE, GRID_MAX_SIDE);
    }
    if (grid->height++ == 0) {
        grid->width = width;
        reader->first_row_line = reader->lines.number;
    }
    return width == grid->width ||
           error_set(error, "this row has %d hexes, but the first, on line %d, has %d", width,
                     reader->first_row_line, grid->width);
}

static bool read_hex(Reader *reader, char glyph, Hex at, Error *error)
{
    Plan *plan = reader->plan;
    Legend *legend = &reader->legends[(int)glyph];
    if (!legend->known) {
        legend->known = true; /* once is enough */
        return error_set(error, "'%c' is no terrain and has no legend, such as '%c = monster rat'",
                         glyph, glyph);
    }
    reader->terrain[grid_index(&plan->grid, at)] = legend->terrain;
    if (glyph == '@') {
        if (plan->has_start) {
            return error_set(error, "the level has more than one '@'");
        }
        plan->has_start = true;
        plan->start = at;
    }
    if (legend->places) {
        if (plan->placement_count == PLAN_MAX_PLACEMENTS) {
            return error_set(error, "more than the limit of %d monsters and items",
                             PLAN_MAX_PLACEMENTS);
        }
        Placement placement = legend->placement;
        placement.at = at;
        placement.facing = legend->faced ? placement.facing : (Direction)DIRECTION_COUNT;
        buffer_add(&reader->placements, &placement, sizeof placement);
        plan->placement_count++;
    }
    return true;
}

static bool read_row(Reader *reader, char *row, Error *error)
{
    int y = reader->y++;
    for (char *glyph = row; *glyph; glyph++) {
        if (!read_hex(reader, *glyph, (Hex){(int)(glyph - row), y}, error)) {
            return false;
        }
    }
    return true;
}

/* Drops a row's blanks and its comment. */
static char *squeeze(char *row)
{
    char *out = row;
    for (const char *in = row; *in && *in != ';'; in++) {
        if (*in != ' ') {
            *out++ = *in;
        }
    }
    *out = '\0';
    return row;
}

/* A '#' and a blank, and then a word: a row that is spaced out has no two letters together. */
static bool looks_like_comment(const char *line)
{
    line += strspn(line, " ");
    if (strncmp(line, "# ", 2) != 0 || line[1 + strspn(line + 1, " ")] == '=') {
        return false;
    }
    for (; *line && *line != ';'; line++) {
        if (isalpha((unsigned char)line[0]) && isalpha((unsigned char)line[1])) {
            return true;
        }
    }
    return false;
}

static bool visit_line(Reader *reader, char *line, LineVisitor *on_setting, LineVisitor *on_row,
                       Error *error)
{
    if (reader->comment_line == 0 && looks_like_comment(line)) {
        reader->comment_line = reader->lines.number;
    }
    return line[strcspn(line, "=;")] == '=' ? !on_setting || on_setting(reader, line, error)
                                            : !*squeeze(line) || on_row(reader, line, error);
}

/* Goes on past faults, and returns whether there were none. `on_setting` may be NULL. */
static bool visit_lines(Reader *reader, Source source, LineVisitor *on_setting, LineVisitor *on_row,
                        Faults *faults)
{
    Error error;
    lines_open(&reader->lines, source);
    for (LineResult result; (result = lines_next(&reader->lines, &error)) != LINE_END;) {
        char *line = reader->lines.text;
        if (result == LINE_BAD) {
            faults_add(faults, &error);
        } else if (!visit_line(reader, line, on_setting, on_row, &error)) {
            error_at(&error, source.name, reader->lines.number, "%s", error.text);
            faults_add(faults, &error);
        }
    }
    return faults->count == 0;
}

static bool check_outline(Reader *reader, Source source, Error *error)
{
    Grid *grid = &reader->plan->grid;
    if (grid->height == 0) {
        return error_at(error, source.name, 0, "the level has no rows");
    }
    bool narrow = grid->width < GRID_MIN_RING_WIDTH;
    return grid_is_valid(grid) ||
           error_at(error, source.name, reader->wrap_line,
                    "a level that wraps must be at least %d hexes %s, not %d", GRID_MIN_RING_WIDTH,
                    narrow ? "wide" : "high", narrow ? grid->width : grid->height);
}

/* Whoever was given no facing looks toward the start, or else the middle. */
static void face_the_start(const Plan *plan, Placement placements[])
{
    Hex sight = plan->has_start ? plan->start : (Hex){plan->grid.width / 2, plan->grid.height / 2};
    for (int i = 0; i < plan->placement_count; i++) {
        Placement *placement = &placements[i];
        if ((int)placement->facing == DIRECTION_COUNT) {
            placement->facing = grid_direction(&plan->grid, placement->at, sight);
        }
    }
}

static void learn_terrain(Reader *reader, uint8_t open_ground)
{
    const Content *content = reader->content;
    for (DefId id = content->counts[DEF_TERRAIN] - 1; id >= 0; id--) {
        const TerrainDef *terrain = &content->terrain[id];
        if (terrain->lasts == 0 && !terrain->unlisted) {
            reader->legends[(int)terrain->def.look.glyph] =
                (Legend){.known = true, .terrain = (uint8_t)id};
        }
    }
    reader->legends['@'] = (Legend){.known = true, .terrain = TERRAIN_ID_FLOOR};
    reader->legends['-'] = (Legend){.known = true, .terrain = open_ground};
}

/* `open_ground` is what '-' stands for. */
static bool read_file(const Content *content, Source source, Arena *arena, uint8_t open_ground,
                      VaultDef *vault, Faults *faults)
{
    Reader *reader = memory_new(1, sizeof *reader);
    vault->plan = (Plan){.land = NO_DEF, .kit = NO_DEF, .depth = 1};
    reader->plan = &vault->plan;
    reader->vault = vault;
    reader->content = content;
    reader->lexicon = lexicon_of(content);
    reader->lexicon.arena = arena;
    learn_terrain(reader, open_ground);
    Faults found = {0};
    Error error;
    if (visit_lines(reader, source, read_setting, measure_row, &found) &&
        (check_outline(reader, source, &error) || faults_add(&found, &error))) {
        vault->plan.terrain = reader->terrain =
            arena_new(arena, (size_t)grid_size(&vault->plan.grid), 1);
        visit_lines(reader, source, NULL, read_row, &found);
        Placement *placements =
            arena_keep(arena, buffer_text(&reader->placements), reader->placements.length, 1);
        face_the_start(&vault->plan, placements);
        vault->plan.placements = placements;
    }
    if (found.count > 0 && reader->comment_line > 0) {
        found.count = 1;
        error_at(found.list, source.name, reader->comment_line,
                 "'#' is a wall; a comment starts with ';'");
    }
    for (int i = 0; i < int_min(found.count, FAULTS_MAX); i++) {
        faults_add(faults, &found.list[i]);
    }
    free(found.list);
    buffer_free(&reader->placements);
    free(reader);
    return found.count == 0;
}

bool plan_read(const Content *content, Source source, Arena *arena, Plan *plan, Error *error)
{
    VaultDef level = {0};
    Faults faults = {0};
    read_file(content, source, arena, TERRAIN_ID_FLOOR, &level, &faults);
    if (!faults_sum_up(&faults, error)) {
        return false;
    }
    *plan = level.plan;
    plan->name = level.def.look.name;
    plan->text = level.def.text;
    return plan->has_start || error_at(error, source.name, 0, "the level has no '@' to start from");
}

bool plan_read_vault(const Content *content, Source source, Arena *arena, VaultDef *vault,
                     Faults *faults)
{
    return read_file(content, source, arena, PLAN_OPEN, vault, faults);
}

void plan_write(const Grid *grid, const char glyphs[], Buffer *out)
{
    if (grid_wraps_x(grid)) {
        buffer_printf(out, "wrap = %s\n", grid_wraps_y(grid) ? "both" : "yes");
    }
    for (int y = 0; y < grid->height; y++) {
        buffer_printf(out, "%*s", grid->height - 1 - y, "");
        for (int x = 0; x < grid->width; x++) {
            buffer_add_char(out, glyphs[y * grid->width + x]);
            buffer_add_char(out, x + 1 < grid->width ? ' ' : '\n');
        }
    }
}
