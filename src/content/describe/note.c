#include "content/describe/describe.h"

#include <string.h>

#include "base/text.h"
#include "content/names.h"

/* The number is left out rather than cut short. */
static void write_note(char note[NOTE_MAX + 1], const char *word, int number)
{
    char whole[64];
    text_format(whole, sizeof whole, "%s %d", word, number);
    text_copy(note, NOTE_MAX + 1, number != 0 && strlen(whole) <= NOTE_MAX ? whole : word);
}

/* What a shield or armour is worn for comes first. */
static int chief_stat(const Stats *stats)
{
    if (stats->values[STAT_BLOCK] > 0 || stats->values[STAT_ARMOUR] > 0) {
        return stats->values[STAT_BLOCK] > 0 ? STAT_BLOCK : STAT_ARMOUR;
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (stats->values[stat] > 0) {
            return stat;
        }
    }
    return -1;
}

void note_for_gear(const ItemDef *item, char note[NOTE_MAX + 1])
{
    const Perks *perks = &item->perks;
    int stat = chief_stat(&perks->stats);
    note[0] = '\0';
    if (item->kind == ITEM_WEAPON && perks->action_count > 0) {
        const Action *step = &perks->actions[0];
        write_note(note, TRIGGER_NAMES[step->trigger], part_damage(&step->parts[0]));
    } else if (stat >= 0) {
        write_note(note, STAT_NAMES[stat], perks->stats.values[stat]);
    } else if (perks->stats.traits != 0) {
        write_note(note, TRAIT_NAMES[__builtin_ctzll(perks->stats.traits)], 0);
    } else if (perks->action_count > 0) {
        text_format(note, NOTE_MAX + 1, "on %s", TRIGGER_NAMES[perks->actions[0].trigger]);
    }
}
