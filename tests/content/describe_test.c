#include "content/describe.h"

#include <string.h>

#include "support/scene.h"
#include "support/test.h"

static const struct {
    DefKind kind;
    const char *data, *words;
} CASES[] = {
    {DEF_MONSTER,
     "[monster x]\nglyph = x\nlife = 7\nspeed = 1\nmind = shooter\nkeep = 2\ntraits = flies, "
     "hands\n"
     "attack gore = cooldown 1 / lane 4: damage 3, shove 1 / self: advance 2\n"
     "on death = fuse 2 / ring 1: summon pikeman 2",
     "It has 7 life, and tries to attack from 2 hexes off.\n"
     "It moves 2 hexes a turn.\n"
     "It flies and opens doors.\n"
     "When it dies (lands 2 turns later): 2 pikemen appear beside its hex.\n"
     "Gore (1 turn to recover): anyone in a line of 4 hexes ahead takes 3 damage and is shoved "
     "1 hex; then it advances 2 hexes.\n"},
    {DEF_ITEM,
     "[item x]\nkind = weapon\nbreath = -1\n"
     "on circle = cost 1, if behind / left lane 1: held 1 / right lane 1: held 1",
     "You have 1 less breath.\n"
     "When you step round a foe (from behind, 1 breath): anyone on the hex ahead to the left or on "
     "the hex ahead to the right is held for 1 turn.\n"
     "Held: cannot step, but can still strike.\n"},
    {DEF_ITEM,
     "[item x]\nkind = missile\nlands = yes\nthrow = range 5 / disc 2: scorch 3, lay fire",
     "Throw (range 5): anyone within 2 hexes of the target takes 3 fire damage, and you lay fire "
     "there.\nIt can be picked up again.\n"},
    {DEF_BOON, "[boon x]\non kill = self: heal 2, breath 1 / own ring 2: rotate -2",
     "When you kill: you regain 2 life and regain 1 breath; everything exactly 2 hexes from you is "
     "carried 2 sixths of a turn anticlockwise.\n"},
    {DEF_TERRAIN, "[terrain x]\nglyph = x\nflags = opaque\nburns = ash\non enter = self: pierce 1",
     "It blocks sight.\nWhen something enters: whoever is here takes 1 piercing damage.\n"
     "Fire turns it to ash.\n"},
    {DEF_KIT, "[kit x]\nlife = 9\nbreath = 2\nitems = spear, javelin 2, sling 5",
     "You have 9 life and 2 breath, and bump for 1.\n"
     "You carry: spear, 2 javelins, sling (5 shots).\n"},
};

static Content *load(const char *data)
{
    Error error;
    Content *content = content_load(&(Source){"x.ini", data, strlen(data)}, 1, &error);
    REQUIRE(content, "%s", error.text);
    return content;
}

TEST_EACH(a_description_quotes_the_definition, COUNT_OF(CASES))
{
    Content *content = load(CASES[nth].data);
    Buffer text = {0};
    describe_def(content, CASES[nth].kind, content_find(content, CASES[nth].kind, "x"), &text);
    ck_assert_str_eq(buffer_text(&text), CASES[nth].words);
    buffer_free(&text);
    content_free(content);
}

TEST(no_description_shows_its_template)
{
    const Content *content = scene_content();
    Buffer text = {0};
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            describe_def(content, kind, id, &text);
        }
    }
    ck_assert_ptr_null(strpbrk(buffer_text(&text), "[]{}<>|#$%&@"));
    ck_assert_ptr_null(strstr(buffer_text(&text), "  "));
    buffer_free(&text);
}

static const char *const NOTES[][2] = {
    {"[item x]\nkind = weapon\non lunge = lane 2: damage 4", "lunge 4"},
    {"[item x]\nkind = shield\nbump = 1\nblock = 2", "block 2"},
    {"[item x]\nkind = charm\ncollision = 10", "collision"},
    {"[item x]\nkind = armour\ntraits = swims", "swims"},
    {"[item x]\nkind = charm\non approach = self: cure", "on approach"},
};

TEST_EACH(gear_has_a_note_of_what_it_is_for, COUNT_OF(NOTES))
{
    Content *content = load(NOTES[nth][0]);
    ck_assert_str_eq(content->items[content_find(content, DEF_ITEM, "x")].note, NOTES[nth][1]);
    content_free(content);
}
