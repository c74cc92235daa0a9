#include "content/action.h"

#include <stddef.h>

#include "hex/shape.h"

const EffectInfo EFFECTS[EFFECT_COUNT] = {
#define ROW(id, function, ...) {__VA_ARGS__},
#include "content/words/effects.def"
};

const TriggerInfo TRIGGERS[TRIGGER_COUNT] = {
#define ROW(id, ...) {.name = __VA_ARGS__},
#include "content/words/triggers.def"
};

static const struct {
    const char *name;
    Harmfulness harm;
} STATUSES[STATUS_COUNT] = {
#define ROW(id, name, harm, ...) {name, harm},
#include "content/words/statuses.def"
};

bool status_is_harmful(Status status)
{
    return STATUSES[status].harm != SPARES;
}

const char *status_name(Status status)
{
    return STATUSES[status].name;
}

bool part_is_harmful(const Part *part)
{
    for (int i = 0; i < part->effect_count; i++) {
        Effect effect = part->effects[i];
        if (effect.kind == EFFECT_STATUS ? status_is_harmful((Status)effect.subject)
                                         : EFFECTS[effect.kind].harm != SPARES) {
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

bool action_has_effect(const Action *action, EffectKind kind)
{
    for (int i = 0; i < action->part_count; i++) {
        if (part_has_effect(&action->parts[i], kind)) {
            return true;
        }
    }
    return false;
}

Part part_keeping(const Part *whole, bool (*keeps)(const Effect *effect))
{
    Part part = {.area = whole->area};
    for (int i = 0; i < whole->effect_count; i++) {
        if (keeps(&whole->effects[i])) {
            part.effects[part.effect_count++] = whole->effects[i];
        }
    }
    return part;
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
        damage += EFFECTS[part->effects[i].kind].harm == WOUNDS ? part->effects[i].amount : 0;
    }
    return damage;
}
