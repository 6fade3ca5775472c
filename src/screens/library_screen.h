/* The state of "My stages", for its view. */
#ifndef HOP_SCREENS_LIBRARY_SCREEN_H
#define HOP_SCREENS_LIBRARY_SCREEN_H

#include "save/library_search.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

typedef struct {
    TextField filter;
    Rect filter_box;
    LibraryRows rows;
    uint32_t scans; /* of the library, when those were found */
} LibraryPage;

#endif
