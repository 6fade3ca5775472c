/* Keeps a scrambling cat's front paws on the lip of its ledge. */
#ifndef HOP_RENDER_CAT_GRIP_H
#define HOP_RENDER_CAT_GRIP_H

#include "render/cat/cat.h"

/* After each step of the motion. */
void grip_follow(CatMotion *motion, const Play *play);

#endif
