/* Five small rooms, each of which can be won only by the rule that it teaches. A wound fails a
 * room. The rooms and their monsters are in data/lesson/. */
#include <string.h>

#include "base/text.h"
#include "content/load/embedded.h"
#include "content/load/plan.h"
#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

static const struct {
    const char *title;
    const char *task; /* {keys} are those of the six steps, and {key} is that of `verb` */
    const char *hint; /* after a failure */
    const char *moral;
    Verb verb;
} ROOMS[] = {
    {"Leave the mark",
     "Reach the stair (>) unhurt. A marked hex is hit right after your next step: never end on "
     "one. Step with {keys}, the arrows or the mouse.",
     "You ended your step on a marked hex. Go to one that is not marked.",
     "Every blow is shown before it lands.", VERB_NONE},
    {"Lunge",
     "Moving is attacking. Get two hexes from a foe, in a straight line, and step toward it: your "
     "spear lunges. Kill both.",
     "Beside a foe you can only bump it, for 1. Back off, line up, and lunge.",
     "Each weapon has its own step. The sidebar shows yours.", VERB_NONE},
    {"Breath",
     "A lunge costs a breath (●). Lunge, and step off the marks. When you have none left, wait "
     "with {key} to get one back.",
     "After a lunge, step back out of its reach. Wait there for breath.",
     "A kill gives a breath back too.", VERB_WAIT},
    {"Push",
     "No spear can kill iron. Stand so that the chasm is straight behind it, then push: {key} and "
     "the way it should go.",
     "Come at it from the side opposite the chasm, and push at once.",
     "Walls, fire and falls all fight for you.", VERB_PUSH},
    {"Crossfire",
     "You cannot reach them, but their shots hit each other. Stand in the lane between them until "
     "they aim, then step aside.",
     "Leave the lane as soon as it is marked.", "Their blows are yours to aim.", VERB_NONE},
};

enum {
    ROOM_COUNT = COUNT_OF(ROOMS),
    TALL_WINDOW = 36, /* has room for the task beside the room, where the eye is */
    RESTART_MS = 450, /* to see the blow land */
};

/* The Coach's number is the room, and this much more once it has been failed. */
enum {
    FAILED = ROOM_COUNT
};

static void enter_room(Ui *ui, int number);

static void write_task(const Ui *ui, int room, Buffer *out)
{
    const char *task = ROOMS[room].task;
    size_t before = strcspn(task, "{");
    buffer_add(out, task, before);
    bool names_steps = strncmp(task + before, "{keys}", strlen("{keys}")) == 0;
    for (int i = 0; names_steps && i < DIRECTION_COUNT; i++) {
        Direction direction = direction_turn(DIRECTION_NW, i);
        buffer_printf(out, "%s%s", i > 0 ? "\u00a0" : "",
                      ui_key_name(ui, ui_step_verb(ui, direction)).text);
    }
    if (!names_steps && task[before]) {
        buffer_printf(out, "'%s'", ui_key_name(ui, ROOMS[room].verb).text);
    }
    buffer_add_text(out, task[before] ? strchr(task, '}') + 1 : "");
}

static void show_room(Ui *ui, int number, Hud *hud)
{
    int room = number % ROOM_COUNT;
    text_format(hud->heading, sizeof hud->heading, "%d/%d  %s", room + 1, ROOM_COUNT,
                ROOMS[room].title);
    if (number >= FAILED && ui->play.view->turn <= 1) {
        buffer_printf(&hud->note, "%s\n", ROOMS[room].hint);
    }
    write_task(ui, room, &hud->note);
    hud->note_tone = TONE_WARNING;
    if (ui->window.height >= TALL_WINDOW) {
        hud->banner = (Banner){.color = COLOR_GOLD};
        text_copy(hud->banner.title, sizeof hud->banner.title, ROOMS[room].title);
        text_copy(hud->banner.text, sizeof hud->banner.text, hud->note.bytes);
        buffer_cut(&hud->note, 0);
    }
    hints_add(&hud->hints, "r", "restart");
    hints_add(&hud->hints, "Esc", "skip the lesson");
    ui_hint(ui, &hud->hints, VERB_LOOK, "look");
    ui_hint(ui, &hud->hints, VERB_HELP, "help");
}

