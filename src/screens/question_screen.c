/* The workspace's question, which lies over every other screen until it is answered. */
#include "screens/screen.h"

#include <stdio.h>

typedef struct {
    const char *title, *detail;
    struct {
        Reply reply;
        const char *label;
        char letter;
    } choices[3]; /* the focus starts on the first, and Esc picks the last */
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
    /* No letter, since E is under the fingers of someone who has hit Tab by mistake. */
    [QUESTION_EDIT] = {"Open this stage in the editor?",
                       "It shows the whole stage, with its secrets and the way through.",
                       {{REPLY_EDIT, "Open the editor", 0}, {REPLY_CANCEL, "Keep playing", 0}},
                       2},
    [QUESTION_RESTART] = {"Start this stage again?",
                          "You would give up your flags, and what you have found on the way.",
                          {{REPLY_RESTART, "Start again", 0}, {REPLY_CANCEL, "Keep playing", 0}},
                          2},
};

/* The recovery is asked about as play begins, when a gamepad's stick and any of its buttons may be
 * pressed. So no gamepad can throw the work away. */
static bool is_open_to(const QuestionInfo *info, int choice, Device device)
{
    return device != DEVICE_PAD || info->choices[choice].reply != REPLY_THROW_AWAY;
}

/* The one that picks it, wherever the focus is. KEY_COUNT is no key. */
static Key question_key(const QuestionInfo *info, int choice, Device device)
{
    if (choice == 0 || !is_open_to(info, choice, device))
        return KEY_COUNT;
    if (choice == info->count - 1)
        return device == DEVICE_PAD ? PAD_B : KEY_ESCAPE;
    return device == DEVICE_PAD ? PAD_X : KEY_COUNT;
}

/* Each question has actions of its own, so that it does not inherit another's focus. */
static MenuAction action_of(const Screen *screen, int choice)
{
    return (MenuAction){MENU_OWN + (int)screen->workspace->question, choice};
}

static int focused_choice(const Screen *screen)
{
    const MenuAction action = screen->focus.action;
    return action.kind == action_of(screen, 0).kind ? action.argument : 0;
}

static const char *folder_and_name(const char *path)
{
    const char *start = path_name(path);
    for (start -= start > path; start > path && start[-1] != '/';)
        start--;
    return start;
}

/* A player knows a stage by its name, and a maker by its file. */
static const char *subject_of(const Workspace *workspace)
{
    if (workspace->question == QUESTION_EDIT || workspace->question == QUESTION_RESTART)
        return workspace->file.stage->name;
    return workspace->offered.stage ? folder_and_name(workspace->offered.stage)
                                    : path_name(workspace->file.path);
}

static void add_choice(const Screen *screen, Layout *layout, int choice)
{
    const QuestionInfo *info = &questions[screen->workspace->question];
    const KeyNames *pad = screen->context->device == DEVICE_PAD ? layout->keys : NULL;
    const char letter[] = {(char)(info->choices[choice].letter - 'a' + 'A'), '\0'};
    const Key button = choice == focused_choice(screen) && is_open_to(info, choice, DEVICE_PAD)
                           ? PAD_A
                           : question_key(info, choice, DEVICE_PAD);
    const char *key = info->choices[choice].letter ? letter : (choice ? "Esc" : "Enter");
    char label[64];
    snprintf(label, sizeof label, "%s (%s)", info->choices[choice].label,
             pad && button != KEY_COUNT ? pad->names[key_in_menus(button, pad->crossed)] : key);
    layout_add_to_foot(layout,
                       pad && !choice && button == KEY_COUNT ? info->choices[0].label : label,
                       action_of(screen, choice));
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Workspace *workspace = screen->workspace;
    const QuestionInfo *info = &questions[workspace->question];
    const double middle = layout->size.x / 2;
    const Rect panel = layout_add_panel(layout, 700, 230);
    for (int i = 0; i < info->count; i++)
        add_choice(screen, layout, i);

    layout_add_text(layout, (ScreenPoint){middle, panel.top + 40}, panel.width,
                    (TextLook){28, TEXT_PLAIN, ALIGN_CENTRE}, "%s", info->title);
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 78}, panel.width - 60,
                    (TextLook){18, TEXT_ACCENT, ALIGN_CENTRE}, "%s", subject_of(workspace));
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 110}, panel.width - 50,
                    (TextLook){17, TEXT_SOFT, ALIGN_CENTRE}, "%s", info->detail)
        ->lines = 2;
}

/* Or -1. */
static int choice_pointed_at(const Screen *screen, const Input *input)
{
    Layout layout = screen_lay_out(screen, NULL);
    const Widget *widget = layout_widget_at(&layout, (ScreenPoint){input->x, input->y});
    const int choice = widget && widget->action.kind ? widget->action.argument : -1;
    layout_free(&layout);
    return choice;
}

/* Not as a menu would, since the letters and Space are a player's keys or the choices' own. */
static void steer(Screen *screen, const QuestionInfo *info, Key key)
{
    const int way = (key == KEY_RIGHT || key == PAD_RIGHT || key == PAD_STICK_RIGHT) -
                    (key == KEY_LEFT || key == PAD_LEFT || key == PAD_STICK_LEFT);
    for (int i = focused_choice(screen) + way; way && i >= 0 && i < info->count; i += way) {
        if (is_open_to(info, i, key_device(key))) {
            screen->focus.action = action_of(screen, i);
            screen_sound(screen, SOUND_MENU_MOVE);
            return;
        }
    }
}

/* Or -1. */
static int choice_pressed(const Screen *screen, const QuestionInfo *info, const Input *input)
{
    const Key key = key_in_menus(input->key, input->crossed);
    const Device device = key_device(input->key);
    for (int i = 0; i < info->count; i++) {
        const bool typed =
            input->letter && input->letter == info->choices[i].letter && !input->control;
        const bool focused = (key == KEY_ENTER || key == PAD_A) && i == focused_choice(screen) &&
                             is_open_to(info, i, device);
        if (typed || focused || key == question_key(info, i, device))
            return i;
    }
    return -1;
}

static Request take_input(Screen *screen, const Input *input)
{
    const QuestionInfo *info = &questions[screen->workspace->question];
    int choice = -1;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON) {
        choice = choice_pointed_at(screen, input);
    } else if (input->kind == INPUT_KEY && input->down && !input->repeat) {
        steer(screen, info, input->key);
        choice = choice_pressed(screen, info, input);
    }
    if (choice < 0)
        return REQUEST(REQUEST_NONE);
    screen->focus.action = input->down ? (MenuAction){0} : action_of(screen, choice);
    return input->down ? REQUEST(REQUEST_REPLY, .argument = (int)info->choices[choice].reply)
                       : REQUEST(REQUEST_NONE);
}

const ScreenType question_screen = {
    .uses = USES_WORKSPACE, .page = true, .lay_out = lay_out, .input = take_input};
