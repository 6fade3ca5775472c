/* What the camera shows in a window of any shape. */
#ifndef HOP_RENDER_CAMERA_VIEW_H
#define HOP_RENDER_CAMERA_VIEW_H

#include "render/view.h"
#include "sim/camera.h"

/* `blend` of the way from the camera's last tick to the next, and moved by `glide`. */
View camera_view(const Camera *camera, const Stage *stage, double blend, Vec glide,
                 const DrawList *list);

#endif
