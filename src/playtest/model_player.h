/* A fallible player. It plans each step from where it really is, makes the plan with a hand that is
 * early or late, and mends it only when it has had time to see what went wrong. */
#ifndef HOP_PLAYTEST_MODEL_PLAYER_H
#define HOP_PLAYTEST_MODEL_PLAYER_H

#include "playtest/outing.h"
#include "playtest/skill.h"

/* One run, which depends only on these. */
Outing model_player_run(const Guidebook *book, const Skill *skill, Random random);

#endif
