/* Setting text, in whichever of the usual fonts this system has. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "render/gfx/composer.h"
#include "render/text/runs.h"
#include "render/text/wrap.h"
#include "render/views/status_view.h"
#include "render/views/ui.h"
#include "support/check.h"
#include "support/stages.h"

enum { SIZE = 40, WIDTH = 600, HEIGHT = 100, LEFT = 20, BASELINE = 70 };
enum { ALEF = 0x5d0, BEH = 0x628 };

static const TextStyle style = {.size = SIZE, .colour = WHITE};
static Renderer renderer;

/* Capitals stand for the letters from `alphabet` on, so that the cases can be read. */
static void check_order(uint32_t alphabet, const char *written, const char *seen)
{
    uint32_t characters[64];
    uint8_t levels[64];
    uint16_t order[64];
    char shown[64] = "";
    Buffer text = {0};
    const size_t count = strlen(written);
    for (size_t i = 0; i < count; i++) {
        const uint32_t letter = (uint8_t)written[i];
        characters[i] = letter >= 'A' && letter <= 'Z' ? alphabet + letter - 'A' : letter;
        utf8_add(&text, characters[i]);
    }
    direction_levels(characters, count, text_flow(word_from(text.data)), levels);
    direction_order(levels, count, order);
    for (size_t i = 0; i < count; i++)
        shown[i] = written[order[i]];
    CHECK_TEXT(shown, seen);
    buffer_free(&text);
}

/* A bracket is shown here as it is stored. The font turns it round. */
static void each_part_of_a_line_reads_its_own_way(void)
{
    check_order(ALEF, "hop on!", "hop on!");
    check_order(ALEF, "ABC DE!", "!ED CBA");
    check_order(ALEF, "AB space bar CD.", ".DC space bar BA");
    check_order(ALEF, "say AB CD now", "say DC BA now");
    check_order(ALEF, "AB 1:23.4, 2-3 50%", "50% 2-3 ,1:23.4 BA");
    check_order(BEH, "AB 1:23.4, 2-3 50%", "%50 3-2 ,1:23.4 BA");
    check_order(ALEF, "go AB 12 CD", "go DC 12 BA");
    check_order(ALEF, "AB hop (v2)", "hop (v2) BA");
    check_order(ALEF, "AB hop (CD)", ")DC( hop BA");
}

static Canvas picture_of(const char *text)
{
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    font_draw(renderer.font, &list, LEFT, BASELINE, word_from(text), style);
    compose(&list, &canvas);
    return canvas;
}

static bool is_inked(const Canvas *canvas, int x, int y)
{
    return canvas_row(canvas, y)[x] >> 24 >= 128;
}

typedef struct {
    PixelBox box;
    int parts;            /* with clear columns between them */
    int first_part_depth; /* the lowest row of the leftmost */
} Ink;

static Ink ink_of(const char *text)
{
    Canvas canvas = picture_of(text);
    Ink ink = {.box = {WIDTH, HEIGHT, 0, 0}};
    for (int x = 0; x < WIDTH; x++) {
        for (int y = 0; y < HEIGHT; y++) {
            if (!is_inked(&canvas, x, y))
                continue;
            ink.parts += x > ink.box.right;
            ink.box = (PixelBox){(int)min64(ink.box.left, x), (int)min64(ink.box.top, y), x + 1,
                                 (int)max64(ink.box.bottom, y + 1)};
            if (ink.parts == 1)
                ink.first_part_depth = ink.box.bottom;
        }
    }
    canvas_free(&canvas);
    return ink;
}

static int width_of(const char *text)
{
    return font_measure(renderer.font, word_from(text), style);
}

static void letters_are_kerned_and_a_clock_is_not(void)
{
    CHECK(width_of("AVAVAV") < 3 * (width_of("A") + width_of("V")) - 6);
    const TextStyle clock = {.size = SIZE, .even_digits = true};
    CHECK_EQUAL(font_measure(renderer.font, word_from("1:11.71"), clock),
                font_measure(renderer.font, word_from("0:48.00"), clock));
}

static void tall_capitals_stand_on_the_baseline(void)
{
    static const char *const capitals[] = {"E", "Ề", "Ể", "Ễ", "E\u0302\u0309"};
    for (size_t i = 0; i < COUNT_OF(capitals); i++) {
        const Ink ink = ink_of(capitals[i]);
        CHECK_EQUAL(ink.box.bottom, BASELINE);
        CHECK(!i || ink.box.top < ink_of("E").box.top - SIZE / 6);
    }
}

static void hebrew_reads_from_the_right_and_arabic_is_joined(void)
{
    /* The first letter hangs high above the line, and the last below it. */
    CHECK(ink_of("יוןן").first_part_depth > BASELINE + 3);
    CHECK(ink_of("ןןוי").first_part_depth < BASELINE - 3);
    CHECK_EQUAL(ink_of("سسس").parts, 1);
    CHECK(width_of("سسس") < 3 * width_of("س") - SIZE / 4);
    const Word word = word_from("שלום");
    CHECK_EQUAL(font_cursor(renderer.font, word, 0, style), width_of("שלום"));
    CHECK_EQUAL(font_cursor(renderer.font, word, word.length, style), 0);
}

