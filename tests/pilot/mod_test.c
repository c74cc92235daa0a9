/* Previews are true with any mod. `make soak` holds many more to the same checks. */
#include <string.h>

#include "content/names.h"
#include "support/mod.h"
#include "support/test.h"

enum {
    MODS = 40
};

TEST(previews_are_true_in_random_mods)
{
    Honesty total = {0};
    for (uint64_t seed = 0; seed < MODS; seed++) {
        RandomMod mod;
        Error error;
        REQUIRE(mod_make(&mod, seed, &error) && mod_play(&mod, &total, &error), "%s", error.text);
        mod_release(&mod);
    }
    ck_assert_int_gt(total.harmful, 1000);
    ck_assert_int_lt(total.unsure * 2, total.tried);
}

TEST(random_mods_use_every_trigger_and_effect)
{
    bool triggers[TRIGGER_COUNT] = {0};
    bool effects[EFFECT_COUNT] = {0};
    for (uint64_t seed = 0; seed < 2 * (uint64_t)MODS; seed++) {
        RandomMod mod;
        Error error;
        REQUIRE(mod_make(&mod, seed, &error), "%s", error.text);
        for (int i = 0; i < mod.content->action_count; i++) {
            const Action *action = mod.content->actions[i];
            bool own = strncmp(action->verb, "act", strlen("act")) == 0;
            triggers[action->trigger] |= own;
            for (int part = 0; own && part < action->part_count; part++) {
                effects[action->parts[part].effects[0].kind] = true;
            }
        }
        mod_release(&mod);
    }
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        REQUIRE(triggers[trigger], "no mod has '%s'", TRIGGERS[trigger].name);
    }
    for (EffectKind effect = 0; effect < EFFECT_COUNT; effect++) {
        REQUIRE(effects[effect], "no mod has '%s'", EFFECTS[effect].name);
    }
}
