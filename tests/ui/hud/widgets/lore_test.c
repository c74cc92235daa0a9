/* Descriptions fit the panels that show them, at 80 by 24. */
#include <string.h>

#include "base/text.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"
#include "ui/text/narrate.h"

static const char LEVEL[] = "@ .\n";

/* An arrow in a panel's margin says that there is more below. */
static void expect_whole(const Desk *desk, const Def *def)
{
    REQUIRE(!desk_shows(desk, "↓"), "%s is cut short", def->id);
}

/* Each of its words is there. */
static void expect_card(const Desk *desk, const Def *def)
{
    for (const char *rest = def->text; *rest; rest += strspn(rest, " ")) {
        char word[64];
        text_format(word, sizeof word, "%.*s", (int)strcspn(rest, " "), rest);
        desk_expect(desk, word);
        rest += strlen(word);
    }
    desk_expect(desk, "@");
}

TEST(every_boon_is_read_whole_at_a_shrine)
{
    Desk *desk = desk_open("@ _\n");
    desk_type(desk, "l");
    desk_expect(desk, "The shrine offers");
    View *view = &desk->game->view;
    for (DefId id = 0; id < view->content->counts[DEF_BOON]; id++) {
        for (int i = 0; i < view->offer_count; i++) {
            view->offer[i] = id;
        }
        desk_draw(desk);
        expect_card(desk, &view->content->boons[id].def);
    }
}

static Desk *desk_carrying(const ItemDef *item, const char *keys)
{
    char level[128];
    text_format(level, sizeof level, "carry = %s, dart, rod\n%s", item->def.id, LEVEL);
    Desk *desk = desk_open(level);
    desk_type(desk, keys);
    return desk;
}

TEST(every_item_is_read_whole_in_the_pack_and_when_choosing_a_shot)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_ITEM]; id++) {
        const ItemDef *item = &content->items[id];
        if (item->kind != ITEM_CROWN && item->kind != ITEM_GOODS) {
            Desk *desk = desk_carrying(item, "i");
            desk_expect(desk, item->def.look.name);
            expect_whole(desk, &item->def);
        }
        if (item->throw || item->fire) {
            Desk *desk = desk_carrying(item, item->throw ? "t" : "f");
            desk_expect(desk, item->throw ? "When thrown" : "When fired");
            expect_whole(desk, &item->def);
        }
    }
}

TEST(every_kit_is_read_whole_before_it_is_chosen)
{
    Desk *desk = desk_open(LEVEL);
    const Content *content = desk->game->view.content;
    desk_type(desk, "\033");
    desk_choose(desk, "New run");
    for (DefId id = 0; id < content->counts[DEF_KIT]; id++) {
        expect_card(desk, &content->kits[id].def);
        desk_type(desk, "l");
    }
}

static const Def *page_on_show(const Desk *desk, DefKind kind)
{
    const Content *content = desk->game->view.content;
    for (DefId id = 0; id < content->counts[kind]; id++) {
        char title[MESSAGE_SIZE];
        text_format(title, sizeof title, "─ %s ─",
                    capitalised(content_def(content, kind, id)->look.name).text);
        if (desk_shows(desk, title)) {
            return content_def(content, kind, id);
        }
    }
    ck_abort_msg("no page is open");
}

TEST(no_rule_of_a_boon_is_cut_in_the_middle)
{
    Desk *desk = desk_open("@ _\n");
    desk_type(desk, "l");
    View *view = &desk->game->view;
    for (DefId id = 0; id < view->content->counts[DEF_BOON]; id++) {
        view->offer[0] = id;
        desk_draw(desk);
        char line[512];
        canvas_row_text(&desk->canvas, desk->canvas.rows - 2, line, sizeof line);
        REQUIRE(!*line || strchr(".)", line[strlen(line) - 1]), "%s ends in: %s",
                view->content->boons[id].def.id, line);
    }
}

TEST(every_page_of_the_codex_fits_but_a_keepers_which_scrolls)
{
    static const DefKind SHELVES[] = {DEF_MONSTER, DEF_MUTATION, DEF_ITEM, DEF_BOON,
                                      DEF_TERRAIN, DEF_OMEN,     DEF_FEAT};
    Desk *desk = desk_open(LEVEL);
    const Content *content = desk->game->view.content;
    memset(desk->game->view.journal.met, 0xFF, sizeof desk->game->view.journal.met);
    desk_type(desk, "\\");
    for (int shelf = 0; shelf < COUNT_OF(SHELVES); shelf++) {
        for (int row = 0; row < content->counts[SHELVES[shelf]]; row++) {
            desk_type(desk, "\r");
            const Def *def = page_on_show(desk, SHELVES[shelf]);
            bool is_keeper = SHELVES[shelf] == DEF_MONSTER &&
                             content->monsters[content_find(content, DEF_MONSTER, def->id)].unique;
            desk_press(desk, is_keeper ? KEYCODE_END : KEYCODE_HOME);
            expect_whole(desk, def);
            desk_type(desk, "\033j");
        }
        desk_type(desk, "\t");
    }
}
