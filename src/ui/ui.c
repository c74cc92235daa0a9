#include "ui/ui.h"

#include "base/text.h"
#include "ui/map/animation.h"
#include "ui/screens/screen.h"

Ui *ui_new(const Settings *settings, unsigned features)
{
    Ui *ui = memory_new(1, sizeof *ui);
    ui->settings = *settings;
    ui->features = features;
    ui->profile = &ui->no_profile;
    return ui;
}

static void free_screens(Screen **list)
{
    while (*list) {
        Screen *screen = *list;
        *list = screen->under;
        arena_free(&screen->arena);
        free(screen);
    }
}

void ui_free(Ui *ui)
{
    if (ui) {
        ui_end(ui);
        free_screens(&ui->closed);
        buffer_free(&ui->note);
        buffer_free(&ui->complaints);
        profile_free(&ui->no_profile);
        content_free(ui->lesson_content);
        free(ui);
    }
}

void ui_resize(Ui *ui, int columns, int rows, Abilities abilities)
{
    ui->window =
        (Rect){0, 0, int_clamp(columns, 1, CANVAS_MAX_SIDE), int_clamp(rows, 1, CANVAS_MAX_SIDE)};
    ui->abilities = abilities;
    ui_apply_settings(ui);
}

void ui_set_profile(Ui *ui, Profile *profile)
{
    ui->profile = profile;
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->settings;
}

static void cancel(Ui *ui, Screen *screen)
{
    if (screen->type->cancel) {
        screen->type->cancel(ui, screen);
        return;
    }
    ui_close(ui);
    if (!ui->top) {
        ui->request.kind = REQUEST_QUIT;
    }
}

/* The highest screen that fills the window, from this one down; or NULL. */
static const Screen *ground_of(const Screen *screen)
{
    while (screen && !screen->type->show && !screen->type->draw) {
        screen = screen->under;
    }
    return screen;
}

static Panel panel_of(Ui *ui, const Screen *screen)
{
    Panel panel = {0};
    screen->type->fill(ui, screen, &panel);
    if (panel.hints.count == 0) {
        hints_add(&panel.hints, "Esc", "back");
    }
    const Screen *ground = ground_of(screen);
    panel.alone = !ground || !ground->type->show;
    return panel;
}

static bool press_panel(Ui *ui, Screen *screen, Input input)
{
    Panel panel = panel_of(ui, screen);
    PanelEvent event = panel_press(&panel, ui->window, &screen->mark, input);
    int value = event == PANEL_PICKED ? panel_selected(&panel, screen->mark)->value : 0;
    panel_free(&panel);
    if (event == PANEL_PICKED && screen->type->pick) {
        screen->type->pick(ui, screen, value);
    } else if (event == PANEL_DISMISSED || event == PANEL_PICKED) {
        cancel(ui, screen);
    }
    return event != PANEL_IGNORED;
}

static void explain_idle_key(Ui *ui, uint32_t code)
{
    KeyName name = keyname_of(code);
    if (code == KEYCODE_PASTE) {
        ui_say(ui, "Pasted text is ignored.");
    } else if (code == KEYCODE_WHEEL_UP || code == KEYCODE_WHEEL_DOWN) {
        ui_say(ui, "There is nothing here to scroll.");
    } else if (!*name.text) {
        ui_say(ui, "That does nothing here.");
    } else if (!ui->top->under && ui->play.view) {
        ui_say(ui, "The key '%s' does nothing. %s lists those that do.", name.text,
               ui_key_name(ui, VERB_HELP).text);
    } else {
        ui_say(ui, "'%s' does nothing here. Esc goes back.", name.text);
    }
}

static void press(Ui *ui, Screen *screen, Input input)
{
    const ScreenType *type = screen->type;
    if ((type->press && type->press(ui, screen, input)) ||
        (type->fill && press_panel(ui, screen, input))) {
        return;
    }
    if (input_cancels(input) || (input.verb != VERB_NONE && input.verb == screen->verb)) {
        cancel(ui, screen);
    } else {
        explain_idle_key(ui, input.key.code);
    }
}

