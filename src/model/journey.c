#include "model/journey.h"

#include "model/hero.h"
#include "model/tables.h"

int journey_twists(const Journey *journey, const Content *content, Place place,
                   const Twist *twists[JOURNEY_MAX_TWISTS])
{
    int count = 0;
    for (DefId id = 0; journey->terms.rank > 0 && id < content->counts[DEF_RANK]; id++) {
        if (content->ranks[id].number <= journey->terms.rank) {
            twists[count++] = &content->ranks[id].twist;
        }
    }
    if (journey->terms.short_run) {
        twists[count++] = &content->omens[OMEN_ID_SHORT_RUN].twist;
    }
    if (place.omen != NO_DEF) {
        twists[count++] = &content->omens[place.omen].twist;
    }
    return count;
}

Stats journey_enact(Journey *journey, const Content *content, Place place)
{
    const Twist *twists[JOURNEY_MAX_TWISTS];
    int count = journey_twists(journey, content, place, twists);
    Stats burden = {0};
    journey->law = (Law){0};
    for (int i = 0; i < count; i++) {
        journey->law.acts |= twists[i]->perks.action_count > 0;
        stats_add(&burden, &twists[i]->perks.stats);
        stats_add(&journey->law.foes, &twists[i]->law.foes);
        for (LawKey key = 0; key < LAW_COUNT; key++) {
            journey->law.values[key] += twists[i]->law.values[key];
        }
    }
    return burden;
}

bool journey_has_feat(const Journey *journey, DefId feat)
{
    for (int i = 0; i < journey->feat_count; i++) {
        if (journey->feats[i] == feat) {
            return true;
        }
    }
    return false;
}

const char *const RITE_STATE_NAMES[RITE_STATE_COUNT] = {"none", "open", "kept", "broken"};

const Table TERMS_TABLE = TABLE_OF({
    {FIELD("rank", Terms, rank), AS_NUMBER(0, RANK_MAX)},
    {FIELD("short", Terms, short_run), AS_BOOL},
    {FIELD("first_depth", Terms, depth), AS_NUMBER(0, DEPTH_MAX)},
    {FIELD("first_land", Terms, land), AS_ID(DEF_STRATUM), OPTIONAL},
    {FIELD("first_omen", Terms, omen), AS_ID(DEF_OMEN), OPTIONAL},
    {FIELD("first_rite", Terms, rite), AS_ID(DEF_RITE), OPTIONAL},
});

const Table JOURNEY_TABLE = TABLE_OF({
    {PART(Journey, terms), AS_TABLE(TERMS_TABLE)},
    {LIST("lands", Journey, lands, land_count), AS_ID(DEF_STRATUM)},
    {FIELD("goods", Journey, goods), AS_COUNT},
    {FIELD("blessings", Journey, blessings), AS_COUNT},
    {LIST("feats", Journey, feats, feat_count), AS_ID(DEF_FEAT)},
    {TALLY("run_deeds", Journey, run_deeds, DEED_NAMES), AS_COUNT},
    {TALLY("level_deeds", Journey, level_deeds, DEED_NAMES), AS_COUNT},
    {FIELD("collapse", Journey, collapse.start), AS_COUNT},
    {FIELD("collapse_from", Journey, collapse.from), AS_HEX},
    {FIELD("wave", Journey, omen_wave.start), AS_COUNT},
    {FIELD("wave_from", Journey, omen_wave.from), AS_HEX},
    {FIELD("rite_state", Journey, rite), AS_CHOICE(RITE_STATE_NAMES)},
    {FIELD("quarry", Journey, quarry), AS_COUNT},
});
