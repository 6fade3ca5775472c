#include "level/course.h"

#include "base/hash.h"
#include "base/memory.h"
#include "level/signal_name.h"

/* What the first release had. Anything later counts only where a stage uses it. */
enum { FIRST_FEEL_KEYS = 35, FIRST_NUMBERS = 12 };

uint64_t course_share(const Piece *piece)
{
    const PieceLine *written = &piece->written;
    /* Checkpoints and prizes go by their numbers. The order of other lines is only taste. */
    int64_t values[2 + FIRST_NUMBERS] = {
        piece_is(piece, TRAIT_CHECKPOINT | TRAIT_PRIZE) ? piece->slot : 0,
        line_has(written, ENDING_CRUMBLE)};
    for (int number = 0; number < FIRST_NUMBERS; number++)
        values[2 + number] = written->numbers[number];
    uint64_t hash = hash_values(hash_text(piece->type->name), values, COUNT_OF(values));
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        const PieceType *type = piece_types[id];
        if (type->names_signal)
            hash = hash_mix(hash, hash_text(signal_name(written->signals[type->signal_use]).text));
        if (id <= ENDING_MOVE || id == ENDING_CRUMBLE || type->traits & TRAIT_DRESSING)
            continue;
        hash = hash_mix(hash, hash_text(type->name));
        for (int i = 0; i < line_number_count(written, type); i++)
            hash = hash_mix(hash, (uint64_t)written->numbers[type->first_number + i]);
    }
    return hash;
}

Course course_of(const Stage *stage)
{
    uint64_t sum = hash_mix(hash_text("abyss"), (uint64_t)stage->abyss);
    if (stage_is_corrected(stage))
        sum += hash_mix(hash_text("format"), (uint64_t)stage->format);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if ((int)key < FIRST_FEEL_KEYS || stage->feel.values[key] != feel_keys[key].as_before)
            sum += hash_mix(hash_text(feel_keys[key].name), (uint64_t)stage->feel.values[key]);
    }
    for (size_t i = 0; i < stage->pieces.count; i++) {
        if (!(stage->pieces.items[i].type->traits & TRAIT_DRESSING))
            sum += course_share(&stage->pieces.items[i]);
    }
    return sum;
}

NumberText course_text(Course course)
{
    NumberText digits = {{0}};
    for (int i = 0; i < 16; i++)
        digits.text[i] = "0123456789abcdef"[course >> (60 - 4 * i) & 15];
    return digits;
}
