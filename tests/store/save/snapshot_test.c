#include "store/save/snapshot.h"

#include <string.h>

#include "content/load/plan.h"
#include "support/glimpse.h"
#include "support/match.h"
#include "support/stored.h"
#include "support/test.h"
#include "world/check.h"

static const RunInfo INFO = {.id = "20260101-000000-0123abcd"};

static Snapshot reload_with(SnapshotWriter *writer, const Game *game, const Content *content)
{
    Snapshot snapshot;
    Error error;
    uint64_t sequence = 0;
    snapshot_write(writer, game, &INFO, 7, 0);
    Buffer text = writer->text;
    REQUIRE(snapshot_examine(text.bytes, text.length, &sequence) == SNAPSHOT_WHOLE && sequence == 7,
            "turn %d is not whole", game->view.turn);
    REQUIRE(snapshot_read(content, text.bytes, text.length, &snapshot, &error), "turn %d: %s",
            game->view.turn, error.text);
    return snapshot;
}

static Snapshot reload(const Game *game, const Content *content)
{
    SnapshotWriter writer = {0};
    Snapshot snapshot = reload_with(&writer, game, content);
    snapshot_writer_free(&writer);
    return snapshot;
}

static bool same_lists(const View *a, const View *b)
{
    bool same = a->foe_count == b->foe_count && a->mark_count == b->mark_count &&
                a->hazard_count == b->hazard_count && a->item_count == b->item_count &&
                a->offer_count == b->offer_count && a->log.total == b->log.total;
    for (int i = 0; same && i < a->item_count; i++) {
        const FloorItem *x = &a->items[i].floor, *y = &b->items[i].floor;
        same =
            x->item.def == y->item.def && x->item.count == y->item.count && hex_equal(x->at, y->at);
    }
    for (int i = 0; same && i < a->offer_count; i++) {
        same = a->offer[i] == b->offer[i];
    }
    return same;
}

static void expect_same(const Game *game, const Game *twin)
{
    const View *a = &game->view, *b = &twin->view;
    REQUIRE(game_hash(game) == game_hash(twin), "the hash differs on turn %d", a->turn);
    REQUIRE(memcmp(a->spots, b->spots, (size_t)grid_size(&a->grid) * sizeof(Spot)) == 0,
            "the map differs on turn %d", a->turn);
    REQUIRE(memcmp(&a->journal, &b->journal, sizeof a->journal) == 0,
            "the journal differs on turn %d", a->turn);
    REQUIRE(same_lists(a, b), "the view differs on turn %d", a->turn);
}

/* Plays two games alike, of which one is saved and loaded before each command. */
static void play_twins(Game *game, BotStyle style, int commands)
{
    const Content *content = game->world.content;
    Bot *bot = bot_new(content, bot_setup(style));
    SnapshotWriter writer = {0};
    Game *twin = reload_with(&writer, game, content).game;
    Command command;
    for (int i = 0; i < commands && game->view.ending.outcome == OUTCOME_PLAYING &&
                    bot_choose(bot, &game->view, &command);
         i++) {
        REQUIRE(game_play(game, command) == game_play(twin, command), "only one was refused");
        expect_same(game, twin);
        REQUIRE(i % 50 != 0 || glimpse(&game->view, NULL) == glimpse(&twin->view, NULL),
                "the screen differs on turn %d", game->view.turn);
        Game *loaded = reload_with(&writer, twin, content).game;
        game_free(twin);
        twin = loaded;
        expect_same(game, twin);
    }
    ck_assert_str_eq(game->view.ending.story, twin->view.ending.story);
    snapshot_writer_free(&writer);
    bot_free(bot);
    game_free(twin);
}

TEST(saving_and_loading_on_every_turn_of_a_long_game_changes_nothing)
{
    const Content *content = stored_content();
    Game *game = game_start(content, 1, content_find(content, DEF_KIT, "titan"), PLAIN_TERMS);
    play_twins(game, BOT_RECKLESS, 1500);
    ck_assert_int_ge(game->view.place.depth, 3);
    game_free(game);
}

TEST_EACH(nor_does_it_in_the_fights_of_a_mortal, 4)
{
    Game *game = match_game_at(stored_content(), (uint64_t)nth, 1 + 3 * nth);
    play_twins(game, BOT_CAREFUL, 150);
    game_free(game);
}

