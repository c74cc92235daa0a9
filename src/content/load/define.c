#include "content/load/passes.h"

#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"
#include "content/load/plan.h"
#include "content/load/schema.h"
#include "content/names.h"

#define ALIASES "aliases"

static const char ITEM_GLYPHS[ITEM_KIND_COUNT] = {
    [ITEM_WEAPON] = ')', [ITEM_SHIELD] = ']', [ITEM_ARMOUR] = '[',  [ITEM_CHARM] = '=',
    [ITEM_FLASK] = '!',  [ITEM_SCROLL] = '?', [ITEM_MISSILE] = '(', [ITEM_WAND] = '-',
    [ITEM_CROWN] = '$',  [ITEM_GOODS] = '$',
};

/* A definition that is being read. */
typedef struct {
    Content *content;
    DefKind kind;
    Def *def;
    Block *block;
    Buffer *index;
} Owner;

/* Appends to the definition's list, which has room for two of the longest. */
static bool read_aliases(Content *content, const char *value, const char **aliases, Error *error)
{
    while (*aliases) {
        aliases++;
    }
    Words words = words_of(value, error);
    for (int count = 0; !words_are_done(&words); count++) {
        if (count == QUANTITIES_MAX) {
            return error_set(error, "a list has at most %d entries", QUANTITIES_MAX);
        }
        if (!words_check_id(words.word, error)) {
            return false;
        }
        aliases[count] = arena_copy(&content->arena, words.word);
        words_skip(&words);
        words_take(&words, ",");
    }
    return true;
}

/* What replaces a definition stands for all that it did, so saves and other data still load. */
static void take_aliases(Content *content, Block *block, Def *def)
{
    const BlockEntry *const lists[] = {block->inherited, block_entry(block, ALIASES)};
    if (!lists[0] && !lists[1]) {
        return;
    }
    const char **aliases = arena_new(&content->arena, 2 * QUANTITIES_MAX + 1, sizeof *aliases);
    def->aliases = aliases;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Error error;
        if (lists[i] && !read_aliases(content, lists[i]->value, aliases, &error)) {
            block_blame(block, ALIASES, "%s", error.text);
        }
    }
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
        .id = arena_copy(&content->arena, block->id),
        .look = {.name = name, .color = COLOR_GREY},
        .text = "",
        .aliases = NO_ALIASES,
    };
    take_aliases(content, block, def);
}

static bool starts_with_word(const char *text, const char *word)
{
    return *text == *word && strncmp(text, word, strlen(word)) == 0 &&
           strchr(" ", text[strlen(word)]);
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
    action->id = arena_format(arena, "%s %s %s", DEF_KIND_NAMES[owner->kind], owner->def->id, key);
    action->verb = *verb ? arena_copy(arena, verb) : TRIGGER_NAMES[trigger];
    action->trigger = (Trigger)trigger;
    return true;
}

static Twist *twist_of(DefKind kind, Def *def)
{
    return kind == DEF_OMEN   ? &((OmenDef *)def)->twist
           : kind == DEF_RANK ? &((RankDef *)def)->twist
                              : NULL;
}

/* What a definition's actions are put down to. */
static const Look *look_of(const Owner *owner)
{
    const Twist *twist = twist_of(owner->kind, owner->def);
    return twist ? &twist->cause : &owner->def->look;
}

/* A mutation's name is an adjective, so its actions are those of "the volatile foe". */
static const Look *doer_of(const Owner *owner)
{
    if (owner->kind != DEF_MUTATION) {
        return look_of(owner);
    }
    Look *look = arena_new(&owner->content->arena, 1, sizeof *look);
    *look = *look_of(owner);
    look->name = arena_format(&owner->content->arena, "%s foe", look->name);
    return look;
}

/* Adds an action to its list, which is given room for this entry and all that follow it. */
static bool read_action(const Owner *owner, const ActionList *list, const BlockEntry *entry,
                        Error *error)
{
    Action **actions = (Action **)((char *)owner->def + list->actions);
    int only = *actions != NULL;
    int *count = list->count ? (int *)((char *)owner->def + list->count) : &only;
    if (*count == list->most) {
        return error_set(error, "more than the limit of %d '%s' actions", list->most, list->word);
    }
    if (!*actions) {
        size_t room = 0;
        for (const BlockEntry *later = entry; later; later = later->next) {
            room += starts_with_word(later->key, list->word);
        }
        *actions = arena_new(&owner->content->arena, room, sizeof **actions);
    }
    Action *action = &(*actions)[(*count)++];
    *action = (Action){.index = owner->content->action_count++, .owner = doer_of(owner)};
    buffer_add(owner->index, &action, sizeof(Action *));
    Words words = words_of(entry->value, error);
    return read_action_key(owner, entry->key, action, error) &&
           grammar_read_action(&words, owner->content, action);
}

static bool read_entry(const Owner *owner, const BlockEntry *entry, Error *error)
{
    const Schema *schema = &SCHEMAS[owner->kind];
    for (const ActionList *list = schema->lists; list->word; list++) {
        if (starts_with_word(entry->key, list->word)) {
            return read_action(owner, list, entry, error);
        }
    }
    Lexicon lexicon = lexicon_of(owner->content);
    lexicon.arena = &owner->content->arena;
    if (text_equal(entry->key, ALIASES) ||
        table_set(schema->keys, owner->def, entry->key, entry->value, &lexicon, error)) {
        return true;
    }
    Words words = words_of(entry->key, error);
    int trigger = text_find(words.word, TRIGGER_NAMES, TRIGGER_COUNT);
    if (words_take(&words, "on") || (trigger >= 0 && TRIGGERS[trigger].sort == SORT_CHOSEN)) {
        error_set(error, "no %s can have '%s'", DEF_KIND_NAMES[owner->kind], entry->key);
    }
    return false;
}

/* A key that seems to be missing from a broken block may be the one that was misspelt. */
static void read_entries(const Owner *owner)
{
    Block *block = owner->block;
    for (const BlockEntry *entry = block->entries; entry; entry = entry->next) {
        Error error;
        if (!read_entry(owner, entry, &error)) {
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
        item->note = arena_copy(arena, note);
    }
}

void define_finish(Content *content, Blocks *blocks, DefKind kind, DefId id)
{
    Block *block = &blocks->lists[kind][id];
    Def *def = (Def *)content_def(content, kind, id);
    if (kind == DEF_VAULT) {
        block->broken = !plan_read_vault(content, *block->source, &content->arena, (VaultDef *)def,
                                         block->faults);
    }
    read_entries(&(Owner){content, kind, def, block, &blocks->actions});
    Twist *twist = twist_of(kind, def);
    if (twist) {
        twist->cause = (Look){twist->cause.name ? twist->cause.name : def->look.name,
                              .color = def->look.color};
    } else if (kind == DEF_TERRAIN) {
        derive_terrain((TerrainDef *)def);
    } else if (kind == DEF_ITEM && !block->broken) {
        derive_item((ItemDef *)def, &content->arena);
    }
}
