/* What must hold of the built-in content as a whole. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"
#include "support/tactic.h"

enum {
    MONSTER_NAME_MAX = 14, /* what the sidebar has room for */
    GEAR_NAME_MAX = 12,
};

static int count_items(ItemKind kind)
{
    const Content *content = scene_content();
    int count = 0;
    for (DefId id = 0; id < content->counts[DEF_ITEM]; id++) {
        count += content->items[id].kind == kind;
    }
    return count;
}

TEST(the_barrow_is_fully_stocked)
{
    const Content *content = scene_content();
    ck_assert_int_ge(content->counts[DEF_MONSTER], 44);
    ck_assert_int_ge(content->counts[DEF_ITEM], 70);
    ck_assert_int_ge(count_items(ITEM_WEAPON), 10);
    ck_assert_int_ge(content->counts[DEF_BOON], 30);
    ck_assert_int_ge(content->counts[DEF_TERRAIN], 14);
    ck_assert_int_ge(content->counts[DEF_VAULT], 30);
    ck_assert_int_ge(content->counts[DEF_KIT], 4);
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        ck_assert(content->monsters[content->strata[id].keeper].unique);
    }
}

/* Whatever a kill or a flask pays for runs out. Anything else could be done for ever in one turn.
 */
static void require_no_endless_haste(const Def *def, const Perks *perks)
{
    for (const Action *action = perks->actions; action < perks->actions + perks->action_count;
         action++) {
        bool runs_out = action->trigger == TRIGGER_KILL || action->trigger == TRIGGER_CONSUME;
        for (int i = 0; i < action->part_count; i++) {
            REQUIRE(!part_has_effect(&action->parts[i], EFFECT_HASTEN) || runs_out ||
                        action->cooldown > 0,
                    "%s hastens with no cooldown", def->id);
        }
    }
}

TEST(no_boon_or_item_gives_free_acts_without_end)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_BOON]; id++) {
        require_no_endless_haste(&content->boons[id].def, &content->boons[id].perks);
    }
    for (DefId id = 0; id < content->counts[DEF_ITEM]; id++) {
        require_no_endless_haste(&content->items[id].def, &content->items[id].perks);
    }
}

static Buffer read_scene_tests(void)
{
    Buffer text = {0};
    glob_t found;
    ck_assert_int_eq(glob("tests/data/*_test.c", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        REQUIRE(file, "cannot read %s", found.gl_pathv[i]);
        for (char line[256]; fgets(line, sizeof line, file);) {
            buffer_add_text(&text, line);
        }
        fclose(file);
    }
    globfree(&found);
    return text;
}

TEST(each_monster_weapon_and_boon_has_a_scene_test)
{
    const Content *content = scene_content();
    Buffer tests = read_scene_tests();
    for (DefKind kind = DEF_MONSTER; kind <= DEF_BOON; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            char call[64];
            text_format(call, sizeof call, "\nTACTIC(%s,", content_def(content, kind, id)->id);
            bool exempt = kind == DEF_ITEM && content->items[id].kind != ITEM_WEAPON;
            REQUIRE(exempt || strstr(buffer_text(&tests), call), "tests/data lacks %s ...)", call);
        }
    }
    buffer_free(&tests);
}

TEST(everything_has_prose_without_figures_and_a_name_that_fits)
{
    const Content *content = scene_content();
    for (DefKind kind = DEF_TERRAIN; kind <= DEF_KIT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            const Def *def = content_def(content, kind, id);
            bool worn = kind == DEF_ITEM && item_kind_is_worn(content->items[id].kind);
            size_t room = kind == DEF_MONSTER ? MONSTER_NAME_MAX : worn ? GEAR_NAME_MAX : 20;
            REQUIRE(*def->text && !strpbrk(def->text, "0123456789"), "%s: its text", def->id);
            REQUIRE(strlen(def->look.name) <= room, "%s: its name is too long", def->id);
            REQUIRE(!worn || *content->items[id].note, "%s has no note", def->id);
        }
    }
}

