/* A stage's course: all of it that decides how a run goes, as one number. Its name, theme, par,
 * dressing and comments are no part of it, so records and ghosts outlive changes to those. */
#ifndef HOP_LEVEL_COURSE_H
#define HOP_LEVEL_COURSE_H

#include "level/stage.h"

/* Saves hold it, so it must never change for a stage that an earlier release could read. */
typedef uint64_t Course;

Course course_of(const Stage *stage);

/* What one piece adds to it, which does not depend on where its line stands. */
uint64_t course_share(const Piece *piece);

/* Sixteen hex digits. */
NumberText course_text(Course course);

#endif
