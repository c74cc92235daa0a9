#include "app/player.h"

#include "app/server/name.h"
#include "base/text.h"
#include "os/process.h"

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

/* The game's folder in an XDG base directory. A relative one is invalid, and is ignored. */
static bool xdg_folder(const Options *options, const char *name, const char *usual,
                       char folder[PATH_SIZE], Error *error)
{
    char fallback[PATH_SIZE];
    const char *base = variable(options, name);
    if (!base || base[0] != '/') {
        const char *home = variable(options, "HOME");
        home = home ? home : process_user_home();
        if (!home) {
            return error_set(error, "this user has no home folder; name one with --home DIR");
        }
        path_join(fallback, home, usual);
        base = fallback;
    }
    path_join(folder, base, "hexbarrow");
    return true;
}

/* Sets the player's folder, and `config` to the one that holds config.ini. */
static bool find_folders(Player *player, const Options *options, char config[PATH_SIZE],
                         Error *error)
{
    const char *home = options_have(options, OPTION_HOME) ? options->text[OPTION_HOME]
                                                          : variable(options, "HEXBARROW_HOME");
    if (home) {
        text_copy(player->folder, PATH_SIZE, home);
    } else if (player->is_visitor) {
        if (!player->shared[0] &&
            !xdg_folder(options, "XDG_DATA_HOME", ".local/share", player->shared, error)) {
            return false;
        }
        player_server_folder(player->shared, player->name, player->folder);
    } else {
        return xdg_folder(options, "XDG_DATA_HOME", ".local/share", player->folder, error) &&
               xdg_folder(options, "XDG_CONFIG_HOME", ".config", config, error);
    }
    text_copy(config, PATH_SIZE, player->folder);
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
    text_copy(player->shared, PATH_SIZE,
              options_have(options, OPTION_SHARED) ? options->text[OPTION_SHARED] : "");

    char config_folder[PATH_SIZE];
    if (!find_folders(player, options, config_folder, error)) {
        return false;
    }
    /* On a server, --config holds the defaults of all, which no one player may rewrite. */
    if (options_have(options, OPTION_CONFIG) && !player->is_visitor) {
        text_copy(player->config, PATH_SIZE, options->text[OPTION_CONFIG]);
    } else {
        path_join(player->config, config_folder, "config.ini");
    }
    return true;
}

const char *player_scores_folder(const Player *player)
{
    return player->shared[0] ? player->shared : player->folder;
}

void player_server_folder(const char *shared, const char *name, char folder[PATH_SIZE])
{
    char file[PLAYER_NAME_SIZE];
    name_as_file(name, file);
    text_format(folder, PATH_SIZE, "%s/" PLAYERS_FOLDER "/%s", shared, file);
}
