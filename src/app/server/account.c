#include "app/server/account.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/player.h"
#include "app/server/name.h"

static void key_path(const char *shared, const char *fingerprint, char path[PATH_SIZE])
{
    char keys[PATH_SIZE];
    char file[PLAYER_NAME_SIZE];
    path_join(keys, shared, "keys");
    fingerprint_as_file(fingerprint, file);
    path_join(path, keys, file);
}

/* The file may have been edited by hand. */
static bool check_name(const char *path, const char *name, Error *error)
{
    const char *problem = name_problem(name);
    return !problem || error_at(error, path, 1, "%s", problem);
}

FileResult account_find(const char *shared, const char *fingerprint, char name[PLAYER_NAME_SIZE],
                        Error *error)
{
    char path[PATH_SIZE];
    key_path(shared, fingerprint, path);
    FileResult result = file_agree(path, NULL, name, PLAYER_NAME_SIZE, error);
    return result == FILE_READ && !check_name(path, name, error) ? FILE_FAILED : result;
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
    char path[PATH_SIZE];
    key_path(shared, fingerprint, path);
    bool named = file_agree(path, wish, name, PLAYER_NAME_SIZE, error) == FILE_READ &&
                 check_name(path, name, error);
    if (!named || strcmp(name, wish) != 0) {
        rmdir(folder);
    }
    return named ? CLAIM_GRANTED : CLAIM_FAILED;
}
