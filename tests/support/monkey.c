#include "support/monkey.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "screens/app_parts.h"
#include "support/app.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

#define SCRIPT "start 0 0\nisland -3 9 0\nwindmill 8 0\nhold right 30\n"
#define SCENE                                                                                 \
    SCRIPT "cut fade\nprop hare 1 0\ncamera 1 1 zoom 2 in 9\nact hare to 3 0 tilt 90 in 20\n" \
           "say hare 20 Hello\ncaption 20 Once\n" SCRIPT

static Input random_event(Random *random)
{
    static const Key keys[] = {
        KEY_TAB,   KEY_F1,        KEY_F2,    KEY_ESCAPE, KEY_ENTER, KEY_ENTER, KEY_DELETE,
        KEY_RIGHT, KEY_RIGHT,     KEY_LEFT,  KEY_DOWN,   KEY_UP,    KEY_SPACE, KEY_R,
        KEY_C,     KEY_H,         KEY_1,     KEY_0,      PAD_A,     PAD_B,     PAD_X,
        PAD_START, KEY_PAGE_DOWN, PAD_RIGHT, KEY_NONE,   KEY_NONE,  KEY_NONE,  KEY_PAGE_UP};
    static const InputKind kinds[] = {INPUT_KEY,    INPUT_KEY,    INPUT_KEY,
                                      INPUT_KEY,    INPUT_MOTION, INPUT_BUTTON,
                                      INPUT_BUTTON, INPUT_WHEEL,  INPUT_TEXT};
    static const InputKind rare[] = {INPUT_FOCUS_LOST, INPUT_PAD_LOST, INPUT_DROP, INPUT_QUIT,
                                     INPUT_COMPOSING};
    static const char *const dropped[] = {"a.hop", "stages/own.level", "sent", "sent/pack.txt"};
    Input input = {.kind = kinds[random_next(random) % COUNT_OF(kinds)],
                   .key = keys[random_next(random) % COUNT_OF(keys)],
                   .text = "a"};
    if (random_between(random, 0, 199) == 0) {
        input.kind = rare[random_next(random) % COUNT_OF(rare)];
        input.text = scratch_at(dropped[random_next(random) % COUNT_OF(dropped)]);
    }
    input.letter = "zdampfhgktscvxi"[input.key == KEY_NONE ? random_between(random, 0, 14) : 15];
    input.down = random_between(random, 0, 1) != 0;
    input.control = random_between(random, 0, 3) == 0;
    input.secondary = random_between(random, 0, 9) == 0;
    input.x = (double)random_between(random, 0, 320);
    input.y = (double)(input.kind == INPUT_WHEEL ? random_between(random, -9, 9)
                                                 : random_between(random, 0, 180));
    return input;
}

static void put_files(const char *text)
{
    scratch_clear();
    put_file(scratch_path("stages/own.level"), text);
    put_file(scratch_path("stages/broken.level"), "ilsand\n");
    put_file(scratch_path("a.hop"), SCRIPT);
    put_file(scratch_path("levels/campaign/1-w/1-a.level"),
             "start 0 0\nisland -9 9 0\nflag 0.7 0\nfish 1 0.5\nwindmill 2.5 0\npar 2\n");
    put_file(scratch_path("levels/campaign/2-w/1-b.level"), text);
    put_file(scratch_path("levels/campaign/pack.txt"), "name Trials\n");
    put_file(scratch_path("levels/journey/pack.txt"), "name Story\n");
    put_file(scratch_path("levels/journey/1-a.level"),
             "start 0 0\nisland -9 30 0\nflag 0.7 0\nfish 1 0.5\nwindmill 25 0\n");
    put_file(scratch_path("levels/campaign/scenes/a-before.hop"), SCENE);
    put_file(scratch_path("levels/campaign/scenes/a-after.hop"), SCENE);
    put_file(scratch_path("sent/pack.txt"), "name Sent\nauthor Someone\nid sent\n");
    put_file(scratch_path("sent/2-broken.level"), "ilsand\n");
    put_walk("sent/1-a.level", 3, "");
    for (char name[] = "stages/many/a.level"; name[12] < 'm'; name[12]++)
        put_walk(name, name[12], "");
}

