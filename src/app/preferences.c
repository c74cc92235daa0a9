#include "app/preferences.h"

#include "config/settings_file.h"
#include <string.h>

#include "os/process.h"

static const char HINTS_FILE[] = "hints";

static Source source_of(const char *path, const Buffer *text)
{
    return (Source){path, buffer_text(text), text->length};
}

/* A file that --config names is expected to be there; the usual one need not be. */
static void read_config(const Options *options, const char *path, Settings *settings,
                        Buffer *complaints)
{
    bool named =
        options_have(options, OPTION_CONFIG) && strcmp(path, options->text[OPTION_CONFIG]) == 0;
    Buffer text = {0};
    Error error;
    FileResult result = file_read(path, SOURCE_MAX_BYTES, &text, &error);
    if (result == FILE_READ) {
        settings_read(settings, source_of(path, &text), complaints);
    } else if (result == FILE_FAILED || named) {
        buffer_printf(complaints, "%s\n", error.text);
    }
    buffer_free(&text);
}

static void apply_flags(const Options *options, Settings *settings)
{
    if (options_have(options, OPTION_VIEW)) {
        settings->view = (ViewChoice)options_int(options, OPTION_VIEW);
    }
    if (options_have(options, OPTION_COLOR)) {
        settings->palette.colors = (Colors)options_int(options, OPTION_COLOR);
    }
    settings->palette.ascii |= options_have(options, OPTION_ASCII);
    settings->palette.lean |= options_have(options, OPTION_LEAN);

    if (process_variable("NO_COLOR") && settings->palette.colors == COLORS_AUTO) {
        settings->palette.colors = COLORS_NONE;
    }
}

static void read_hints(const Player *player, Ui *ui)
{
    char path[PATH_SIZE];
    Buffer text = {0};
    Error ignored; /* at worst, hints are shown again */
    path_join(path, player->folder, HINTS_FILE);
    if (file_read(path, SOURCE_MAX_BYTES, &text, &ignored) == FILE_READ) {
        ui_read_hints(ui, source_of(path, &text));
    }
    buffer_free(&text);
}

Ui *preferences_load(const Options *options, const Player *player, unsigned features,
                     Buffer *complaints)
{
    Settings settings = settings_default();
    if (options_have(options, OPTION_SERVER) && options_have(options, OPTION_CONFIG)) {
        read_config(options, options->text[OPTION_CONFIG], &settings, complaints);
    }
    if (player) {
        read_config(options, player->config, &settings, complaints);
    }
    apply_flags(options, &settings);
    Ui *ui = ui_new(&settings, features);
    if (player) {
        read_hints(player, ui);
    }
    return ui;
}

/* The file is read afresh, as the player may have edited it since the game began. */
bool preferences_save_settings(const Player *player, const Ui *ui, Settings *saved, Error *error)
{
    Buffer old = {0};
    Buffer new = {0};
    bool written = file_read(player->config, SOURCE_MAX_BYTES, &old, error) != FILE_FAILED;
    if (written &&
        !settings_rewrite(source_of(player->config, &old), saved, ui_settings(ui), &new)) {
        written = error_at(error, player->config, 0, "it cannot be read, so it is left as it is");
    }
    written =
        written && file_replace(player->config, buffer_text(&new), new.length, FILE_DURABLE, error);
    if (written) {
        *saved = *ui_settings(ui);
    }
    buffer_free(&old);
    buffer_free(&new);
    return written;
}

bool preferences_save_hints(const Player *player, const Ui *ui, Error *error)
{
    char path[PATH_SIZE];
    Buffer text = {0};
    path_join(path, player->folder, HINTS_FILE);
    ui_write_hints(ui, &text);
    bool written = file_rewrite(path, buffer_text(&text), text.length, error);
    buffer_free(&text);
    return written;
}
