#include "app/server/account.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/server/key_code.h"
#include "app/server/name.h"
#include "base/text.h"

/* The file may have been edited by hand. */
static FileResult agree_on_name(const char *shared, const char *fingerprint, const char *offer,
                                char name[PLAYER_NAME_SIZE], Error *error)
{
    char file[PLAYER_NAME_SIZE], path[PATH_SIZE];
    fingerprint_as_file(fingerprint, file);
    text_format(path, sizeof path, "%s/keys/%s", shared, file);
    FileResult result = file_agree(path, offer, name, PLAYER_NAME_SIZE, error);
    if (result == FILE_READ && name_problem(name)) {
        error_at(error, path, 1, "%s", name_problem(name));
        return FILE_FAILED;
    }
    return result;
}

FileResult account_find(const char *shared, const char *fingerprint, char name[PLAYER_NAME_SIZE],
                        Error *error)
{
    return agree_on_name(shared, fingerprint, NULL, name, error);
}

bool account_identify(Player *player, const Options *options, Error *error)
{
    const char *fingerprint = options->text[OPTION_ACCOUNT];
    char name[PLAYER_NAME_SIZE];
    return player_find(player, options, NULL, error) &&
           (!fingerprint ||
            (account_find(player->shared, fingerprint, name, error) != FILE_FAILED &&
             player_find(player, options, name, error)));
}

static bool name_key(const char *shared, const char *fingerprint, const char *offer,
                     char name[PLAYER_NAME_SIZE], Error *error)
{
    char keys[PATH_SIZE];
    return folder_share(shared, "keys", keys, error) &&
           agree_on_name(shared, fingerprint, offer, name, error) == FILE_READ;
}

/* Of all who try to make one folder, exactly one succeeds. */
static Claim claim_new_name(const char *shared, const char *fingerprint, const char *wish,
                            char name[PLAYER_NAME_SIZE], Error *error)
{
    char players[PATH_SIZE], folder[PATH_SIZE];
    player_server_folder(shared, wish, folder);
    if (!folder_share(shared, PLAYERS_FOLDER, players, error)) {
        return CLAIM_FAILED;
    }
    if (!folder_claim(folder)) {
        if (errno != EEXIST) {
            file_error(error, folder);
            return CLAIM_FAILED;
        }
        error_set(error, "That name is taken.");
        return CLAIM_REFUSED;
    }
    bool named = name_key(shared, fingerprint, wish, name, error);
    if (!named || strcmp(name, wish) != 0) {
        rmdir(folder);
    }
    return named ? CLAIM_GRANTED : CLAIM_FAILED;
}

Claim account_claim(const char *shared, const char *fingerprint, const char *typed,
                    char name[PLAYER_NAME_SIZE], Error *error)
{
    char owner[PLAYER_NAME_SIZE];
    if (key_code_resembles(typed)) {
        if (!key_code_redeem(shared, typed, owner)) {
            error_set(error, "That is too long for a name, and as a code it is wrong or used up.");
            return CLAIM_REFUSED;
        }
        return name_key(shared, fingerprint, owner, name, error) ? CLAIM_GRANTED : CLAIM_FAILED;
    }
    const char *problem = display_name_problem(typed);
    if (problem) {
        error_set(error, "That will not do: %s.", problem);
        return CLAIM_REFUSED;
    }
    return claim_new_name(shared, fingerprint, typed, name, error);
}
