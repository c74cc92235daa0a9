/* What omens and ranks do to the rules. */
#include <string.h>

#include "support/match.h"
#include "support/omened.h"
#include "support/test.h"

#define POST "[monster post]\nglyph = p\nlife = 2\nmind = rooted\n"

TEST(darkness_shortens_sight)
{
    Game *game = omened(scene_with(POST, "p = monster post\np . . . @ . . p\n"), "darkness");
    ck_assert_int_eq(game->view.foe_count, 1);
    ck_assert_int_eq(game->view.foes[0].actor.at.x, 7);
}

TEST(an_omens_stats_go_to_the_player_and_its_foe_stats_to_monsters)
{
    Game *game = omened(
        scene_with(POST "[omen o]\nbump = 3\nfoe_armour = 4\n", "p = monster post hunting\n@ p\n"),
        "o");
    scene_play(game, "l");
    ck_assert_int_eq(scene_monster(game, "post", 0)->life, 1);
}

TEST(an_omens_action_on_a_death_is_marked_and_strikes_either_side)
{
    Game *game = omened(scene_with(POST "[omen o]\non death burst = fuse 1 / ring 1: damage 3\n",
                                   "p = monster post hunting\n@ p p\n"),
                        "o");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert_int_eq(scene_damage_at(&game->view, game->view.player.at, 1), 3);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(&game->view.player), 3);
    ck_assert_ptr_null(scene_monster(game, "post", 0));
    ck_assert_int_eq(game->world.journey.run_deeds[DEED_ROOM_KILLS], 1);
}

TEST(an_omens_action_on_a_turn_is_set_off_by_the_player_alone)
{
    Game *game = omened(scene_with(POST "[omen o]\non turn drip = fuse 1 / target: damage 1\n",
                                   "p = monster post hunting\n@ . p\n"),
                        "o");
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(&game->view.player), 2);
    ck_assert_int_eq(scene_wounds(scene_monster(game, "post", 0)), 0);
}

TEST(an_omens_action_on_waking_reaches_each_monster_that_wakes)
{
    Game *game = omened(
        scene_with(
            POST
            "[monster runner]\nglyph = r\nlife = 9\n[omen o]\non wake open = self: bleeding 6\n",
            "p = monster post\nr = monster runner\n@ . . r\n. . . p\n"),
        "o");
    scene_play(game, "..");
    ck_assert(actor_is(scene_monster(game, "post", 0), STATUS_BLEEDING));
    ck_assert(actor_is(scene_monster(game, "runner", 0), STATUS_BLEEDING));
    ck_assert(!actor_is(&game->view.player, STATUS_BLEEDING));
}

static int count_hunters(const World *world)
{
    int count = 0;
    for (int i = 1; i < world->actor_count; i++) {
        count += world->actors[i].awareness == AWARENESS_HUNTING;
    }
    return count;
}

TEST(each_rank_adds_its_rule_to_those_below_it)
{
    Content *content = scene_load("[rank a]\nnumber = 11\nlife = 10\n"
                                  "[rank b]\nnumber = 12\nlife = 100\nhunters = 1\nhaste = 20\n");
    Game *games[3];
    for (int i = 0; i < COUNT_OF(games); i++) {
        Terms terms = PLAIN_TERMS;
        terms.rank = 10 + i;
        games[i] = game_start(content, 1, 0, terms);
    }
    ck_assert_int_eq(games[1]->view.player.life, games[0]->view.player.life + 10);
    ck_assert_int_eq(games[2]->view.player.life, games[0]->view.player.life + 110);
    ck_assert_int_eq(count_hunters(&games[2]->world), count_hunters(&games[1]->world) + 1);
    ck_assert_int_lt(games[2]->view.clock, games[1]->view.clock);
    for (int i = 0; i < COUNT_OF(games); i++) {
        game_free(games[i]);
    }
    content_free(content);
}

TEST(an_omen_ends_with_its_level)
{
    Terms terms = PLAIN_TERMS;
    terms.omen = omened_id(scene_content(), DEF_OMEN, "thin_air");
    Game *game = game_start(scene_content(), 1, 0, terms);
    int breath = actor_stat(&game->view.player, STAT_BREATH);
    omened_reach_way(game, 0);
    scene_play(game, ">");
    ck_assert_int_gt(actor_stat(&game->view.player, STAT_BREATH), breath);
    game_free(game);
}

TEST(previews_are_true_under_every_omen_and_in_the_collapse)
{
    Content *content = scene_load("[change stratum tombs]\npatience = 20\n");
    Honesty honesty = honesty_start(content);
    Terms terms = PLAIN_TERMS;
    terms.depth = 2;
    for (terms.omen = 0; terms.omen < content->counts[DEF_OMEN]; terms.omen++) {
        terms.rite = terms.omen % content->counts[DEF_RITE];
        terms.rank = terms.omen % 2 * content->counts[DEF_RANK];
        Game *game = game_start(content, (uint64_t)terms.omen, 0, terms);
        MatchSetup setup = {.seed = game->world.seed, .last_turn = 70, .honesty = &honesty};
        Match match;
        Error error;
        REQUIRE(match_continue(game, setup, &match, &error), "%s: %s",
                content->omens[terms.omen].def.id, error.text);
        game_free(game);
    }
    ck_assert_int_gt(honesty.harmful, 100);
    honesty_release(&honesty);
    content_free(content);
}

static void expect_to_fit(EventKind kind, const Def *def)
{
    char words[4 * MESSAGE_SIZE];
    event_words(&(Event){.kind = kind, .text = def->look.name, .verb = def->text, .amount = 1},
                words, sizeof words);
    REQUIRE(strlen(words) < MESSAGE_SIZE, "%s is %zu too long", def->id,
            strlen(words) + 1 - MESSAGE_SIZE);
}

TEST_EACH(what_is_announced_fits_one_message, 5)
{
    static const DefKind KINDS[] = {DEF_OMEN, DEF_RITE, DEF_FEAT, DEF_ITEM, DEF_VAULT};
    static const EventKind EVENTS[] = {EVENT_OMEN, EVENT_RITE, EVENT_FEAT, EVENT_TEMPTED,
                                       EVENT_ENTERED};
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[KINDS[nth]]; id++) {
        if (KINDS[nth] != DEF_ITEM || content->items[id].kind == ITEM_GOODS) {
            expect_to_fit(EVENTS[nth], content_def(content, KINDS[nth], id));
        }
    }
}
