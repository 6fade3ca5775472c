/* What is kept from one edit to the next, to make the next quick, must never show. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "level/course.h"
#include "level/stage_text.h"
#include "level/stage_variant.h"
#include "render/gfx/composer.h"
#include "render/scene.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/long_stages.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 9 0\nwindmill 8 0\n"

enum { WIDTH = 640, HEIGHT = 360 };

static StageFile *const file = &app.workspace.file;
static int edits_a_view = 40;

static Canvas picture_of(Scene *scene, View view)
{
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    scene_draw(scene, &list, view, &app.workspace.run.play, 0);
    compose(&list, &canvas);
    return canvas;
}

static bool looks_fresh(Scene *scene, View view)
{
    Scene *fresh = scene_create();
    Canvas a = picture_of(scene, view);
    Canvas b = picture_of(fresh, view);
    const bool same = memcmp(a.pixels, b.pixels, sizeof(Colour) * WIDTH * HEIGHT) == 0;
    canvas_free(&a);
    canvas_free(&b);
    scene_free(fresh);
    return same;
}

static char *line_of(const PieceLine *piece)
{
    Buffer text = {0};
    piece_write(&text, piece);
    return buffer_take(&text);
}

/* Most shift no line, as in a drag, since that is when most is kept. */
static void edit_at_random(Random *random)
{
    static const char *const headings[] = {"plants off", "set climb-angle 20", "# nothing"};
    const Source *source = &file->stage->source;
    const int32_t last = source_line_count(source);
    const int32_t line = (int32_t)random_between(random, 5, last);
    const int64_t pick = random_between(random, 0, 19);
    LineEdits edits = {0};
    PieceLine piece;
    if (!stage_text_read_piece(source_line(source, line), &piece)) {
        line_edits_add(&edits, line, LINE_REPLACE, mem_copy_string(headings[pick % 3]));
    } else if (pick == 0) {
        line_edits_add(&edits, line, LINE_REMOVE, NULL);
    } else if (pick < 7) {
        piece = random_piece(random, pick % 2 ? MOSTLY_BLOCKING : WITH_SCENERY);
        line_move(&piece, 500 * random_between(random, 0, 128),
                  500 * random_between(random, -16, 48));
        line_edits_add(&edits, last, LINE_ADD_AFTER, line_of(&piece));
    } else {
        line_move(&piece, 500 * random_between(random, -6, 6), 500 * random_between(random, -4, 4));
        line_edits_add(&edits, line, LINE_REPLACE, line_of(&piece));
    }
    stage_file_edit(file, &edits);
    run_follow_file(&app.workspace.run); /* a tick would wait for the solver to start */
}

static void the_picture_after_any_edits_is_that_of_a_fresh_start(void)
{
    static const double scales[] = {12, 24, 40};
    char *text = hills_text(4, 2);
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        Random random = {i};
        Scene *scene = scene_create();
        View view = {{30, 8}, scales[i], false};
        open_app(text, SCREEN_EDIT);
        for (int edit = 0; edit < edits_a_view; edit++) {
            view.centre.x = clamp(view.centre.x + random_range(&random, -2, 2), 10, 54);
            if (!CHECK(looks_fresh(scene, view)))
                printf("    at %.0f pixels to a unit, after %d edits\n", scales[i], edit);
            edit_at_random(&random);
        }
        CHECK(file->document.done > (size_t)edits_a_view / 2);
        scene_free(scene);
    }
    free(text);
}

/* Each last line changes what is drawn near 0, 0, from as far away as it can. */
static void an_edit_shows_wherever_it_reaches(void)
{
    static const char *const cases[] = {
        "rock -40 40 0 -2 of earth\nrock 40 47 0 -2 of earth",
        "island -4 60 0\nwall 27 29 2 -1",
        "island -0.5 9.2 0\nfish 8.5 -4",
        "rock -9 9 5 4\nisland -1 1 -3",
        "rock -20 6 2 1\nrock 6 7 2 -3",
        "rock -9 9 0 -2 of earth\nprop barn 0 0 size 2",
        "cover -2 2 2 0\nrock 2 30 2 0\ncover 30 34 2 0",
        "wall -30 30 3 -3\nwall 30 40 3 -3 of timber\nrock -2 2 -2 -3"};
    const View view = {{0, 0}, 80, false};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format("start 99 0\nisland 98 104 0\nwindmill 102 0\n%s\n", cases[i]);
        Scene *scene = scene_create();
        LineEdits edits = {0};
        open_app(text, SCREEN_EDIT);
        Canvas before = picture_of(scene, view);
        line_edits_add(&edits, source_line_count(&file->stage->source), LINE_REMOVE, NULL);
        CHECK(stage_file_edit(file, &edits));
        run(1);
        Canvas after = picture_of(scene, view);
        if (!CHECK(memcmp(before.pixels, after.pixels, sizeof(Colour) * WIDTH * HEIGHT) != 0) ||
            !CHECK(looks_fresh(scene, view)))
            printf("    in %s\n", cases[i]);
        canvas_free(&before);
        canvas_free(&after);
        scene_free(scene);
        free(text);
    }
}

