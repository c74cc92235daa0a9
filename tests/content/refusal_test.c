/* Bad data gets one message, which names the file, the line and the cause. */
#include <string.h>

#include "base/buffer.h"
#include "content/content.h"
#include "support/test.h"

#define IMP "[monster imp]\nglyph = I\nlife = 1\n"
#define JAB IMP "attack jab = "
#define MUD "[terrain mud]\nglyph = M\n"
#define DEEP "[stratum deep]\ngenerator = caves\n"

static const char *const BAD_DATA[][2] = {
    {"life = 1", "1: 'life' comes before any section"},
    {"[monstre imp]", "1: unknown section 'monstre'; the nearest is 'monster'"},
    {"[monster]", "1: a section needs an id"},
    {"[monster fire imp]", "1: 'fire imp' cannot be an id"},
    {IMP IMP, "4: duplicate monster 'imp': it is already defined at f.ini:1"},
    {IMP "LIFE = 2", "4: duplicate key 'life': it is already set on line 3"},
    {"\n[monster imp]\n", "2: monster 'imp' needs 'glyph'"},
    {IMP "colour = rust", "4: unknown key 'colour'; the nearest is 'color'"},
    {IMP "color = rusty", "4: unknown color 'rusty'; the nearest is 'rust'"},
    {IMP "color = rust red", "4: unexpected 'red'"},
    {IMP "color =", "4: color has no value"},
    {IMP "traits = flies, hand", "4: unknown word 'hand'; the nearest is 'hands'"},
    {IMP "speed = 4", "4: speed must be a whole number from 0 to 3, not '4'"},
    {IMP "speed = 1.5", "4: speed must be a whole number"},
    {IMP "speed = 99999999999999999999", "4: speed must be a whole number"},
    {IMP "unique = maybe", "4: unique must be yes or no"},
    {IMP "drops = crwon", "4: unknown item 'crwon'; the nearest is 'crown'"},
    {IMP "name = an imp with a very long name indeed", "4: name is longer than the limit of 30"},
    {IMP "symbol = \xE9\xAC\xBC", "4: symbol must be one character"},
    {IMP "aliases = rat", "4: 'rat' stands for both monster 'imp' and 'rat'"},
    {"[monster imp]\nglyph = I\nlife = 0", "3: life must be at least 1"},
    {"[monster imp]\nlife = 1\nglyph = !", "3: a monster's glyph must be a letter"},
    {"[monster imp]\nglyph = *", "2: the glyph '*' is kept for threat marks"},
    {"[monster imp]\nglyph = ab", "2: glyph must be one ASCII character"},

    {MUD "flags = exit\nburns = ash", "3: a way on or a shrine cannot turn into anything else"},
    {MUD "flags = shrine\ntrodden = ash", "3: a way on or a shrine cannot turn into anything else"},
    {MUD "burns = wall", "3: what burns must not leave a wall or a chasm where there was none"},

    {JAB, "4: an action needs an area and an effect"},
    {JAB "lain 1: damage 1", "4: unknown area 'lain'; the nearest is 'lane'"},
    {JAB "lane: damage 1", "4: lane must be a whole number from 1 to 24, not ':'"},
    {JAB "disc 8: damage 1", "4: disc must be a whole number from 1 to 7, not '8'"},
    {JAB "lane 1 damage 1", "4: expected ':' before 'damage'"},
    {JAB "lane 1:", "4: the effect is missing"},
    {JAB "lane 1: damage", "4: damage needs a number from 1 to 99"},
    {JAB "lane 1: damage -1", "4: damage must be a whole number from 1 to 99"},
    {JAB "lane 1: damage 1 shove 1", "4: unexpected 'shove'"},
    {JAB "lane 1: poison 1", "4: unknown effect 'poison'; the nearest is 'poisoned'"},
    {JAB "lane 1: lay fier", "4: unknown terrain 'fier'; the nearest is 'fire'"},
    {JAB "lane 1: advance 1", "4: 'advance' is for the actor"},
    {JAB "own lane 1: damage 1", "4: 'own' goes with rings and discs"},
    {JAB "coldown 1 / lane 1: damage 1", "4: unknown option 'coldown'; the nearest is 'cooldown'"},
    {JAB "fuse 1, fuse 2 / lane 1: damage 1", "4: 'fuse' is given twice"},
    {JAB "if hurt / lane 1: damage 1", "4: unknown condition 'hurt'"},
    {JAB "follows / target: damage 1", "4: 'follows' is for an attack with a 'range'"},
    {JAB "cost 1 / lane 1: damage 1", "4: attacks have no 'cost'"},
    {JAB "self: cure, cure, cure, cure, cure", "4: an area has at most 4 effects"},
    {JAB "self: cure/self: cure/self: cure/self: cure/self: cure", "4: an action has at most 4"},
    {IMP "on lunge = self: cure", "4: no monster can have 'on lunge'"},
    {IMP "on deth = self: cure", "4: unknown trigger 'deth'; the nearest is 'death'"},
    {IMP "throw = self: cure", "4: no monster can have 'throw'"},

    {"[item x]\nkind = flask", "2: this kind of item needs 'use' or 'throw'"},
    {"[item x]\nkind = wand", "2: a wand needs 'fire'"},
    {"[item x]\nkind = flask\nthrow = self: cure", "3: a throw or a shot needs a 'range'"},
    {"[item x]\nkind = flask\nuse a = self: cure\nuse b = self: cure", "4: more than the limit"},
    {"[item x]\nkind = flask\nblock = 1", "2: only what is worn can have stats"},
    {"[boon x]\nschool = push\nvigour = 2", "3: only the capstone of a school has 'vigour'"},
    {"[boon x]\ncapstone = yes\nvigour = 2", "3: only the capstone of a school has 'vigour'"},
    {"[change stratum tombs]\nwidth = 40", "2: only a ring or a torus has a 'width'"},
    {"[change stratum gallery]\nheight = 40", "2: only a torus has a 'height'"},
    {"[item x]\nkind = charm\ncount = 2", "3: what is worn is found one at a time"},
    {"[boon x]\ndepths = 5-2", "2: the last depth must be a whole number from 5 to 99"},
    {"[group x]\nmonsters = rat 100", "2: a count must be a whole number from 1 to 99"},
    {"[group x]\nmonsters = rat ghoul", "2: unexpected 'ghoul'"},
    {"[kit x]\nlife = -1", "2: life must be at least 1"},

    {"[terrain mud]\nglyph = ~", "2: 'water' and 'mud' both have the glyph '~'"},
    {"[terrain mud]\nglyph = ?", "2: level files have other uses"},
    {MUD "lasts = 2\nflags = solid", "4: a cloud cannot be solid"},
    {MUD "burns = smoke", "3: terrain can only turn into ground"},
    {MUD "leaves = smoke", "3: 'leaves' leads from one cloud to another"},
    {MUD "trodden = wall", "3: trodden ground must still bear"},
    {"[terrain floor]\nglyph = .\nflags = solid", "3: the game relies on this terrain's flags"},
    {"[terrain floor]\nglyph = F", "2: level files fix this terrain's glyph"},

    {DEEP "depths = 12-13", "3: strata"},
    {DEEP "depths = 14\nkeeper = hollow_king\narena = hollow_throne", "3: no stratum has depth 13"},
    {DEEP "depths = 13", "1: the last stratum needs a keeper that drops a crown"},
    {DEEP "depths = 13\nkeeper = hollow_king", "4: 'keeper' and 'arena' go together"},
    {"[change stratum sanctum]\nrival = aurochs\nrival_arena = bull_crypt",
     "2: the last stratum's rival must drop a crown"},
};

