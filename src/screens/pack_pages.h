/* The editor's pages for making a pack: what they share, and what their views need. */
#ifndef HOP_SCREENS_PACK_PAGES_H
#define HOP_SCREENS_PACK_PAGES_H

#include "editor/pack_edits.h"
#include "screens/pages.h"
#include "ui/text_field.h"

#define PACK_PAGE_HEIGHT 490.0

typedef enum { FIELD_PACK_NAME, FIELD_PACK_AUTHOR, PACK_FIELD_COUNT } PackField;

enum {
    PACK_TYPE = MENU_OWN, /* in that field */
    PACK_START,
    PACK_EARLIER,
    PACK_LATER,
    PACK_TAKE_OUT,
    PACK_NEW_STAGE,
};

/* Of SCREEN_PACK. It lists the open stage's pack; or, if that is in none of the player's, the packs
 * that it could join. */
typedef struct {
    bool joining;
    bool stale; /* it has been under something else */
    struct {
        int *items; /* in the library */
        size_t count, capacity;
    } shelves;
    char *texts[PACK_FIELD_COUNT];
    TextField field; /* which is open while one of those is typed */
    PackField typed;
} PackPage;

/* Of SCREEN_PACK_ADD: the player's loose stages, which are still the library's. */
typedef struct {
    const Listing **items;
    size_t count, capacity;
} LooseStages;

/* Of SCREEN_PACK_SEND. */
typedef struct {
    Diagnostics of_solver; /* the open stage's errors, so far */
    Diagnostics of_files;
} SendPage;

static inline const Diagnostic *send_page_finding(const SendPage *page, size_t row)
{
    const size_t first = page->of_solver.count;
    return row < first ? &page->of_solver.items[row] : &page->of_files.items[row - first];
}

static inline PackEditor pack_editor_of(const Screen *screen)
{
    return (PackEditor){screen->profile, &screen->workspace->file};
}

/* The open stage may now have another file, which its recovery copy must know at once. */
void pack_pages_follow_move(const Screen *screen);

/* pack_layout.c */
void pack_page_lay_out(const Screen *screen, Layout *layout);
void pack_page_arrange(Screen *screen);

#endif
