#include "content/precompile/precompile.h"

#include "content/load/schema.h"
#include "content/precompile/members.h"

static const struct {
    const char *name;
    ValueType type;
} TABLES[DEF_KIND_COUNT] = {
#define ROW(id, name, type, table) {#table, {#type, sizeof(type), members_of_##table}},
#include "content/words/kinds.def"
};

typedef struct {
    const Content *content;
    Initialisers out;
    Buffer actions; /* the elements of Content.actions */
} Precompilation;

/* An action is put down to its definition's own look, which is how it is known to be that one's,
 * or else to one that was made for the purpose. */
static void write_owner(Precompilation *job, DefKind kind, DefId id, const Action *it)
{
    Initialisers *out = &job->out;
    if (it->owner == &content_def(job->content, kind, id)->look) {
        buffer_printf(&out->text, ".owner = &%s[%d].def.look, ", TABLES[kind].name, id);
    } else if (kind == DEF_OMEN || kind == DEF_RANK) {
        buffer_printf(&out->text, ".owner = &%s[%d].twist.cause, ", TABLES[kind].name, id);
    } else {
        POINTER(owner, 1, Look, members_of_look);
    }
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
        buffer_add_text(text, "\n{");
        write_owner(job, kind, id, &actions[i]);
        members_of_action(&job->out, &actions[i]);
        buffer_add_text(text, "},");
        buffer_printf(&job->actions, "[%d] = &" ACTION_LIST_NAME "[%d],\n", actions[i].index,
                      actions->index, i);
    }
    buffer_add_text(text, "};\n");
}

/* The table and its actions point to each other, so it is declared before them. */
static void write_table(Precompilation *job, DefKind kind)
{
    const char *name = TABLES[kind].name;
    ValueType type = TABLES[kind].type;
    int count = job->content->counts[kind];
    Buffer *text = &job->out.text;
    buffer_printf(text, "static const %s %s[%d];\n", type.name, name, count);
    for (DefId id = 0; id < count; id++) {
        for (const ActionList *list = SCHEMAS[kind].lists; list->word; list++) {
            write_action_list(job, kind, id, list);
        }
    }
    buffer_printf(text, "static const %s %s[%d] = ", type.name, name, count);
    write_array_value(&job->out, job->content->tables[kind], count, type);
    buffer_add_text(text, ";\n");
}

static void write_content(Precompilation *job)
{
    const Content *it = job->content;
    Initialisers *out = &job->out;
    buffer_add_text(&out->text, "const Content BUILT_IN_CONTENT = {\n");
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        const char *name = TABLES[kind].name;
        buffer_printf(&out->text, ".%s = %s, .tables[%u] = &%s[0].def,\n", name, name, kind, name);
    }
    buffer_printf(&out->text, ".actions = (const Action *const[]){\n%s},\n",
                  buffer_text(&job->actions));
    NUMBERS(counts);
    NUMBER(action_count);
    NUMBER(tracks);
    NUMBER(grasping);
    NUMBER(last_depth);
    BITS(hash);
    buffer_add_text(&out->text, "};\n");
}

void precompile(const Content *content, Buffer *source)
{
    Precompilation job = {.content = content};
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        write_table(&job, kind);
    }
    write_content(&job);
    buffer_printf(source, "#include \"content/content.h\"\n%s%s", buffer_text(&job.out.strings),
                  buffer_text(&job.out.text));
    initialisers_free(&job.out);
    buffer_free(&job.actions);
}
