/* The manual's cave, made and sent with the pointer alone. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/host.h"
#include "support/packs.h"

static ScreenPoint at(double x, double y)
{
    return editor_place_of(editor(), x, y);
}

static void press(const char *label)
{
    click_at(editor_find_label(editor(), label));
    run(1);
}

static void take(const char *tray, const char *tool)
{
    press(tray);
    press(tool);
}

static void drag(const ScreenPoint *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        app_input(&app, &(Input){.kind = i && i + 1 < count ? INPUT_MOTION : INPUT_BUTTON,
                                 .down = !i,
                                 .x = points[i].x,
                                 .y = points[i].y});
}

#define DRAG(...) drag((ScreenPoint[]){__VA_ARGS__}, COUNT_OF(((ScreenPoint[]){__VA_ARGS__})))

static void draw_the_cave(void)
{
    press("day");
    press("cave");
    editor_point(editor(), at(-4, 0));
    app_input(&app, &(Input){.kind = INPUT_WHEEL, .y = -3});
    take("Ground", "hill");
    DRAG(at(18, 2), at(20, 2), at(24, 3.5), at(28, 2), at(38, 2));
    DRAG(at(16, 3), at(36, 3));
    take("Ground", "rock");
    DRAG(at(18, 11), at(34, 7));
    take("Dressing", "wall");
    DRAG(at(18, 7), at(34, 2));

    take("Ground", "rock");
    DRAG(at(30, 7), at(31, 2));
    take("Signals", "key");
    click_at(at(7.5, 4));
    DRAG(editor_plug_place(editor(), editing_only_piece(&editor()->editing)), at(30.5, 4));

    take("Goals", "flag");
    click_at(at(14, 2.3));
    press("fish");
    click_at(at(20, 6));
    take("Dressing", "cover");
    DRAG(at(18, 7), at(22, 5));
    press("prop");
    press("cage-lamp");
    click_at(at(27, 7));
}

/* Its last stage, which has every line that the steps make. */
static void check_against_the_manual(const char *made)
{
    char *manual = mem_copy_string(file_text(HOP_ROOT "/levels/README.md"));
    char *block = strstr(manual, "```level\nformat 2\nname My stage\ntheme cave\n");
    int lines = 0;
    for (char *line = block ? strtok(strchr(block, '\n'), "\n") : NULL; line && *line != '`';
         line = strtok(NULL, "\n"), lines++)
        CHECK_CONTAINS(made, line);
    CHECK(lines > 15);
    free(manual);
}

static void the_cave_is_drawn_tested_packed_and_received(void)
{
    scratch_clear();
    open_title();
    app.context.ruler.measure = rough_measure;
    CHECK(click_label("My stages") && click_label("New stage"));
    draw_the_cave();

    press("Play");
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    click_at((ScreenPoint){1214, 673}); /* the button in the corner */
    CHECK_EQUAL(screen(), SCREEN_EDIT);

    host_controls.solve = true;
    press("Falls");
    const Playtest *playtest = workspace_playtest(&app.workspace);
    CHECK(playtest && playtest->runs == BACKGROUND_RUNS && !editor_problem(editor(), 0));
    press("Stage");
    host_controls.solve = false;
    click_at(editor_find(editor(), EDIT_SUGGESTED_PAR, 0));

    press("Pack");
    CHECK(click_label("Start a pack") && click_label("Send"));
    char *made = mem_copy_string(file_text(scratch_at("stages/my-pack/1-my-stage.level")));
    check_against_the_manual(made);
    free(made);

    char *folder = mem_copy_string(scratch_at("stages/my-pack"));
    CHECK(!app.host.move_file(folder, scratch_at("received")));
    free(folder);
    open_title();
    drop("received");
    CHECK(click_label("Install") && screen() == SCREEN_MAP);
    CHECK_TEXT(openings(), "o");
}

int main(void)
{
    RUN(the_cave_is_drawn_tested_packed_and_received);
    app_free(&app);
    return check_finish();
}
