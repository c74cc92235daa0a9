#include "content/precompile/precompile.h"

#include "base/text.h"
#include "content/load/schema.h"
#include "content/precompile/members.h"
#include "hex/sight.h"

static const char PREAMBLE[] =
    "#include \"content/content.h\"\n"
    "#include \"hex/sight.h\"\n"
    "/* A member that is missing below must be added to content/precompile/members.c. */\n"
    "#pragma GCC diagnostic error \"-Wmissing-field-initializers\"\n";

static const struct {
    const char *name, *type;
    ValueWriter *write;
} TABLES[DEF_KIND_COUNT] = {
#define ROW(id, name, type, table) {#table, #type, members_of_##table},
#include "content/words/kinds.def"
};

typedef struct {
    const Content *content;
    Initialisers out;
    Buffer actions; /* the elements of Content.actions */
} Precompilation;

/* An action is put down to its definition's own look, which is how it is known to be that one's,
 * or else to one that was made for the purpose. */
static void write_action(Precompilation *job, DefKind kind, DefId id, const Action *action)
{
    bool is_own = action->owner == &content_def(job->content, kind, id)->look;
    bool has_twist = kind == DEF_OMEN || kind == DEF_RANK;
    char owner[64];
    text_format(owner, sizeof owner, "&%s[%d].%s", TABLES[kind].name, id,
                is_own ? "def.look" : "twist.cause");
    buffer_add_text(&job->out.text, "\n{");
    members_of_action(&job->out, action, is_own || has_twist ? owner : NULL);
    buffer_add_text(&job->out.text, "},");
}

static void write_action_list(Precompilation *job, DefKind kind, DefId id, const ActionList *list)
{
    const char *def = (const char *)content_def(job->content, kind, id);
    const Action *actions = *(const Action *const *)(def + list->actions);
    if (!actions) {
        return;
    }
    int count = list->count ? *(const int *)(def + list->count) : 1;
    Buffer *text = &job->out.text;
    buffer_printf(text, "static const Action " ACTION_LIST_NAME "[] = {", actions->index);
    for (int i = 0; i < count; i++) {
        write_action(job, kind, id, &actions[i]);
        buffer_printf(&job->actions, "[%d] = &" ACTION_LIST_NAME "[%d],\n", actions[i].index,
                      actions->index, i);
    }
    buffer_add_text(text, "};\n");
}

/* The table and its actions point to each other, so it is declared before them. */
static void write_table(Precompilation *job, DefKind kind)
{
    const char *name = TABLES[kind].name;
    const char *type = TABLES[kind].type;
    int count = job->content->counts[kind];
    Buffer *text = &job->out.text;
    buffer_printf(text, "static const %s %s[%d];\n", type, name, count);
    for (DefId id = 0; id < count; id++) {
        for (const ActionList *list = SCHEMAS[kind].lists; list->word; list++) {
            write_action_list(job, kind, id, list);
        }
    }
    buffer_printf(text, "static const %s %s[%d] = {", type, name, count);
    for (DefId id = 0; id < count; id++) {
        buffer_add_char(text, '\n');
        write_struct(&job->out, content_def(job->content, kind, id), TABLES[kind].write);
    }
    buffer_add_text(text, "};\n");
}

static void write_content(Precompilation *job)
{
    const Content *it = job->content;
    Initialisers *out = &job->out;
    buffer_add_text(&out->text, "const Content BUILT_IN_CONTENT = {\n");
    NUMBERS(counts);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        buffer_printf(&out->text, "%s, ", TABLES[kind].name);
    }
    buffer_add_char(&out->text, '{');
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        buffer_printf(&out->text, "&%s[0].def, ", TABLES[kind].name);
    }
    buffer_add_text(&out->text, "}, ");
    NUMBER(action_count);
    buffer_printf(&out->text, "(const Action *const[]){\n%s},\n", buffer_text(&job->actions));
    NUMBER(tracks);
    NUMBER(grasping);
    NUMBER(last_depth);
    BITS(hash);
    NUMBER(modified);
    buffer_add_text(&out->text, "{NULL}};\n"); /* an empty arena */
}

static void members_of_mask(Initialisers *out, const void *value)
{
    const SightMask *it = value;
    NUMBERS(rows);
}

static void members_of_shadow(Initialisers *out, const void *value)
{
    const Shadow *it = value;
    STRUCTS(sides, SightMask, members_of_mask);
}

static void write_sight_table(Initialisers *out)
{
    SightTable table;
    sight_table_work_out(&table);
    const SightTable *it = &table;
    buffer_add_text(&out->text, "const SightTable SIGHT_TABLE = {{");
    for (int y = 0; y < SIGHT_WIDTH; y++) {
        buffer_add_char(&out->text, '\n');
        STRUCTS(shadows[y], Shadow, members_of_shadow);
    }
    buffer_add_text(&out->text, "},\n");
    STRUCT(disc, members_of_mask);
    STRUCT(casters, members_of_mask);
    STRUCTS(inward, SightMask, members_of_mask);
    buffer_add_text(&out->text, "};\n");
}

void precompile(const Content *content, Buffer *source)
{
    Precompilation job = {.content = content};
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        write_table(&job, kind);
    }
    write_content(&job);
    write_sight_table(&job.out);
    buffer_printf(source, "%s%s%s", PREAMBLE, buffer_text(&job.out.strings),
                  buffer_text(&job.out.text));
    initialisers_free(&job.out);
    buffer_free(&job.actions);
}
