#include "level/piece_type.h"

#define AS_DECLARATION(id, name) extern const PieceType name##_type;
#define AS_TYPE(id, name) &name##_type,
#define AS_WORD(id, name) #name,

PIECE_TYPES(AS_DECLARATION)
const PieceType *const piece_types[TYPE_COUNT] = {PIECE_TYPES(AS_TYPE)};
const char *const piece_words[TYPE_COUNT] = {PIECE_TYPES(AS_WORD)};
