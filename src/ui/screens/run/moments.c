#include "ui/screens/run/moments.h"

#include "base/text.h"
#include "ui/screens/screen.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"

/* Events whose own words say all. */
static const struct {
    const char *title;
    Color color;
} HEADLINES[EVENT_KIND_COUNT] = {
    [EVENT_FEAT] = {"★ A feat ★", COLOR_GOLD},
    [EVENT_RITE_KEPT] = {"The rite is kept", COLOR_LEAF},
    [EVENT_NEW_PHASE] = {"The fight changes", COLOR_SCARLET},
    [EVENT_COLLAPSE] = {"The roof gives way", COLOR_SCARLET},
    [EVENT_WOKEN] = {"Something wakes", COLOR_SCARLET},
    [EVENT_CROWNED] = {"The crown is yours", COLOR_GOLD},
};

static Banner banner_of(Color color, const char *title, const char *text)
{
    Banner banner = {.color = color};
    text_copy(banner.title, sizeof banner.title, capitalised(title).text);
    text_copy(banner.text, sizeof banner.text, text);
    return banner;
}

/* A land is introduced on its first level, and any level by its omen and its rite. */
static Banner arrival(const View *view, bool is_new_land)
{
    const Def *land = content_def(view->content, DEF_STRATUM, view->place.stratum);
    if (place_is_flight(view->place)) {
        return banner_of(view->omen.color, view->omen.name,
                         content_def(view->content, DEF_OMEN, view->place.omen)->text);
    }
    Buffer text = {0};
    if (is_new_land) {
        buffer_printf(&text, "%s\n", land->text);
    }
    narrate_fortune(view->content, view->place, TELL_PROSE, &text);
    Banner banner = {0};
    if (text.length > 0) {
        buffer_cut(&text, text.length - 1);
        const Look *fortune = view->omen.name ? &view->omen : &view->rite;
        const Look *look = is_new_land ? &land->look : fortune;
        banner = banner_of(look->color ? look->color : COLOR_BONE, look->name, text.bytes);
    }
    buffer_free(&text);
    return banner;
}

void moments_notice(Ui *ui)
{
    Play *play = &ui->play;
    const View *view = play->view;
    for (const Event *event = view->events.list; event < view->events.list + view->events.count;
         event++) {
        const Foe *foe = event->kind == EVENT_SIGHTED ? view_foe(view, event->whom.id) : NULL;
        if (event->kind == EVENT_ARRIVED && !view->practice) {
            play->banner = arrival(view, view->journey.land_count != play->lands_announced);
            play->keeper_announced = false;
        } else if (foe && foe->actor.role == ROLE_KEEPER && !actor_has(&foe->actor, TRAIT_INERT) &&
                   !play->keeper_announced) {
            play->banner = banner_of(COLOR_SCARLET, foe->look.name,
                                     view->content->monsters[foe->actor.def].def.text);
            play->keeper_announced = true;
        } else if (HEADLINES[event->kind].title && !events_outdate(&view->events, event)) {
            play->banner =
                banner_of(HEADLINES[event->kind].color, HEADLINES[event->kind].title, "");
            event_words(event, play->banner.text, sizeof play->banner.text);
        }
    }
    play->lands_announced = view->journey.land_count;
}
