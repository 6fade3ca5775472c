/* Text that is being typed. */
#ifndef HOP_RENDER_VIEWS_FIELD_VIEW_H
#define HOP_RENDER_VIEWS_FIELD_VIEW_H

#include "render/views/ui.h"
#include "ui/text_field.h"

/* In ink, with its cursor, on whatever is behind the box. Long text scrolls. */
void field_draw(const Ui *ui, const TextField *field, Rect box, double text_size);

#endif
