/* Sections that change single keys of a definition. */
#include <string.h>

#include "support/omened.h"
#include "support/test.h"

static const MonsterDef *ghoul(const Content *content)
{
    return &content->monsters[omened_id(content, DEF_MONSTER, "ghoul")];
}

TEST(a_change_sets_adds_and_removes_keys_and_keeps_the_rest)
{
    const MonsterDef *plain = ghoul(scene_content());
    Content *content = scene_load("[change monster ghoul]\nlife = 77\ntext =\n"
                                  "attack spit = lane 3: damage 1\n"
                                  "[change vault ossuary]\nweight = 3\n");
    ck_assert_int_eq(ghoul(content)->perks.stats.values[STAT_LIFE], 77);
    ck_assert_str_eq(ghoul(content)->def.text, "");
    ck_assert_int_eq(ghoul(content)->attack_count, plain->attack_count + 1);
    ck_assert_int_eq(ghoul(content)->def.look.color, plain->def.look.color);
    const VaultDef *vault = &content->vaults[omened_id(content, DEF_VAULT, "ossuary")];
    ck_assert(vault->rarity.weight == 3 && vault->plan.placement_count > 0);
    content_free(content);
}

static const char *const MISTAKES[][2] = {
    {"[change monster goul]\nlife = 1", "f.ini:1: unknown monster 'goul'; the nearest is 'ghoul'"},
    {"[change monster ghoul]\n\nlife = 0", "f.ini:3: life must be at least 1"},
    {"\n[change monster ghoul]\nlife =", "f.ini:2: monster 'ghoul' needs 'life'"},
    {"[change monster ghoul]\nattack kiss =", "f.ini:2: there is no 'attack kiss' to remove"},
    {"[feat f]\nneeds = kills > 3", "f.ini:2: expected a deed, >=, <= or ="},
    {"[feat f]\nneeds = kils >= 3", "f.ini:2: unknown deed 'kils'; the nearest is 'kills'"},
    {"[rank r]\nnumber = 13", "f.ini:2: the ranks are numbered from 1, with no gaps"},
    {"[rite r]\nreward = favour\nneeds = quarry_slain >= 1", "f.ini:3: this rite has no quarry"},
    {"[omen o]\non lunge = target: damage 1", "f.ini:1: the actions of an omen or a rank"},
};

TEST_EACH(a_mistake_is_blamed_on_the_mods_own_line, COUNT_OF(MISTAKES))
{
    const char *text = MISTAKES[nth][0];
    Error error;
    ck_assert_ptr_null(content_load(&(Source){"f.ini", text, strlen(text)}, 1, &error));
    REQUIRE(strncmp(error.text, MISTAKES[nth][1], strlen(MISTAKES[nth][1])) == 0, "%s", error.text);
}

TEST(two_changes_of_one_key_clash)
{
    static const char CHANGE[] = "[change monster ghoul]\nlife = 9";
    const Source sources[] = {{"a.ini", CHANGE, strlen(CHANGE)}, {"b.ini", CHANGE, strlen(CHANGE)}};
    Error error;
    ck_assert_ptr_null(content_load(sources, COUNT_OF(sources), &error));
    ck_assert_str_eq(error.text, "b.ini:2: 'life' is already changed at a.ini:2");
}
