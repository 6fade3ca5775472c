#include "render/camera_view.h"

/* A narrow window shows at least this much of what 16:9 does across. */
#define LEAST_SHARE 0.92

/* Rounded up, so that a picture is never taken for smaller than it is. */
static Point point_from(Vec vec)
{
    return (Point){(Length)ceil(vec.x * (double)UNIT), (Length)ceil(vec.y * (double)UNIT)};
}

View camera_view(const Camera *camera, const Stage *stage, double blend, Vec glide,
                 const DrawList *list)
{
    const double scale = fmin(list->height / units(CAMERA_HEIGHT),
                              list->width / (LEAST_SHARE * units(CAMERA_WIDTH)));
    const Vec half = {list->width / scale / 2, list->height / scale / 2};
    const Vec aim = vec_add(vec_mix(vec_from(camera->before), vec_from(camera->at), blend), glide);
    return (View){vec_from(camera_centre(camera, stage, point_from(aim), point_from(half))), scale,
                  true};
}
