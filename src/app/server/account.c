#include "app/server/account.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/player.h"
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

/* Of all who try to make one folder, exactly one succeeds. */
static Claim reserve(const char *shared, const char *folder, Error *error)
{
    char players[PATH_SIZE];
    if (!folder_share(shared, "keys", players, error) ||
        !folder_share(shared, PLAYERS_FOLDER, players, error)) {
        return CLAIM_FAILED;
    }
    if (mkdir(folder, 0777) == 0) {
        return CLAIM_GRANTED;
    }
    if (errno == EEXIST) {
        error_set(error, "That name is taken.");
        return CLAIM_REFUSED;
    }
    file_error(error, folder);
    return CLAIM_FAILED;
}

Claim account_claim(const char *shared, const char *fingerprint, const char *wish,
                    char name[PLAYER_NAME_SIZE], Error *error)
{
    const char *problem = display_name_problem(wish);
    if (problem) {
        error_set(error, "That will not do: %s.", problem);
        return CLAIM_REFUSED;
    }
    char folder[PATH_SIZE];
    player_server_folder(shared, wish, folder);
    Claim claim = reserve(shared, folder, error);
    if (claim != CLAIM_GRANTED) {
        return claim;
    }
    bool named = agree_on_name(shared, fingerprint, wish, name, error) == FILE_READ;
    if (!named || strcmp(name, wish) != 0) {
        rmdir(folder);
    }
    return named ? CLAIM_GRANTED : CLAIM_FAILED;
}
