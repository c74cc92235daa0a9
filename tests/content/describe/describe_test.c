#include "content/describe/describe.h"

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
     "It moves up to 2 hexes a turn.\n"
     "It flies and opens doors.\n"
     "When it dies: 2 turns later, 2 pikemen appear beside its hex.\n"
     "Gore (1 turn to recover): anyone in a line of 4 hexes ahead takes 3 damage and is shoved "
     "1 hex; then it advances 2 hexes.\n"},
    {DEF_MONSTER,
     "[monster x]\nglyph = x\nlife = 7\nagility = 2\ntraits = surefooted, wary, pattern, cunning\n"
     "drops = axe\nattack bind = lane 1: afraid 2\nattack rest = self: stunned 1",
     "It has 7 life, and comes straight for you.\n"
     "Even beside you, it can turn to face any way at once.\n"
     "It cannot be trapped or held, except by water, and avoids hitting its allies.\n"
     "When it dies, it drops an axe.\n"
     "If your hex is already marked, it aims where you might step.\n"
     "It does these in order, then starts again:\n"
     "Bind: anyone on the hex ahead is afraid for 2 turns.\n"
     "Rest: it is stunned for 1 turn.\n"
     "While stunned, a monster drops its attack and does nothing.\n"
     "While afraid, you regain no breath.\n"},
    {DEF_MONSTER, "[monster x]\nglyph = x\nlife = 7\non turn = if wet / self: heal 1",
     "It has 7 life, and comes straight for you.\n"
     "Every turn, if it is in water: it regains 1 life.\n"},
    {DEF_ITEM,
     "[item x]\nkind = weapon\nbreath = -1\n"
     "on circle = cost 1, if behind / left lane 1: held 1 / right lane 1: held 1\n"
     "on circle nick = target: damage 1",
     "When you step round a foe, if you strike from behind (costs 1 breath): anyone on the hex to "
     "the left of your step or to the right of your step is held for 1 turn.\n"
     "When you step round a foe: that foe takes 1 damage.\n"
     "A step does only the first of those that fits.\n"
     "Your maximum breath is 1 lower.\n"
     "While held, a monster cannot step, but can still strike.\n"},
    {DEF_ITEM, "[item x]\nkind = shield\nbreath = -1\nbump = 1\nblock = 3",
     "Your shield takes 3 off each blow from the three hexes ahead of you, up to half of it.\n"
     "Your bumps do 1 more damage.\nYour maximum breath is 1 lower.\n"},
    {DEF_ITEM,
     "[item x]\nkind = missile\nlands = yes\nthrow = range 5 / disc 2: scorch 3, lay fire",
     "When thrown (range 5): anyone within 2 hexes of the target takes 3 fire damage, and you "
     "spread fire there.\nIt can be picked up again.\n"},
    {DEF_ITEM, "[item x]\nkind = scroll\nuse read = self: raise power 1, raise life 2",
     "Read: you gain 1 power for good and 2 maximum life for good.\n"
     "For each point of power, your weapon steps do 1 more damage.\n"},
    {DEF_BOON, "[boon x]\non kill = self: heal 2, breath 1 / own ring 2: rotate -2",
     "When you kill: you regain 2 life and 1 breath; everything exactly 2 hexes from you is "
     "carried 2 sixths of the way round, anticlockwise.\n"},
    {DEF_TERRAIN,
     "[terrain x]\nglyph = x\nflags = opaque, trap\nburns = ash\non enter = self: swift 1",
     "When a creature enters: that creature is swift for 1 turn.\n"
     "It blocks sight and is a trap that catches monsters as well as you.\n"
     "Whatever flies passes over it.\nFire turns it to ash.\n"
     "While swift, a monster moves a hex further each turn; you spend no breath.\n"},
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

#define MONSTER DEF_MONSTER, "[monster x]\nname = imp\nglyph = x\nlife = 1\n"
#define SCROLL DEF_ITEM, "[item x]\nkind = scroll\n"
#define WAND DEF_ITEM, "[item x]\nkind = wand\n"
#define BOON DEF_BOON, "[boon x]\n"

static const struct {
    DefKind kind;
    const char *data, *words;
} SENTENCES[] = {
    /* Who is hit. */
    {MONSTER "attack hex = range 6 / ring 1 foes: pierce 6",
     "Hex (aimed at your hex, range 6): if you are beside that hex, you take 6 piercing damage."},
    {MONSTER "attack curse = range 5 / far arc 1 foes: pierce 3",
     "Curse (aimed at your hex, range 5): if you are on the three hexes beyond that hex, you take "
     "3 "
     "piercing damage."},
    {MONSTER "attack bite = range 1, follows / target: drain 3",
     "Bite (range 1, follows you unless you leave its sight or range): you take 3 damage (which "
     "heals the imp as much)."},
    {MONSTER "on hurt = target: swap", "the attacker changes places with the imp."},
    {SCROLL "use read = own disc 2: damage 2", "anyone else within 2 hexes of you takes"},
    {SCROLL "use read = own disc 1: damage 2", "anyone beside you takes"},
    {SCROLL "use read = fuse 2 / own disc 1: damage 2", "anyone on or beside your hex takes"},
    /* Where. */
    {MONSTER "attack chill = lane 1: damage 1 / back lane 1: damage 1",
     "anyone on the hex ahead or behind takes"},
    {MONSTER "attack pound = own ring 1: damage 1 / own ring 2: damage 1",
     "anyone within 2 hexes of it takes"},
    {MONSTER "attack pounce = range 2 / target: damage 1 / self: leap",
     "whoever is on that hex takes 1 damage; then it leaps to that hex."},
    {WAND "fire = range 5 / lane 5: dig", "walls crumble in a line of 5 hexes toward the target."},
    {WAND "fire = range 5 / disc 1: lay smoke", "you spread smoke on and beside the target hex."},
    {BOON "on retreat = back lane 2: damage 1", "in a line of 2 hexes back the way you came"},
    {BOON "on withdraw = back lane 2: damage 1", "in a line of 2 hexes back the way you came"},
    /* When. */
    {BOON "on strike = if wounded / target: pierce 2", ", if you have half your life or less: "},
    {MONSTER "attack bomb = fuse 2 / lane 1: damage 1 / self: recoil 1",
     "Bomb: 2 turns later, anyone on the hex ahead takes 1 damage; at once, it springs back"},
    {MONSTER "attack nip = lane 1: damage 1\nattack kick = back lane 1: damage 1",
     "It does the first of these that it can:\nNip: "},
    /* Nothing is said twice. */
    {BOON "on push = target: damage 1, held 3, exposed 3",
     "that foe takes 1 damage and is held and exposed for 3 turns."},
    {BOON "on push = target: spin 3, held 1, exposed 2",
     "is spun to face the other way, held for 1 turn and exposed for 2 turns."},
    {MONSTER "attack call = own ring 1: summon rat 2, summon eel 1, summon bat 1",
     "Call: 2 rats, an eel and a bat appear beside it."},
    {MONSTER "attack call = own ring 1: summon rat 1", "Call: a rat appears beside it."},
};

TEST_EACH(an_action_says_plainly_who_is_hit_where_and_when, COUNT_OF(SENTENCES))
{
    Content *content = load(SENTENCES[nth].data);
    DefKind kind = SENTENCES[nth].kind;
    Buffer text = {0};
    describe_def(content, kind, content_find(content, kind, "x"), &text);
    REQUIRE(strstr(buffer_text(&text), SENTENCES[nth].words), "%s", buffer_text(&text));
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
