#include "app/epilogue.h"

#include <inttypes.h>

#include "app/daily.h"
#include "store/scores/scores.h"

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
        buffer_printf(farewell, "Morgue file: %s\nRecording:   %s\n", run_morgue_path(run),
                      run_recording_path(run));
    }
    ui_set_epilogue(console->ui, buffer_text(&text));
    buffer_free(&text);
}
