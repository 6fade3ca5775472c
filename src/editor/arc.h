/* The jump calculator: from how high and how quick a jump should be, to the numbers for it. */
#ifndef HOP_EDITOR_ARC_H
#define HOP_EDITOR_ARC_H

#include "level/stage.h"

/* Lengths are in any one unit, `per_game_unit` of which make one of this game's. */
typedef struct {
    Milli height, apex, min_height, fall;
    int64_t air_jumps;
    Milli per_game_unit;
} ArcWish;

/* By the textbook formulas, in the wish's unit and seconds. */
typedef struct {
    Milli gravity, jump_speed, fall_gravity, cut_speed;
    Milli air_time, total_height;
    Milli coyote_least, coyote_most, buffer_least, buffer_most;
} Arc;

/* As this game plays it, in the wish's unit and ticks. */
typedef struct {
    Milli height, min_height, total_height;
    int32_t ticks_to_peak, air_ticks;
} ArcTrial;

Arc arc_from_wish(const ArcWish *wish);

/* Sets the keys that shape the jump: to the textbook's numbers, or `corrected` so that a game that
 * moves in ticks reaches the wished heights. Returns the first key that is then out of this game's
 * range, or FEEL_KEY_COUNT. */
FeelKey arc_set_feel(Feel *feel, const ArcWish *wish, bool corrected);

/* A stage of nothing but level ground, with these settings over the default feel; or NULL. */
Stage *arc_level_ground(const Feel *settings, const char *assets, Diagnostics *diagnostics);

/* Jumps with these settings on level ground. Returns false after an error. */
bool arc_try(ArcTrial *trial, const ArcWish *wish, const Feel *settings, const char *assets,
             Diagnostics *diagnostics);

typedef enum { EXPORT_FEEL, EXPORT_GODOT, EXPORT_UNITY, EXPORT_UNREAL, EXPORT_COUNT } ArcExport;

/* `command` goes in a comment on the first line. One of this game's units is a metre, or
 * `pixels_per_unit` pixels. */
void arc_export(Buffer *out, ArcExport format, const ArcWish *wish, Milli pixels_per_unit,
                const char *command);

#endif
