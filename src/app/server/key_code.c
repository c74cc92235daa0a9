#include "app/server/key_code.h"

#include <string.h>
#include <unistd.h>

#include "app/server/name.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/process.h"
#include "store/one_row.h"

enum {
    CODE_LENGTH = 20
};

/* Without those that look like another. */
static const char LETTERS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

typedef struct {
    char name[PLAYER_NAME_SIZE], code[KEY_CODE_SIZE];
    uint64_t made;
} KeyCode;

static Migration *const MIGRATIONS[] = {NULL};
static const Format CODE_FORMAT = {"hexbarrow-code", MIGRATIONS};

static const Table CODE_TABLE = TABLE_OF({
    {FIELD("name", KeyCode, name), AS_TEXT},
    {FIELD("code", KeyCode, code), AS_TEXT},
    {FIELD("made", KeyCode, made), AS_U64},
});

bool key_code_make(const char *shared, const char *name, char code[KEY_CODE_SIZE], Error *error)
{
    KeyCode made = {.made = clock_now()};
    text_copy(made.name, sizeof made.name, name);
    for (int i = 0; i < CODE_LENGTH; i++) {
        made.code[i] = LETTERS[process_entropy() % (sizeof LETTERS - 1)];
    }
    text_format(code, KEY_CODE_SIZE, "%.5s-%.5s-%.5s-%.5s", made.code, made.code + 5,
                made.code + 10, made.code + 15);

    char file[PLAYER_NAME_SIZE], path[PATH_SIZE];
    name_as_file(name, file);
    text_format(path, sizeof path, "%s/codes/%s", shared, file);
    return one_row_save(path, &CODE_FORMAT, &CODE_TABLE, &made, FILE_PRIVATE, error);
}

bool key_code_resembles(const char *typed)
{
    return text_width(typed) > DISPLAY_NAME_MAX_CHARACTERS;
}

/* Of two who type one code, only one can remove its file. Stale codes go too. */
bool key_code_redeem(const char *shared, const char *typed, char name[PLAYER_NAME_SIZE])
{
    char wanted[CODE_LENGTH + 2] = "", folder[PATH_SIZE], path[PATH_SIZE];
    for (int length = 0; *typed && length <= CODE_LENGTH; typed++) {
        if (*typed != ' ' && *typed != '-') {
            wanted[length++] = *typed;
        }
    }
    Listing listing;
    Error ignored;
    bool redeemed = false;
    path_join(folder, shared, "codes");
    folder_list(folder, &listing, &ignored);
    for (int i = 0; i < listing.count && !redeemed; i++) {
        KeyCode code;
        path_join(path, folder, listing.names[i]);
        if (!one_row_load(path, &CODE_FORMAT, &CODE_TABLE, &code) || name_problem(code.name)) {
            continue;
        }
        if (clock_now() > code.made + KEY_CODE_MINUTES * UINT64_C(60)) {
            unlink(path);
        } else if (strlen(wanted) == CODE_LENGTH && text_same(code.code, wanted)) {
            redeemed = unlink(path) == 0;
            text_copy(name, PLAYER_NAME_SIZE, code.name);
        }
    }
    listing_free(&listing);
    return redeemed;
}
