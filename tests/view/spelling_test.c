#include "view/spelling.h"

#include <string.h>

#include "rules/game.h"
#include "support/scene.h"
#include "support/test.h"

TEST(a_target_is_spelt_by_its_name_however_wide_the_level)
{
    static const Hex TARGETS[] = {{4, 12}, {104, 12}, {4, 112}};
    Game *game = game_start(scene_content(), 1, 0, PLAIN_TERMS);
    view_reset(&game->view, (Grid){.width = 120, .height = 120});
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        Buffer word = {0};
        Hex read;
        Command throw = {.kind = COMMAND_THROW, .target = TARGETS[i]};
        spelling_of_command(&game->view, throw, &word);
        ck_assert(hex_from_name(strrchr(word.bytes, ':') + 1, &read));
        ck_assert(hex_equal(read, TARGETS[i]));
        buffer_free(&word);
    }
    game_free(game);
}
