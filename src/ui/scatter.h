/* Which stage an arrow leads to, where they lie in no rows. */
#ifndef HOP_UI_SCATTER_H
#define HOP_UI_SCATTER_H

#include "ui/widgets.h"

/* `from` is a stage, and those beside it in the layout are beside it on the path. NULL if there is
 * none that way. */
const Widget *scatter_neighbour(const Layout *layout, const Widget *from, ScreenPoint way);

#endif
