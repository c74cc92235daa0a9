#include "view/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/names.h"

static const char HIGHEST_RANK[] = "open";

void profile_free(Profile *profile)
{
    free(profile->entries);
    *profile = (Profile){0};
}

static ProfileEntry entry_for(ProfileKind kind, const char *id)
{
    ProfileEntry entry = {.kind = kind};
    text_copy(entry.id, sizeof entry.id, id);
    return entry;
}

static int compare(const ProfileEntry *a, const ProfileEntry *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->id, b->id);
}

/* Whether it is there. `at` is where it is, or would go. */
static bool find(const Profile *profile, const ProfileEntry *wanted, int *at)
{
    *at = 0;
    for (int end = profile->count; *at < end;) {
        int middle = (*at + end) / 2;
        if (compare(&profile->entries[middle], wanted) < 0) {
            *at = middle + 1;
        } else {
            end = middle;
        }
    }
    return *at < profile->count && compare(&profile->entries[*at], wanted) == 0;
}

int profile_get(const Profile *profile, ProfileKind kind, const char *id)
{
    ProfileEntry wanted = entry_for(kind, id);
    int at = 0;
    return find(profile, &wanted, &at) ? profile->entries[at].value : 0;
}

ProfileEntry *profile_raise(Profile *profile, ProfileKind kind, const char *id, int value)
{
    ProfileEntry entry = entry_for(kind, id);
    int at = 0;
    bool found = find(profile, &entry, &at);
    if (value <= (found ? profile->entries[at].value : 0)) {
        return NULL;
    }
    if (!found) {
        profile->entries = memory_resize(profile->entries, (size_t)++profile->count, sizeof entry);
        memmove(&profile->entries[at + 1], &profile->entries[at],
                (size_t)(profile->count - 1 - at) * sizeof entry);
    }
    entry.value = value;
    entry.unsaved = profile->unsaved = true;
    profile->entries[at] = entry;
    return &profile->entries[at];
}

int profile_count(const Profile *profile, ProfileKind kind, int least)
{
    int count = 0;
    for (int i = 0; i < profile->count; i++) {
        count += profile->entries[i].kind == kind && profile->entries[i].value >= least;
    }
    return count;
}

int profile_rank(const Profile *profile)
{
    return profile_get(profile, PROFILE_RANK, HIGHEST_RANK);
}

static ProfileEntry met_entry(DefKind kind, const char *id)
{
    ProfileEntry entry = {.kind = PROFILE_MET};
    text_format(entry.id, sizeof entry.id, "%s %s", DEF_KIND_NAMES[kind], id);
    return entry;
}

bool profile_has_met(const Profile *profile, const Content *content, DefKind kind, DefId def)
{
    const Def *names = content_def(content, kind, def);
    bool met = profile_get(profile, PROFILE_MET, met_entry(kind, names->id).id) > 0;
    for (const char *const *alias = names->aliases; !met && *alias; alias++) {
        met = profile_get(profile, PROFILE_MET, met_entry(kind, *alias).id) > 0;
    }
    return met;
}

void profile_add_run(Profile *profile, const View *view)
{
    const Content *content = view->content;
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId def = 0; def < content->counts[kind]; def++) {
            if (journal_has_met(&view->journal, kind, def)) {
                const char *id = content_def(content, kind, def)->id;
                profile_raise(profile, PROFILE_MET, met_entry(kind, id).id, 1);
            }
        }
    }
    const Journey *journey = &view->journey;
    for (int i = 0; i < journey->feat_count; i++) {
        profile_raise(profile, PROFILE_FEAT, content_def(content, DEF_FEAT, journey->feats[i])->id,
                      1);
    }
    if (view->ending.outcome == OUTCOME_WON && !journey->terms.short_run &&
        !terms_are_trial(journey->terms)) {
        int next = int_min(journey->terms.rank + 1, content->counts[DEF_RANK]);
        profile_raise(profile, PROFILE_RANK, HIGHEST_RANK, next);
    }
}

int profile_deeds(const View *view)
{
    return view->journey.feat_count + view->journal.met_count;
}
