/* The messages that kept the game from starting, as a page. It needs no asset, since a missing one
 * may be what they are about. */
#ifndef HOP_RENDER_VIEWS_MESSAGE_VIEW_H
#define HOP_RENDER_VIEWS_MESSAGE_VIEW_H

#include "base/diagnostics.h"
#include "render/views/ui.h"

#define MESSAGE_VIEW_WIDTH 860

/* The height that they need, in the Ui's units. */
double message_view_height(const Ui *ui, const Diagnostics *messages);

/* As many as fit, from `first`; it returns the one after them. With `seconds_left` at 0 it shows no
 * countdown. */
size_t message_view_draw(const Ui *ui, const Diagnostics *messages, size_t first, int seconds_left);

Rect message_view_button(const Ui *ui);

#endif
