/* The steps that the app's inputs and ticks are made of, shared by the files that make it up. */
#ifndef HOP_GAME_APP_STEPS_H
#define HOP_GAME_APP_STEPS_H

#include "game/app.h"

/* app.c */
void app_set_paused(App *app, bool paused);
void app_restart(App *app);
void app_begin_editing(App *app);

/* From where the cat was, or else from `from`. */
void app_begin_playing(App *app, const Position *from);

/* Brings the play, the panels and the solver into line with the workshop's stage. */
void app_catch_up(App *app);

/* app_files.c */
bool app_save(App *app);
void app_save_script(App *app);

/* Quits, or opens `path` if there is one. Unsaved work is asked about first. */
void app_leave(App *app, const char *path);
void app_reply(App *app, Reply reply);
void app_offer_copy_once(App *app);

#endif
