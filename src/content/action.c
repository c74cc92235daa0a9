#include "content/action.h"

#include "content/effects.h"
#include "content/names.h"

bool status_is_harmful(Status status)
{
    return status <= STATUS_AFRAID;
}

const char *status_name(Status status)
{
    return STATUS_NAMES[status];
}

static bool effect_is_harmful(const Effect *effect)
{
    return effect->kind == EFFECT_STATUS ? status_is_harmful((Status)effect->subject)
                                         : EFFECTS[effect->kind].harmful;
}

bool part_is_harmful(const Part *part)
{
    for (int i = 0; i < part->effect_count; i++) {
        if (effect_is_harmful(&part->effects[i])) {
            return true;
        }
    }
    return false;
}

bool part_has_effect(const Part *part, EffectKind kind)
{
    for (int i = 0; i < part->effect_count; i++) {
        if (part->effects[i].kind == kind) {
            return true;
        }
    }
    return false;
}

int part_amount(const Part *part, EffectKind kind)
{
    int amount = 0;
    for (int i = 0; i < part->effect_count; i++) {
        amount += part->effects[i].kind == kind ? part->effects[i].amount : 0;
    }
    return amount;
}

int part_damage(const Part *part)
{
    int damage = 0;
    for (int i = 0; i < part->effect_count; i++) {
        damage += part->effects[i].kind <= EFFECT_DRAIN ? part->effects[i].amount : 0;
    }
    return damage;
}