/* Its rules in words, with the numbers left out. */
static Buffer outline(DefKind kind, DefId id)
{
    Buffer text = {0};
    describe_def(scene_content(), kind, id, &text);
    size_t kept = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] < '0' || text.bytes[i] > '9') {
            text.bytes[kept++] = text.bytes[i];
        }
    }
    buffer_cut(&text, kept);
    return text;
}

TEST(no_item_or_boon_is_another_with_other_numbers)
{
    const Content *content = scene_content();
    for (DefKind kind = DEF_ITEM; kind <= DEF_BOON; kind++) {
        Buffer outlines[DEF_MAX];
        int count = content->counts[kind];
        for (DefId id = 0; id < count; id++) {
            outlines[id] = outline(kind, id);
            for (DefId other = 0; other < id; other++) {
                REQUIRE(strcmp(buffer_text(&outlines[id]), buffer_text(&outlines[other])) != 0,
                        "%s is like %s", content_def(content, kind, id)->id,
                        content_def(content, kind, other)->id);
            }
        }
        for (DefId id = 0; id < count; id++) {
            buffer_free(&outlines[id]);
        }
    }
}

TEST(every_land_has_monsters_of_each_role_and_no_two_there_look_alike)
{
    const Content *content = scene_content();
    for (DefId land = 0; land < content->counts[DEF_STRATUM]; land++) {
        const MonsterDef *by_glyph[128] = {0};
        int by_role[FIGHT_ROLE_COUNT] = {0};
        int own = 0;
        for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
            const MonsterDef *monster = &content->monsters[id];
            const MonsterDef **known = &by_glyph[(int)monster->def.look.glyph];
            if (monster_lives_in(monster, land)) {
                REQUIRE(!*known, "%s looks like %s", monster->def.id, (*known)->def.id);
                *known = monster;
                by_role[monster->role]++;
                own += monster->land_count == 1;
            }
        }
        REQUIRE(own >= 10, "%s has only %d of its own", content->strata[land].def.id, own);
        for (FightRole role = 0; role < FIGHT_ROLE_COUNT; role++) {
            ck_assert_int_ge(by_role[role], 2);
        }
    }
}

/* With full breath and no weapon. A fight that takes no thought must at least be short. */
TEST(no_lone_monster_is_only_four_bumps)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        const char *name = content->monsters[id].def.id;
        tactic_subject(name);
        tactic_scene("@ M");
        int harm = 0;
        for (int bump = 0; bump < 3 && tactic_find(name) && tactic_is_at(tactic_foe(), 1, 0) &&
                           tactic_is_at(tactic_player(), 0, 0);
             bump++) {
            harm += tactic_play("l");
        }
        bool stood = tactic_find(name) && tactic_is_at(tactic_foe(), 1, 0);
        REQUIRE(content->monsters[id].land_count == 0 || !stood || harm > 0, "%s", name);
    }
}

static bool marks_the_player(const MonsterDef *monster)
{
    for (int i = 0; i < monster->attack_count; i++) {
        if (monster->attacks[i].follows) {
            return true;
        }
    }
    return false;
}

/* The answers to attacks that follow the player are in the scenes of their owners. */
TEST_EACH(on_open_floor_every_marked_hex_can_be_left_in_time, 3)
{
    static const char *const OPENINGS[] = {"@ M", "@ . . M", " . . M\n@ . ."};
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        if (marks_the_player(&content->monsters[id])) {
            continue;
        }
        tactic_subject(content->monsters[id].def.id);
        tactic_scene(OPENINGS[nth]);
        for (int turn = 1; turn <= 6; turn++) {
            char key[2] = "";
            REQUIRE(tactic_can_evade(2, key), "%s: turn %d", content->monsters[id].def.id, turn);
            tactic_play(key);
        }
    }
}
