/* Shows why the game could not start, to someone who has no terminal to read it in. */
#include "cli/cli.h"

#include "platform/system.h"
#include "platform/window.h"
#include "render/views/message_view.h"

/* A script has no terminal either, and must not be kept waiting for ever. */
#define PATIENCE (20 * SECOND)

typedef struct {
    Font *font;
    const Diagnostics *messages;
    size_t first, after; /* the messages that are showing */
    bool pointer_seen;
    ScreenPoint pointer;
    Rect button;          /* in pixels */
    Nanoseconds deadline; /* 0 once someone is known to be there */
} Board;

/* A window that opens under a pointer at rest is told of a motion too, and of another if the
 * desktop then moves it or gives it another size. */
static bool pointer_has_moved(Board *board, const Input *input)
{
    if (input->kind != INPUT_MOTION)
        return false;
    if (!board->pointer_seen || window_time() < board->deadline - PATIENCE + SECOND)
        board->pointer = (ScreenPoint){input->x, input->y};
    board->pointer_seen = true;
    return hypot(input->x - board->pointer.x, input->y - board->pointer.y) > 30;
}

static void scroll(Board *board, const Input *input)
{
    const Key key = input->kind == INPUT_KEY && input->down ? input->key : KEY_NONE;
    const double wheel = input->kind == INPUT_WHEEL ? input->y : 0;
    if ((key == KEY_UP || key == KEY_PAGE_UP || wheel > 0) && board->first > 0)
        board->first--;
    if ((key == KEY_DOWN || key == KEY_PAGE_DOWN || wheel < 0) &&
        board->after < board->messages->count) {
        board->first++;
        board->after++;
    }
}

/* Returns whether it closes the window. */
static bool take_input(Board *board, const Input *input)
{
    const Key key = input_pressed(input);
    if (key != KEY_NONE || input->kind == INPUT_WHEEL || pointer_has_moved(board, input))
        board->deadline = 0;
    scroll(board, input);
    return input->kind == INPUT_QUIT || input->kind == INPUT_TERMINATE || key == KEY_ENTER ||
           key == KEY_ESCAPE || key == KEY_SPACE || (input->down && input->letter == 'q') ||
           (input->kind == INPUT_BUTTON && input->down &&
            rect_holds(board->button, (ScreenPoint){input->x, input->y}));
}

static void draw(Board *board, Window *window)
{
    DrawList *list = window_begin_frame(window, true);
    if (!list)
        return;
    const double scale = fmin((double)list->width / MESSAGE_VIEW_WIDTH, list->height / 240.0);
    const Ui ui = ui_on(list, board->font, NULL, scale);
    const Nanoseconds left = board->deadline ? max64(board->deadline - window_time(), 1) : 0;
    board->after =
        message_view_draw(&ui, board->messages, board->first, (int)((left + SECOND - 1) / SECOND));
    const Rect button = message_view_button(&ui);
    board->button = (Rect){button.left * scale, button.top * scale, button.width * scale,
                           button.height * scale};
    window_end_frame(window);
}

static void show(Board *board)
{
    const Ui ruler = ui_on(&(DrawList){.width = MESSAGE_VIEW_WIDTH}, board->font, NULL, 1);
    Window *window = window_open(
        (WindowWish){MESSAGE_VIEW_WIDTH, (int)message_view_height(&ruler, board->messages) + 1,
                     .draw_with = DRAW_WITH_PROCESSOR, .suits_display = true});
    if (!window)
        return;
    board->deadline = window_time() + PATIENCE;
    for (bool closed = false; !closed && (!board->deadline || window_time() < board->deadline);) {
        draw(board, window);
        for (Input input; !closed && window_next_input(window, &input);)
            closed = take_input(board, &input);
    }
    window_close(window);
}

void launch_show_messages(const Launch *launch)
{
    if (!launch->messages.errors || system_has_terminal() || !window_would_be_seen())
        return;
    /* If the window or a font fails, there is nothing to add to what has been printed. */
    const int hushed = system_hush_errors();
    Board board = {.font = launch_open_font(launch), .messages = &launch->messages};
    show(&board);
    font_close(board.font);
    system_restore_errors(hushed);
}