TEST(padding_makes_a_snapshot_exactly_as_long_as_asked)
{
    Game *game = game_start(stored_content(), 1, 0, PLAIN_TERMS);
    SnapshotWriter writer = {0};
    uint64_t sequence = 0;
    snapshot_write(&writer, game, &INFO, 1, 50000);
    Buffer text = writer.text;
    ck_assert_uint_eq(text.length, 50000);
    ck_assert_int_eq(snapshot_examine(text.bytes, text.length, &sequence), SNAPSHOT_WHOLE);
    snapshot_writer_free(&writer);
    game_free(game);
}

#define TEXT "text = For tests.\n"
#define OLD_ITEMS                                                           \
    "[item pole]\nkind = weapon\n" TEXT "on lunge jab = target: damage 3\n" \
    "[item bomb]\nkind = missile\n" TEXT "throw = range 5, fuse 3 / disc 1: damage 1\n"
#define OLD_KIT "[kit tester]\nlife = 50\nbreath = 5\n" TEXT
#define OLD_BOON "[boon luck]\nlife = 5\n" TEXT
#define OLD_TERRAIN "[terrain moss]\nglyph = o\n" TEXT
#define OLD_MONSTER                                          \
    "[monster imp]\nglyph = i\nlife = 30\n" TEXT             \
    "attack spit = cooldown 9, range 4 / target: damage 1\n" \
    "attack claw = lane 1: damage 1\n"

/* The player stands on moss, with a lit bomb. The imp has spat, and is about to claw. */
static Game *old_game(void)
{
    static const char LEVEL[] = "carry = pole, bomb 2\nboons = luck\ni = monster imp hunting\n"
                                "M = terrain moss\n! = item bomb\nK = monster imp asleep\n"
                                "@iMM!M>\n#######\nK......\n";
    const Content *content =
        stored_content_with(OLD_ITEMS OLD_KIT OLD_BOON OLD_TERRAIN OLD_MONSTER);
    Arena arena = {0};
    Plan plan;
    Error error;
    REQUIRE(plan_read(content, (Source){"level", LEVEL, strlen(LEVEL)}, &arena, &plan, &error),
            "%s", error.text);
    Game *game = game_practice(content, 1, content_find(content, DEF_KIT, "tester"), &plan);
    arena_free(&arena);
    level_set_terrain(&game->world.level, (Hex){0, 0}, content_find(content, DEF_TERRAIN, "moss"));
    game->world.actors[2].role = ROLE_KEEPER;
    while (game->world.actors[1].intent.attack != 1 && game->view.turn < 9) {
        game_play(game, (Command){.kind = COMMAND_WAIT});
    }
    Command lob = {.kind = COMMAND_THROW, .slot = 1, .target = {1, 0}};
    ck_assert_int_eq(game_play(game, lob), REFUSAL_NONE);
    ck_assert(game->world.hazard_count == 1 && game->world.actors[1].cooldowns[0] > 0);
    ck_assert_int_eq(game->world.actors[1].intent.attack, 1);
    return game;
}

static Snapshot under(const char *data)
{
    Game *game = old_game();
    Snapshot snapshot = reload(game, stored_content_with(data));
    game_free(game);
    ck_assert(snapshot.lacks_its_data);
    return snapshot;
}

static void play_on_and_free(Game *game)
{
    Error error;
    int turn = game->view.turn;
    for (int i = 0; i < 6; i++) {
        game_play(game, (Command){.kind = i < 2 ? COMMAND_WAIT : COMMAND_STEP});
        REQUIRE(world_check(&game->world, &error), "%s", error.text);
        glimpse(&game->view, NULL);
    }
    ck_assert_int_gt(game->view.turn, turn);
    game_free(game);
}

static const char *id_of(const Game *game, DefKind kind, DefId id)
{
    return content_def(game->world.content, kind, id)->id;
}

TEST(what_was_renamed_is_found_by_its_alias)
{
    Snapshot snapshot = under(
        "[item shell]\naliases = bomb\nkind = missile\n" TEXT
        "throw = range 5, fuse 3 / disc 1: damage 1\n"
        "[item staff]\naliases = pole\nkind = weapon\n" TEXT "on lunge jab = target: damage 3\n"
        "[kit prover]\naliases = tester\nlife = 50\n" TEXT
        "[boon fortune]\naliases = luck\nlife = 5\n" TEXT "[terrain slate]\nglyph = s\n" TEXT
        "[terrain lichen]\naliases = moss\nglyph = o\n" TEXT
        "[monster sprite]\naliases = imp\nglyph = i\nlife = 30\n" TEXT
        "attack claw = lane 1: damage 1\n");
    const World *world = &snapshot.game->world;
    ck_assert_str_eq(snapshot.lost, "");
    ck_assert_str_eq(id_of(snapshot.game, DEF_KIT, world->hero.kit), "prover");
    ck_assert_str_eq(id_of(snapshot.game, DEF_ITEM, world->hero.pack[0].def), "staff");
    ck_assert_str_eq(id_of(snapshot.game, DEF_BOON, world->hero.boons[0]), "fortune");
    ck_assert_str_eq(id_of(snapshot.game, DEF_MONSTER, world->actors[1].def), "sprite");
    ck_assert_str_eq(level_ground(&world->level, (Hex){2, 0})->def.id, "lichen");
    ck_assert_int_eq(world->hazard_count, 1);
    play_on_and_free(snapshot.game);
}

