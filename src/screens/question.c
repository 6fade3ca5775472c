#include "screens/question.h"

#include <stdio.h>

const QuestionInfo questions[QUESTION_COUNT] = {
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
static Key question_key(Question question, int choice, Device device)
{
    static const Key keys[DEVICE_COUNT][3] = {{KEY_ENTER, KEY_ESCAPE, KEY_COUNT},
                                              {PAD_A, PAD_B, PAD_X}};
    if (questions[question].choices[choice].reply == REPLY_THROW_AWAY)
        return KEY_COUNT; /* it is asked as play begins, when any button may be pressed */
    return keys[device][choice == 0 ? 0 : (choice == questions[question].count - 1 ? 1 : 2)];
}

Rect question_panel(ScreenPoint screen)
{
    return (Rect){screen.x / 2 - 310, screen.y / 2 - 125, 620, 220};
}

void question_lay_out(Question question, ScreenPoint screen, const KeyNames *pad, Widgets *widgets)
{
    const QuestionInfo *info = &questions[question];
    const Rect panel = question_panel(screen);
    const int first = widgets->count + 1;
    widgets_add(widgets, WIDGET_PANEL, panel, "");
    Rect row = {0, panel.top + panel.height - 62, 0, 40};
    for (int i = 0; i < info->count; i++) {
        const char letter[] = {(char)(info->choices[i].letter - 'a' + 'A'), '\0'};
        const char *key = info->choices[i].letter ? letter : "Esc";
        const Key button = question_key(question, i, DEVICE_PAD);
        char label[64];
        snprintf(label, sizeof label, "%s (%s)", info->choices[i].label,
                 pad && button != KEY_COUNT ? pad->names[key_in_menus(button, pad->crossed)] : key);
        widgets_add_button(widgets, &row, label, (int)info->choices[i].reply, 0)->on = i == 0;
        row.left += 8;
    }
    for (int i = first; i < widgets->count; i++)
        widgets->items[i].rect.left += (screen.x - row.left + 14) / 2;
}

Reply question_input(Question question, ScreenPoint screen, const Input *input)
{
    const QuestionInfo *info = &questions[question];
    if (!input->down || input->repeat)
        return REPLY_NONE;
    if (input->kind == INPUT_BUTTON) {
        Widgets widgets = {0};
        question_lay_out(question, screen, NULL, &widgets);
        const Widget *widget = widgets_at(&widgets, (ScreenPoint){input->x, input->y});
        return widget ? (Reply)widget->command : REPLY_NONE;
    }
    for (int i = 0; i < info->count && input->kind == INPUT_KEY; i++) {
        if ((input->letter && input->letter == info->choices[i].letter && !input->control) ||
            question_key(question, i, key_device(input->key)) ==
                key_in_menus(input->key, input->crossed))
            return info->choices[i].reply;
    }
    return REPLY_NONE;
}
