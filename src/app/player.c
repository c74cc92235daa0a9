#include "app/player.h"

#include <errno.h>
#include <string.h>

#include "app/server/name.h"
#include "base/text.h"
#include "os/process.h"
#include "store/profile_file.h"
#include "store/save/saved_runs.h"
#include "store/scores/puzzle_board.h"

/* NULL if it is unset, empty or a visitor's. */
static const char *variable(const Options *options, const char *name)
{
    return options_have(options, OPTION_SERVER) ? NULL : process_variable(name);
}

static const char *login_name(const Options *options)
{
    const char *name = variable(options, "USER");
    name = name ? name : variable(options, "LOGNAME");
    name = name ? name : process_user_name();
    return name && !name_problem(name) ? name : "player";
}

static const char *keep_joined(Player *player, const char *folder, const char *name)
{
    char path[PATH_SIZE];
    path_join(path, folder, name);
    return arena_copy(&player->paths, path);
}

/* The game's folder in an XDG base directory. A relative one is invalid, and is ignored. */
static bool xdg_folder(Player *player, const Options *options, const char *name, const char *usual,
                       const char **folder, Error *error)
{
    const char *base = variable(options, name);
    if (!base || base[0] != '/') {
        const char *home = variable(options, "HOME");
        home = home ? home : process_user_home();
        if (!home) {
            return error_set(error, "this user has no home folder; name one with --home DIR");
        }
        base = keep_joined(player, home, usual);
    }
    *folder = keep_joined(player, base, "hexbarrow");
    return true;
}

/* A server's --home may be one player's own, as with dgamelaunch, or be everyone's. So it is its
 * first player's, or theirs whose run is saved there, and the others go under players/. */
static bool owns_home(const Player *player, bool claims)
{
    char path[PATH_SIZE], owner[PLAYER_NAME_SIZE];
    Error ignored;
    path_join(path, player->server, "owner");
    if (file_agree(path, NULL, owner, sizeof owner, &ignored) != FILE_READ) {
        SavedRuns saved = saved_runs_list(player->server);
        const char *offer = saved.count > 0 ? saved.runs[0].info.name : player->name;
        if (!claims || file_agree(path, offer, owner, sizeof owner, &ignored) != FILE_READ) {
            text_copy(owner, sizeof owner, offer);
        }
        free(saved.runs);
    }
    return text_same(owner, player->name);
}

static void find_visitors_folder(Player *player, bool has_home, bool claims)
{
    if (has_home && owns_home(player, claims)) {
        player->folder = player->server;
    } else {
        char folder[PATH_SIZE];
        player_server_folder(player->server, player->name, folder);
        player->folder = arena_copy(&player->paths, folder);
    }
    player->config = keep_joined(player, player->folder, "config.ini");
}

/* On a server, --config holds the defaults of all, which no one player may rewrite. */
static bool find_server(Player *player, const Options *options, Error *error)
{
    const char *home = options->text[OPTION_HOME];
    if (!*player->shared && home) {
        player->shared = home;
    } else if (!*player->shared) {
        if (!xdg_folder(player, options, "XDG_DATA_HOME", ".local/share", &player->shared, error)) {
            return false;
        }
        /* It is private, as XDG asks. If it cannot be made, the first save says why. */
        Error ignored;
        folder_make(player->shared, &ignored);
    }
    player->server = home ? home : player->shared;
    find_visitors_folder(player, home != NULL, false);
    return true;
}

static bool find_own_folders(Player *player, const Options *options, Error *error)
{
    const char *config = NULL;
    const char *home = options->text[OPTION_HOME];
    home = home ? home : variable(options, "HEXBARROW_HOME");
    if (home) {
        player->folder = config = arena_copy(&player->paths, home);
    } else if (!xdg_folder(player, options, "XDG_DATA_HOME", ".local/share", &player->folder,
                           error) ||
               !xdg_folder(player, options, "XDG_CONFIG_HOME", ".config", &config, error)) {
        return false;
    }
    player->config = options_have(options, OPTION_CONFIG)
                         ? options->text[OPTION_CONFIG]
                         : keep_joined(player, config, "config.ini");
    player->server = player->shared;
    return true;
}

bool player_find(Player *player, const Options *options, const char *name, Error *error)
{
    if (!name) {
        name =
            options_have(options, OPTION_NAME) ? options->text[OPTION_NAME] : login_name(options);
    }
    player->is_visitor = options_have(options, OPTION_SERVER);
    text_copy(player->name, sizeof player->name, name);
    player->shared = options_have(options, OPTION_SHARED) ? options->text[OPTION_SHARED] : "";
    return player->is_visitor ? find_server(player, options, error)
                              : find_own_folders(player, options, error);
}

/* Whoever can read the server's folder can watch from the machine itself. If a folder cannot be
 * made, the first save says why. */
static void share_folders(const Player *player)
{
    char players[PATH_SIZE], made[PATH_SIZE];
    Error ignored;
    if (strcmp(player->folder, player->server) != 0) {
        folder_share(player->server, PLAYERS_FOLDER, players, &ignored);
        folder_share(players, path_split(player->folder, made), made, &ignored);
    }
    folder_share(player->folder, "recordings", made, &ignored);
    folder_share(player->folder, "morgue", made, &ignored);
}

void player_arrive(Player *player, Error *news)
{
    Error error;
    if (player->is_visitor) {
        find_visitors_folder(player, strcmp(player->folder, player->server) == 0, true);
        share_folders(player);
    }
    if (!profile_load(player->folder, &player->profile, &error) && errno != ENOTDIR) {
        error_add(news, "Your ranks, feats and codex cannot be read: %s.", error.text);
    }
}

static int count_solved(const Player *player)
{
    return profile_count(&player->profile, PROFILE_PUZZLE, PUZZLE_SOLVED);
}

static bool post_puzzles(Player *player, Error *error)
{
    Error cause; /* what another terminal has solved is added if it can be read */
    profile_load(player->folder, &player->profile, &cause);
    int solved = count_solved(player);
    if (!puzzle_board_post(player_scores_folder(player), player->name, solved, &cause)) {
        return error_set(error, "Cannot post your puzzles on their board (%s).", cause.text);
    }
    player->puzzles_posted = solved;
    return true;
}

bool player_save_profile(Player *player, Error *error)
{
    Error cause;
    if (!profile_save(player->folder, &player->profile, &cause)) {
        return error_set(error, "Cannot save your progress (%s).", cause.text);
    }
    return count_solved(player) == player->puzzles_posted || post_puzzles(player, error);
}

void player_free(Player *player)
{
    profile_free(&player->profile);
    arena_free(&player->paths);
}

const char *player_scores_folder(const Player *player)
{
    return player->shared[0] ? player->shared : player->folder;
}

void player_server_folder(const char *server, const char *name, char folder[PATH_SIZE])
{
    char file[PLAYER_NAME_SIZE];
    name_as_file(name, file);
    text_format(folder, PATH_SIZE, "%s/" PLAYERS_FOLDER "/%s", server, file);
}
