/* What several screens have in common. */
#ifndef HOP_SCREENS_PAGES_H
#define HOP_SCREENS_PAGES_H

#include "screens/screen.h"

/* Makes that folder the profile's pack, or says why not. The second goes on to its map. */
bool screen_open_pack(const Screen *screen, const char *folder);
Request screen_open_map(const Screen *screen, const char *folder);

/* To the marathon's next stage, or after the last to its splits. */
Request play_on_in_marathon(const Profile *profile);

/* A page with a list shrinks to fit the window. This adds its panel and its title. */
Rect list_page_begin(const Screen *screen, Layout *layout, const char *title);

/* Where that panel is. */
Rect list_page_panel(const Screen *screen);

/* The list fills the panel from `above` down to a line of help and the buttons at the foot. */
void list_page_arrange(Screen *screen, double above, int count);

/* Adds that line. */
void list_page_help(Layout *layout, const char *text);

/* A step off the end of a row leads to that button, since the way down may be hundreds long. */
void list_page_step_off(Screen *screen, MenuAction button);

/* For a page whose rows are not played, as the usual prompt would say. */
extern const Prompt choosing_prompts[];

#endif
