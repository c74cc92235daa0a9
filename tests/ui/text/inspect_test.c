#include "ui/text/inspect.h"

#include <string.h>

#include "support/desk.h"
#include "support/omened.h"
#include "support/props.h"
#include "support/test.h"

static void expect_told(const Game *game, Hex hex, const char *words)
{
    Buffer told = {0};
    inspect_hex(&game->view, LAYOUT_CLOSE, NULL, hex, &told);
    REQUIRE(strstr(buffer_text(&told), words), "'%s' lacks '%s'", buffer_text(&told), words);
    buffer_free(&told);
}

static const char *prose_of(DefKind kind, const char *id)
{
    return content_def(scene_content(), kind, omened_id(scene_content(), kind, id))->text;
}

TEST_EACH(what_cannot_simply_be_fought_is_explained_in_its_own_words, 3)
{
    static const char *const SCENES[][2] = {
        {"K = monster sexton keeper\n@ . K\n", "sexton"},
        {"K = monster aurochs keeper\n@ . K\n", "aurochs"},
        {"O = monster egg_sac\n@ . O\n", "egg_sac"},
    };
    expect_told(scene(SCENES[nth][0]), (Hex){2, 0}, prose_of(DEF_MONSTER, SCENES[nth][1]));
}

TEST(the_quarry_of_a_rite_is_explained_and_so_is_the_rite)
{
    Game *game = omened_rite(scene("p = monster pilgrim\n@ . p\n"), "pilgrim");
    stage_look(game);
    expect_told(game, (Hex){2, 0}, prose_of(DEF_MONSTER, "pilgrim"));
    expect_told(game, (Hex){0, 0}, prose_of(DEF_RITE, "pilgrim"));
}

TEST(the_players_own_hex_explains_the_omen)
{
    Game *game = omened(scene("@ .\n"), "gale");
    stage_look(game);
    expect_told(game, (Hex){0, 0}, prose_of(DEF_OMEN, "gale"));
}

TEST(the_hex_where_twins_would_meet_is_drawn_and_explained)
{
    Desk *desk = desk_open("D = monster dawn keeper\nU = monster dusk keeper\n@ D . . . . . U\n");
    desk_expect(desk, "◇");
    expect_told(desk->game, (Hex){4, 0}, "would meet here");
}

TEST(looking_from_one_thing_to_the_next_stops_at_a_rites_prop)
{
    Desk *desk = desk_open("v = terrain vigil_stone\n@ . v\n");
    desk_type(desk, "\t");
    desk_expect(desk, "Vigil stone, 2 hexes away");
}
