#include "ui/screens/pages/rulebook.h"

#include "content/describe/describe.h"

static const char *const RULES[][2] = {
    {"The quest",
     "Go down through the barrow, take the crown from what is buried at the bottom, and "
     "outrun the fall of the roof. There is no way back up, and death is final."},
    {"Marks", "Monsters declare their attacks. A marked hex is hit right after your next act, "
              "whoever stands there, for the damage shown. There are no dice, and monsters hit each"
              " other too."},
    {"Signs", "→3 is a blow for 3 that lands next, from the way the arrow comes, in its attacker's "
              "colour. (7) lands in two turns. × on you is an attack that will follow you. Round "
              "you, ✓ is a safe step, -3 is life that you would lose, »4 is damage that you would "
              "deal, KO is a kill, and ! is other trouble."},
    {"Footwork",
     "Beside a foe, one step goes into it, two go round it and three go away. Each weapon "
     "makes some steps into strong blows, called weapon steps; a plain bump is the "
     "weakest."},
    {"Breath",
     "Weapon steps and pushes cost breath. One comes back for a wait, for a kill, and for "
     "each turn in which no foe in sight hunts you."},
    {"Defence", "Armour takes its figure off each blow, down to 1, and a shield may stop the rest. "
                "Neither helps against fire or a piercing blow."},
    {"Tracks",
     "While hunted you leave tracks. Leave a hex twice, and the dead grasp there: no dance"
     " goes on for ever."},
    {"Growing stronger",
     "Kills give nothing, and resting does not heal: look for flasks. A shrine offers a "
     "boon once its guardians are dead. Three boons of one school bring its capstone."},
    {"Ways on",
     "A level has two stairs. Each shows what lies below: a shrine or another reward, an "
     "omen that bends the rules for that level, and perhaps a rite, which is an aim that "
     "you may take up for a prize."},
    {"Greed and time",
     "Grave goods add to your score, and shrines trade for them; but taking them wakes "
     "something. A level that you linger in falls in, from its entrance."},
};

static void add_rule(Sheet *sheet, const char *heading, const char *text)
{
    sheet_heading(sheet, heading);
    sheet_prose(sheet, INK_PLAIN, text);
}

void rulebook_add(Sheet *sheet)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        add_rule(sheet, RULES[i][0], RULES[i][1]);
    }
    add_rule(sheet, "Facing",
             sheet_text(sheet,
                        "Beside you, most monsters turn one hexside a turn. A blow through their "
                        "three rear sides does %d more, and no shield stops it. One on a monster "
                        "that has not noticed you does %d times as much.",
                        FLANK_BONUS, AMBUSH_FACTOR));
    add_rule(sheet, "Pushing",
             sheet_text(sheet,
                        "A pushed monster takes its declared attack with it. Hitting a wall or a "
                        "creature does %d to both, and a chasm kills.",
                        COLLISION_DAMAGE));
    Buffer statuses = {0};
    for (Status status = 0; status < STATUS_COUNT; status++) {
        describe_status(status, BEARER_ANYONE, &statuses);
    }
    add_rule(sheet, "Conditions", buffer_text(&statuses));
    buffer_free(&statuses);
}
