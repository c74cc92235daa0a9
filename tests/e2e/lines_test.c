/* hexbarrow --lines, on pipes. */
#include <string.h>

#include "pilot/bot.h"
#include "rules/game.h"
#include "support/pty.h"
#include "support/scene.h"
#include "support/shell.h"
#include "support/test.h"
#include "view/spelling.h"

static const char *say(const char *flags, const char *lines)
{
    pty_file("lines", lines);
    return shell_output("hexbarrow --lines %s <lines", flags);
}

static const char *say_in(const char *level, const char *lines)
{
    shell_output("mkdir -p mod");
    pty_file("mod/m.ini",
             "[monster post]\nglyph = p\nlife = 9\nmind = rooted\n"
             "attack jab = lane 1: damage 4\n"
             "[item pebble]\nkind = missile\nthrow = range 7 / target: damage 2\n"
             "[terrain hub]\nglyph = h\nflags = solid\non turn = cooldown 2 / own ring 1: wheel 1\n"
             "[kit bare]\nlife = 9\nbreath = 3\nbump = 1\nitems = pebble 5\n");
    pty_file("a.level", level);
    return say("--data mod --kit bare --level a.level", lines);
}

static void expect(const char *text, const char *part)
{
    REQUIRE(strstr(text, part), "\"%s\" is not in:\n%s", part, text);
}

TEST(a_turn_tells_what_happened_then_what_will_strike_then_each_step)
{
    expect(say_in("p = monster post ready\n. @ p\n", "e\n"),
           "Turn 2. Depth 1. Life 5 of 9, breath 3 of 3.\n"
           "You hit the post for 1. The post jabs you for 4.");
    const char *start = say_in("p = monster post ready\n. @ p\n", "");
    const char *threat = strstr(start, "The post, 1 east, life 9, will jab for 4 next turn");
    const char *step = strstr(start, "\nWest: ");
    ck_assert(threat && step && threat < step);
}

static const struct {
    const char *effect, *words;
} GUARDED[] = {{"damage", "4 before shield"},
               {"drain", "4 before shield"},
               {"pierce", "4 past shield"},
               {"scorch", "4 past shield"}};

TEST_EACH(a_threat_says_whether_a_shield_would_help, COUNT_OF(GUARDED))
{
    shell_output("mkdir mod; printf '[terrain spout]\\nglyph = v\\nflags = solid\\n"
                 "on turn spurt = cooldown 2 / own ring 1: %s 4\\n' >mod/m.ini",
                 GUARDED[nth].effect);
    pty_file("a.level", "v . @\n");
    expect(say("--data mod --kit warden --level a.level", "wait\nwait\nwait\n"),
           GUARDED[nth].words);
}

TEST(a_boon_says_what_a_capstone_does_for_it)
{
    const char *text = say_in("boons = axis, stakes, sidecut\n@ .\n", "me\n");
    const char *mastery = strstr(text, "With Axis, it adds");
    ck_assert(mastery > strstr(text, "Stakes.") && mastery < strstr(text, "Sidecut."));
    ck_assert(!strstr(mastery + 1, "With Axis"));
}

TEST(each_answer_starts_with_the_turn_and_has_no_escape_code)
{
    const char *text =
        say("--seed 1", "help\nlook\nfoes\nmap\npack\nme\nlevel\nsteps\nkits\nmessages\n"
                        "scores\nruns\nreview\n\n\033[A\n\xff\nexplore\nwait\nquit\n");
    int answers = 0;
    for (const char *at = text; at; at = strstr(at + 1, "\n\n"), answers++) {
        REQUIRE(strncmp(at + (answers > 0 ? 2 : 0), "Turn ", 5) == 0, "%s", at);
    }
    ck_assert_int_eq(answers, 20);
    ck_assert(!strchr(text, '\033') && !strchr(text, '\xff'));
}

TEST(a_mistyped_command_costs_no_turn_and_suggests_the_right_one)
{
    const char *text = say_in("@ .\n", "wiat\npush\nnorth\ne e\n");
    expect(text, "Did you mean 'wait'?");
    expect(text, "Which way?");
    expect(text, "No step goes that way.");
    ck_assert(!strstr(text, "Turn 2"));
}

