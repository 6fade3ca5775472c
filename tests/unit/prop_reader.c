#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/prop.h"
#include "support/check.h"
#include "support/stages.h"

static Prop *read_text(const char *text, Diagnostics *diagnostics)
{
    Source source = source_decode("test.prop", text, strlen(text));
    Prop *prop = prop_read(&source, diagnostics);
    source_free(&source);
    return prop;
}

static void check_refused(const char *text, const char *message)
{
    Diagnostics diagnostics = {0};
    Prop *prop = read_text(text, &diagnostics);
    char *messages = messages_text(&diagnostics);
    CHECK(!prop);
    CHECK_CONTAINS(messages, message);
    CHECK_EQUAL(diagnostics.errors, 1);
    free(messages);
    diagnostics_free(&diagnostics);
    prop_free(prop);
}

static void each_mistake_is_named_with_its_line_and_fix(void)
{
    static const char *const cases[][2] = {
        {"\ncircel white 0 0 1", "2:1: error: unknown word \"circel\"; did you mean \"circle\"?"},
        {"circle #ff0000 0 0 1", "1:8: error: expected a colour here: a name, or six hex digits"},
        {"circle 0 0 1", "1:8: error: expected a colour here"},
        {"circle gras 0 0 1", "unknown colour \"gras\"; did you mean \"grass\"?"},
        {"circle russet 0 0 1", "name it above, as in \"colour russet 4f9fe0\""},
        {"colour a 12345\ncircle a 0 0 1", "1:10: error: expected a colour"},
        {"colour a white\ncolour A black", "2:8: error: there is already a colour \"A\""},
        {"circle white mix black 2 0 0 1", "2 is out of range for the share of a mix; use 0 to 1"},
        {"circle white 0 0", "expected 3 numbers but found 2; write \"circle COLOUR X Y RADIUS\""},
        {"circle white 0 0 1 1", "1:20: error: too many numbers"},
        {"circle white 0 0 0", "0 is out of range for a radius or width; use 0.001 to 100"},
        {"polygon white 0 0 1 0 1 1 0", "1:27: error: the last point has an X but no Y"},
        {"polygon white 0 0 1 1 1 0 0 1", "the edge of this polygon crosses itself"},
        {"blob white 0 0 1 1 1 0 0 1", "the edge of this blob crosses itself"},
        {"box white 1 1 2 2", "this box has no area"},
        {"glow white to clear 0 0 1", "a glow has one colour"},
        {"circle white 0 0 1 swey 3 2", "unknown ending \"swey\"; did you mean \"sway\"?"},
        {"circle white 0 0 1 round 1", "\"round\" is only for a box, polygon, star or gear"},
        {"circle white 0 0 1 grow 2", "\"grow\" is only for a line that has \"stream\""},
        {"circle white 0 0 1 tilt 1 tilt 2", "1:27: error: \"tilt\" is on this line twice"},
        {"circle white 0 0 1 turn 0", "a turn must take at least 0.1 seconds"},
        {"circle white 0 0 1 ring 2.5", "needs a whole number"},
        {"circle white 0 0 1 if hapy", "unknown mood \"hapy\"; did you mean \"happy\"?"},
        {"part\ncircle white 0 0 1", "1:1: error: this part is never closed"},
        {"circle white 0 0 1\nend", "2:1: error: there is no part to end"},
        {"part\ncircle white 0 0 1 fixed\nend",
         "2:1: error: what is \"fixed\" cannot be in a part"},
        {"# nothing", "it has no shapes"},
        {"format 2\nsprocket", "format 2 is newer than this game"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_refused(cases[i][0], cases[i][1]);
}

/* It is read with `most` of the `middle`, and refused with one more. NULL is a new colour. */
static void check_limit(const char *start, const char *middle, int most, const char *message)
{
    Buffer text = {0};
    buffer_add_string(&text, start);
    for (int i = 0; i <= most; i++) {
        if (i == most) {
            Diagnostics diagnostics = {0};
            Prop *prop = read_text(text.data, &diagnostics);
            CHECK(prop != NULL);
            prop_free(prop);
            diagnostics_free(&diagnostics);
        }
        if (middle)
            buffer_add_string(&text, middle);
        else
            buffer_format(&text, "circle %06d 0 0 1\n", i);
    }
    check_refused(text.data, message);
    buffer_free(&text);
}

static void the_limits_are_as_stated(void)
{
    check_limit("", "circle white 0 0 1 ring 200\n", 10,
                "11:1: error: this takes the prop past its limit of 2000 shapes");
    check_limit("", "circle white 0 0 1 ring 100 turn 1\n", 3, "limit of 300 moving shapes");
    check_limit("", "gear white 0 0 9 8 25 ring 200\n", 5, "limit of 100000 corners");
    check_limit("line white 1", " 0 0", 64, "a line can have 64 points");
    check_limit("", NULL, 200, "a prop can have 200 colours");
    check_limit("glow white 0 0 1\n", "#", 65536 - 17, "over the limit of 64 KiB");
    check_refused("part\npart\npart\npart\npart\npart\npart\npart\npart",
                  "9:1: error: parts can be 8 deep");
    check_refused("circle white 101 0 1", "use -100 to 100");
    check_refused("circle white 0 0 1 row 3 50 0", "this reaches over 100 units");
    check_refused("part ring 200 row 200 0 0\npart ring 200 row 200 0 0\nend\nend",
                  "limit of 2000");
}

static void check_body(const char *text, Bounds expected)
{
    Diagnostics diagnostics = {0};
    Prop *prop = read_text(text, &diagnostics);
    const Bounds body = prop ? prop->body : NO_BOUNDS;
    check_that(fabs(body.left - expected.left) + fabs(body.right - expected.right) +
                       fabs(body.bottom - expected.bottom) + fabs(body.top - expected.top) <
                   0.02,
               text, __FILE__, __LINE__);
    prop_free(prop);
    diagnostics_free(&diagnostics);
}

static void shapes_go_where_their_endings_say(void)
{
    check_body("box white 1 3 2 0", (Bounds){1, 3, 0, 2});
    check_body("BOX: White (1, 3, 2,5, 0)  # as people type", (Bounds){1, 3, 0, 2.5});
    check_body("box white 1 3 2 0 outline black 0.5 round 0.2", (Bounds){0.5, 3.5, -0.5, 2.5});
    check_body("box white 0 4 2 0 tilt 90", (Bounds){1, 3, -1, 3});
    check_body("box white 0 4 2 0 tilt 90 pivot 0 0 sway 9 1", (Bounds){-2, 0, 0, 4});
    check_body("line white 1 0 0 4 0 taper 0 mirror", (Bounds){-4, 0.5, -0.5, 0.5});
    check_body("wedge white 0 0 2 0 90", (Bounds){0, 2, 0, 2});
    check_body("arc white 1 0 0 2 0 360", (Bounds){-2.5, 2.5, -2.5, 2.5});
    check_body("circle white 3 0 1 ring 2 90 at 10 0", (Bounds){9, 14, -1, 4});
    check_body("circle white 0 0 1 row 3 2 1 at 1 0 pair", (Bounds){-6, 6, -1, 3});
    check_body("part at 5 0 size 2 1\ncircle white 1 0 1\nend", (Bounds){5, 9, -1, 1});
    check_body("part size 4 outline black 1\ncircle white 0 0 1\nend", (Bounds){-5, 5, -5, 5});
    check_body("circle white 0 0 1\nglow white 0 0 9\ncircle white 0 0 1 stream 2 0 9 1",
               (Bounds){-1, 1, -1, 1});
}

/* The two presenters would fill one that did in different ways. */
static void no_figure_crosses_itself_however_a_line_wanders(void)
{
    static const char *const starts[] = {"line white 0.4", "curve white 0.4", "blob white",
                                         "polygon white"};
    Random random = {1};
    int accepted = 0;
    for (int try = 0; try < 400; try++) {
        Buffer text = {0};
        buffer_add_string(&text, starts[try % 4]);
        for (int64_t left = 2 * random_between(&random, 3, 7); left; left--)
            buffer_format(&text, " %de-1", (int)random_between(&random, -15, 15));
        buffer_add_string(&text, " outline black 0.2");
        Diagnostics diagnostics = {0};
        Prop *prop = read_text(text.data, &diagnostics);
        CHECK(prop || try % 4 >= 2);
        accepted += prop != NULL;
        for (size_t i = 0; prop && i < prop->shapes.count; i++) {
            const Figure figure = prop->shapes.items[i].figure;
            const Spots path = {prop->spots.items + figure.first, figure.count, 0};
            check_that(!path_crosses_itself(&path), text.data, __FILE__, __LINE__);
        }
        prop_free(prop);
        diagnostics_free(&diagnostics);
        buffer_free(&text);
    }
    CHECK(accepted > 220 && accepted < 400);
}

int main(void)
{
    RUN(each_mistake_is_named_with_its_line_and_fix);
    RUN(the_limits_are_as_stated);
    RUN(shapes_go_where_their_endings_say);
    RUN(no_figure_crosses_itself_however_a_line_wanders);
    return check_finish();
}
