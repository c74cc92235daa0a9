#include "store/replay/frame.h"

#include <string.h>

#include "store/replay/frame_rows.h"
#include "support/props.h"
#include "support/test.h"

static FrameReader reader;

static const View *read_frame(const char *text)
{
    RowReader rows = {.format = &RECORDING_FORMAT};
    frame_reader_reset(&reader);
    rows_open(&rows, text, strlen(text));
    for (Row row; rows_next(&rows, &row);) {
        frame_read(&reader, &row);
    }
    rows_close(&rows);
    return &reader.view;
}

TEST(a_frame_holds_the_events_of_its_turn)
{
    Game *game = stage("carry = lunger\n@ . T\n");
    game_play(game, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    Buffer text = {0};
    FrameWriter writer = {0};
    frame_write(&writer, &game->view, &text);
    const Events *played = &game->view.events, *read = &read_frame(text.bytes)->events;
    ck_assert_int_gt(played->hex_count, 0);
    ck_assert_int_eq(read->count, played->count);
    ck_assert_mem_eq(read->hexes, played->hexes, (size_t)played->hex_count * sizeof(Hex));
    for (int i = 0; i < played->count; i++) {
        char said[MESSAGE_SIZE], replayed[MESSAGE_SIZE];
        event_words(&played->list[i], said, sizeof said);
        event_words(&read->list[i], replayed, sizeof replayed);
        ck_assert_str_eq(replayed, said);
        ck_assert_int_eq(read->list[i].hex_count, played->list[i].hex_count);
    }
    frame_writer_reset(&writer);
    buffer_free(&text);
}

#define FIRST_VERSION "hexbarrow-recording\tversion=1\nlevel\twidth=9\theight=9\n"

TEST(the_flashes_of_the_first_version_become_events)
{
    const Events *events = &read_frame(FIRST_VERSION "flashes\n"
                                                     "flash\tmissile=1\torder=1\tat=1,1\n"
                                                     "flash\tmissile=1\torder=2\tat=2,2\n"
                                                     "flash\tcolor=orange\tat=3,3\n"
                                                     "flash\tcolor=orange\torder=1\tat=4,3\n")
                                ->events;
    ck_assert_int_eq(events->count, 2);
    ck_assert(events->list[0].kind == EVENT_BOLT && events->list[0].hex_count == 2);
    const Event *blast = &events->list[1];
    ck_assert(blast->kind == EVENT_BLAST && blast->look.color == COLOR_ORANGE);
    ck_assert(blast->at.x == 3 && blast->hex_count == 2 && event_hexes(events, blast)[1].x == 4);
}

TEST(the_declared_attacks_of_the_first_version_become_threats)
{
    const View *view = read_frame(FIRST_VERSION "foes\nfoe\tid=4\tname=rat\tat=1,1\n"
                                                "foe\tid=5\tverb=gore\tdamage=5\tattacks=1\n"
                                                "marks\nmark\tdelay=1\tat=2,2\n");
    ck_assert_int_eq(view->threat_count, 1);
    const Threat *threat = view_threat_of(view, 5, NULL);
    ck_assert(strcmp(threat->verb, "gore") == 0 && threat->damage == 5 && threat->harmful);
    ck_assert_int_eq(view->marks[0].threat, -1);
}

TEST(what_lies_off_the_level_or_past_its_list_is_dropped)
{
    const View *view = read_frame("level\twidth=9\theight=9\nfoe\tat=9,9\nmark\tthreat=3\n"
                                  "events\thexes=1,1\nevent\tkind=bolt\tcount=2\n");
    ck_assert(view->foe_count == 0 && view->events.count == 0 && view->marks[0].threat == -1);
}
