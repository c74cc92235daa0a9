/* Each room is searched under today's rules: it can be won by what it teaches, and not without. */
#include "base/rng.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    ROOM_COUNT = 5,
    MOST_POSITIONS = 1500,
    LONGEST_LINE = 16,
    ACT_COUNT = 2 * DIRECTION_COUNT + 1,
};

typedef enum {
    WITHOUT_NOTHING = 0,
    WITHOUT_LUNGES = 1 << 0,
    WITHOUT_WAITS = 1 << 1,
    WITHOUT_PUSHES = 1 << 2,
    WITHOUT_MARKS = 1 << 3,     /* never standing where an attack is aimed */
    WITHOUT_SIDESTEPS = 1 << 4, /* only east, and south-east toward the stair */
} Without;

static const unsigned TAUGHT[ROOM_COUNT] = {
    WITHOUT_SIDESTEPS, WITHOUT_LUNGES | WITHOUT_PUSHES, WITHOUT_WAITS, WITHOUT_PUSHES,
    WITHOUT_MARKS,
};

typedef struct {
    Game *game;
    uint64_t key;
    int length;
    Command line[LONGEST_LINE];
} Position;

static Command act(int nth)
{
    CommandKind kind = nth < DIRECTION_COUNT       ? COMMAND_STEP
                       : nth < 2 * DIRECTION_COUNT ? COMMAND_PUSH
                                                   : COMMAND_WAIT;
    return (Command){kind, .direction = (Direction)(nth % DIRECTION_COUNT)};
}

static bool is_barred(unsigned without, Command command, const Game *after)
{
    bool is_step = command.kind == COMMAND_STEP;
    return (without & WITHOUT_LUNGES && is_step && after->result.dealt > 1) ||
           (without & WITHOUT_WAITS && command.kind == COMMAND_WAIT) ||
           (without & WITHOUT_PUSHES && command.kind == COMMAND_PUSH) ||
           (without & WITHOUT_MARKS && after->view.mark_count > 0) ||
           (without & WITHOUT_SIDESTEPS && !(is_step && command.direction == DIRECTION_E));
}

/* Life counts only up to what a line could take off. */
static uint64_t key_of(const View *view)
{
    uint64_t key = hash_number((uint64_t)grid_index(&view->grid, view->player.at),
                               (uint64_t)view->player.breath);
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        key = hash_number(hash_number(key, (uint64_t)grid_index(&view->grid, foe->at)),
                          (uint64_t)int_min(foe->life, 4 * LONGEST_LINE));
    }
    for (int i = 0; i < view->mark_count; i++) {
        key = hash_number(key, (uint64_t)grid_index(&view->grid, view->marks[i].at));
    }
    return key;
}

static bool is_won(const View *view)
{
    return view->foe_count == 0 || (view_flags(view, view->player.at) & TERRAIN_EXIT);
}

/* The shortest line that wins unhurt; its length is 0 if there is none. */
static Position solve(const Game *start, unsigned without)
{
    static Position queue[MOST_POSITIONS];
    Position found = {0};
    int count = 0;
    queue[count++] = (Position){.game = game_copy(start)};
    for (int next = 0; next < count * ACT_COUNT && found.length == 0; next++) {
        Position position = queue[next / ACT_COUNT];
        if (position.length == LONGEST_LINE) {
            break;
        }
        Command command = position.line[position.length++] = act(next % ACT_COUNT);
        position.game = game_copy(position.game);
        const View *view = &position.game->view;
        bool is_new = game_play(position.game, command) == REFUSAL_NONE &&
                      view->player.life == start->view.player.life &&
                      !is_barred(without, command, position.game);
        found = is_new && is_won(view) ? position : found;
        position.key = key_of(view);
        for (int i = 0; i < count; i++) {
            is_new &= queue[i].key != position.key;
        }
        REQUIRE(count < MOST_POSITIONS, "the room is too large to search");
        if (is_new) {
            queue[count++] = position;
        } else {
            game_free(position.game);
        }
    }
    while (count > 0) {
        game_free(queue[--count].game);
    }
    return found;
}

static Profile profile;

static Desk *start_lesson(void)
{
    Desk *desk = desk_open("@ .\n");
    profile_free(&profile);
    ui_set_profile(desk->ui, &profile);
    ui_show_title(desk->ui, scene_content(), NULL);
    desk_draw(desk);
    desk_type(desk, "\r");
    return desk;
}

static void type_line(Desk *desk, const Position *solution)
{
    for (int i = 0; i < solution->length; i++) {
        Command command = solution->line[i];
        desk_type(desk, command.kind == COMMAND_PUSH ? "p" : "");
        desk_press(desk,
                   command.kind == COMMAND_WAIT ? '.' : (uint32_t) "lnbhyu"[command.direction]);
    }
}

TEST(each_room_is_won_by_what_it_teaches_and_not_without)
{
    Desk *desk = start_lesson();
    for (int room = 0; room < ROOM_COUNT; room++) {
        REQUIRE(solve(desk->game, TAUGHT[room]).length == 0,
                "room %d can be won without its lesson", room + 1);
        Position solution = solve(desk->game, WITHOUT_NOTHING);
        REQUIRE(solution.length > 0, "room %d cannot be won", room + 1);
        type_line(desk, &solution);
        desk_expect(desk, room + 1 < ROOM_COUNT ? "Well done" : "You are ready");
        desk_type(desk, "\r");
    }
    ck_assert_int_eq(desk->request.kind, REQUEST_TITLE);
    ck_assert_int_eq(profile_get(&profile, PROFILE_LESSON, "done"), 1);
}

TEST(a_wound_restarts_the_room_with_no_key_and_says_why)
{
    Desk *desk = start_lesson();
    desk_expect(desk, "Depth 1");
    Hex start = desk->game->view.player.at;
    desk_type(desk, "l");
    desk_expect_at(desk, start.x, start.y);
    ck_assert_int_eq(desk_turn(desk), 1);
    desk_expect(desk, "You ended your step on a marked hex");
}

TEST(it_can_be_skipped_and_is_then_no_longer_offered_first)
{
    Desk *desk = start_lesson();
    desk_type(desk, "\033");
    ck_assert_int_eq(desk->request.kind, REQUEST_TITLE);
    ui_show_title(desk->ui, scene_content(), NULL);
    desk_type(desk, "\r\r");
    ck_assert_int_eq(desk->request.kind, REQUEST_NEW_RUN);
}