TEST(a_word_that_is_like_no_command_gets_no_wild_guess)
{
    const char *text = say_in("@ .\n", "xyzzy\nz\nattack rat\ngo\nabout breath\n");
    ck_assert(!strstr(text, "Did you mean") && !strstr(text, "Turn 2"));
    expect(text, "You attack by stepping.");
    expect(text, "Where?");
    expect(text, "\nBreath. Weapon steps");
}

TEST_EACH(a_target_is_named_as_people_would, 7)
{
    static const char *const THROWS[] = {
        "throw\n",           "throw pebble at post\n",      "THROW peb 2 e and 1 se\r\n",
        "throw:pebble:0301", "throw 2 east 1 south-east\n", "throw item 1 post\n",
        "throw at 2 e, se\n"};
    expect(say_in("p = monster post hunting\n@ . . .\n. . . p\n", THROWS[nth]), "the post for 2");
}

TEST(an_elite_is_named_as_the_game_names_it)
{
    expect(say_in("p = monster post\nq = monster post elite volatile\n"
                  "g = monster ghoul elite volatile\ng q . . @ . p\n",
                  "throw pebble at volatile post\nlook 3 west\n"),
           "Life 11/13");
}

TEST(a_missile_that_is_not_in_the_pack_is_not_taken_for_a_target)
{
    expect(say_in("p = monster post\n@ . p\n", "throw javelin at post\n"),
           "You have nothing of that name.");
}

TEST(a_bump_is_warned_of_the_fuse_on_the_hex_that_it_stays_on)
{
    expect(say_in("p = monster egg_sac\nb = monster bloat\nb @ p\n", "w\n"),
           "to no effect. You are unhurt. That hex will be hit for 5 in 2 turns, by the bloat.");
}

TEST(a_push_and_a_throw_are_warned_of_it_too)
{
    const char *said =
        say_in("p = monster egg_sac\nb = monster bloat\nb @ p .\n", "w\ntry throw pebble at egg\n");
    static const char *const ACTS[] = {"Push east: ", "Throw"};
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        const char *act = strstr(strstr(said, "Turn 2."), ACTS[i]);
        const char *warning = act ? strstr(act, "That hex will be hit for 5") : NULL;
        REQUIRE(warning && warning < strchr(act, '\n'), "%s", said);
    }
}

TEST(a_blow_that_lands_twice_is_told_twice)
{
    expect(say_in("p = monster post ready\np @ p\n", "wait\n"),
           "The post jabs you for 4. The post jabs you for 4.");
}

TEST(a_floor_that_will_turn_says_when_and_where_to)
{
    expect(say_in(". . .\n@ h .\n. . .\n", ""),
           ", and carries whoever is on this hex 1 north-east.");
}

TEST(wearing_can_be_tried_like_any_other_act)
{
    const char *text = say_in("carry = spear\n@ .\n", "remove spear\ntry wear spear\n");
    expect(text, "Equip. You are unhurt.");
    ck_assert(!strstr(text, "Turn 3"));
}

TEST(the_map_has_a_key)
{
    expect(say_in("p = monster post asleep\n@ : p\n", "map\n"), " @ you, : chasm, p post");
}

TEST(a_fatal_act_waits_for_a_yes)
{
    const char *level = "life = 3\np = monster post ready\n. @ p\n";
    ck_assert(!strstr(say_in(level, "wait\nlook\nyes\n"), "Life 0"));
    expect(say_in(level, "wait\nyes\n"), "Life 0");
    expect(say_in(level, "wait\nwait\n"), "Life 0");
}

TEST(the_end_of_input_saves_the_run_that_the_screen_would_resume)
{
    expect(say("--seed 5", "wait\nwait\n"), "Turn 3. Your run is saved.");
    ck_assert(strncmp(say("", ""), "Turn 3.", 7) == 0);
    Pty *pty = pty_start((PtySetup){0});
    pty_expect(pty, "Turn 3");
}

/* The acts are a bot's, from a game of the same seed. */
static bool script_a_win(uint64_t seed, Buffer *script)
{
    Terms terms = PLAIN_TERMS;
    terms.short_run = true;
    Game *game = game_start(scene_content(), seed, 0, terms);
    Bot *bot = bot_new(scene_content(), bot_setup(BOT_CAREFUL));
    Command command;
    buffer_cut(script, 0);
    while (game->view.ending.outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command)) {
        spelling_of_command(&game->view, command, script);
        buffer_add_text(script, "\nyes\n");
        game_play(game, command);
    }
    bool won = game->view.ending.outcome == OUTCOME_WON;
    bot_free(bot);
    game_free(game);
    return won;
}

