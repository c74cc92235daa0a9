#include "app/epilogue.h"

#include <inttypes.h>
#include <string.h>

#include "app/daily.h"
#include "store/scores/scores.h"

/* A whole path is too long for a line of the last screen. */
static const char *path_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 ? path + length + (path[length] == '/') : path;
}

void epilogue_write(const Console *console, const Run *run, Buffer *farewell)
{
    Score score = score_of(run_game(run), run_info(run));
    Buffer text = {0};
    buffer_printf(&text, "Score %d.", score.points);
    if (score.mode == RUN_DAILY) {
        size_t start = farewell->length;
        bool ascii = term_abilities(console->terminal).charset != CHARSET_UNICODE;
        daily_standing(console->player, &score, &text);
        daily_summarise(run, ascii, farewell);
        buffer_printf(&text, "\n%s", farewell->bytes + start);
        buffer_add_text(farewell, "\n");
    } else {
        buffer_printf(&text, " Seed %" PRIu64 ".", score.seed);
    }
    if (score.mode != RUN_DAILY && !console->player->is_visitor) {
        const char *folder = console->player->folder;
        buffer_printf(&text, "\nMorgue file and recording, in %s:\n%s\n%s", folder,
                      path_within(folder, run_morgue_path(run)),
                      path_within(folder, run_recording_path(run)));
    }
    ui_set_epilogue(console->ui, buffer_text(&text));
    buffer_free(&text);
}
