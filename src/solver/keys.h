/* The search's resolution: which states count as the same. Of those, only one is searched on. */
#ifndef HOP_SOLVER_KEYS_H
#define HOP_SOLVER_KEYS_H

#include "solver/facts.h"

/* However short its way, a piece has this many: a gate may open for only one of them. */
enum { LEAST_PHASES = 12 };

/* How close two states must be to get the same key. */
typedef enum { GRAIN_PLAIN, GRAIN_COARSE, GRAIN_FINE } Grain;

/* The unit-wide strip of a floor that holds x, where the floor is written; and its name. */
int64_t strip_at(const Piece *floor, Length x);
uint64_t strip_key(PieceId floor, int64_t strip);

/* Names a piece, or NO_PIECE. */
static inline uint64_t id_key(PieceId piece)
{
    return strip_key(piece, 0);
}

/* Names the strip that the cat stands on. */
uint64_t spot_key(const Stage *stage, const SimState *state);

/* The cat alone, standing. Its speed counts, so that a run-up is not taken for standing still. */
uint64_t key_of_stance(const Stage *stage, const SimState *state);

/* The cat alone, anywhere. */
uint64_t key_of_motion(const Facts *facts, const Player *cat, Grain grain);

/* The same, by little more than where it is. */
uint64_t key_of_place(const Player *cat);

uint64_t key_of_body(const SimState *state, size_t slot);

/* How far a moving piece is through its rounds. */
uint64_t key_of_phase(const Facts *facts, const SimState *state, const Piece *piece, Grain grain);

#endif
