#include "ui/screens/screen.h"

#include "ui/map/animation.h"

Screen *ui_open(Ui *ui, const ScreenType *type)
{
    Screen *screen = memory_new(1, sizeof *screen);
    *screen = (Screen){.type = type, .under = ui->top, .verb = VERB_NONE};
    screen->state = arena_new(&screen->arena, 1, type->state_size);
    ui->top = screen;
    return screen;
}

void ui_close(Ui *ui)
{
    Screen *screen = ui->top;
    ui->top = screen->under;
    screen->under = ui->closed;
    ui->closed = screen;
}

void ui_close_all(Ui *ui)
{
    while (ui->top && ui->top->under) {
        ui_close(ui);
    }
}

void ui_show_under(Ui *ui, const Screen *screen, Hud *hud)
{
    screen->under->type->show(ui, screen->under, hud);
}

Screen *ui_find(const Ui *ui, const ScreenType *type)
{
    Screen *screen = ui->top;
    while (screen && screen->type != type) {
        screen = screen->under;
    }
    return screen;
}

const View *ui_shown_view(const Ui *ui)
{
    for (const Screen *screen = ui->top; screen; screen = screen->under) {
        if (screen->type->view) {
            return screen->type->view(screen);
        }
    }
    return ui->play.view;
}

const Content *ui_content(const Ui *ui)
{
    return ui->play.view ? ui->play.view->content : ui->content;
}

bool ui_run_is_over(const Ui *ui)
{
    return !ui->play.view || ui->play.view->ending.outcome != OUTCOME_PLAYING;
}

bool ui_animates(const Ui *ui)
{
    return ui->settings.animations && !ui->display.palette.lean;
}

void ui_animate(Ui *ui)
{
    ui->frame = ui_animates(ui) && animation_frames(ui_shown_view(ui)) > 0 ? 1 : 0;
}

void ui_apply_settings(Ui *ui)
{
    const Palette *palette = &ui->display.palette;
    ui->display.palette = palette_choose(ui->settings.palette, ui->abilities);
    bool can_fill = palette_is_rich(palette) && palette->charset != CHARSET_ASCII;
    ui->display.layout = layout_choose(ui->settings.view, can_fill, ui->window);
    ui->keymap = keymap_make(&ui->settings.keys, ui->display.layout == LAYOUT_HONEYCOMB);
}

void ui_change_settings(Ui *ui, const Settings *settings)
{
    ui->settings = *settings;
    ui_apply_settings(ui);
    ui->after_draw.save_settings = true;
}

void ui_drop_keys(Ui *ui)
{
    ui->after_draw.drop_keys = true;
    ui->next_key.code = NO_KEY;
}

void ui_guard(Ui *ui)
{
    ui_drop_keys(ui);
    if (ui->last_key != NO_KEY) {
        guard_raise(&ui->guard, ui->last_key,
                    ui->last_key == KEYCODE_ENTER || ui->last_key == KEYCODE_CLICK);
    }
}

void ui_stop_held_key(Ui *ui)
{
    if (ui->last_key != NO_KEY) {
        guard_raise(&ui->guard, ui->last_key, true);
    }
}

void ui_practise(Ui *ui, const Content *content, const Plan *plan, DefId kit, Coach coach)
{
    ui->request = (Request){.kind = REQUEST_PRACTICE, .kit = kit, .content = content, .plan = plan};
    ui->next_coach = coach;
}

Verb ui_step_verb(const Ui *ui, Direction direction)
{
    return (Verb)layout_heading(ui->display.layout, direction);
}

uint32_t ui_pad_key(const Ui *ui, Verb verb)
{
    uint32_t code = keymap_key(&ui->keymap, verb, ui->pad);
    return key_is_text(code) ? code : keymap_key(&ui->keymap, verb, 0);
}

KeyName ui_key_name(const Ui *ui, Verb verb)
{
    uint32_t code = verb_is_step(verb) ? ui_pad_key(ui, verb) : keymap_key(&ui->keymap, verb, 0);
    return keyname_of(code == NO_KEY ? KEYCODE_ESCAPE : code);
}

void ui_hint(const Ui *ui, Hints *hints, Verb verb, const char *label)
{
    if (keymap_key(&ui->keymap, verb, 0) != NO_KEY) {
        hints_add(hints, ui_key_name(ui, verb).text, label);
    }
}
