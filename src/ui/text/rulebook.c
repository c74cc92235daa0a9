#include "ui/text/rulebook.h"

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
    {"Defence", "Your armour and shield take their figures off each blow, but never more than half "
                "of it. Neither helps against fire or a piercing blow."},
    {"Tracks",
     "While hunted you leave tracks. Leave a hex twice, and the dead grasp there. Dance the same "
     "round twice, and they mark its next hex."},
    {"Growing stronger",
     "Kills give nothing, and resting does not heal. Stairs heal a little down to depth 6; "
     "then look for flasks. A shrine offers a boon once its guardians are dead. Three boons of "
     "one school bring its capstone, with which each gives life and recovers faster."},
    {"Ways on",
     "A level has two stairs. Each shows what lies below: a shrine or another reward, an "
     "omen that bends the rules for that level, and perhaps a rite, which is an aim that "
     "you may take up for a prize."},
    {"Greed and time",
     "Grave goods add to your score, and shrines trade for them; but taking them wakes "
     "something. A level that you linger in falls in, from its entrance."},
};

static const char *tell_facing(Buffer *out)
{
    buffer_printf(out,
                  "Beside you, most monsters turn one hexside a turn. A blow through their "
                  "three rear sides does %d more, and no shield stops it. One on a monster "
                  "that has not noticed you does %d times as much.",
                  FLANK_BONUS, AMBUSH_FACTOR);
    return "Facing";
}

static const char *tell_pushing(Buffer *out)
{
    buffer_printf(out,
                  "A pushed monster takes its declared attack with it. Hitting a wall or a "
                  "creature does %d to both, and a chasm kills.",
                  COLLISION_DAMAGE);
    return "Pushing";
}

static const char *tell_conditions(Buffer *out)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        describe_status(status, BEARER_ANYONE, out);
    }
    buffer_cut(out, out->length - 1);
    return "Conditions";
}

const char *rulebook_tell(int nth, Buffer *out)
{
    static const char *(*const WITH_FIGURES[])(Buffer *) = {tell_facing, tell_pushing,
                                                            tell_conditions};
    buffer_cut(out, 0);
    if (nth < COUNT_OF(RULES)) {
        buffer_add_text(out, RULES[nth][1]);
        return RULES[nth][0];
    }
    nth -= COUNT_OF(RULES);
    return nth < COUNT_OF(WITH_FIGURES) ? WITH_FIGURES[nth](out) : NULL;
}
