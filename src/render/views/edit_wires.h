/* The editor's wires, from each signal's sources to the pieces that it works. */
#ifndef HOP_RENDER_VIEWS_EDIT_WIRES_H
#define HOP_RENDER_VIEWS_EDIT_WIRES_H

#include "render/views/markup.h"
#include "screens/editor.h"

/* Those of the selection and of `pointed`, which may be NULL, are bold. It adds the sources' plugs,
 * and any wire that is being dragged. */
void edit_wires_draw(const Markup *markup, const Editor *editor, const Piece *pointed);

#endif
