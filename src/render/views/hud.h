/* What is written over a stage in play. */
#ifndef HOP_RENDER_VIEWS_HUD_H
#define HOP_RENDER_VIEWS_HUD_H

#include "render/views/ui.h"
#include "run/marathon.h"
#include "run/play.h"

#define KEYS_ROW 43.0 /* from the bottom */

/* The checkpoint, fish, sparks, falls and time of that state of the play. */
void hud_draw(const Ui *ui, const Play *play, const SimState *state);

/* For a first visit: only what there is to gather, and a button to pause in place of the clock. */
void hud_draw_calm(const Ui *ui, const Play *play, const SimState *state);

/* A word under the clock. */
void hud_draw_tag(const Ui *ui, const char *text, Colour backing);

/* How far a time is behind another, with its sign. */
NumberText hud_split_text(int32_t ticks);

/* The one clock, at the foot; and at a windmill, how that compares with the best. */
void hud_draw_marathon(const Ui *ui, const Marathon *marathon, bool won);

/* The stage's name and author, `left` ticks before they are gone. */
void hud_draw_title(const Ui *ui, const Stage *stage, double left);

/* The keys, for the first few seconds; if `basic`, none that a friend is to teach. */
void hud_draw_opening(const Ui *ui, const Play *play, bool basic);

/* A card in the middle of the screen, with its top at `top`. `detail` may be NULL. */
void hud_draw_card(const Ui *ui, double top, const char *title, const char *detail,
                   const Prompt *prompts, size_t count);

/* Of a script: any win, and the keys that lead on. */
void hud_draw_end(const Ui *ui, const Play *play, const char *again);

#endif
