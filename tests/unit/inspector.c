/* The editor's inspector and browser, worked with the pointer. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "pieces/motion.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/host.h"

#define BODY "start 0 0\nisland -3 3 0\nwindmill 2 0\n"

static Desk desk;
static Editor *const editor = &desk.editor;

static void open_on(const char *text, int32_t line)
{
    Editing *editing = desk_open(&desk, text);
    if (line)
        editing_select(editing, line, true);
}

static const char *added(void)
{
    return desk_text(&desk) + strlen(BODY);
}

static void buttons_set_every_ending_and_signal(void)
{
    open_on(BODY "rock 10 12 1 0 # gate\nkey 1 1 mine\nstorm up 2 9\n", 4);
    editor_press_label(editor, "Unless");
    editor_press_label(editor, "Path");
    editor_press_label(editor, "Add a point");
    editor_press(editor, EDIT_MORE, PATH_ONCE);
    editor_press_label(editor, "When");
    editor_press(editor, EDIT_NEXT_SIGNAL, SIGNAL_WHEN);
    CHECK_CONTAINS(added(),
                   "rock 10 12 1 0 path 6 3 0 3 3 6 3 once unless mine when flip # gate\n");
    editor_press(editor, EDIT_ENDING, ENDING_PATH);
    editor_press_label(editor, "Belt");
    editor_press(editor, EDIT_LESS, BELT_NUMBERS);
    editor_press_label(editor, "if");
    desk.editor.editing.selection.items[0] = 5;
    editor_press(editor, EDIT_NEXT_SIGNAL, SIGNAL_GIVEN);
    desk.editor.editing.selection.items[0] = 6;
    editor_press_label(editor, "up");
    editor_press(editor, EDIT_MORE, 1);
    CHECK_TEXT(added(), "rock 10 12 1 0 belt 2.5 if gold # gate\nkey 1 1 gold\nstorm down 2.5 9\n");
    desk_close(&desk);
}

/* So a new piece or ending cannot be left out. */
static void every_number_of_every_type_has_a_name_and_a_button(void)
{
    for (int tool = 0; tool < tool_count(); tool++) {
        desk_open(&desk, BODY "bell 1 5 go\n");
        PieceLine line = tool_sample(tool).written;
        editing_begin_gesture(&editor->editing);
        CHECK(editing_place(&editor->editing, &line, 1));
        for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
            if (kind_takes(line.kind, ending) && !line_has(&line, ending) &&
                !ending_is_material(ending))
                editing_toggle(&editor->editing, ending);
        }
        line = editing_only_piece(&editor->editing)->written;
        for (TypeId id = line.kind; id < TYPE_COUNT; id = line_next_type(&line, id)) {
            const PieceType *type = piece_types[id];
            for (int i = 0; i < line_number_count(&line, type); i++) {
                const uint32_t version = desk.file.version;
                const char first = number_name(type, i).text[0];
                editor_press(editor, EDIT_MORE, type->first_number + i);
                CHECK(first >= 'a' && first <= 'z' && desk.file.version != version);
                CHECK(editing_undo(&editor->editing));
            }
        }
        desk_close(&desk);
    }
    CHECK_TEXT(number_name(piece_types[PIECE_BEAT], 1).text, "off seconds");
    CHECK_TEXT(number_name(piece_types[PIECE_BELL], 2).text, "seconds");
    CHECK_TEXT(number_name(piece_types[PIECE_STORM], 2).text, "lead");
}

