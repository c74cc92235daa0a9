/* The definitions that were compiled in, beside those that are read. */
#include "content/precompile/precompile.h"

#include <string.h>

#include "content/precompile/initialiser.h"
#include "support/test.h"

/* The compiler finds a member that is left out, and this finds two that are out of order. */
TEST(what_was_compiled_in_says_the_same_as_the_data)
{
    Error error;
    Content *read = content_load(NULL, 0, &error);
    Buffer one = {0}, other = {0};
    precompile(read, &one);
    precompile(&BUILT_IN_CONTENT, &other);
    ck_assert(strcmp(one.bytes, other.bytes) == 0);
    buffer_free(&one);
    buffer_free(&other);
    content_free(read);
}

TEST(each_action_is_at_its_index_and_belongs_to_its_definition)
{
    const Content *content = &BUILT_IN_CONTENT;
    for (DefId id = 0; id < content->action_count; id++) {
        ck_assert_int_eq(content->actions[id]->index, id);
    }
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        const MonsterDef *monster = &content->monsters[id];
        for (const Action *attack = monster->attacks;
             attack && attack < monster->attacks + monster->attack_count; attack++) {
            ck_assert_ptr_eq(attack->owner, &monster->def.look);
            ck_assert_ptr_eq(attack, content->actions[attack->index]);
        }
    }
}

TEST(a_string_is_escaped_and_is_defined_once_for_each_address)
{
    char first[] = "\"é\"?\\", second[] = "\"é\"?\\";
    Initialisers out = {0};
    write_string(&out, first);
    write_string(&out, second);
    write_string(&out, first);
    ck_assert_str_eq(out.text.bytes, "STRING_0, STRING_1, STRING_0, ");
    ck_assert_ptr_nonnull(
        strstr(out.strings.bytes, "STRING_1[] = \"\\042\\303\\251\\042\\077\\134\";"));
    initialisers_free(&out);
}
