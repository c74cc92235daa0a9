#include "content/load/define.h"

#include <string.h>

#include "base/text.h"
#include "content/describe/note.h"
#include "content/load/grammar.h"
#include "content/load/plan.h"
#include "content/load/schema.h"
#include "content/names.h"
#include "format/record.h"

#define ALIASES "aliases"

enum {
    MAX_PERK_ACTIONS = 8
};

static const char ITEM_GLYPHS[ITEM_KIND_COUNT] = {
    [ITEM_WEAPON] = ')',  [ITEM_SHIELD] = ']', [ITEM_ARMOUR] = '[',
    [ITEM_CHARM] = '=',   [ITEM_FLASK] = '!',  [ITEM_SCROLL] = '?',
    [ITEM_MISSILE] = '(', [ITEM_WAND] = '-',   [ITEM_CROWN] = '$',
};

/* A definition that is being read. */
typedef struct {
    Content *content;
    DefKind kind;
    Def *def;
    Block *block;
    Buffer *index;
} Owner;

static bool read_aliases(Content *content, const char *value, Def *def, Error *error)
{
    const char **aliases = arena_new(&content->arena, QUANTITIES_MAX + 1, sizeof *aliases);
    def->aliases = aliases;
    Words words = words_of(value, error);
    for (int count = 0; !words_are_done(&words); count++) {
        if (count == QUANTITIES_MAX) {
            return error_set(error, "a list has at most %d entries", QUANTITIES_MAX);
        }
        if (!words_check_id(words.word, error)) {
            return false;
        }
        aliases[count] = arena_text(&content->arena, words.word, strlen(words.word));
        words_skip(&words);
        words_take(&words, ",");
    }
    return true;
}

void define_start(Content *content, Blocks *blocks, DefKind kind, DefId id)
{
    Block *block = &blocks->lists[kind][id];
    Def *def = (Def *)content_def(content, kind, id);
    static const char *const NO_ALIASES[] = {NULL};
    memcpy(def, SCHEMAS[kind].defaults, SCHEMAS[kind].size);
    char *name = arena_text(&content->arena, block->id, strnlen(block->id, NAME_MAX_LENGTH));
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    *def = (Def){
        .id = arena_text(&content->arena, block->id, strlen(block->id)),
        .look = {.name = name, .color = COLOR_GREY},
        .text = "",
        .aliases = NO_ALIASES,
    };
    const BlockEntry *aliases = block_entry(block, ALIASES);
    Error error;
    if (aliases && !read_aliases(content, aliases->value, def, &error)) {
        block_blame(block, ALIASES, "%s", error.text);
    }
}

static bool starts_with_word(const char *text, const char *word)
{
    while (*word && *text == *word) {
        text++;
        word++;
    }
    return *word == '\0' && (*text == ' ' || *text == '\0');
}

/* The trigger that a key starts with: TRIGGER_BUMP for any "on", and TRIGGER_COUNT for a field. */
static Trigger family_of(const char *key)
{
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        if (TRIGGERS[trigger].sort == SORT_CHOSEN &&
            starts_with_word(key, TRIGGER_NAMES[trigger])) {
            return trigger;
        }
    }
    return starts_with_word(key, "on") ? TRIGGER_BUMP : TRIGGER_COUNT;
}

/* "on circle cut", "attack claw", "throw". */
static bool read_action_key(const Owner *owner, const char *key, Action *action, Error *error)
{
    Words words = words_of(key, error);
    bool on = words_take(&words, "on");
    const char *names[TRIGGER_COUNT];
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        names[trigger] =
            on == (TRIGGERS[trigger].sort == SORT_CHOSEN) ? NULL : TRIGGER_NAMES[trigger];
    }
    const char *verb = words.rest + strspn(words.rest, " ");
    int trigger = 0;
    if (!words_choice(&words, CHOICES("trigger", names), &trigger)) {
        return false;
    }
    if (!(SCHEMAS[owner->kind].owners & TRIGGERS[trigger].owners)) {
        return error_set(error, "no %s can have '%s'", DEF_KIND_NAMES[owner->kind], key);
    }
    if (strlen(verb) > NAME_MAX_LENGTH) {
        return error_set(error, "the verb is longer than the limit of %d bytes", NAME_MAX_LENGTH);
    }
    Arena *arena = &owner->content->arena;
    char id[ID_MAX + RECORD_MAX_NAME + 16];
    text_format(id, sizeof id, "%s %s %s", DEF_KIND_NAMES[owner->kind], owner->def->id, key);
    action->id = arena_text(arena, id, strlen(id));
    action->verb = *verb ? arena_text(arena, verb, strlen(verb)) : TRIGGER_NAMES[trigger];
    action->trigger = (Trigger)trigger;
    return true;
}

static bool read_action(const Owner *owner, const BlockEntry *entry, Action *action, Error *error)
{
    *action = (Action){.index = owner->content->action_count++, .owner = &owner->def->look};
    buffer_add(owner->index, &action, sizeof(Action *));
    Words words = words_of(entry->value, error);
    return read_action_key(owner, entry->key, action, error) &&
           grammar_read_action(&words, owner->content, action);
}