static void a_number_is_typed_or_dragged(void)
{
    open_on(BODY "bell 1.25  2 go 3 # ding\n", 4);
    editor_press(editor, EDIT_NUMBER, 1);
    editor_type(editor, "two");
    CHECK_CONTAINS(desk_notice(&desk), "takes a number");
    editor_type(editor, "2e9");
    CHECK_CONTAINS(desk_notice(&desk), "a coordinate");
    editor_type(editor, " -4,5 ");
    editor_press(editor, EDIT_NUMBER, 2);
    editor_type(editor, "");
    CHECK_TEXT(added(), "bell 1.25 -4.5 go # ding\n");

    const size_t steps = desk.file.document.done;
    const ScreenPoint field = editor_find(editor, EDIT_NUMBER, 0);
    editor_drag(editor, field, (ScreenPoint){field.x - 40, field.y});
    CHECK_TEXT(added(), "bell -0.75 -4.5 go # ding\n");
    CHECK(desk.file.document.done == steps + 1 && !editor->field.title);
    desk_close(&desk);
}

static void names_words_comments_and_order_are_set(void)
{
    open_on(BODY "key 1 1 a\nsign 0 0 Hi\nflag 1 0 # one\nfish 0 0\nflag 2 0\n", 4);
    editor_press(editor, EDIT_SIGNAL_NAME, SIGNAL_GIVEN);
    editor_type(editor, "a if b");
    CHECK_CONTAINS(desk_notice(&desk), "one word");
    editor_type(editor, "red-door");
    editor->editing.selection.items[0] = 5;
    editor_press(editor, EDIT_NOTE, 0);
    editor_type(editor, "check: ignore");
    editor_press(editor, EDIT_TEXT, 0);
    editor_type(editor, "Cut # off");
    CHECK_CONTAINS(desk_notice(&desk), "would not read back");
    editor_type(editor, "Stage #2");
    editor->editing.selection.items[0] = 6;
    editor_press_label(editor, "Later");
    CHECK_TEXT(added(), "key 1 1 red-door\nsign 0 0 Stage #2 # check: ignore\nflag 2 0\nfish 0 0\n"
                        "flag 1 0 # one\n");
    editor_press(editor, EDIT_NOTE, 0);
    editor_type(editor, "");
    CHECK_CONTAINS(added(), "fish 0 0\nflag 1 0\n");
    desk_close(&desk);
}

static void wires_follow_the_name_of_their_only_source(void)
{
#define WIRED(name)                                                                    \
    "key 1 1 " name "\nrock 5 6 1 0 move 1 0 4 unless " name " when " name " # gate\n" \
    "sign 0 0 Open if " name "\nprop well 0 0 if " name "\nbell 2 2 blue\nbee 4 4 if blue\n"
    open_on(BODY WIRED("gold"), 4);
    editor_press(editor, EDIT_NEXT_SIGNAL, SIGNAL_GIVEN);
    CHECK_TEXT(added(), WIRED("green"));
    editor_press(editor, EDIT_SIGNAL_NAME, SIGNAL_GIVEN);
    editor_type(editor, "blue");
    CHECK_TEXT(added(), WIRED("blue"));
    editor_press(editor, EDIT_NEXT_SIGNAL, SIGNAL_GIVEN); /* it is now one of two */
    CHECK_CONTAINS(added(), "key 1 1 green\nrock 5 6 1 0 move 1 0 4 unless blue");
    desk_close(&desk);
}

static void type_setting(StageSetting setting, const char *text)
{
    editor_press(editor, EDIT_SETTING, (int)setting);
    editor_type(editor, text);
}

static void every_setting_is_written_and_taken_away(void)
{
    open_on("# Mine\nname  Old   # the title\npar 9 #quick\n\n" BODY, 0);
    type_setting(STAGE_ID, "a"); /* which it already has, by its file */
    type_setting(STAGE_NAME, "New #2");
    type_setting(STAGE_AUTHOR, "Thé");
    type_setting(STAGE_ID, "two words");
    CHECK(editor->field.title && desk.notice.bad);
    editor_type(editor, "mine");
    editor_press(editor, EDIT_SETTING_MORE, STAGE_PAR);
    for (StageSetting setting = STAGE_ABYSS; setting < STAGE_SETTING_COUNT; setting++) {
        if (stage_settings[setting].form != FORM_FILE)
            editor_press(editor, EDIT_SETTING_MORE, (int)setting);
    }
    CHECK_TEXT(desk_text(&desk),
               "# Mine\nname  New #2   # the title\npar 10 #quick\nauthor Thé\nid mine\nabyss -7\n"
               "format 2\nplants off\nset air-jumps 2\nset pounce on\nset wall-jump on\n"
               "set dash on\nunlock 1\nrequired\n\n" BODY);
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        if (stage_settings[setting].form == FORM_SWITCH)
            editor_press(editor, EDIT_SETTING_MORE, (int)setting);
        else if (stage_settings[setting].form != FORM_FILE)
            type_setting(setting, "");
    }
    CHECK_TEXT(desk_text(&desk), "# Mine\n# the title\n#quick\n\n" BODY);
    desk_close(&desk);
}