static bool is_too_small(const Ui *ui)
{
    return regions_for(ui->window.width, ui->window.height).kind == REGIONS_TOO_SMALL;
}

static void act_on(Ui *ui, Key key)
{
    Input input = keymap_read(&ui->keymap, key);
    if (!ui->top || is_too_small(ui)) { /* nothing is done blind */
        ui->request.kind = input.verb == VERB_QUIT ? REQUEST_QUIT : REQUEST_NONE;
        return;
    }
    uint32_t hinted = key.code == KEYCODE_CLICK ? hints_key_at(&ui->hints, key.at) : NO_KEY;
    if (hinted != NO_KEY) {
        input = keymap_read(&ui->keymap, (Key){.code = hinted});
    }
    ui->last_key = key.code;
    ui->frame = 0;
    ui->play.banner.title[0] = '\0';
    buffer_cut(&ui->note, 0);
    press(ui, ui->top, input);
}

Request ui_key(Ui *ui, Key key)
{
    bool is_mouse = key.code >= KEYCODE_CLICK && key.code <= KEYCODE_WHEEL_DOWN;
    ui->request = (Request){.kind = REQUEST_NONE};
    free_screens(&ui->closed);
    if (key.code == KEYCODE_RESIZE || (is_mouse && !ui->settings.mouse)) {
        return ui->request;
    }
    GuardVerdict verdict = guard_judge(&ui->guard, key);
    if (verdict == VERDICT_KEPT_FIRST) {
        ui->next_key = key;
        act_on(ui, ui->guard.key);
    } else if (verdict == VERDICT_PASS) {
        act_on(ui, key);
    }
    return ui->request;
}

static bool has_key_waiting(const Ui *ui)
{
    return ui->next_key.code != NO_KEY;
}

static bool is_animating(const Ui *ui)
{
    return ui->frame > 0 && ui->guard.state != GUARD_DOUBTING;
}

/* The wait for the next thing that happens with no key. */
static int next_delay(Ui *ui)
{
    const Screen *top = ui->top;
    if (has_key_waiting(ui)) {
        return 0;
    }
    if (is_animating(ui)) {
        return ANIMATION_FRAME_MS;
    }
    if (ui->guard.state != GUARD_OFF) {
        return guard_patience(&ui->guard);
    }
    return top && top->type->delay && !is_too_small(ui) ? top->type->delay(ui, top) : UI_NO_WAKE;
}

static void advance_frame(Ui *ui)
{
    ui->frame = (ui->frame + 1) % (animation_frames(ui_shown_view(ui)) + 1);
}

void ui_hurry(Ui *ui)
{
    if (is_animating(ui)) {
        ui->frame = animation_frames(ui_shown_view(ui));
    }
}

bool ui_play_frame(Ui *ui, Canvas *canvas, int *wake_ms)
{
    if (!ui->map.view || has_key_waiting(ui) || !is_animating(ui)) {
        return false;
    }
    advance_frame(ui);
    main_screen_draw_frame(&ui->display, &ui->map, ui->frame, canvas);
    *wake_ms = next_delay(ui);
    return true;
}

Request ui_wake(Ui *ui)
{
    ui->request = (Request){.kind = REQUEST_NONE};
    free_screens(&ui->closed);
    if (next_delay(ui) == UI_NO_WAKE) {
        return ui->request;
    }
    Key next = ui->next_key;
    if (next.code != NO_KEY) {
        ui->next_key.code = NO_KEY;
        act_on(ui, next);
    } else if (is_animating(ui)) {
        advance_frame(ui);
    } else if (ui->guard.state == GUARD_OFF) {
        ui->top->type->wake(ui, ui->top);
    } else if (guard_lull(&ui->guard)) {
        act_on(ui, ui->guard.key);
    }
    return ui->request;
}

