/* An editor on one file with no app round it, and the hand that works it. */
#ifndef HOP_TESTS_SUPPORT_DESK_H
#define HOP_TESTS_SUPPORT_DESK_H

#include "screens/editor.h"

/* It points into itself, so it stays where it was opened. */
typedef struct {
    Host host;
    Notice notice;
    StageFile file;
    Editor editor;
} Desk;

/* The file is the scratch folder's "a.level". It is seen at 20 units to one, round 10, 0. */
Editing *desk_open(Desk *desk, const char *text);
Editing *desk_open_bytes(Desk *desk, const char *bytes, size_t length);
void desk_close(Desk *desk);

bool set_heading(Editing *editing, const char *word, const char *value);

const char *desk_text(const Desk *desk);
const char *desk_notice(const Desk *desk);

/* For a Ruler, so that labels take room with no font. */
int rough_measure(void *font, const char *text, double size);

/* Where a point of the stage is on the screen. */
ScreenPoint editor_place_of(const Editor *editor, double x, double y);

void editor_point(Editor *editor, ScreenPoint at);
void editor_click(Editor *editor, ScreenPoint at);
void editor_drag(Editor *editor, ScreenPoint from, ScreenPoint to);

/* The middle of the last widget that has that label, or that does that. The inspector is scrolled
 * to find it. If there is none, the test ends. */
ScreenPoint editor_find_label(Editor *editor, const char *label);
ScreenPoint editor_find(Editor *editor, EditCommand command, int argument);

void editor_press_label(Editor *editor, const char *label);
void editor_press(Editor *editor, EditCommand command, int argument);

/* Types it over whatever is in the open field, and presses Enter. */
void editor_type(Editor *editor, const char *text);
void editor_chord(Editor *editor, char letter, bool shift);

#endif
