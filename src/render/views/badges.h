/* The small pictures in menus, each centred on a point of the Ui. All differ in shape, so none
 * needs its colour to be understood. */
#ifndef HOP_RENDER_VIEWS_BADGES_H
#define HOP_RENDER_VIEWS_BADGES_H

#include "render/views/ui.h"
#include "save/progress.h"

/* Of what is still to be earned. */
#define BADGE_OUTLINE RGB(0xb5a27cU)

/* One star for bronze, two for silver and three for gold; an empty ring for none. */
void badge_medal(const Ui *ui, Vec at, double radius, Medal medal);
/* The place of one that is still to be won. */
void badge_medal_outline(const Ui *ui, Vec at, double radius, Medal medal);
const char *medal_name(Medal medal);

/* A shield for no falls, and a gem for all sparks; or the outline of one that is not earned. */
void badge_award(const Ui *ui, Vec at, double radius, Badge badge, bool earned);
const char *badge_name(Badge badge);

/* One that is not caught is only an outline in that colour. */
void badge_fish(const Ui *ui, Vec at, double length, bool caught, Colour outline);

/* A few as a row of fish, and more as a count. It is about 90 wide. */
void badge_catch(const Ui *ui, Vec at, int caught, int all, Colour ink);

void badge_padlock(const Ui *ui, Vec at, double size);
void badge_warning(const Ui *ui, Vec at, double size);
void badge_paw(const Ui *ui, Vec at, double size, Colour colour);
void badge_lens(const Ui *ui, Vec at, double size, Colour colour);
void badge_folder(const Ui *ui, Vec at, double size);
/* A folded map. */
void badge_pack(const Ui *ui, Vec at, double size);

/* Points right, or left for a negative size. */
void badge_chevron(const Ui *ui, Vec at, double size, Colour colour);

#endif
