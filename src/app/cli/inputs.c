#include "app/cli/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/load/plan.h"
#include "gen/route.h"
#include "os/file.h"

enum {
    DATA_FILE_MAX = 2000,
    DATA_MAX_MEGABYTES = 32,
};

typedef struct {
    int count;
    Source *list;
    size_t bytes;
    Error passed_over; /* the likeliest to be data of what was not read; may be empty */
    Faults *faults;
    bool strict; /* what is only suspect is a fault too */
    Arena arena;
} Sources;

static bool read_source(const char *path, Arena *arena, Source *source, Error *error)
{
    Buffer text = {0};
    bool read = file_read(path, SOURCE_MAX_BYTES, &text, error) == FILE_READ;
    if (read) {
        *source = (Source){arena_copy(arena, path),
                           arena_text(arena, buffer_text(&text), text.length), text.length};
    }
    buffer_free(&text);
    return read;
}

static bool ends_in(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length >= strlen(suffix) && text_same(name + length - strlen(suffix), suffix);
}

static bool add_file(Sources *sources, const char *path, Error *error)
{
    Source source;
    if (!read_source(path, &sources->arena, &source, error)) {
        return false;
    }
    if (sources->strict && source.length == 0) {
        error_at(error, path, 0, "the file is empty");
        faults_add(sources->faults, error);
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

/* Editors add ".txt", and archives a folder. */
static void pass_over(Sources *sources, const char *path)
{
    Listing inside = {0};
    Error error;
    if (ends_in(path, ".ini.txt") || ends_in(path, ".level.txt")) {
        error_at(&sources->passed_over, path, 0, "it is passed over, as its name ends in .txt");
        if (sources->strict) {
            faults_add(sources->faults, &sources->passed_over);
        }
    } else if (!sources->passed_over.text[0]) {
        error_at(&sources->passed_over, path, 0, "it is passed over, as it is %s",
                 folder_list(path, &inside, &error) == FILE_READ ? "a folder; name that instead"
                                                                 : "not an .ini or .level file");
    }
    listing_free(&inside);
}

static FileResult add_files(Sources *sources, const char *folder, Error *error)
{
    Listing listing = {0};
    FileResult result = folder_list(folder, &listing, error);
    for (int i = 0; result == FILE_READ && i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (ends_in(path, ".ini") || ends_in(path, ".level")) {
            result = add_file(sources, path, error) ? result : FILE_FAILED;
        } else if (strcmp(listing.names[i], "vaults") != 0) {
            pass_over(sources, path);
        }
    }
    listing_free(&listing);
    return result;
}

static void add_folder(Sources *sources, const char *folder)
{
    char vaults[PATH_SIZE];
    path_join(vaults, folder, "vaults");
    int before = sources->count;
    int faults = sources->faults->count;
    char *passed_over = sources->passed_over.text;
    *passed_over = '\0';
    Error error;
    if (add_files(sources, folder, &error) != FILE_READ ||
        add_files(sources, vaults, &error) == FILE_FAILED) {
        faults_add(sources->faults, &error);
    } else if (sources->count == before && (*passed_over || sources->strict)) {
        const char *why = *passed_over ? passed_over : "the folder is empty";
        bool told = sources->faults->count > faults;
        error_at(&error, folder, 0, "nothing was read%s%s", told ? "" : "; ", told ? "" : why);
        faults_add(sources->faults, &error);
    }
}

static Content *read_folders(const char *const folders[], int count, Sources sources)
{
    for (int i = 0; i < count; i++) {
        add_folder(&sources, folders[i]);
    }
    Content *content = content_read(sources.list, sources.count, sources.faults);
    free(sources.list);
    arena_free(&sources.arena);
    return content;
}

Content *inputs_content(const char *const folders[], int count, Error *error)
{
    Faults faults = {0};
    Content *content = read_folders(folders, count, (Sources){.faults = &faults});
    faults_sum_up(&faults, error);
    return content;
}

Content *inputs_check(const char *const folders[], int count, Faults *faults)
{
    return read_folders(folders, count, (Sources){.faults = faults, .strict = true});
}

Result inputs_with_content(const Options *options, ContentJob *job, Error *error)
{
    if (options->data_count == 0) {
        return job(options, &BUILT_IN_CONTENT, error);
    }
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

/* Leaves `id` alone if the option is not given. */
static bool find_named(const Options *options, Option option, const Content *content, DefId *id,
                       Error *error)
{
    DefKind kind = OPTION_SPECS[option].names;
    const char *name = options->text[option];
    if (!name || (*id = content_find(content, kind, name)) != NO_DEF) {
        return true;
    }
    Buffer all = {0};
    for (int i = 0; i < content->counts[kind]; i++) {
        buffer_printf(&all, "%s%s", i ? ", " : "", content_id(content, kind, i));
    }
    const char *what = OPTION_SPECS[option].name;
    error_set(error, "unknown %s '%.80s'; the %ss are %s", what, name, what, buffer_text(&all));
    buffer_free(&all);
    return false;
}

DefId inputs_kit(const Options *options, const Content *content, Error *error)
{
    DefId kit = 0;
    find_named(options, OPTION_KIT, content, &kit, error);
    return kit;
}

bool inputs_terms(const Options *options, const Content *content, Terms *terms, Error *error)
{
    *terms = PLAIN_TERMS;
    terms->rank = options_int(options, OPTION_RANK);
    terms->short_run = options_have(options, OPTION_SHORT);
    terms->depth = options_have(options, OPTION_DEPTH) ? options_int(options, OPTION_DEPTH) : 0;
    if (!find_named(options, OPTION_LAND, content, &terms->land, error) ||
        !find_named(options, OPTION_OMEN, content, &terms->omen, error) ||
        !find_named(options, OPTION_RITE, content, &terms->rite, error)) {
        return false;
    }
    if (terms_are_trial(*terms) &&
        (options_have(options, OPTION_DAILY) || options_have(options, OPTION_LEVEL))) {
        return error_set(error,
                         "--depth, --land, --omen and --rite go with neither --daily nor --level");
    }
    return route_allows(content, *terms, error);
}
