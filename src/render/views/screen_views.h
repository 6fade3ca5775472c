/* The views of the screens that are more than their widgets. A page's view adds to its widgets, and
 * any other draws the whole screen. */
#ifndef HOP_RENDER_VIEWS_SCREEN_VIEWS_H
#define HOP_RENDER_VIEWS_SCREEN_VIEWS_H

#include "render/scene.h"
#include "render/views/widget_view.h"
#include "screens/screen.h"

/* What one frame is drawn with. */
typedef struct {
    Scene *scene;
    DrawList *list;
    Ui page;  /* for the menus and the HUD: it follows the player's options and device */
    Ui maker; /* for a maker's tools */
    double blend;
    bool running, paused;
} Painter;

typedef void ScreenView(const Painter *painter, const Screen *screen, const Layout *layout);

ScreenView map_view, library_view, results_view, play_view, edit_view, pack_view, pack_add_view,
    pack_send_view, records_view, marathon_view, cutscene_view;

#endif