/* The pack pages move files about, so those that it sets out from are put back. */
static void visit_pack_page(ScreenId page, Diagnostics *ignored)
{
    put_walk("stages/made/1-a.level", 1, "required\n");
    put_walk("stages/made/2-b.level", 2, "unlock 9\n");
    if (app_open_pack(&app, scratch_at("stages/made"), SCREEN_EDIT, ignored) && page != SCREEN_PACK)
        app_push(&app, &REQUEST(REQUEST_OPEN, page));
}

static void visit_marathon(void)
{
    const Listings *stages = &app.profile.pack.stages;
    for (size_t i = 0; i < stages->count; i++)
        stages->items[i].standing.finished = true;
    app_push(&app, &REQUEST(REQUEST_OPEN, SCREEN_MARATHON));
}

/* Chance alone would seldom get to the farther screens. */
static void wander_off(int turn, const char *own)
{
    static const ScreenId pages[] = {SCREEN_TITLE, SCREEN_MAP, SCREEN_LIBRARY, SCREEN_OPTIONS,
                                     SCREEN_ENDING};
    static const ScreenId pack_pages[] = {SCREEN_PACK, SCREEN_PACK_ADD, SCREEN_PACK_SEND};
    Diagnostics ignored = {0};
    const int choice = turn % 13;
    if (choice == 0) /* or the stages that it makes and installs would pile up */
        put_files(own);
    else if (!file_exists(scratch_at("stages/own.level")))
        put_file(scratch_path("stages/own.level"), own);
    if (choice < (int)COUNT_OF(pages)) {
        app_open_pack(&app, scratch_at("levels/campaign"), SCREEN_MAP, &ignored);
        app_open_menus(&app, pages[choice], &ignored);
        if (pages[choice] == SCREEN_ENDING && turn % 2)
            app_push(&app, &REQUEST(REQUEST_OPEN, SCREEN_STORY));
        else if (pages[choice] == SCREEN_MAP && turn % 2)
            visit_marathon();
    } else if (choice < 9) {
        app_open_stage(
            &app, scratch_path(choice < 7 ? "levels/campaign/1-w/1-a.level" : "stages/own.level"),
            choice == 8 ? SCREEN_EDIT : SCREEN_PLAY, &ignored);
    } else if (choice == 9) {
        app_open_pack(&app, scratch_at("sent"), SCREEN_INSTALL, &ignored);
        if (turn % 2)
            app_push(&app, &REQUEST(REQUEST_OPEN, SCREEN_RECORDS, turn % 4 / 2));
    } else {
        visit_pack_page(pack_pages[choice - 10], &ignored);
    }
    app.profile.settings.values[SETTING_HINTS] = app.profile.settings.values[SETTING_REWIND] = 1;
    app.profile.settings.bindings = usual_bindings;
    diagnostics_free(&ignored);
}

Wanderings monkey_run(uint64_t seed, int steps, void (*watch)(int step, Renderer *renderer))
{
    Random random = {seed};
    KeyNames keys;
    Renderer renderer;
    Wanderings seen = {0};
    char *own = random_stage_text(&random);
    put_files(own);
    open_title();
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    Canvas canvas = canvas_create(320, 180);
    for (int step = 0; step < steps; step++) {
        if (step % 250 == 249)
            wander_off(step / 250, own);
        app.context.ruler = renderer_ruler(&renderer);
        app_resize(&app, canvas.width, canvas.height);
        const Input input = random_event(&random);
        app_input(&app, &input);
        for (int tick = 0; tick < 2; tick++) {
            if (app_tick(&app))
                renderer_tick(&renderer, &app);
        }
        app_take_cue(&app);
        if (step % 12 == 0) {
            DrawList list = {.width = canvas.width, .height = canvas.height};
            renderer_draw_app(&renderer, &list, &app, 0.5);
            compose(&list, &canvas);
        }
        if (watch)
            watch(step, &renderer);
        seen.modes[app.workspace.run.mode]++;
        seen.screens[screen()]++;
        seen.screens[SCREEN_QUESTION] += app.workspace.question != QUESTION_NONE;
        seen.hints += app.workspace.run.hint.phase != HINT_IDLE;
        seen.rewinds += app.workspace.run.rewinding;
        seen.edits += app.workspace.file.document.history.count > 0;
    }
    free(own);
    canvas_free(&canvas);
    app.context.ruler = (Ruler){0};
    renderer_close(&renderer);
    return seen;
}
