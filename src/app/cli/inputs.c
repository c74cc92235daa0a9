#include "app/cli/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/load/plan.h"
#include "os/file.h"

enum {
    DATA_FILE_MAX = 2000,
    DATA_MAX_MEGABYTES = 32,
};

typedef struct {
    int count;
    Source *list;
    size_t bytes;
    Arena arena;
} Sources;

static bool read_source(const char *path, Arena *arena, Source *source, Error *error)
{
    Buffer text = {0};
    bool read = file_read(path, SOURCE_MAX_BYTES, &text, error) == FILE_READ;
    if (read) {
        *source = (Source){arena_text(arena, path, strlen(path)),
                           arena_text(arena, buffer_text(&text), text.length), text.length};
    }
    buffer_free(&text);
    return read;
}

static bool is_data_file(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && (text_same(suffix, ".ini") || text_same(suffix, ".level"));
}

static bool add_file(Sources *sources, const char *path, Error *error)
{
    Source source;
    if (!read_source(path, &sources->arena, &source, error)) {
        return false;
    }
    sources->bytes += source.length;
    if (sources->count == DATA_FILE_MAX || sources->bytes > (size_t)DATA_MAX_MEGABYTES << 20) {
        return error_at(error, path, 0, "data may be at most %d files and %d MB in all",
                        DATA_FILE_MAX, DATA_MAX_MEGABYTES);
    }
    sources->list = memory_resize(sources->list, (size_t)sources->count + 1, sizeof source);
    sources->list[sources->count++] = source;
    return true;
}

static FileResult add_files(Sources *sources, const char *folder, Error *error)
{
    Listing listing = {0};
    FileResult result = folder_list(folder, &listing, error);
    for (int i = 0; result == FILE_READ && i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (is_data_file(listing.names[i]) && !add_file(sources, path, error)) {
            result = FILE_FAILED;
        }
    }
    listing_free(&listing);
    return result;
}

static bool add_folder(Sources *sources, const char *folder, Error *error)
{
    char vaults[PATH_SIZE];
    path_join(vaults, folder, "vaults");
    return add_files(sources, folder, error) == FILE_READ &&
           add_files(sources, vaults, error) != FILE_FAILED;
}

Content *inputs_content(const char *const folders[], int count, Error *error)
{
    Sources sources = {0};
    bool read = true;
    for (int i = 0; read && i < count; i++) {
        read = add_folder(&sources, folders[i], error);
    }
    Content *content = read ? content_load(sources.list, sources.count, error) : NULL;
    free(sources.list);
    arena_free(&sources.arena);
    return content;
}

Result inputs_with_content(const Options *options, ContentJob *job, Error *error)
{
    Content *content = inputs_content(options->data, options->data_count, error);
    if (!content) {
        return RESULT_BAD_FILE;
    }
    Result result = job(options, content, error);
    content_free(content);
    return result;
}

bool inputs_read_level(const Content *content, const char *path, Arena *arena, Plan *plan,
                       Error *error)
{
    Source source;
    return read_source(path, arena, &source, error) &&
           plan_read(content, source, arena, plan, error);
}

DefId inputs_kit(const Options *options, const Content *content, Error *error)
{
    const char *id = options->text[OPTION_KIT];
    DefId kit = id ? content_find(content, DEF_KIT, id) : 0;
    if (kit == NO_DEF) {
        Buffer kits = {0};
        for (int i = 0; i < content->counts[DEF_KIT]; i++) {
            buffer_printf(&kits, "%s%s", i ? ", " : "", content->kits[i].def.id);
        }
        error_set(error, "unknown kit '%.80s'; the kits are %s", id, buffer_text(&kits));
        buffer_free(&kits);
    }
    return kit;
}