static void name_compass_keys(const Ui *ui, Hud *hud)
{
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        uint32_t code = ui_pad_key(ui, ui_step_verb(ui, way));
        hud->keys[way] = keyname_of(code);
        hud->overlay.keys[way] = key_is_text(code) ? code : 0;
    }
    hud->keys[COMPASS_WAIT] = keyname_of(ui_pad_key(ui, VERB_WAIT));
}

/* What has been said since the last key goes under the screen's own note, in that note's tone. */
static void add_notice(const Ui *ui, Hud *hud)
{
    if (hud->note.length == 0) {
        hud->note_tone = ui->note_tone;
    } else if (ui->note.length > 0) {
        buffer_add_char(&hud->note, '\n');
    }
    buffer_add_text(&hud->note, buffer_text(&ui->note));
}

/* A screen over the main one keeps the heading that a coach gives that. */
static void keep_heading(Ui *ui, Hud *hud)
{
    const Coach *coach = &ui->play.coach;
    if (coach->show && !*hud->heading) {
        Hud coached = {.view = hud->view};
        coach->show(ui, coach->number, &coached);
        text_copy(hud->heading, sizeof hud->heading, coached.heading);
        hud_free(&coached);
    }
}

static void draw_map(Ui *ui, const Screen *screen, Canvas *canvas)
{
    Hud hud = {.view = ui->play.view, .overlay.frame = ui->frame};
    name_compass_keys(ui, &hud);
    bool shows_run = ui_shown_view(ui) == ui->play.view;
    hud.compass = shows_run ? ui_compass(ui) : NULL;
    screen->type->show(ui, screen, &hud);
    if (shows_run) {
        keep_heading(ui, &hud);
        hud.overlay.graves = ui->play.graves.places;
        hud.overlay.grave_count = ui->play.graves.count;
    }
    hud.overlay.steps = ui->settings.steps ? hud.compass : NULL;
    if (screen == ui->top) {
        add_notice(ui, &hud);
    } else {
        hud.hints.count = 0;
        buffer_cut(&hud.note, 0);
        buffer_cut(&hud.prompt, 0);
    }
    BareMap map = main_screen_draw(&ui->display, &hud, canvas);
    if (screen == ui->top) {
        ui->map = map;
    }
    ui->hints = hud.hints;
    hud_free(&hud);
}

static void draw_panel(Ui *ui, Screen *screen, Canvas *canvas)
{
    Panel panel = panel_of(ui, screen);
    const SheetRow *selected = panel_selected(&panel, screen->mark);
    if (selected && screen->type->describe) {
        screen->type->describe(ui, screen, selected->value, &panel.detail);
    }
    panel_draw(&panel, &ui->display, &screen->mark, buffer_text(&ui->note), canvas);
    ui->hints = panel.hints;
    panel_free(&panel);
}

static void draw_screens(Ui *ui, Canvas *canvas)
{
    const Screen *ground = ground_of(ui->top);
    ui->hints.count = 0;
    if (ground && ground->type->draw) {
        ground->type->draw(ui, ground, canvas);
    } else if (ground) {
        draw_map(ui, ground, canvas);
    }
    if (ground != ui->top) {
        bool is_map = ground && ground->type->show;
        palette_dim(&ui->display.palette, canvas,
                    is_map ? regions_for(ui->window.width, ui->window.height).map : ui->window);
    }
    if (ui->top && ui->top->type->fill) {
        draw_panel(ui, ui->top, canvas);
    }
}

AfterDraw ui_draw(Ui *ui, Canvas *canvas)
{
    palette_prime(&ui->display.palette, canvas, ui->window.width, ui->window.height);
    ui->map.view = NULL;
    if (is_too_small(ui)) {
        regions_draw_too_small(canvas);
    } else {
        draw_screens(ui, canvas);
    }
    AfterDraw after_draw = ui->after_draw;
    after_draw.wake_first = has_key_waiting(ui);
    after_draw.wake_ms = next_delay(ui);
    ui->after_draw = (AfterDraw){0};
    return after_draw;
}