static void browse(GalleryKind kind, const char *label)
{
    editor_press(editor, EDIT_BROWSE, (int)kind);
    editor_press_label(editor, label);
}

static void choosing_a_feel_never_loses_the_stages_own(void)
{
    put_file(scratch_path("far away/my #1.feel"), "set gravity 20\n");
    open_on("feel far away/my #1.feel # mine\n" BODY, 0);
    browse(GALLERY_FEELS, "retro");
    browse(GALLERY_FEELS, "nimble");
    char *text = mem_copy_string(desk_text(&desk));
    CHECK_TEXT(text, "feel nimble # mine\n# feel far away/my #1.feel\n" BODY);
    desk_close(&desk);

    open_on(text, 0); /* on another day */
    browse(GALLERY_FEELS, "far away/my #1.feel");
    CHECK_TEXT(desk_text(&desk), "feel far away/my #1.feel # mine\n" BODY);
    CHECK_EQUAL(desk.file.stage->feel.values[FEEL_GRAVITY], 20000);
    desk_close(&desk);
    free(text);
}

static void the_browser_offers_the_games_files_and_the_makers_own(void)
{
    put_file(scratch_path("themes/mine.theme"), "like night\n");
    put_file(scratch_path("my dot.prop"), "# A speck.\nline ff0000 0.1 0 0 0 1\n");
    open_on(BODY "prop well 1 0 size 2\nrock 5 6 1 0\nwall 5 6 3 1 of brick\n", 0);
    browse(GALLERY_THEMES, "themes/mine.theme");
    browse(GALLERY_TUNES, "chase");
    browse(GALLERY_TUNES, "the theme's");
    editing_select(&editor->editing, 5, true);
    editor_press(editor, EDIT_BROWSE, GALLERY_PROPS);
    CHECK(editor->gallery.count > 100);
    editor_type(editor, "SPECK");
    editing_select(&editor->editing, 6, true);
    editing_select(&editor->editing, 7, true);
    browse(GALLERY_MATERIALS, "timber");
    CHECK_TEXT(desk_text(&desk),
               "theme themes/mine.theme\n" BODY "prop \"my dot.prop\" 1 0 size 2\n"
               "rock 5 6 1 0 of timber\nwall 5 6 3 1 of timber\n");
    CHECK_EQUAL(desk.file.warnings.count, 0);
    desk_close(&desk);
}

static void a_stage_with_errors_is_mended_from_its_list(void)
{
    open_on("start 0 0\nilsand -3 3 0 # home\nfish 1\nrock 5 6 1 0\n# the end\n", 0);
    editor_press_label(editor, "Problems: 3");
    CHECK_EQUAL(editor_problem_line(editor, editor_problem(editor, 2)), 0);
    editor_drag(editor, editor_place_of(editor, 5.5, 0.5), editor_place_of(editor, 6.5, 0.5));
    editor_press_label(editor, "Problems: 3");
    editor_press(editor, EDIT_DROP_LINE, 3);
    editor_press(editor, EDIT_LINE, 2);
    editor_type(editor, "island -3 3 0 # home");
    editor_press_label(editor, "Goals");
    editor_press_label(editor, "windmill");
    editor_drag(editor, editor_place_of(editor, 0, 3), editor_place_of(editor, 2, 0));
    CHECK_TEXT(desk_text(&desk),
               "start 0 0\nisland -3 3 0 # home\nrock 6 7 1 0\nwindmill 2 0\n# the end\n");
    CHECK(!stage_file_is_broken(&desk.file) && !editor_problem(editor, 0));
    desk_close(&desk);
}

