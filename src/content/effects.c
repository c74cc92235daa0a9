#include "content/effects.h"

#include <stddef.h>

#include "hex/shape.h"

enum {
    MOST = 99,
    FURTHEST = SHAPE_MAX_SIZE,
};

#define HARMS true
#define SPARES false

const EffectInfo EFFECTS[EFFECT_COUNT] = {
    [EFFECT_DAMAGE] = {"damage", SCOPE_CREATURES, HARMS, 1, MOST, "[take|takes] # damage",
                       SUBJECT_NONE},
    [EFFECT_PIERCE] = {"pierce", SCOPE_CREATURES, HARMS, 1, MOST, "[take|takes] # piercing damage",
                       SUBJECT_NONE},
    [EFFECT_SCORCH] = {"scorch", SCOPE_CREATURES, HARMS, 1, MOST, "[take|takes] # fire damage",
                       SUBJECT_NONE},
    [EFFECT_DRAIN] = {"drain", SCOPE_CREATURES, HARMS, 1, MOST,
                      "[take|takes] # damage (which heals & as much)", SUBJECT_NONE},
    [EFFECT_HEAL] = {"heal", SCOPE_CREATURES, SPARES, 1, MOST, "[regain|regains] # life",
                     SUBJECT_NONE},
    [EFFECT_BREATH] = {"breath", SCOPE_CREATURES, SPARES, 1, 9, "[regain|regains] # breath",
                       SUBJECT_NONE},
    [EFFECT_WIND] = {"wind", SCOPE_CREATURES, HARMS, 1, 9, "[lose|loses] # breath", SUBJECT_NONE},
    [EFFECT_STATUS] = {NULL, SCOPE_CREATURES, SPARES, 1, MOST, "[are|is] $ for # {turn|turns}",
                       SUBJECT_NONE},
    [EFFECT_CURE] = {"cure", SCOPE_CREATURES, SPARES, 0, 0,
                     "[are|is] cured of all harmful conditions", SUBJECT_NONE},
    [EFFECT_SHOVE] = {"shove", SCOPE_CREATURES, HARMS, 1, FURTHEST, "[are|is] shoved # {hex|hexes}",
                      SUBJECT_NONE},
    [EFFECT_PULL] = {"pull", SCOPE_CREATURES, HARMS, 1, FURTHEST,
                     "[are|is] pulled # {hex|hexes} closer", SUBJECT_NONE},
    [EFFECT_SWAP] = {"swap", SCOPE_CREATURES, HARMS, 0, 0, "[change|changes] places with &",
                     SUBJECT_NONE},
    [EFFECT_SPIN] = {"spin", SCOPE_CREATURES, SPARES, -3, 3,
                     "[are|is] spun # {hexside|hexsides} <clockwise|anticlockwise>", SUBJECT_NONE},
    [EFFECT_INTERRUPT] = {"interrupt", SCOPE_CREATURES, SPARES, 0, 0,
                          "[give|gives] up any declared attack", SUBJECT_NONE},
    [EFFECT_SLEEP] = {"sleep", SCOPE_CREATURES, SPARES, 0, 0,
                      "[fall|falls] asleep, unless it is a keeper", SUBJECT_NONE},
    [EFFECT_PERISH] = {"perish", SCOPE_CREATURES, HARMS, 0, 0, "[die|dies]", SUBJECT_NONE},
    [EFFECT_RAISE] = {"raise", SCOPE_CREATURES, SPARES, 1, 9, "[gain|gains] # $ for good",
                      SUBJECT_STAT},
    [EFFECT_RECHARGE] = {"recharge", SCOPE_CREATURES, SPARES, 1, 9,
                         "[gain|gains] # {charge|charges} in each wand, bow and sling",
                         SUBJECT_NONE},
    [EFFECT_RECALL] = {"recall", SCOPE_CREATURES, HARMS, 0, 0,
                       "[go|goes] back to the level's entrance", SUBJECT_NONE},
    [EFFECT_ADVANCE] = {"advance", SCOPE_ACTOR, SPARES, 1, FURTHEST,
                        "[advance|advances] # {hex|hexes}", SUBJECT_NONE},
    [EFFECT_CHARGE] =
        {"charge", SCOPE_ACTOR, SPARES, 1, FURTHEST,
         "[charge|charges] # {hex|hexes}, even into a chasm, or a wall that stuns [you|it]",
         SUBJECT_NONE},
    [EFFECT_RECOIL] = {"recoil", SCOPE_ACTOR, SPARES, 1, FURTHEST,
                       "[spring|springs] back # {hex|hexes}", SUBJECT_NONE},
    [EFFECT_LEAP] = {"leap", SCOPE_ACTOR, SPARES, 0, 0, "[leap|leaps] to $", SUBJECT_NONE},
    [EFFECT_LAY] = {"lay", SCOPE_PLACE, HARMS, 0, 0, "& [spread|spreads] $ @", SUBJECT_TERRAIN},
    [EFFECT_DIG] = {"dig", SCOPE_PLACE, SPARES, 0, 0, "walls crumble @", SUBJECT_NONE},
    [EFFECT_ROTATE] =
        {"rotate", SCOPE_PLACE, HARMS, -3, 3,
         "everything @ is carried {a sixth|# sixths} of the way round, <clockwise|anticlockwise>",
         SUBJECT_NONE},
    [EFFECT_SUMMON] = {"summon", SCOPE_PLACE, SPARES, 1, 6, " {appears|appear} @", SUBJECT_MONSTER},
    [EFFECT_NOISE] = {"noise", SCOPE_PLACE, SPARES, 1, 30,
                      "a noise @ draws monsters from up to # {hex|hexes} away", SUBJECT_NONE},
    [EFFECT_REVEAL] = {"reveal", SCOPE_PLACE, SPARES, 0, 0, "you learn the plan of the level",
                       SUBJECT_NONE},
};
