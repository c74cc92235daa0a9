#include "ui/text/forecast.h"

#include <string.h>

#include "support/scene.h"
#include "support/test.h"

static const char DATA[] =
    "[monster mite]\nglyph = m\nlife = 2\nmind = rooted\n"
    "[monster tick]\nglyph = t\nlife = 5\nmind = rooted\n"
    "[monster gun]\nglyph = G\nlife = 9\nmind = rooted\nattack zap = beam 6: damage 4\n"
    "[item pole]\nkind = weapon\non rush poke = lane 3 foes: damage 2\n"
    "[item mask]\nkind = weapon\non rush scare = target: afraid 1\n";

#define CAST "m = monster mite hunting\nt = monster tick hunting\nG = monster gun ready\n"

static const struct {
    const char *level;
    const char *gain, *sentence;
} STEPS[] = {
    {CAST "@ m\n", "hit kills mite", "Hit, killing the mite."},
    {CAST "G @ t\n", "hit 2, crossfire kills tick",
     "Hit, for 2 damage, and crossfire kills the tick."},
    {CAST "G @ m t\n", "hit kills mite, 4 to others", "Hit, killing the mite and hurting 1 more."},
    {CAST "G @ m m\n", "hit kills mite, crossfire kills 1",
     "Hit, killing the mite, and crossfire kills 1 more."},
    {CAST "carry = pole\n@ . . .\n. . . t\n", "poke, hitting no foe", "Poke, hitting no foe."},
    {CAST "carry = mask\n@ . . t\n", "scare tick", "Scare the tick."},
};

TEST_EACH(a_step_is_credited_with_what_it_does_and_no_more, COUNT_OF(STEPS))
{
    const View *view = &scene_with(DATA, STEPS[nth].level)->view;
    Previewer *previewer = preview_new(view->content);
    preview_begin(previewer, view);
    Preview preview =
        preview_command(previewer, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    Buffer gain = {0}, sentence = {0};
    narrate_gain(&preview, 40, &gain);
    narrate_preview(preview, &sentence);
    ck_assert_str_eq(buffer_text(&gain), STEPS[nth].gain);
    REQUIRE(strstr(sentence.bytes, STEPS[nth].sentence), "%s", sentence.bytes);
    buffer_free(&gain);
    buffer_free(&sentence);
    preview_free(previewer);
}
