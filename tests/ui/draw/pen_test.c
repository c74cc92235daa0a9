#include "ui/draw/pen.h"

#include "support/test.h"

static const struct {
    int lines;
    const char *text, *left;
} SHORTENINGS[] = {
    {3, "One two. Three four.\nFive.", "One two. Three four.\nFive."},
    {2, "One two. Three four.\nFive.", "One two. Three four. +"},
    {1, "One two. Three four.\nFive.", "One two. +"},
    {1, "One sentence that is too long.", "One sentence that is too long."},
};

TEST_EACH(text_is_shortened_by_whole_sentences, COUNT_OF(SHORTENINGS))
{
    Buffer text = {0};
    buffer_add_text(&text, SHORTENINGS[nth].text);
    pen_shorten(&text, (Rect){.width = 14, .height = SHORTENINGS[nth].lines}, " +");
    ck_assert_str_eq(text.bytes, SHORTENINGS[nth].left);
    buffer_free(&text);
}
