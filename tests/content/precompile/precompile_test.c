/* The definitions that were compiled in, beside those that are read. */
#include "content/precompile/precompile.h"

#include <string.h>

#include "content/load/schema.h"
#include "content/precompile/initialiser.h"
#include "support/scene.h"
#include "support/test.h"

static bool points_into_program(uintptr_t word)
{
    const uintptr_t reach = 64 << 20;
    return word != 0 && word - (uintptr_t)&BUILT_IN_CONTENT + reach < 2 * reach;
}

static void assert_only_pointers_differ(const char *id, const void *read, const void *compiled,
                                        size_t size)
{
    for (size_t offset = 0; offset < size; offset += sizeof(uintptr_t)) {
        uintptr_t one = 0, other = 0;
        size_t length = size - offset < sizeof one ? size - offset : sizeof one;
        memcpy(&one, (const char *)read + offset, length);
        memcpy(&other, (const char *)compiled + offset, length);
        ck_assert_msg(one == other || points_into_program(other),
                      "%s: content/precompile/members.c lacks the member near byte %zu", id,
                      offset);
    }
}

TEST(no_member_of_a_definition_is_left_out)
{
    Content *read = scene_load("");
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        ck_assert_int_eq(BUILT_IN_CONTENT.counts[kind], read->counts[kind]);
        for (DefId id = 0; id < read->counts[kind]; id++) {
            assert_only_pointers_differ(content_id(read, kind, id), content_def(read, kind, id),
                                        content_def(&BUILT_IN_CONTENT, kind, id),
                                        SCHEMAS[kind].size);
        }
    }
    for (DefId id = 0; id < read->counts[DEF_VAULT]; id++) {
        const Plan *plan = &read->vaults[id].plan;
        assert_only_pointers_differ(read->vaults[id].def.id, plan->placements,
                                    BUILT_IN_CONTENT.vaults[id].plan.placements,
                                    (size_t)plan->placement_count * sizeof(Placement));
    }
    content_free(read);
}

TEST(no_member_of_an_action_is_left_out)
{
    Content *read = scene_load("");
    ck_assert_int_eq(BUILT_IN_CONTENT.action_count, read->action_count);
    for (DefId id = 0; id < read->action_count; id++) {
        const Action *one = read->actions[id], *other = BUILT_IN_CONTENT.actions[id];
        assert_only_pointers_differ(one->id, one, other, sizeof *one);
        ck_assert_mem_eq(one->parts, other->parts, (size_t)one->part_count * sizeof(Part));
    }
    content_free(read);
}

TEST(what_was_compiled_in_says_the_same_as_the_data)
{
    Error error;
    Content *read = content_load(NULL, 0, &error);
    assert_only_pointers_differ("the content", read, &BUILT_IN_CONTENT, offsetof(Content, arena));
    Buffer one = {0}, other = {0};
    precompile(read, &one);
    precompile(&BUILT_IN_CONTENT, &other);
    ck_assert(strcmp(one.bytes, other.bytes) == 0);
    buffer_free(&one);
    buffer_free(&other);
    content_free(read);
}

TEST(a_string_is_escaped_and_is_defined_once_for_each_address)
{
    char first[] = "\"é\"?\\", second[] = "\"é\"?\\";
    Initialisers out = {0};
    write_string_value(&out, first);
    write_string_value(&out, second);
    write_string_value(&out, first);
    ck_assert_str_eq(out.text.bytes, "STRING_0, STRING_1, STRING_0, ");
    ck_assert_ptr_nonnull(
        strstr(out.strings.bytes, "STRING_1[] = \"\\042\\303\\251\\042\\077\\134\";"));
    initialisers_free(&out);
}