TEST(what_is_gone_is_named_and_the_run_goes_on)
{
    Snapshot snapshot = under("");
    const World *world = &snapshot.game->world;
    ck_assert_str_eq(snapshot.lost, "moss, tester, pole, bomb, luck, imp, item bomb throw");
    ck_assert(world->hero.item_count == 0 && world->item_count == 0 && world->hazard_count == 0);
    ck_assert_int_eq(level_tile(&world->level, (Hex){2, 0}).terrain, TERRAIN_ID_FLOOR);
    ck_assert_int_eq(world->actor_count, 2);
    ck_assert_int_eq(world->actors[1].def, content_stratum(world->content, 1)->keeper);
    play_on_and_free(snapshot.game);
}

TEST(intents_and_cooldowns_follow_their_attacks_and_life_fits_its_new_total)
{
    Snapshot snapshot =
        under(OLD_ITEMS OLD_BOON OLD_TERRAIN "[kit tester]\nlife = 15\nbreath = 1\n" TEXT
                                             "[monster imp]\nglyph = i\nlife = 4\n" TEXT
                                             "attack claw = lane 1: damage 1\n"
                                             "attack bite = lane 1: damage 1\n"
                                             "attack spit = range 4 / target: damage 1\n");
    const Actor *player = &snapshot.game->world.actors[0], *imp = player + 1;
    ck_assert(player->life == 20 && player->breath == 1 && imp->life == 4);
    ck_assert_int_eq(imp->intent.attack, 0);
    ck_assert(imp->cooldowns[0] == 0 && imp->cooldowns[1] == 0 && imp->cooldowns[2] > 0);
    play_on_and_free(snapshot.game);
}

TEST(an_attack_that_is_gone_is_dropped)
{
    Snapshot snapshot =
        under(OLD_ITEMS OLD_KIT OLD_BOON OLD_TERRAIN "[monster imp]\nglyph = i\nlife = 30\n" TEXT);
    ck_assert_int_eq(snapshot.game->world.actors[1].intent.attack, NO_ATTACK);
    play_on_and_free(snapshot.game);
}

TEST(gear_that_can_no_longer_be_worn_stays_in_the_pack)
{
    Snapshot snapshot = under(OLD_KIT OLD_BOON OLD_TERRAIN OLD_MONSTER
                              "[item pole]\nkind = flask\n" TEXT "use = self: heal 1\n");
    const Hero *hero = &snapshot.game->world.hero;
    ck_assert(hero->item_count == 1 && !hero->pack[0].worn);
    play_on_and_free(snapshot.game);
}

TEST_EACH(open_ground_never_becomes_a_wall_a_chasm_or_a_cloud, 3)
{
#define WITH_MOSS(line) \
    OLD_ITEMS OLD_KIT OLD_BOON OLD_MONSTER "[terrain moss]\nglyph = o\n" TEXT line
    static const char *const DATA[] = {WITH_MOSS("flags = solid\n"), WITH_MOSS("flags = chasm\n"),
                                       WITH_MOSS("lasts = 3\n")};
    Snapshot snapshot = under(DATA[nth]);
    const Level *level = &snapshot.game->world.level;
    ck_assert_int_eq(level_tile(level, (Hex){0, 0}).terrain, TERRAIN_ID_FLOOR);
    ck_assert_int_eq(level_tile(level, (Hex){3, 0}).terrain, TERRAIN_ID_FLOOR);
    play_on_and_free(snapshot.game);
}

TEST(under_its_own_data_a_broken_invariant_is_damage)
{
    Game *game = old_game();
    SnapshotWriter writer = {0};
    Snapshot snapshot;
    Error error;
    game->world.actors[1].life = 31;
    snapshot_write(&writer, game, &INFO, 1, 0);
    Buffer text = writer.text;
    ck_assert(!snapshot_read(game->world.content, text.bytes, text.length, &snapshot, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "life"));
    snapshot_writer_free(&writer);
    game_free(game);
}
