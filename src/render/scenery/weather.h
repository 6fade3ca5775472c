/* What drifts or falls in front of the stage, wherever it is not indoors. */
#ifndef HOP_RENDER_SCENERY_WEATHER_H
#define HOP_RENDER_SCENERY_WEATHER_H

#include "render/scenery/outlook.h"

enum { STREAK_SIZES = 3 };

/* Rain and driven snow are many and all alike, so they are baked. Starts as {0}. */
typedef struct {
    Sprite *sizes[STREAK_SIZES];
} Streaks;

Streaks streaks_make(const Theme *theme, double scale);
void streaks_free(Streaks *streaks);

void weather_draw(const Streaks *streaks, DrawList *list, Outlook outlook);

#endif
