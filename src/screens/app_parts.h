/* What the app's files share. Each calls only those above it here, and app.c calls them all. */
#ifndef HOP_SCREENS_APP_PARTS_H
#define HOP_SCREENS_APP_PARTS_H

#include "screens/app.h"

/* stack.c */
void app_push(App *app, const Request *request);
void app_pop(App *app);

/* Tells every screen that the stage has been closed or replaced, and empties the stack. */
void app_reset(App *app);

/* requests.c */
/* Takes the request's path over. Returns false if what it asked for cannot be had. */
bool app_carry_out(App *app, Request request);

/* Brings the workspace and the screens into line with whatever has happened. */
void app_update(App *app);

/* Quits with no question, and leaves any unsaved work in its recovery copy. */
void app_terminate(App *app);

/* app_input.c */
void app_repeat_key(App *app, Key key);

#endif
