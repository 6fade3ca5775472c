/* The steps that the app's inputs and ticks are made of, shared by the files that make it up. */
#ifndef HOP_SCREENS_APP_STEPS_H
#define HOP_SCREENS_APP_STEPS_H

#include "screens/app.h"

static inline bool app_has_stage(const App *app)
{
    return app->mode == MODE_PLAY || app->mode == MODE_EDIT;
}

static inline void app_sound(App *app, Sound sound)
{
    app->sounds |= SOUNDS_OF(sound);
}

/* app.c */
void app_close_current(App *app);

/* app_open_stage, less the offer of recovery. */
bool app_enter_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics);

/* app_run.c */
void app_pause(App *app);
void app_resume(App *app);
void app_restart(App *app);
void app_respawn(App *app);
void app_ask_for_hint(App *app);
void app_end_hint(App *app);
void app_tick_run(App *app);

/* Brings `played` into line with the file's stage and the assists. Returns by how many its air
 * jumps changed. */
int32_t app_make_played_stage(App *app);

/* app_notice.c */
/* Which screen is showing, and which notice. */
typedef struct {
    Mode mode;
    Leaf leaf;
    uint32_t openings, notices;
} Sight;

Sight app_sight(const App *app);

/* A notice is about the screen that it came up on, so it does not follow the player to another. */
void app_drop_stale_notice(App *app, Sight before);

/* app_stage.c */
void app_begin_editing(App *app);

/* From where the cat was, or else from `from`. */
void app_begin_playing(App *app, const Position *from);

/* Brings the play, the panels and the solver into line with the file's stage. */
void app_catch_up(App *app);
void app_look_after_stage(App *app);
void app_update_reach(App *app);

/* app_files.c */
bool app_save(App *app);
void app_save_script(App *app);

/* Writes the run to `record_path`, if there is one. */
void app_record(App *app);

/* Takes its path over. Unsaved work is asked about first. */
void app_leave(App *app, Destination destination);

/* Quits with no question, and leaves any unsaved work in its recovery copy. */
void app_terminate(App *app);
void app_open_dropped(App *app, const char *path);
void app_reply(App *app, Reply reply);
void app_offer_copy_once(App *app);

/* app_recovery.c */
/* Brings the recovery copy into line with the open stage, soon or at once. */
void app_keep_work(App *app, bool at_once);
void app_answer_offer(App *app, Reply reply);

/* For a stage that could not be opened, and so cannot be offered its unsaved work. */
void app_mention_recovery(const App *app, const char *path, Diagnostics *diagnostics);

/* app_saves.c */
void app_save_settings(App *app);

/* Whatever a full disk or another copy of the game has kept from being saved. */
void app_save_the_rest(App *app);

/* These give stages the wins that are theirs. The listings must have just been scanned. */
void app_claim_wins(App *app, const Listings *listings);
void app_claim_wins_for_open_stage(App *app);

/* app_menus.c */
void app_menu_input(App *app, const Input *input);
void app_tick_menus(App *app);
void app_arrange_map(App *app);

/* app_options.c */
void app_change_setting(App *app, Setting setting, int value);
void app_adjust_setting(App *app, Choice choice);
void app_bind(App *app, const Input *input);
void app_unbind(App *app, int place);
void app_reset_bindings(App *app);

#endif