static void double_click(ScreenPoint at)
{
    editor_click(editor, at);
    editor_input(editor,
                 &(Input){.kind = INPUT_BUTTON, .down = true, .clicks = 2, .x = at.x, .y = at.y});
    editor_input(editor, &(Input){.kind = INPUT_BUTTON, .clicks = 2, .x = at.x, .y = at.y});
}

static void a_double_click_does_not_reach_what_its_first_half_uncovers(void)
{
    open_on(BODY "fish 1\nfish 2\n", 0);
    editor_press_label(editor, "Problems: 2");
    double_click(editor_find(editor, EDIT_DROP_LINE, 4));
    CHECK_TEXT(added(), "fish 2\n");
    CHECK_CONTAINS(desk_notice(&desk), "Removed \"fish 1\"");
    editor_press_label(editor, "Dressing");
    double_click(editor_find_label(editor, "friend"));
    double_click(editor_find_label(editor, "owl"));
    CHECK(editor->tool != NO_TOOL && desk.file.document.done == 1);

    editor_press_label(editor, "Stage");
    double_click(editor_find(editor, EDIT_SETTING_MORE, STAGE_PAR));
    CHECK_EQUAL(desk.file.stage->par, 2 * TICKS_PER_SECOND);
    type_setting(STAGE_PAR, "door");
    editor_press_label(editor, "Ground"); /* which gives up a value that is no good */
    CHECK(!editor->field.title && desk.file.stage->par == 2 * TICKS_PER_SECOND);
    desk_close(&desk);
}

static void check_that_buttons_are_apart_and_on_screen(void)
{
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    for (const Widget *one = layout.items; one < layout.items + layout.count; one++) {
        const Rect rect = one->rect;
        if (!one->action.kind)
            continue;
        CHECK(rect.left >= 0 && rect.left + rect.width <= editor->screen.x && rect.width >= 12);
        CHECK(layout_widget_at(&layout, (ScreenPoint){rect.left + 1, rect.top + 1}) == one &&
              layout_widget_at(&layout, (ScreenPoint){rect.left + rect.width - 1,
                                                      rect.top + rect.height - 1}) == one);
    }
    layout_free(&layout);
}

static void no_button_covers_another_on_the_smallest_screen(void)
{
    open_on(BODY "rock 10 12 1 0 path 6 3 0 3 3 orbit 1 4 belt 2 if flip\n", 0);
    editor_resize(editor, (ScreenPoint){768, 576}); /* with larger text */
    editor->testing.player = "casual";
    for (editor->tray = 0; editor->tray < TRAY_COUNT; editor->tray++) {
        editing_select(&editor->editing, 4, editor->tray % 2);
        editor->scrolls[SCROLL_INSPECTOR] = 70.0 * (int)editor->tray;
        check_that_buttons_are_apart_and_on_screen();
    }
    desk_close(&desk);
}

int main(void)
{
    RUN(buttons_set_every_ending_and_signal);
    RUN(every_number_of_every_type_has_a_name_and_a_button);
    RUN(a_number_is_typed_or_dragged);
    RUN(names_words_comments_and_order_are_set);
    RUN(wires_follow_the_name_of_their_only_source);
    RUN(every_setting_is_written_and_taken_away);
    RUN(choosing_a_feel_never_loses_the_stages_own);
    RUN(the_browser_offers_the_games_files_and_the_makers_own);
    RUN(a_stage_with_errors_is_mended_from_its_list);
    RUN(a_double_click_does_not_reach_what_its_first_half_uncovers);
    RUN(no_button_covers_another_on_the_smallest_screen);
    return check_finish();
}
