#include "format/table.h"

#include <string.h>

#include "base/text.h"
#include "store/replay/frame_rows.h"
#include "store/save/snapshot_rows.h"
#include "support/test.h"

static const char *const MOODS[] = {"calm", "cross", "glad"};
static const char *const FOODS[] = {"cheese", "crust", "rind"};

typedef struct {
    int food;
} Crumb;

typedef struct {
    int life;
    Hex at;
    bool awake;
    uint8_t mood;
    uint64_t habits;
    int16_t fits[3];
    int likes[2], like_count;
    int crumb_count;
    Crumb crumbs[2];
} Rat;

static const Table CRUMB_TABLE = TABLE_OF({{FIELD("food", Crumb, food), AS_ID(0)}});

static const Table RAT_TABLE = TABLE_OF({
    {FIELD("life", Rat, life), AS_NUMBER(-5, 5)},
    {FIELD("at", Rat, at), AS_PAIR(-20, 20)},
    {FIELD("awake", Rat, awake), AS_BOOL},
    {FIELD("mood", Rat, mood), AS_CHOICE(MOODS)},
    {FIELD("habits", Rat, habits), AS_FLAGS(MOODS)},
    {TALLY("fits", Rat, fits, MOODS), AS_NUMBER(-9, 9)},
    {LIST("likes", Rat, likes, like_count), AS_ID(0)},
    {ROWS("crumb", Rat, crumbs, crumb_count), AS_TABLE(CRUMB_TABLE)},
});

static int find_food(const void *data, int kind, const char *id, Error *error)
{
    error_set(error, "no food %d", kind);
    return text_find(id, data, COUNT_OF(FOODS));
}

static const char *name_food(const void *data, int kind, int index)
{
    return kind == 0 && index >= 0 && index < COUNT_OF(FOODS) ? ((const char *const *)data)[index]
                                                              : NULL;
}

static const Alias ALIASES[] = {{MOODS, "angry", "cross"}, {FOODS, "happy", "glad"}, {0}};
static const Lexicon LARDER = {FOODS, find_food, name_food, .aliases = ALIASES};

static bool read_rat(const char *text, const Lexicon *lexicon, Rat *rat)
{
    static Migration *const NONE[] = {NULL};
    RowReader reader = {.format = &(Format){"rats", NONE}};
    bool good = true;
    rows_open(&reader, text, strlen(text));
    for (Row row; good && rows_next(&reader, &row);) {
        good = (row_is(&row, "rat") ? table_read : table_read_rows)(&RAT_TABLE, &row, rat, lexicon);
    }
    rows_close(&reader);
    return good;
}

static void expect_written(const Rat *rat, const char *text)
{
    Buffer out = {0};
    table_write_row("rat", &RAT_TABLE, rat, &LARDER, &out);
    ck_assert_str_eq(out.bytes, text);
    buffer_free(&out);
}

TEST(every_kind_of_field_reads_back_as_it_was_written)
{
    const char *text = "rat\tlife=-2\tat=-4,12\tawake=1\tmood=glad\thabits=calm,glad\t"
                       "fits=cross:-3,glad:1\tlikes=rind cheese\ncrumb\tfood=crust\n";
    Rat rat = {0};
    ck_assert(read_rat(text, &LARDER, &rat));
    ck_assert(rat.habits == 5 && rat.fits[1] == -3 && rat.likes[0] == 2 && rat.crumbs[0].food == 1);
    expect_written(&rat, text);
}

TEST(what_is_zero_is_left_out_but_for_a_choice)
{
    expect_written(&(Rat){0}, "rat\tmood=calm\n");
}

TEST(a_missing_cell_is_zero_and_an_unknown_one_is_ignored)
{
    Rat rat = {5, {1, 1}, true, .like_count = 1, .crumb_count = 1};
    ck_assert(read_rat("rat\twhiskers=9\tlife=-2\nflea\n", &LARDER, &rat));
    expect_written(&rat, "rat\tlife=-2\tmood=calm\n");
}

