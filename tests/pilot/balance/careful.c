/* The shape of a run and its dangers, as the careful bot meets them; and that rashness fails. */
#include <stdio.h>
#include <stdlib.h>

#include "app/cli/summary.h"
#include "pilot/balance/targets.h"

static void hold_wins(Inquiry *inquiry, const Tally *tally)
{
    const LevelMeasures *sum = &tally->won.sum;
    const LevelMeasures *first = &tally->won_first_levels.sum;
    hold(inquiry, ratio(sum->turns, tally->wins), AT_MOST(2000), "turns in a win");
    hold(inquiry, ratio(sum->kills, tally->wins), AT_MOST(180), "kills in a win");
    hold(inquiry, ratio(sum->fight_turns, tally->wins), AT_MOST(800), "fight turns in a win");
    hold(inquiry, percent(sum->threat_turns, sum->fight_turns), AT_LEAST(70),
         "threat turns, %% of fight turns");
    hold(inquiry, percent(sum->footwork_acts, sum->fight_turns), AT_LEAST(40),
         "footwork acts, %% of fight turns");
    hold(inquiry, percent(sum->room_kills, sum->kills), AT_LEAST(25),
         "kills by terrain, collisions and monsters, %%");
    hold(inquiry, percent(first->fight_turns, first->turns), AT_LEAST(30),
         "fight turns, %% of the turns on depth 1");
    hold(inquiry, tally_overlap(tally), AT_MOST(55), "mean overlap, %%");
}

static void hold_keepers(Inquiry *inquiry, const Heat *heat)
{
    Tally *wins = memory_new(1, sizeof *wins);
    for (int i = 0; i < heat->count; i++) {
        if (heat->games[i].ending.outcome == OUTCOME_WON) {
            tally_add(wins, &heat->games[i]);
        }
    }
    for (DefId monster = 0; monster < inquiry->content->counts[DEF_MONSTER]; monster++) {
        const KeeperLedger *keeper = &wins->keepers[monster];
        if (keeper->fights > 0) {
            hold(inquiry, ratio(keeper->turns, keeper->beaten), (Target){20, 40},
                 "turns in the fight with %s", inquiry->content->monsters[monster].def.id);
        }
    }
    free(wins);
}

static void hold_dangers(Inquiry *inquiry, const Tally *tally)
{
    const Content *content = inquiry->content;
    hold(inquiry, percent(tally->wins, tally->games), (Target){35, 60}, "wins, %%");
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        hold(inquiry, percent(tally->kits[kit].part, tally->kits[kit].whole), AT_LEAST(25),
             "wins as %s, %%", content->kits[kit].def.id);
    }
    int deadliest = 1;
    for (int depth = 1; depth <= content->last_depth; depth++) {
        deadliest =
            tally->depths[depth].deaths > tally->depths[deadliest].deaths ? depth : deadliest;
    }
    hold(inquiry, percent(tally->killers[0].deaths, tally->deaths), AT_MOST(15),
         "deaths by one cause (%s), %%", tally->killers[0].name);
    hold(inquiry, percent(tally->depths[deadliest].deaths, tally->deaths), AT_MOST(20),
         "deaths on one depth (%d), %%", deadliest);
}

void inquire_careful(Inquiry *inquiry)
{
    Heat heat = {BOT_CAREFUL, .first = 1, .count = inquiry->seeds};
    heats_play(inquiry->content, &heat, 1);
    Tally *tally = heat_tally(&heat);
    summary_print(tally, inquiry->content, stdout);
    puts("\nTargets");
    hold_wins(inquiry, tally);
    hold_keepers(inquiry, &heat);
    hold_dangers(inquiry, tally);
    hold_unstuck(inquiry, &heat);
    free(tally);
    free(heat.games);
}

void inquire_rash(Inquiry *inquiry)
{
    Heat heats[] = {{BOT_RECKLESS, .first = 1, .count = inquiry->seeds},
                    {BOT_DIVER, .first = 1, .count = inquiry->seeds}};
    heats_play(inquiry->content, heats, COUNT_OF(heats));
    for (int i = 0; i < COUNT_OF(heats); i++) {
        hold(inquiry, heat_wins(&heats[i]), AT_MOST(0.99), "%s wins, %%",
             BOT_STYLE_NAMES[heats[i].style]);
        hold_unstuck(inquiry, &heats[i]);
        free(heats[i].games);
    }
}