TEST(a_short_run_is_won_through_it_alone_and_scored)
{
    Buffer script = {0};
    int seed = 1;
    while (!script_a_win((uint64_t)seed, &script)) {
        REQUIRE(seed++ < 30, "the bot wins no short run");
    }
    pty_file("lines", script.bytes);
    buffer_free(&script);
    shell_output("hexbarrow --lines --short --seed %d <lines >answers", seed);
    expect(shell_output("cat xlogfile"), "result=won");
    shell_output("grep 'offers 2 boons' answers && grep 'offers one more boon' answers");
}

TEST(the_level_explains_the_tracks_that_a_fight_leaves)
{
    const char *text = say_in("p = monster post hunting\n@ . . . . . p\n", "e\nlevel\n");
    expect(text, "\nTracks. The dead");
}

TEST(the_level_explains_the_ground_that_it_has_and_no_other)
{
    const char *text = say_in("t = terrain spikes\n@ . t\n", "level\nrules\n");
    expect(text, "\nSpikes. ");
    expect(text, "\nTracks. While hunted");
    ck_assert(!strstr(text, "\nChasm. "));
}

TEST(a_save_that_cannot_be_had_stops_no_visitor_and_at_home_names_the_way_on)
{
    shell_output("mkdir -p save srv/players/ada/save; "
                 "echo junk | tee save/durable.sav srv/players/ada/save/durable.sav");
    Ran home = shell_run("hexbarrow --lines </dev/null");
    ck_assert_int_eq(home.status, 1);
    ck_assert_ptr_nonnull(strstr(home.err, "To start another: hexbarrow --lines --kit warden"));
    const char *visit =
        shell_output("hexbarrow --lines --server --shared srv --name Ada </dev/null");
    ck_assert_ptr_nonnull(strstr(visit, "The save that could not be opened is kept"));
    ck_assert_str_eq(shell_output("cat srv/players/ada/save/kept-*"), "junk\n");
}

TEST(closed_input_is_the_end_of_input_and_closed_output_goes_into_no_file)
{
    ck_assert_ptr_nonnull(strstr(shell_output("hexbarrow --lines <&-"), "Your run is saved."));
    shell_output("echo wait | hexbarrow --lines >&- 2>&-; ! grep -r 'for the commands' .");
}

TEST(an_item_that_is_lacking_is_told_from_one_that_is_unfit)
{
    expect(say_in("@ .\n", "use mending\n"), "You have nothing of that name.");
    expect(say_in("@ .\n", "use pebble\n"), "You cannot use the pebble.");
    expect(say_in("@ .\n", "use\n"), "Say what to use.");
}

TEST(without_its_mods_a_run_goes_on_only_after_a_yes)
{
    shell_output("mkdir mod; printf '[kit giant]\\nlife = 77\\n' >mod/giant.ini");
    say("--data mod --kit giant", "wait\n");
    Ran declined = shell_run("rm -r mod; echo wait | hexbarrow --lines");
    ck_assert_int_eq(declined.status, 1);
    expect(declined.out, "Say 'yes' to go on without them");
    expect(say("", "yes\nwait\n"), "Turn 3.");
}

TEST(a_run_that_is_set_aside_is_told_of_with_no_menu)
{
    const char *text = say("--seed 1", "wait\nnew\n");
    expect(text, "set aside");
    ck_assert(!strstr(text, "menu"));
}

TEST(a_name_that_fits_several_things_means_the_one_in_the_pack)
{
    expect(say_in("carry = vigour_flask\n@ .\n", "about vigour\n"), "Vigour flask. ");
}

TEST(an_item_underfoot_is_told_with_its_drawback)
{
    expect(say_in("[ = item dancing_silk\n@ [\n", "e\n"), "maximum life is");
}

TEST(a_walk_that_a_mark_forbids_is_answered_with_the_steps)
{
    const char *text = say_in("c = monster skeleton ready\n. @ c\n", "explore\n");
    const char *refusal = strstr(text, "choose your own step.");
    ck_assert_ptr_nonnull(refusal);
    expect(refusal, "West: ");
}
