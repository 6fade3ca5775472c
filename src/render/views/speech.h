/* The bubble that holds what a sign or a friend says. */
#ifndef HOP_RENDER_VIEWS_SPEECH_H
#define HOP_RENDER_VIEWS_SPEECH_H

#include "render/views/ui.h"
#include "run/play.h"

/* The most that one shows. */
#define SPEECH_WIDTH 380.0
#define SPEECH_SIZE 19.0
enum { SPEECH_LINES = 8 };

/* What the piece nearest to the cat says. `world` is the view's pen. Returns whether it
 * reaches down to where the keys are shown. */
bool speech_draw(const Ui *ui, const Pen *world, const Play *play, Vec cat);

#endif
