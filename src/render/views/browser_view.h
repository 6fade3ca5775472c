/* The pictures in the editor's browser. */
#ifndef HOP_RENDER_VIEWS_BROWSER_VIEW_H
#define HOP_RENDER_VIEWS_BROWSER_VIEW_H

#include "editor/gallery.h"
#include "render/pieces/art.h"
#include "render/views/ui.h"

/* Each WIDGET_PICTURE of the layout, whose argument is an exhibit's place. */
void browser_draw(const Ui *ui, const Layout *layout, const Widget *pointed_at,
                  const Gallery *gallery, const Art *art);

#endif
