/* Small packs in the scratch folder, and what the app makes of them. Names are from that folder. */
#ifndef HOP_TESTS_SUPPORT_PACKS_H
#define HOP_TESTS_SUPPORT_PACKS_H

#include "support/app.h"

/* It is won, with its one fish, by walking right. Each number gives another course. */
void put_walk(const char *name, int course, const char *more_lines);

/* As scratch_path, but it makes no folder. */
const char *scratch_at(const char *name);

/* Every file under a folder, in order, with spaces between. Good until the next call. */
const char *files_in(const char *folder);

/* As from the command line, in a fresh app. */
bool launch_pack(const char *folder, ScreenId screen);
bool launch_stage(const char *name, ScreenId screen);

void drop(const char *name);
void type_text(const char *text);

/* Of the open pack: "x" for a finished stage, "o" for an open one, "!" for a broken one and "-" for
 * the rest. */
const char *openings(void);

/* From the map, and back to it. */
bool win_on_map(int stage);

/* The labels of the page's widgets that have that kind of action, with "|" between. MENU_NONE gives
 * its text. Good until the next call. */
const char *labels_of(int action_kind);

const char *notice_text(void);

/* Checks that the page's buttons are on the screen, within the arrows' reach and clear of notices.
 */
void check_page(void);

#endif
