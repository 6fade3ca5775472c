/* Makes room for the results, whose panel must hide neither the cat nor the windmill. */
#ifndef HOP_RENDER_VIEWS_RESULTS_ROOM_H
#define HOP_RENDER_VIEWS_RESULTS_ROOM_H

#include "render/view.h"
#include "render/views/screen_views.h"

/* After a win, it looks down by as much as that takes. `play` is the screen under the results. */
View results_make_room(View view, const Painter *painter, const Screen *play);

#endif