static void expect_refusal(Source source, const char *cause)
{
    Error error;
    Content *content = content_load(&source, 1, &error);
    REQUIRE(!content, "accepted; expected %s", cause);
    size_t skip = strlen(source.name);
    REQUIRE(strncmp(error.text, source.name, skip) == 0 && error.text[skip] == ':' &&
                strncmp(error.text + skip + 1, cause, strlen(cause)) == 0,
            "got \"%s\"; expected \"%s\"", error.text, cause);
}

TEST_EACH(bad_data_is_refused_with_its_line_and_cause, COUNT_OF(BAD_DATA))
{
    const char *text = BAD_DATA[nth][0];
    expect_refusal((Source){"f.ini", text, strlen(text)}, BAD_DATA[nth][1]);
}

static const char *const BAD_VAULTS[][2] = {
    {"................", " the vault is larger than the limit of 15 by 15"},
    {"wrap = yes\n...............", " a vault cannot wrap"},
    {". >", " only an arena"},
    {"weight = 1001\n.", "1: weight must be a whole number from 0 to 1000"},
};

TEST_EACH(a_vault_that_no_level_could_hold_is_refused, COUNT_OF(BAD_VAULTS))
{
    const char *text = BAD_VAULTS[nth][0];
    expect_refusal((Source){"f.level", text, strlen(text)}, BAD_VAULTS[nth][1]);
}

TEST(definitions_past_the_limit_are_refused)
{
    Buffer text = {0};
    for (int i = 0; i <= TERRAIN_MAX; i++) {
        buffer_printf(&text, "[terrain t%d]\nglyph = x\nlasts = 1\n", i);
    }
    Error error;
    ck_assert_ptr_null(content_load(&(Source){"f.ini", text.bytes, text.length}, 1, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "more than the limit of 250 terrain definitions"));
    buffer_free(&text);
}

TEST(every_fault_is_told_once_in_the_order_of_files_and_lines)
{
    static const char DATA[] = "[group imps]\nmonsters = imp, nobody\n"
                               "[monster imp]\nglyph = I\nlfie = 3\nattack jab = disc 9: damage 1\n"
                               "[monstre x]\nlife = 1\n"
                               "oops\n"
                               "[kit k]\nlife = 0\nbreath = -1\n";
    static const char VAULT[] = "depths = x\n. .\n.\n";
    static const char *const PLACES[] = {
        "a.ini:2:",  "a.ini:5:",  "a.ini:6:",   "a.ini:7:",  "a.ini:9:",
        "a.ini:11:", "a.ini:12:", "b.level:1:", "b.level:3:"};
    const Source sources[] = {{"a.ini", DATA, strlen(DATA)}, {"b.level", VAULT, strlen(VAULT)}};
    Faults faults = {0};
    ck_assert_ptr_null(content_read(sources, COUNT_OF(sources), &faults));
    ck_assert_int_eq(faults.count, COUNT_OF(PLACES));
    for (int i = 0; i < faults.count; i++) {
        REQUIRE(strncmp(faults.list[i].text, PLACES[i], strlen(PLACES[i])) == 0, "%s",
                faults.list[i].text);
    }
    Error error;
    ck_assert(!faults_sum_up(&faults, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "(and 8 more)"));
}
