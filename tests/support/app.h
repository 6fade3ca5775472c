/* One app on the test host, and the fingers that work it. */
#ifndef HOP_TESTS_SUPPORT_APP_H
#define HOP_TESTS_SUPPORT_APP_H

#include "screens/app.h"
#include "screens/editor.h"
#include "screens/play_screen.h"

extern App app;
extern char stage_path[1024];

/* Starts it afresh, with the files as they were left and the scratch folder's "levels". */
void start_app(void);
void open_title(void);

/* Opens a stage file that holds that text, or that does not exist. */
void open_app(const char *text, ScreenId mode);

void run(int ticks);
void key(Key which, bool down);
/* Down and up. */
void tap(Key which);
void click_at(ScreenPoint pixels);

/* These click one of the page's widgets, and return false if it has no such one. */
bool click(int action_kind, int argument);
bool click_label(const char *label);
bool click_nth(const char *label, int argument);

/* Holds right until the windmill, and waits for the results. Returns the time, or 0. */
int32_t walk_to_the_windmill(void);

/* The one on top, under any question. */
ScreenId screen(void);
/* Its focused widget's. */
MenuAction focus(void);
bool focus_is(const char *label);

Editor *editor(void);

/* An edit, which makes the theme "sunset"; or, if it is that already, "night". */
void change_theme(void);
Tuner *tuner(void);
Point cat(void);

#endif
