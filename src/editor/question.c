#include "editor/question.h"

const QuestionInfo questions[QUESTION_COUNT] = {
    [QUESTION_UNSAVED] = {"Save your changes?",
                          "The stage has changes that are not in its file.",
                          {{REPLY_SAVE, "Save (S)", 's'},
                           {REPLY_DISCARD, "Discard (D)", 'd'},
                           {REPLY_CANCEL, "Go back (Esc)", 0}},
                          3},
    [QUESTION_CONFLICT] = {"The file changed on disk",
                           "You also have unsaved edits here. If you take the file, undo brings "
                           "them back. If you keep them, the next save replaces the file.",
                           {{REPLY_TAKE_FILE, "Take the file (T)", 't'},
                            {REPLY_KEEP_MINE, "Keep my edits (K)", 'k'}},
                           2},
    [QUESTION_READ_ONLY] = {"This stage cannot be written",
                            "You can work on a copy in your own stage folder instead.",
                            {{REPLY_COPY, "Make a copy (C)", 'c'},
                             {REPLY_CANCEL, "Not now (Esc)", 0}},
                            2},
};

void question_lay_out(Question question, ScreenPoint screen, Widgets *widgets)
{
    const QuestionInfo *info = &questions[question];
    const Rect panel = {screen.x / 2 - 310, screen.y / 2 - 125, 620, 220};
    const int first = widgets->count + 1;
    widgets_add(widgets, WIDGET_PANEL, panel, "");
    Rect row = {0, panel.top + panel.height - 62, 0, 40};
    for (int i = 0; i < info->count; i++) {
        widgets_add_button(widgets, &row, info->choices[i].label, (int)info->choices[i].reply, 0)
            ->on = i == 0;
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
        question_lay_out(question, screen, &widgets);
        const Widget *widget = widgets_at(&widgets, (ScreenPoint){input->x, input->y});
        return widget ? (Reply)widget->command : REPLY_NONE;
    }
    for (int i = 0; i < info->count && input->kind == INPUT_KEY; i++) {
        if ((input->letter && input->letter == info->choices[i].letter && !input->control) ||
            (i == 0 && input->key == KEY_ENTER) ||
            (i == info->count - 1 && input->key == KEY_ESCAPE))
            return info->choices[i].reply;
    }
    return REPLY_NONE;
}
