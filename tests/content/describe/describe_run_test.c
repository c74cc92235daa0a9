#include "content/describe/describe.h"

#include "support/omened.h"
#include "support/test.h"

static const struct {
    DefKind kind;
    const char *data, *words;
} CASES[] = {
    {DEF_OMEN, "[omen x]\non death burst = fuse 1 / ring 1: damage 3\ndarkness = 1",
     "When a monster dies: 1 turn later, anyone beside its hex takes 3 damage.\n"
     "You and your foes see 1 hex less far.\n"},
    {DEF_OMEN, "[omen x]\non turn drip = disc 2: lay water\nfoe_life = 2",
     "Every turn: it spreads water within 2 hexes of your hex.\n"
     "For each foe: its maximum life is 2 higher.\n"},
    {DEF_OMEN, "[omen x]\non wake bite = self: damage 1",
     "When a monster notices you: it takes 1 damage.\n"},
    {DEF_RITE, "[rite x]\nreward = favour\nneeds = kills >= 2, guardians = 0, turns <= 9",
     "It needs 2 or more kills, no guardians left and at most 9 turns.\n"
     "The prize is one more boon at a shrine.\n"},
    {DEF_RITE,
     "[reward y]\nprizes = 2\ngoods = 1\n[rite x]\nreward = y\nquarry = rat\nneeds = quarry_slain "
     ">= 1, quarry_fled = 0",
     "It needs the rat slain and the rat not escaped.\n"
     "The prize is 2 of the depth's best finds and 1 piece of grave goods.\n"},
    {DEF_FEAT, "[feat x]\nwithin = win\nneeds = life <= 3", "Win with life 3 or less.\n"},
};

TEST_EACH(a_description_quotes_the_definition, COUNT_OF(CASES))
{
    Content *content = scene_load(CASES[nth].data);
    Buffer text = {0};
    describe_def(content, CASES[nth].kind, omened_id(content, CASES[nth].kind, "x"), &text);
    ck_assert_str_eq(buffer_text(&text), CASES[nth].words);
    buffer_free(&text);
    content_free(content);
}