TEST_EACH(a_value_that_does_not_fit_is_refused, 7)
{
    static const char *const CASES[] = {
        "rat\tlife=6\n",
        "rat\tat=3\n",
        "rat\tmood=happy\n",
        "rat\tfits=calm:10\n",
        "rat\tlikes=rind rind rind\n",
        "crumb\n",
        "crumb\tfood=rind\ncrumb\tfood=rind\ncrumb\tfood=rind\n",
    };
    ck_assert(!read_rat(CASES[nth], &LARDER, &(Rat){0}));
}

TEST(a_retired_name_means_its_successor)
{
    Rat rat = {0};
    ck_assert(read_rat("rat\tmood=angry\thabits=angry\tfits=angry:2\n", &LARDER, &rat));
    expect_written(&rat, "rat\tmood=cross\thabits=cross\tfits=cross:2\n");
}

TEST(what_is_unknown_can_be_dropped_and_listed)
{
    Buffer lost = {0};
    Lexicon lenient = LARDER;
    lenient.lost = &lost;
    Rat rat = {0};
    ck_assert(read_rat("rat\tmood=sly\tfits=sly:1,glad:2\tlikes=jam rind\n"
                       "crumb\tfood=ham\ncrumb\tfood=rind\n",
                       &lenient, &rat));
    expect_written(&rat, "rat\tmood=calm\tfits=glad:2\tlikes=rind\ncrumb\tfood=rind\n");
    ck_assert_str_eq(lost.bytes, "sly, jam, ham");
    buffer_free(&lost);
}

TEST(the_same_table_reads_ini_keys)
{
    Rat rat = {0};
    Error error;
    ck_assert(table_set(&RAT_TABLE, &rat, "likes", "crust, Rind", &LARDER, &error));
    expect_written(&rat, "rat\tmood=calm\tlikes=crust rind\n");
    ck_assert(!table_set(&RAT_TABLE, &rat, "lice", "1", &LARDER, &error));
    ck_assert_str_eq(error.text, "unknown key 'lice'; the nearest is 'life'");
}

TEST(a_check_names_the_member_that_is_out_of_range)
{
    Rat rat = {.crumb_count = 1};
    Error error;
    ck_assert(table_check("rat", &RAT_TABLE, &rat, &LARDER, &error));
    rat.crumbs[0].food = 3;
    ck_assert(!table_check("rat", &RAT_TABLE, &rat, &LARDER, &error));
    ck_assert_str_eq(error.text, "the crumb's food is out of range");
}

static void audit(const Table *table)
{
    Buffer list = {0};
    table_keys(table, &list);
    const char *const *keys = (void *)list.bytes;
    int count = (int)(list.length / sizeof *keys);
    ck_assert_int_le(count, ROW_MAX_CELLS);
    for (int i = 0; i < count; i++) {
        REQUIRE(text_find(keys[i], keys, count) == i, "'%s' is twice in one row", keys[i]);
    }
    buffer_free(&list);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        REQUIRE(field->type != FIELD_FLAGS || (size_t)field->high < 8 * field->size,
                "'%s' has more flags than bits", field->key);
        int last = field->form == FORM_TALLY ? field->capacity - 1 : field->high;
        bool is_named =
            field->type == FIELD_CHOICE || field->type == FIELD_FLAGS || field->form == FORM_TALLY;
        for (int i = 0; is_named && i <= last; i++) {
            REQUIRE(field->names[i], "value %d of '%s' has no name", i, field->key);
        }
        if (field_has_table(field)) {
            audit(field->table);
        }
    }
}

TEST(the_stored_tables_have_unique_keys_and_a_name_for_each_value)
{
    audit(&WORLD_TABLE);
    audit(&RUN_TABLE);
    audit(&FRAME_TABLE);
    audit(&PREVIEW_TABLE);
}
