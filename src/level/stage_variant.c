#include "level/stage_variant.h"

#include "base/memory.h"
#include "level/course.h"
#include "level/piece_line.h"

Stage *stage_variant(const Stage *stage, Alteration *alter, const void *context)
{
    Stage *variant = mem_alloc(1, sizeof *variant);
    variant->format = stage->format;
    variant->feel = stage->feel;
    variant->signals = stage->signals;
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        variant->groups[id].type = stage->groups[id].type;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        PieceLine written = piece->written;
        alter(&written, piece, context);
        Piece altered = piece_from_line(&written, piece->line);
        for (SignalUse use = 0; use < SIGNAL_USES; use++)
            altered.signals[use] = written.signals[use].length ? piece->signals[use] : NO_SIGNAL;
        altered.rank = stage_is_corrected(stage) ? course_share(&altered) : 0;
        stage_add_piece(variant, altered);
    }
    stage_prepare(variant);
    variant->abyss = stage->abyss;
    return variant;
}

void line_drop_signal(PieceLine *written, SignalUse use)
{
    for (TypeId id = FIRST_ENDING; id < TYPE_COUNT; id++) {
        if (line_has(written, id) && piece_types[id]->names_signal &&
            piece_types[id]->signal_use == use)
            line_toggle(written, id);
    }
    written->signals[use] = (Word){0};
}

void line_move(PieceLine *written, Milli dx, Milli dy)
{
    const NumberInfo *numbers = piece_types[written->kind]->numbers;
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const Milli by = role_is_x(numbers[i].role) ? dx : role_is_y(numbers[i].role) ? dy : 0;
        /* The tallest piece, put under the lowest abyss, would not fit. */
        written->numbers[i] = (int32_t)clamp64(written->numbers[i] + by, -INT32_MAX, INT32_MAX);
    }
}

void line_put_away(PieceLine *written, const Piece *piece, const Stage *stage)
{
    line_move(written, 0, length_to_milli(stage->abyss - piece->range.top) - 3 * MILLI_ONE);
}