static void finish(Ui *ui)
{
    profile_raise(ui->profile, PROFILE_LESSON, "done", 1);
    ui->request.kind = REQUEST_TITLE;
}

static bool press_room(Ui *ui, int number, Input input)
{
    if (input.verb == VERB_MENU) {
        finish(ui);
    } else if (input.key.code == 'r' && input.verb == VERB_NONE) {
        enter_room(ui, number);
    } else {
        return false;
    }
    return true;
}

static void restart(Ui *ui, Screen *screen)
{
    (void)screen;
    enter_room(ui, ui->play.coach.number % ROOM_COUNT + FAILED);
}

static bool press_failure(Ui *ui, Screen *screen, Input input)
{
    (void)input;
    restart(ui, screen);
    return true;
}

static int failure_delay(const Ui *ui, const Screen *screen)
{
    (void)screen;
    return ui_animates(ui) ? RESTART_MS : 0;
}

static const ScreenType SCREEN_FAILURE = {
    .show = ui_show_under, .press = press_failure, .delay = failure_delay, .wake = restart};

static void show_success(Ui *ui, const Screen *screen, Hud *hud)
{
    int room = ui->play.coach.number % ROOM_COUNT;
    bool is_last = room + 1 == ROOM_COUNT;
    ui_show_under(ui, screen, hud);
    buffer_cut(&hud->note, 0);
    hud->banner = (Banner){.color = COLOR_LEAF};
    text_copy(hud->banner.title, sizeof hud->banner.title, is_last ? "You are ready" : "Well done");
    text_format(hud->banner.text, sizeof hud->banner.text, "%s%s", ROOMS[room].moral,
                is_last ? " Now go down, and take the crown." : "\nEnter leads to the next room.");
    hud->hints.count = 0;
    hints_add(&hud->hints, "Enter", is_last ? "done" : "next room");
}

static bool press_success(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    int room = ui->play.coach.number % ROOM_COUNT;
    uint32_t code = input.key.code;
    if (code != KEYCODE_ENTER && code != KEYCODE_CLICK && code != ' ' && !input_cancels(input)) {
        ui_say(ui, "Enter goes on.");
    } else if (room + 1 == ROOM_COUNT || input_cancels(input)) {
        finish(ui);
    } else {
        enter_room(ui, room + 1);
    }
    return true;
}

static const ScreenType SCREEN_SUCCESS = {.show = show_success, .press = press_success};

/* A room with a stair is won on it, and any other when its monsters are dead. */
static bool judge_turn(Ui *ui, int number)
{
    (void)number;
    const View *view = ui->play.view;
    bool failed = ui_run_is_over(ui) || view->player.life < actor_stat(&view->player, STAT_LIFE);
    bool killed = false;
    for (int i = 0; i < view->events.count; i++) {
        killed |= event_is_death(&view->events.list[i]);
    }
    bool won =
        (killed && view->foe_count == 0) || (view_flags(view, view->player.at) & TERRAIN_EXIT);
    if (failed || won) {
        ui_close_all(ui);
        ui_open(ui, failed ? &SCREEN_FAILURE : &SCREEN_SUCCESS);
        ui_drop_keys(ui);
        ui_stop_held_key(ui);
    }
    return true;
}

/* The files are in order of name: the rooms, and then their definitions. */
static void enter_room(Ui *ui, int number)
{
    Error error;
    if (!ui->lesson_content) {
        ui->lesson_content = content_load(&EMBEDDED_LESSON[ROOM_COUNT], 1, &error);
    }
    const Content *content = ui->lesson_content;
    Arena *arena = &ui->top->arena;
    Plan *plan = arena_new(arena, 1, sizeof *plan);
    if (!content ||
        !plan_read(content, EMBEDDED_LESSON[number % ROOM_COUNT], arena, plan, &error)) {
        ui_notice(ui, TONE_HARM, error.text);
        return;
    }
    ui_practise(
        ui, content, plan, content_find(content, DEF_KIT, "pupil"),
        (Coach){.show = show_room, .press = press_room, .played = judge_turn, .number = number});
}

void lesson_open(Ui *ui)
{
    enter_room(ui, 0);
}
