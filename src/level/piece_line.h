/* A piece's line, read and written by what its types say of it. */
#ifndef HOP_LEVEL_PIECE_LINE_H
#define HOP_LEVEL_PIECE_LINE_H

#include "level/piece.h"

/* Where things stand on a piece's line, for changing them in place. */
typedef struct {
    Word numbers[PIECE_NUMBERS]; /* empty for those that are not written */
    Word endings;                /* from the kind's last number to the end of the last ending */
} PieceSpans;

/* Reads what follows the kind's word. */
bool piece_read(PieceLine *written, TypeId kind, Scanner *scanner, PieceSpans *spans);

/* Writes the line, with no line end; or only its endings, each after a space. */
void piece_write(Buffer *out, const PieceLine *written);
void piece_write_endings(Buffer *out, const PieceLine *written);

Piece piece_from_line(const PieceLine *written, int32_t line);

static inline bool kind_takes(TypeId kind, TypeId ending)
{
    if (piece_types[ending]->traits & TRAIT_MOVES)
        return piece_types[kind]->movable;
    const Traits traits = piece_types[kind]->traits;
    return (traits & piece_types[ending]->ends) && !(traits & piece_types[ending]->spares);
}

/* How many of a type's numbers have no word before them. */
static inline int type_leading_numbers(const PieceType *type)
{
    int count = 0;
    while (count < MOST_TYPE_NUMBERS && type->numbers[count].role && !type->numbers[count].word)
        count++;
    return count;
}

#endif
