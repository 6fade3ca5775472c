/* The notice, fitted into the room that the screen leaves for it. */
#ifndef HOP_RENDER_VIEWS_NOTICE_VIEW_H
#define HOP_RENDER_VIEWS_NOTICE_VIEW_H

#include "render/views/ui.h"
#include "screens/app.h"

typedef struct {
    Rect rect;
    double wrap; /* the width of its lines */
    int size, lines;
    bool hides_prompts;
} NoticeBox;

NoticeBox notice_place(const Ui *ui, const App *app);
void notice_draw(const Ui *ui, const Notice *notice, NoticeBox box);

#endif
