#include "format/row.h"

#include <string.h>

#include "base/rng.h"
#include "store/layer.h"
#include "store/seal.h"
#include "support/test.h"

TEST(text_cannot_break_out_of_its_cell)
{
    Buffer out = {0};
    row_begin(&out, "who");
    row_key(&out, "name");
    row_add_text(&out, "a\tpoints=9\n\\x41 é\x1b");
    row_end(&out);
    ck_assert_str_eq(out.bytes, "who\tname=a\\x09points=9\\x0a\\x5cx41 é\\x1b\n");

    Row row;
    buffer_cut(&out, out.length - 1);
    row_split(out.bytes, &row);
    ck_assert_int_eq(row.count, 1);
    ck_assert_str_eq(row_value(&row, "name"), "a?points=9?\\x41 é?");
    buffer_free(&out);
}

TEST(a_seal_is_the_crc32_of_what_comes_before)
{
    Buffer out = {0};
    buffer_add_text(&out, "123456789");
    seal_add(&out, 0);
    ck_assert_str_eq(out.bytes, "123456789seal\tcrc32=cbf43926\n");
    ck_assert(seal_holds(out.bytes, out.length));
    for (size_t i = 0; i < out.length; i++) {
        ck_assert(!seal_holds(out.bytes, i));
        out.bytes[i] ^= 1;
        ck_assert(!seal_holds(out.bytes, out.length));
        out.bytes[i] ^= 1;
    }
    buffer_free(&out);
}

static void rename_key(RowReader *old, const char *from, const char *to, Buffer *out)
{
    for (Row row; rows_next(old, &row); row_end(out)) {
        row.cells[0].key = strcmp(row.cells[0].key, from) == 0 ? to : row.cells[0].key;
        row_copy(out, row.tag, &row);
    }
}

static void rename_hp_to_health(RowReader *old, Buffer *out)
{
    rename_key(old, "hp", "health", out);
}

static void rename_health_to_life(RowReader *old, Buffer *out)
{
    rename_key(old, "health", "life", out);
}

TEST_EACH(migrations_run_in_order_from_the_version_of_the_file, 4)
{
    static Migration *const STEPS[] = {rename_hp_to_health, rename_health_to_life, NULL};
    static const Format FORMAT = {"test", STEPS};
    static const char *const CASES[][2] = {
        {"test\tversion=1\nrat\thp=3\n", "life"},
        {"test\tversion=2\nrat\thealth=3\n", "life"},
        {"test\tversion=2\nrat\thp=3\n", "hp"},
        {"test\tversion=3\nrat\thealth=3\n", "health"},
    };
    RowReader reader = {.format = &FORMAT};
    Row row;
    rows_open(&reader, CASES[nth][0], strlen(CASES[nth][0]));
    ck_assert_int_eq(format_version(&FORMAT), 3);
    ck_assert(rows_next(&reader, &row) && rows_next(&reader, &row));
    ck_assert_str_eq(row.cells[0].key, CASES[nth][1]);
    ck_assert(!rows_next(&reader, &row));
    rows_close(&reader);
}

static const Layer BYTES = {"b", 0, 1};

TEST(a_layer_is_runs_of_what_has_changed)
{
    uint8_t hexes[50] = {[40] = 1, 1, 1, 26};
    Buffer out = {0};
    layer_write(&BYTES, hexes, hexes, 50, &out);
    ck_assert_uint_eq(out.length, 0);
    layer_write(&BYTES, hexes, NULL, 50, &out);
    ck_assert_str_eq(out.bytes, "b=40-3bBa");
    buffer_free(&out);
}

TEST(any_change_to_a_layer_reads_back)
{
    Rng rng = rng_stream(1, 0);
    uint8_t before[300] = {0}, after[300] = {0};
    for (int round = 0; round < 500; round++) {
        for (int changes = rng_below(&rng, 9); changes > 0; changes--) {
            int start = rng_below(&rng, 300);
            int length = rng_between(&rng, 1, int_min(300 - start, 20));
            memset(after + start, rng_below(&rng, 256), (size_t)length);
        }
        Buffer out = {0};
        Row row;
        row_begin(&out, "level");
        layer_write(&BYTES, after, before, 300, &out);
        row_split(out.bytes, &row);
        REQUIRE(layer_read(&BYTES, &row, before, 300, 256), "round %d is refused", round);
        REQUIRE(memcmp(before, after, sizeof after) == 0, "round %d differs", round);
        buffer_free(&out);
    }
}

TEST_EACH(a_malformed_layer_is_refused, 6)
{
    static const char *const CASES[] = {"11a", "10-a", "99999999999999a", "3", "B", "k"};
    uint8_t hexes[10];
    Row row = {"level", 1, {{"b", CASES[nth]}}};
    ck_assert(!layer_read(&BYTES, &row, hexes, 10, 10));
}
