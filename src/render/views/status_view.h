/* What is wrong with the open file, and the solver's verdict if that is wanted. */
#ifndef HOP_RENDER_VIEWS_STATUS_VIEW_H
#define HOP_RENDER_VIEWS_STATUS_VIEW_H

#include "render/views/ui.h"
#include "screens/workspace.h"

void status_draw(const Ui *ui, const Workspace *workspace, double left, double top, double width,
                 bool with_verdict);

/* With the verdict and only the first error, unless `at_length`. Returns the height taken. */
double status_draw_for_editor(const Ui *ui, const Workspace *workspace, Vec corner, double width,
                              bool at_length);

#endif
