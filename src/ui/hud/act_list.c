#include "ui/hud/act_list.h"

#include "base/text.h"
#include "ui/map/step_label.h"
#include "ui/text/forecast.h"
#include "ui/text/narrate.h"

enum {
    MOST_ACTS = 2 * DIRECTION_COUNT + 1,
    INDENT = 2,
    CHOICES_AT_BAY = 3, /* that are kept in sight when every step hurts */
    LINES_OF_A_CHOICE = 3,
};

typedef struct {
    Buffer keys, gain, price;
    Preview preview;
} ListedAct;

typedef struct {
    int count;
    ListedAct acts[MOST_ACTS];
} ActList;

static void free_act(ListedAct *act)
{
    buffer_free(&act->keys);
    buffer_free(&act->gain);
    buffer_free(&act->price);
}

static bool is_better(const Preview *a, const Preview *b)
{
    if (a->fatal != b->fatal) {
        return b->fatal;
    }
    if (a->harm != b->harm) {
        return a->harm < b->harm;
    }
    if (a->kills != b->kills) {
        return a->kills > b->kills;
    }
    return a->warning_count != b->warning_count ? a->warning_count < b->warning_count
                                                : a->dealt > b->dealt;
}

static bool are_alike(const ListedAct *a, const ListedAct *b)
{
    return text_same(buffer_text(&a->gain), buffer_text(&b->gain)) &&
           text_same(buffer_text(&a->price), buffer_text(&b->price)) &&
           a->preview.breath == b->preview.breath;
}

/* Acts that do the same at the same price share an entry. */
static void list_act(ActList *list, const char *key, const char *lead, const Preview *preview,
                     int width)
{
    ListedAct act = {.preview = *preview};
    buffer_add_text(&act.gain, !preview->verb && step_is_gainful(preview) ? lead : "");
    narrate_gain(preview, width - text_width(key) - 1, &act.gain);
    narrate_price(preview, &act.price);
    if (preview->refusal != REFUSAL_NONE || (act.gain.length == 0 && preview->warning_count == 0)) {
        free_act(&act);
        return;
    }
    for (int i = 0; i < list->count; i++) {
        if (are_alike(&list->acts[i], &act)) {
            buffer_printf(&list->acts[i].keys, "%s ", key);
            free_act(&act);
            return;
        }
    }
    buffer_printf(&act.keys, "%s ", key);
    int place = list->count++;
    for (; place > 0 && is_better(preview, &list->acts[place - 1].preview); place--) {
        list->acts[place] = list->acts[place - 1];
    }
    list->acts[place] = act;
}

static Pen continue_entry(LineColumn *column)
{
    Pen pen = column_continue(column);
    pen_skip(&pen, INDENT);
    return pen;
}

/* The price goes after the gain or under it, and is never parted from it. */
static void add_entry(LineColumn *column, Importance importance, const ListedAct *act)
{
    const char *price = buffer_text(&act->price);
    char tail[16] = "";
    if (act->preview.breath != 0) {
        text_format(tail, sizeof tail, "%+d●", act->preview.breath);
    } else if (act->preview.hastened) {
        text_copy(tail, sizeof tail, "free");
    }
    Pen pen = column_add(column, importance);
    pen_text(&pen, INK_KEY, act->keys.bytes);
    int width = text_width(buffer_text(&act->gain));
    if (width > pen_room(&pen) && width <= column->rect.width - INDENT) {
        pen = continue_entry(column);
    }
    column_wrap(column, &pen, INK_PLAIN, buffer_text(&act->gain));
    if (text_width(tail) < pen_room(&pen) && (act->gain.length > 0 || !*price)) {
        pen_write_right(&pen, INK_BREATH, "%s", tail);
    }
    if (act->gain.length == 0) {
        column_wrap(column, &pen, INK_HARM, price);
    } else if (text_width(price) < pen_room(&pen)) {
        pen_write_right(&pen, INK_HARM, "%s", price);
    } else if (*price) {
        pen = continue_entry(column);
        column_wrap(column, &pen, INK_HARM, price);
    }
}

static bool is_at_bay(const Compass *compass)
{
    for (const Preview *step = compass->steps; step <= &compass->steps[COMPASS_WAIT]; step++) {
        if (step->refusal == REFUSAL_NONE && step->harm == 0 && !step->fatal) {
            return false;
        }
    }
    return true;
}

int act_list_lines(const Hud *hud)
{
    return LINES_OF_A_CHOICE * (hud->compass && is_at_bay(hud->compass) ? CHOICES_AT_BAY : 1);
}

/* A step that only moves is given a verb if it is a way out, and a slide is news only in a fight.
 */
static Preview step_to_list(const Hud *hud, Direction direction)
{
    Preview step = step_beside_waiting(hud->compass, direction);
    if (hud->view->foe_count + hud->view->threat_count + step.warning_count == 0) {
        step.slide = 0;
    }
    if (step.verb || step.slide > 0 || step_is_gainful(&step) || step.fatal) {
        return step;
    }
    if (is_at_bay(hud->compass)) {
        step.verb = "step";
    } else if (hud->compass->steps[COMPASS_WAIT].harm > 0 && step.harm + step.warning_count == 0) {
        step.verb = "step clear";
    }
    return step;
}

void act_list_add(LineColumn *column, const Hud *hud)
{
    if (!hud->compass || hud->prompt.length > 0) {
        return;
    }
    ActList list = {0};
    int width = column->rect.width;
    for (int step = 0; step < DIRECTION_COUNT; step++) {
        Preview preview = step_to_list(hud, (Direction)step);
        list_act(&list, hud->keys[step].text, "", &preview, width);
        if (hud->pushes[step].verb) {
            Wording keys = worded("%s%s", hud->push_key.text, hud->keys[step].text);
            list_act(&list, keys.text, "", &hud->pushes[step], width);
        }
    }
    list_act(&list, hud->keys[COMPASS_WAIT].text, "wait: ", &hud->compass->steps[COMPASS_WAIT],
             width);
    if (list.count > 0) {
        column_heading(column, IMPORTANCE_FOE, INK_GOOD, "Your steps");
    }
    int kept = is_at_bay(hud->compass) ? CHOICES_AT_BAY : 1;
    for (int i = 0; i < list.count; i++) {
        add_entry(column, i < kept ? IMPORTANCE_FOE : IMPORTANCE_DETAIL, &list.acts[i]);
        free_act(&list.acts[i]);
    }
}
