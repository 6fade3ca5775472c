/* What the app's files share. Each calls only those above it here, and app.c calls them all. */
#ifndef HOP_SCREENS_APP_PARTS_H
#define HOP_SCREENS_APP_PARTS_H

#include "screens/app.h"

/* stack.c */
void app_push(App *app, const Request *request);
void app_pop(App *app);

/* Tells every screen that the stage has been closed or replaced, and empties the stack. */
void app_reset(App *app);

/* telling.c */
/* Each plays that scene of the open stage, if it is due and can be read. The first returns whether
 * it did, and has then taken the request over, to make it afterwards. */
bool app_tell_after(App *app, Request leaving, Diagnostics *diagnostics);
void app_tell_before(App *app, Diagnostics *diagnostics);

/* Plays a scene of the open pack, and then lists them all. */
void app_tell_again(App *app, const char *path, Diagnostics *diagnostics);

/* Notes a first win, whose scene is then due. */
void app_follow_story(App *app);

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