static bool has_room(Trigger family, int count, Error *error)
{
    int most = family == TRIGGER_BUMP     ? MAX_PERK_ACTIONS
               : family == TRIGGER_ATTACK ? MONSTER_MAX_ATTACKS
                                          : 1;
    return count < most || error_set(error, "more than the limit of %d '%s' actions", most,
                                     family == TRIGGER_BUMP ? "on" : TRIGGER_NAMES[family]);
}

/* Reads the block's actions of one family, in their order, into a new array. Returns how many. */
static int read_actions(const Owner *owner, Trigger family, const Action **actions)
{
    size_t total = 0;
    for (const BlockEntry *entry = owner->block->entries; entry; entry = entry->next) {
        total += family_of(entry->key) == family;
    }
    Action *list = total ? arena_new(&owner->content->arena, total, sizeof *list) : NULL;
    *actions = list;
    int count = 0;
    for (const BlockEntry *entry = owner->block->entries; list && entry; entry = entry->next) {
        Error error;
        if (family_of(entry->key) == family &&
            !(has_room(family, count, &error) &&
              read_action(owner, entry, &list[count++], &error))) {
            block_blame(owner->block, entry->key, "%s", error.text);
        }
    }
    return count;
}

static void read_all_actions(const Owner *owner)
{
    if (SCHEMAS[owner->kind].perks) {
        Perks *perks = (Perks *)((char *)owner->def + SCHEMAS[owner->kind].perks);
        perks->action_count = read_actions(owner, TRIGGER_BUMP, &perks->actions);
    }
    if (owner->kind == DEF_MONSTER) {
        MonsterDef *monster = (MonsterDef *)owner->def;
        monster->attack_count = read_actions(owner, TRIGGER_ATTACK, &monster->attacks);
    } else if (owner->kind == DEF_ITEM) {
        ItemDef *item = (ItemDef *)owner->def;
        read_actions(owner, TRIGGER_USE, &item->use);
        read_actions(owner, TRIGGER_THROW, &item->throw);
        read_actions(owner, TRIGGER_FIRE, &item->fire);
    }
}

static bool read_field(Content *content, DefKind kind, Def *def, const BlockEntry *entry,
                       Error *error)
{
    Trigger family = family_of(entry->key);
    if (family == TRIGGER_COUNT) {
        Lexicon lexicon = lexicon_of(content);
        lexicon.arena = &content->arena;
        return strcmp(entry->key, ALIASES) == 0 ||
               table_set(SCHEMAS[kind].keys, def, entry->key, entry->value, &lexicon, error);
    }
    unsigned owners = SCHEMAS[kind].owners;
    return (family == TRIGGER_BUMP ? owners : owners & TRIGGERS[family].owners) ||
           error_set(error, "no %s can have '%s'", DEF_KIND_NAMES[kind], entry->key);
}

/* A key that seems to be missing from a broken block may be the one that was misspelt. */
static void read_fields(const Owner *owner)
{
    Block *block = owner->block;
    for (const BlockEntry *entry = block->entries; entry; entry = entry->next) {
        Error error;
        if (!read_field(owner->content, owner->kind, owner->def, entry, &error)) {
            block_blame(block, entry->key, "%s", error.text);
        }
    }
    bool excused = block->broken;
    for (const char *const *key = SCHEMAS[owner->kind].required; *key && !excused; key++) {
        if (!block_entry(block, *key)) {
            block_blame(block, NULL, "%s '%s' needs '%s'", DEF_KIND_NAMES[owner->kind], block->id,
                        *key);
        }
    }
}

static void derive_terrain(TerrainDef *terrain)
{
    bool harmful = terrain->flags & (TERRAIN_CHASM | TERRAIN_TRAP);
    for (int a = 0; a < terrain->perks.action_count; a++) {
        const Action *action = &terrain->perks.actions[a];
        for (int p = 0; p < action->part_count; p++) {
            harmful = harmful || part_is_harmful(&action->parts[p]);
        }
    }
    terrain->flags |= harmful ? TERRAIN_HARMFUL : 0;
}

static void derive_item(ItemDef *item, Arena *arena)
{
    if (!item->def.look.glyph) {
        item->def.look.glyph = ITEM_GLYPHS[item->kind];
    }
    if (item_kind_is_worn(item->kind)) {
        char note[NOTE_MAX + 1];
        note_for_gear(item, note);
        item->note = arena_text(arena, note, strlen(note));
    }
}

void define_finish(Content *content, Blocks *blocks, DefKind kind, DefId id)
{
    Block *block = &blocks->lists[kind][id];
    Def *def = (Def *)content_def(content, kind, id);
    if (kind == DEF_VAULT) {
        block->broken = !plan_read_vault(content, *block->source, &content->arena, (VaultDef *)def,
                                         block->faults);
        return;
    }
    Owner owner = {content, kind, def, block, &blocks->actions};
    read_fields(&owner);
    read_all_actions(&owner);
    if (kind == DEF_TERRAIN) {
        derive_terrain((TerrainDef *)def);
    } else if (kind == DEF_ITEM && !block->broken) {
        derive_item((ItemDef *)def, &content->arena);
    }
}
