#include "level/course.h"

#include "base/hash.h"
#include "base/memory.h"

static uint64_t hash_piece(const Piece *piece)
{
    /* Checkpoints and prizes go by their numbers. The order of other lines is only taste. */
    int64_t values[PIECE_NUMBERS + 2] = {
        piece_is(piece, TRAIT_CHECKPOINT | TRAIT_PRIZE) ? piece->slot : 0,
        line_has(&piece->written, ENDING_CRUMBLE)};
    for (int number = 0; number < PIECE_NUMBERS; number++)
        values[2 + number] = piece->written.numbers[number];
    return hash_values(hash_text(piece->type->name), values, COUNT_OF(values));
}

Course course_of(const Stage *stage)
{
    uint64_t sum = hash_mix(hash_text("abyss"), (uint64_t)stage->abyss);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++)
        sum += hash_mix(hash_text(feel_keys[key].name), (uint64_t)stage->feel.values[key]);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        if (!piece_is(&stage->pieces.items[i], TRAIT_DRESSING))
            sum += hash_piece(&stage->pieces.items[i]);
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
