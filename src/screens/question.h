/* What the user must answer before anything else happens. */
#ifndef HOP_SCREENS_QUESTION_H
#define HOP_SCREENS_QUESTION_H

#include "input/input.h"
#include "ui/widgets.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_UNSAVED,
    QUESTION_ORPHANED,
    QUESTION_CONFLICT,
    QUESTION_READ_ONLY,
    QUESTION_RECOVER,
    QUESTION_RECOVER_OVERTAKEN,
    QUESTION_COUNT
} Question;

typedef enum {
    REPLY_NONE,
    REPLY_SAVE,
    REPLY_DISCARD,
    REPLY_CANCEL,
    REPLY_KEEP_MINE,
    REPLY_TAKE_FILE,
    REPLY_COPY,
    REPLY_RESTORE,
    REPLY_THROW_AWAY
} Reply;

typedef struct {
    const char *title, *detail;
    struct {
        Reply reply;
        const char *label;
        char letter;
    } choices[3]; /* Enter picks the first, and Esc the last */
    int count;
} QuestionInfo;

extern const QuestionInfo questions[QUESTION_COUNT];

Rect question_panel(ScreenPoint screen);

/* The first widget is its panel. The buttons name a gamepad's keys if `pad` is not NULL. */
void question_lay_out(Question question, ScreenPoint screen, const KeyNames *pad, Widgets *widgets);
Reply question_input(Question question, ScreenPoint screen, const Input *input);

#endif
