/* The last sheet of the records. */
#ifndef HOP_RENDER_VIEWS_SCARVES_VIEW_H
#define HOP_RENDER_VIEWS_SCARVES_VIEW_H

#include "render/views/ui.h"
#include "run/profile.h"

/* The cat in the scarf that it wears, and all the others. */
void scarves_draw(const Ui *ui, const Profile *profile, const Layout *layout,
                  const Widget *focused);

/* How far off the next one is. For the caller to free. */
char *scarves_outlook(const Pack *featured);

#endif