static void an_edit_that_is_far_away_keeps_every_sprite(void)
{
    Scene *scene = scene_create();
    DrawList lists[2] = {{.width = WIDTH, .height = HEIGHT}, {.width = WIDTH, .height = HEIGHT}};
    open_app(STAGE "rock -3 3 3 2\ncover 3 5 3 2\nprop bush 1 0\nrock 60 62 1 0\n", SCREEN_EDIT);
    for (int i = 0; i < 2; i++) {
        LineEdits edits = {0};
        line_edits_add(&edits, 7, LINE_REPLACE, string_format("rock %d 70 1 0", 61 + i));
        CHECK(stage_file_edit(file, &edits));
        run(1);
        scene_draw(scene, &lists[i], (View){{2, 0}, 40, false}, &app.workspace.run.play, 0);
    }
    int sprites = 0;
    for (const DrawItem *item = lists[1].items; item < lists[1].items + lists[1].count; item++) {
        if (item->kind != DRAW_SPRITE ||
            !pixel_boxes_meet(item->box, (PixelBox){0, 0, WIDTH, HEIGHT}))
            continue;
        bool kept = false;
        for (size_t i = 0; i < lists[0].count; i++)
            kept = kept || (lists[0].items[i].kind == DRAW_SPRITE &&
                            lists[0].items[i].sprite == item->sprite);
        sprites += CHECK(kept);
    }
    CHECK(sprites > 8);
    draw_list_free(&lists[0]);
    draw_list_free(&lists[1]);
    scene_free(scene);
}

static void the_stage_after_any_edits_is_the_one_that_its_text_makes(void)
{
    Random random = {7};
    char *text = hills_text(2, 1);
    char *doubtful = string_format("%sfish 1,5 2\nkey 3 3 gold\nrock 5 6 9 8 unless gold\n", text);
    open_app(doubtful, SCREEN_EDIT);
    for (int edit = 0; edit < 100; edit++) {
        edit_at_random(&random);
        Diagnostics messages = {0};
        Buffer lines[2] = {{0}, {0}};
        Stage *fresh =
            stage_from_bytes(file->path, file->document.bytes.data, file->document.bytes.length,
                             &(StageOptions){.assets = ASSETS, .diagnostics = &messages});
        stage_write(&lines[0], file->stage);
        stage_write(&lines[1], fresh);
        CHECK_TEXT(lines[0].data, lines[1].data);
        CHECK(course_of(file->stage) == course_of(fresh));
        CHECK_EQUAL(file->warnings.count, messages.count);
        CHECK_EQUAL(file->stage->files.count, fresh->files.count);
        buffer_free(&lines[0]);
        buffer_free(&lines[1]);
        diagnostics_free(&messages);
        stage_free(fresh);
    }
    free(doubtful);
    free(text);
}

static void a_prop_is_read_again_only_if_its_file_has_changed(void)
{
    put_file(scratch_path("own.prop"), "circle white 0 1 1\n");
    open_app(STAGE "prop own.prop 1 0\n", SCREEN_EDIT);
    const Prop *first = file->stage->scenery.items[0].prop;
    change_theme();
    CHECK(first && file->stage->scenery.items[0].prop == first);
    put_file(scratch_path("own.prop"), "circle white 0 2.5 2.5\n");
    change_theme();
    CHECK(piece_outline(&file->stage->scenery.items[0]).top > 4 * UNIT);
}

static void the_solver_waits_for_the_end_of_a_drag(void)
{
    const Workspace *workspace = &app.workspace;
    open_app(STAGE "rock 2 5 4 2\n", SCREEN_EDIT);
    editor()->centre = (ScreenPoint){3.5, 3};
    app_input(&app, &(Input){.kind = INPUT_BUTTON, .x = 640, .y = 360, .down = true});
    app_input(&app, &(Input){.kind = INPUT_MOTION, .x = 720, .y = 360});
    run(5);
    CHECK(stage_file_is_edited(file) && workspace->version_checked != file->version);
    app_input(&app, &(Input){.kind = INPUT_BUTTON, .x = 720, .y = 360});
    CHECK_EQUAL(workspace->version_checked, file->version);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        edits_a_view = (int)strtol(argv[1], NULL, 10);
    RUN(the_picture_after_any_edits_is_that_of_a_fresh_start);
    RUN(an_edit_shows_wherever_it_reaches);
    RUN(an_edit_that_is_far_away_keeps_every_sprite);
    RUN(the_stage_after_any_edits_is_the_one_that_its_text_makes);
    RUN(a_prop_is_read_again_only_if_its_file_has_changed);
    RUN(the_solver_waits_for_the_end_of_a_drag);

    app_free(&app);
    return check_finish();
}
