/* The workspace's question, which lies over every other screen until it is answered. */
#include "screens/screen.h"

#include <stdio.h>

typedef struct {
    const char *title, *detail;
    struct {
        Reply reply;
        const char *label;
        char letter;
    } choices[3]; /* Enter picks the first, and Esc the last */
    int count;
} QuestionInfo;

static const QuestionInfo questions[QUESTION_COUNT] = {
    [QUESTION_UNSAVED] = {"Save your changes?",
                          "The stage has changes that are not in its file.",
                          {{REPLY_SAVE, "Save", 's'},
                           {REPLY_DISCARD, "Discard", 'd'},
                           {REPLY_CANCEL, "Go back", 0}},
                          3},
    [QUESTION_ORPHANED] = {"Save the stage again?",
                           "Its file has been deleted or moved, so this may be the only copy.",
                           {{REPLY_SAVE, "Save", 's'},
                            {REPLY_DISCARD, "Discard", 'd'},
                            {REPLY_CANCEL, "Go back", 0}},
                           3},
    [QUESTION_CONFLICT] = {"The file changed on disk",
                           "You also have unsaved edits here. If you take the file, undo brings "
                           "them back. If you keep them, the next save replaces the file.",
                           {{REPLY_TAKE_FILE, "Take the file", 't'},
                            {REPLY_KEEP_MINE, "Keep my edits", 'k'}},
                           2},
    [QUESTION_READ_ONLY] = {"This stage cannot be written",
                            "You can work on a copy in your own stage folder instead.",
                            {{REPLY_COPY, "Make a copy", 'c'}, {REPLY_CANCEL, "Not now", 0}},
                            2},
    /* A player who sets off with D must not throw it away. */
    [QUESTION_RECOVER] = {"Restore your unsaved work?",
                          "The game ended before it was saved. It opens in the editor, and nothing "
                          "is written until you save.",
                          {{REPLY_RESTORE, "Restore", 'r'},
                           {REPLY_THROW_AWAY, "Throw away", 't'},
                           {REPLY_CANCEL, "Not now", 0}},
                          3},
    [QUESTION_RECOVER_OVERTAKEN] =
        {"Restore your unsaved work?",
         "The file has been changed since then, and this work lacks those changes. If you restore "
         "it, undo brings back what the file holds.",
         {{REPLY_RESTORE, "Restore", 'r'},
          {REPLY_THROW_AWAY, "Throw away", 't'},
          {REPLY_CANCEL, "Not now", 0}},
         3},
};

/* The first choice, the last, and one between them. KEY_COUNT is no key. */
static Key question_key(const QuestionInfo *info, int choice, Device device)
{
    static const Key keys[DEVICE_COUNT][3] = {{KEY_ENTER, KEY_ESCAPE, KEY_COUNT},
                                              {PAD_A, PAD_B, PAD_X}};
    if (info->choices[choice].reply == REPLY_THROW_AWAY)
        return KEY_COUNT; /* it is asked as play begins, when any button may be pressed */
    return keys[device][choice == 0 ? 0 : (choice == info->count - 1 ? 1 : 2)];
}

static const char *folder_and_name(const char *path)
{
    const char *start = path_name(path);
    for (start -= start > path; start > path && start[-1] != '/';)
        start--;
    return start;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Workspace *workspace = screen->workspace;
    const QuestionInfo *info = &questions[workspace->question];
    const KeyNames *pad = screen->context->device == DEVICE_PAD ? layout->keys : NULL;
    const double middle = layout->size.x / 2;
    const Rect panel = {middle - 310, layout->size.y / 2 - 125, 620, 220};
    layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0});
    Rect row = {0, panel.top + panel.height - 62, 0, 40};
    for (int i = 0; i < info->count; i++) {
        const char letter[] = {(char)(info->choices[i].letter - 'a' + 'A'), '\0'};
        const char *key = info->choices[i].letter ? letter : "Esc";
        const Key button = question_key(info, i, DEVICE_PAD);
        char label[64];
        snprintf(label, sizeof label, "%s (%s)", info->choices[i].label,
                 pad && button != KEY_COUNT ? pad->names[key_in_menus(button, pad->crossed)] : key);
        layout_add_to_row(layout, &row, label, (MenuAction){MENU_ITEM, i})->on = i == 0;
        row.left += 8;
    }
    layout_shift(layout, 1, (layout->size.x - row.left + 14) / 2);

    const char *offered = workspace->offered.stage;
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 40}, panel.width,
                    (TextLook){28, TEXT_PLAIN, ALIGN_CENTRE}, "%s", info->title);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 76}, panel.width - 60,
                    (TextLook){17, TEXT_ACCENT, ALIGN_CENTRE}, "%s",
                    offered ? folder_and_name(offered) : path_name(workspace->file.path));
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 106}, panel.width - 50,
                    (TextLook){16, TEXT_SOFT, ALIGN_CENTRE}, "%s", info->detail)
        ->lines = 2;
}

static Request take_input(Screen *screen, const Input *input)
{
    const QuestionInfo *info = &questions[screen->workspace->question];
    if (!input->down || input->repeat)
        return REQUEST(REQUEST_NONE);
    Layout layout = screen_lay_out(screen, NULL);
    const Widget *widget = layout_widget_at(&layout, (ScreenPoint){input->x, input->y});
    const int clicked =
        input->kind == INPUT_BUTTON && widget && widget->action.kind ? widget->action.argument : -1;
    layout_free(&layout);
    for (int i = 0; i < info->count; i++) {
        const bool typed =
            input->letter && input->letter == info->choices[i].letter && !input->control;
        const bool pressed = question_key(info, i, key_device(input->key)) ==
                             key_in_menus(input->key, input->crossed);
        if (i == clicked || (input->kind == INPUT_KEY && (typed || pressed)))
            return REQUEST(REQUEST_REPLY, .argument = (int)info->choices[i].reply);
    }
    return REQUEST(REQUEST_NONE);
}

const ScreenType question_screen = {
    .uses = USES_WORKSPACE, .lay_out = lay_out, .input = take_input};
