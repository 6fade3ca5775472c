/* The bottom of the world: rows of cloud, dark water or gloom, which sink as the view climbs. */
#ifndef HOP_RENDER_SCENERY_SEA_H
#define HOP_RENDER_SCENERY_SEA_H

#include "render/scenery/landscape.h"
#include "render/scenery/outlook.h"

enum { SEA_ROWS = 3 };

/* Starts as {0}. */
typedef struct {
    Floor floor;
    Sprite *rows[SEA_ROWS]; /* from the back; the two ends of each match */
} Sea;

Sea sea_make(Floor floor, const Theme *theme, double scale);
void sea_free(Sea *sea);

/* The row of the picture from which down nothing shows through it. */
int sea_hides_from(const Sea *sea, const DrawList *list, Outlook outlook);

void sea_draw_behind(const Sea *sea, DrawList *list, Outlook outlook);

/* The front row, which a falling cat sinks into. It stops at a wall. */
void sea_draw_in_front(const Sea *sea, DrawList *list, Outlook outlook);

#endif
