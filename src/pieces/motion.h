/* What the endings that move a piece share. */
#ifndef HOP_PIECES_MOTION_H
#define HOP_PIECES_MOTION_H

#include "level/feel.h"
#include "level/piece.h"

#define SHORTEST_ROUND 100
#define LONGEST_ROUND (3600 * MILLI_ONE)

#define PHASE_NUMBER                                            \
    {                                                           \
        ROLE_SHARE, 0, MILLI_ONE, "phase 0..1", .word = "phase" \
    }

/* Where each one's numbers are on a line. */
enum { MOVE_DX = MOVE_NUMBERS, MOVE_DY, MOVE_SECONDS, MOVE_PHASE, MOVE_REST };
enum { ORBIT_RADIUS = ORBIT_NUMBERS, ORBIT_SECONDS, ORBIT_PHASE, ORBIT_CLOCKWISE };
enum { PATH_SECONDS = PATH_NUMBERS, PATH_PHASE, PATH_ONCE, PATH_POINTS };

static inline int32_t round_ticks(Milli seconds)
{
    return (int32_t)max64(ticks_from_milli(seconds), 1);
}

/* The offset at that pair of a line's numbers. */
static inline Point line_offset(const PieceLine *written, int number)
{
    return (Point){length_from_milli(written->numbers[number]),
                   length_from_milli(written->numbers[number + 1])};
}

/* They count from 1. Before the first and after the last is home. */
static inline Point path_point(const PieceLine *written, int point)
{
    return point > 0 && point <= written->point_count
               ? line_offset(written, PATH_POINTS + 2 * (point - 1))
               : (Point){0, 0};
}

static inline bool motion_is_slow_enough(const Scanner *scanner, Word where, const char *name,
                                         Milli fastest)
{
    return fastest <= MAX_SPEED ||
           scan_error(scanner, where,
                      "this %s reaches %s units/s, over the limit of %s; give it more seconds",
                      name, number_text(fastest).text, number_text(MAX_SPEED).text);
}

#endif