/* How far from the left the cursor is after the text's "!". */
static int after_the_bang(const char *text)
{
    char *line = string_format("by %s%s", text, text_closing_mark(word_from(text)));
    const int place = font_cursor(renderer.font, word_from(line), 3 + strlen(text), style);
    free(line);
    return place;
}

static void a_name_in_a_line_keeps_its_last_punctuation(void)
{
    CHECK_EQUAL(after_the_bang("שלום!"), width_of("by "));
    CHECK_EQUAL(after_the_bang("שלום hop!"), width_of("by שלום hop!"));
}

static void the_symbols_of_buttons_come_from_no_font(void)
{
    static const char *const symbols[] = {"←", "↑", "→", "↓", "✕", "○", "□", "△", "◀"};
    Faces *none = faces_open(NULL, 0);
    TextRuns *line = mem_alloc(1, sizeof *line);
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        text_runs_find(line, none, word_from(symbols[i]), FLOW_LEFT_TO_RIGHT, false);
        CHECK(line->count == 1 && line->runs[0].kind == RUN_SYMBOL);
        const PixelBox ink = ink_of(symbols[i]).box;
        CHECK(ink.left >= LEFT && ink.right <= LEFT + width_of(symbols[i]));
        CHECK(ink.bottom - ink.top > SIZE / 2 && abs(ink.top + ink.bottom - 2 * BASELINE + 28) < 5);
    }
    free(line);
    faces_close(none);
}

/* With room for `room`, and not a letter more. */
static void check_wrap(const char *text, const char *room, const char *expected)
{
    const Word line = wrap_first_line(renderer.font, text, width_of(room) + 1, style);
    CHECK_TEXT(word_text(line).text, expected);
}

static void lines_end_between_words_or_else_between_letters(void)
{
    check_wrap("one two three", "one two three", "one two three");
    check_wrap("one two three", "one two thr", "one two");
    check_wrap("one two\u00a0three", "one two thr", "one");
    check_wrap("windmill", "wind", "wind");
    check_wrap("windmill", "", "w");
    check_wrap("e\u0301e\u0301", "", "e\u0301");
    check_wrap("風車まで。行こう", "風車ま", "風車ま");
    check_wrap("風車まで。行こう", "風車まで", "風車ま"); /* no line begins with a full stop */
}

static void a_paragraph_with_no_limit_is_shown_whole(void)
{
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    const Ui ui = ui_on(&list, renderer.font, NULL, 1);
    const Lettering unseen = LETTERING(SIZE, 0, ALIGN_LEFT);
    CHECK(ui_paragraph(&ui, (Vec){0, 0}, INFINITY, 1, "wait 30", unseen).x == width_of("wait 30"));
}

static double margin_round(const char *label)
{
    Layout layout = {.ruler = renderer_ruler(&renderer)};
    const double width =
        layout_add_to_row(&layout, &(Rect){0, 0, 0, 30}, label, (MenuAction){0})->rect.width;
    const double margin = width - ruler_width(layout.ruler, label, TOOL_TEXT_SIZE);
    layout_free(&layout);
    return margin;
}

static void a_button_has_the_same_margin_round_any_label(void)
{
    const double margin = margin_round("illicit lilies");
    CHECK(margin > 10 && margin < 40);
    CHECK(margin_round("WWWWMMMM") == margin);
    CHECK(margin_round("Ανεμόμυλος") == margin);
}

static Canvas status_of_a_mistake_in(const char *path)
{
    Source source = source_decode(path, "rock\n", 5);
    Workspace *workspace = mem_alloc(1, sizeof *workspace);
    workspace->file.path = source.path;
    diagnose(&workspace->file.problems, SEVERITY_ERROR, (Place){&source, 1, 0}, "a slip");
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    const Ui ui = ui_on(&list, renderer.font, NULL, 1);
    status_draw(&ui, workspace, 0, 0, WIDTH, false);
    compose(&list, &canvas);
    diagnostics_free(&workspace->file.problems);
    free(workspace);
    source_free(&source);
    return canvas;
}

static void the_open_stages_messages_read_alike_in_any_folder(void)
{
    Canvas plain = status_of_a_mistake_in("zoe/a.level");
    Canvas accented = status_of_a_mistake_in("zoë/a.level");
    CHECK(memcmp(plain.pixels, accented.pixels, sizeof(Colour[HEIGHT][WIDTH])) == 0);
    canvas_free(&plain);
    canvas_free(&accented);
}

int main(void)
{
    const KeyNames keys = {0};
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    RUN(each_part_of_a_line_reads_its_own_way);
    RUN(letters_are_kerned_and_a_clock_is_not);
    RUN(tall_capitals_stand_on_the_baseline);
    RUN(hebrew_reads_from_the_right_and_arabic_is_joined);
    RUN(a_name_in_a_line_keeps_its_last_punctuation);
    RUN(the_symbols_of_buttons_come_from_no_font);
    RUN(lines_end_between_words_or_else_between_letters);
    RUN(a_paragraph_with_no_limit_is_shown_whole);
    RUN(a_button_has_the_same_margin_round_any_label);
    RUN(the_open_stages_messages_read_alike_in_any_folder);
    renderer_close(&renderer);
    return check_finish();
}
