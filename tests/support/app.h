/* One app on the test host, and the fingers that work it. */
#ifndef HOP_TESTS_SUPPORT_APP_H
#define HOP_TESTS_SUPPORT_APP_H

#include "screens/pages.h"

extern App app;
extern char stage_path[1024];

/* Starts it afresh, with the files as they were left and the scratch folder's "levels". */
void start_app(void);
void open_title(void);

/* Opens a stage file that holds that text, or that does not exist. */
void open_app(const char *text, Mode mode);

void run(int ticks);
void key(Key which, bool down);
/* Down and up. */
void tap(Key which);
void click_at(ScreenPoint pixels);

/* Clicks the page's item that gives that order. Returns false if it has none. */
bool click(MenuActionKind kind, int argument);

/* Holds right until the windmill, and waits for the results. Returns the time, or 0. */
int32_t walk_to_the_windmill(void);

Page page(void);
MenuAction focus(void);
Point cat(void);

#endif
