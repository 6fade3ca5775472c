/* What an input method sends, through SDL and a real window, into the editor's field. */
#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/window.h"
#include "support/app.h"
#include "support/check.h"
#include "support/wrap.h"

static Window *window;
static SDL_Rect candidates_at;
static SDL_Event waiting;

WRAP(SDL_SetTextInputRect, void, (const SDL_Rect *rect))
{
    candidates_at = *rect;
}

/* SDL_PushEvent would do, but sdl2-compat crashes on text that comes that way. */
WRAP(SDL_PollEvent, int, (SDL_Event * event))
{
    if (!waiting.type)
        return __real_SDL_PollEvent(event);
    *event = waiting;
    waiting = (SDL_Event){0};
    return 1;
}

static void send(SDL_Event event)
{
    waiting = event;
    for (Input input; window_next_input(window, &input);) {
        if (input.kind != INPUT_FOCUS_LOST) /* the X server has no window manager to give it */
            app_input(&app, &input);
    }
    window_set_typing(window, app_typing_place(&app));
}

static void compose(const char *text, int caret)
{
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = caret}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    send(event);
}

static void commit(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send(event);
}

/* With the cursor as |, and the unfinished part in brackets. */
static void check_shown(const char *expected)
{
    FieldExcerpt excerpt = text_field_excerpt(&editor()->field);
    const bool unfinished = excerpt.unfinished_to > excerpt.unfinished_from;
    Buffer shown = {0};
    for (size_t i = 0; i <= excerpt.text.length; i++) {
        buffer_add_string(&shown, unfinished && i == excerpt.unfinished_from ? "[" : "");
        buffer_add_string(&shown, i == excerpt.cursor ? "|" : "");
        buffer_add_string(&shown, unfinished && i == excerpt.unfinished_to ? "]" : "");
        buffer_add(&shown, excerpt.text.data + i, i < excerpt.text.length);
    }
    CHECK_TEXT(shown.data, expected);
    buffer_free(&shown);
    buffer_free(&excerpt.text);
}

static void open_name(const char *name)
{
    char *text = string_format("name %s\nstart 0 0\nisland -3 3 0\nwindmill 2 0\n", name);
    open_app(text, SCREEN_EDIT);
    editor_command(editor(), EDIT_SETTING, STAGE_NAME);
    run(1);
    window_set_typing(window, app_typing_place(&app));
    free(text);
}

static void unfinished_text_is_shown_and_then_replaced_by_the_choice(void)
{
    open_name("Mill");
    Layout layout = {0};
    editor_lay_out(editor(), &layout);
    const Rect box = editor_field_box(editor(), &layout);
    layout_free(&layout);
    CHECK(SDL_IsTextInputActive() && candidates_at.y == box.top && candidates_at.h == box.height);
    compose("ね", 1);
    check_shown("[ね|]");
    tap(KEY_ESCAPE);
    check_shown("Mill|");
    tap(KEY_LEFT);
    compose("ねこ", 1);
    tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    check_shown("Mil[ね|こ]l");
    commit("猫");
    check_shown("Mil猫|l");
    compose("の", -1);
    check_shown("Mil猫[の|]l");
    compose("", 0);
    tap(KEY_ENTER);
    CHECK_TEXT(app.workspace.file.stage->name, "Mil猫l");
    window_set_typing(window, app_typing_place(&app));
    CHECK(!SDL_IsTextInputActive());
}

#if SDL_VERSION_ATLEAST(2, 0, 22)
static void long_unfinished_text_is_kept_by_a_click_elsewhere(void)
{
    static const char sentence[] = "ねこがふうしゃまではしっていく";
    open_name("Mill");
    static SDL_Event event = {.type = SDL_TEXTEDITING_EXT};
    event.editExt.text = SDL_strdup(sentence); /* whoever takes the event frees it */
    send(event);
    click_at((ScreenPoint){600, 200});
    CHECK_TEXT(app.workspace.file.stage->name, sentence);
}
#endif

static void the_cursor_follows_accents_and_direction(void)
{
    open_name("be\u0302\u0301");
    tap(KEY_LEFT);
    check_shown("b|e\u0302\u0301");
    tap(KEY_RIGHT);
    tap(KEY_BACKSPACE);
    check_shown("be\u0302|");
    open_name("אב");
    tap(KEY_HOME);
    tap(KEY_LEFT);
    CHECK_EQUAL(editor()->field.cursor, sizeof "א" - 1);
}

static void type_with(Uint16 modifiers, const char *text)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .state = SDL_PRESSED,
                             .keysym = {SDL_SCANCODE_A, SDLK_a, .mod = modifiers}}});
    commit(text);
}

static void alt_gr_is_no_control_key(void)
{
    open_name("Mill");
    tap(KEY_END);
    type_with(KMOD_LCTRL | KMOD_RALT, "ą");
    check_shown("Millą|");
    type_with(KMOD_LCTRL, "x");
    check_shown("x|");
}

int main(void)
{
    window = window_open((WindowWish){.width = 640, .height = 360});
    if (!window)
        return 1;
    RUN(unfinished_text_is_shown_and_then_replaced_by_the_choice);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    RUN(long_unfinished_text_is_kept_by_a_click_elsewhere);
#endif
    RUN(the_cursor_follows_accents_and_direction);
    RUN(alt_gr_is_no_control_key);
    app_free(&app);
    window_close(window);
    return check_finish();
}
