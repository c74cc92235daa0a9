#include "rules/run/survey.h"

#include "base/text.h"
#include "content/describe/describe.h"
#include "gen/route.h"
#include "rules/run/deeds.h"

static Look look_of(const Content *content, DefKind kind, DefId id)
{
    return id == NO_DEF ? (Look){0} : content_def(content, kind, id)->look;
}

/* What lies below is known from the start, and where the stairs are once they have been seen. */
static void survey_ways(const World *world, View *view)
{
    const Content *content = world->content;
    const Level *level = &world->level;
    Place places[WAY_COUNT];
    int count = route_ways(world, places);
    view->way_count = 0;
    for (int i = 0; i < grid_size(&level->grid) && view->way_count < count; i++) {
        if (level->tiles[i].flags & TERRAIN_EXIT) {
            Place place = places[view->way_count];
            bool seen = view->spots[i].known != KNOWN_NOT;
            view->ways[view->way_count++] = (WayOn){
                .place = place,
                .seen = seen,
                .at = seen ? grid_hex(&level->grid, i) : (Hex){0, 0},
                .land = content->strata[place.stratum].def.look,
                .omen = look_of(content, DEF_OMEN, place.omen),
                .rite = look_of(content, DEF_RITE, place.rite),
                .reward = place.reward == NO_DEF ? look_of(content, DEF_SCHOOL, place.school)
                                                 : look_of(content, DEF_REWARD, place.reward),
                .has_shrine = place.reward == NO_DEF && !place_is_flight(place),
            };
        }
    }
}

static void survey_rite(const World *world, View *view)
{
    const Journey *journey = &world->journey;
    view->rite =
        look_of(world->content, DEF_RITE, journey->rite == RITE_NONE ? NO_DEF : world->place.rite);
    Buffer progress = {0};
    if (view->rite.name && journey->rite == RITE_OPEN) {
        int deeds[DEED_COUNT];
        deeds_read(world, journey->level_deeds, deeds);
        describe_progress(&world->content->rites[world->place.rite].needs, deeds, &progress);
    }
    text_copy(view->rite_progress, sizeof view->rite_progress, buffer_text(&progress));
    buffer_free(&progress);
}

static void survey_verses(const World *world, View *view)
{
    const Content *content = world->content;
    view->verse_count = 0;
    if (world->ending.outcome != OUTCOME_WON || world->practice) {
        return;
    }
    int deeds[DEED_COUNT];
    deeds_read(world, world->journey.run_deeds, deeds);
    for (int stanza = 1; stanza <= STANZA_COUNT; stanza++) {
        const VerseDef *best = NULL;
        for (DefId id = 0; id < content->counts[DEF_VERSE]; id++) {
            const VerseDef *verse = &content->verses[id];
            if (verse->stanza == stanza && needs_are_met(&verse->needs, deeds) &&
                (!best || verse->needs.count > best->needs.count)) {
                best = verse;
            }
        }
        if (best) {
            view->verses[view->verse_count++] = best->def.text;
        }
    }
}

void survey_run(const World *world, View *view)
{
    const Journey *journey = &world->journey;
    bool wakes = world->waker_turn > 0 && world_stratum(world)->waker != NO_DEF;
    int due = wakes ? world->waker_turn : journey->collapse.start;
    view->journey = *journey;
    view->omen = look_of(world->content, DEF_OMEN, world->place.omen);
    view->clock = place_is_flight(world->place) ? 0
                  : due > 0                     ? int_max(due - world->turn, 0)
                                                : NO_CLOCK;
    view->waker =
        look_of(world->content, DEF_MONSTER, wakes ? world_stratum(world)->waker : NO_DEF);
    view->stirring = view->clock != NO_CLOCK && view->clock < STIRRING_TURNS;
    if (place_is_flight(world->place)) {
        view->stratum.name = view->omen.name;
    }
    survey_ways(world, view);
    survey_rite(world, view);
    survey_verses(world, view);
}
