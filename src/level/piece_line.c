#include "level/piece_line.h"

#include "base/number.h"

static void write_number(Buffer *out, const PieceLine *written, const PieceType *type, int which)
{
    const NumberInfo info = type_number(type, which);
    const Milli value = written->numbers[type->first_number + which];
    if ((info.word || info.usual || info.optional) && value == info.usual)
        return;
    if (info.word)
        buffer_format(out, " %s", info.word);
    if (info.role == ROLE_CHOICE)
        buffer_format(out, " %s", info.choices.first[value]);
    else if (info.role != ROLE_SWITCH)
        buffer_format(out, " %s", number_text(value).text);
}

static void write_numbers(Buffer *out, const PieceLine *written, const PieceType *type, int first,
                          int end)
{
    for (int i = first; i < end; i++)
        write_number(out, written, type, i);
}

static void write_name(Buffer *out, Word name)
{
    const Scanner scanner = {.start = name.text, .at = name.text, .end = name.text + name.length};
    const char *quote = scan_peek(&scanner).length == name.length ? "" : "\"";
    buffer_format(out, " %s%.*s%s", quote, (int)name.length, name.text, quote);
}

static void write_type(Buffer *out, const PieceLine *written, const PieceType *type)
{
    const int leading = type_leading_numbers(type);
    const int own = type_number_count(type);
    buffer_add_string(out, type->name);
    if (type->names_picture)
        write_name(out, written->picture);
    write_numbers(out, written, type, 0, type->numbers_before_name);
    if (type->names_signal) {
        const Word name = written->signals[type->signal_use];
        buffer_add_char(out, ' ');
        buffer_add(out, name.text, name.length);
    }
    write_numbers(out, written, type, type->numbers_before_name, leading);
    write_numbers(out, written, type, own, line_number_count(written, type));
    write_numbers(out, written, type, leading, own);
}

void piece_write_endings(Buffer *out, const PieceLine *written)
{
    for (TypeId id = written->kind; (id = line_next_type(written, id)) < TYPE_COUNT;) {
        buffer_add_char(out, ' ');
        write_type(out, written, piece_types[id]);
    }
}

void piece_write(Buffer *out, const PieceLine *written)
{
    write_type(out, written, piece_types[written->kind]);
    piece_write_endings(out, written);
    if (piece_types[written->kind]->traits & TRAIT_SPEAKS) {
        buffer_add_char(out, ' ');
        buffer_add(out, written->text.text, written->text.length);
    }
}

static Point all_motions(const Piece *piece, int64_t ticks)
{
    Point sum = {0, 0};
    for (TypeId id = piece->written.kind;
         (id = line_next_type(&piece->written, id)) < TYPE_COUNT;) {
        const Point own =
            piece_types[id]->motion ? piece_types[id]->motion(piece, ticks) : (Point){0, 0};
        sum = (Point){sum.x + own.x, sum.y + own.y};
    }
    return sum;
}

Piece piece_from_line(const PieceLine *written, int32_t line)
{
    const PieceType *kind = piece_types[written->kind];
    Box box = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const Length value = length_from_milli(written->numbers[i]);
        if (role_is_x(kind->numbers[i].role))
            box = (Box){min64(box.left, value), max64(box.right, value), box.bottom, box.top};
        else if (role_is_y(kind->numbers[i].role))
            box = (Box){box.left, box.right, min64(box.bottom, value), max64(box.top, value)};
    }
    if (kind->traits & TRAIT_PLACELESS)
        box = (Box){0};
    Piece piece = {.range = box, .box = box, .line = line, .type = kind, .written = *written};
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        /* An ending that only dresses a piece does not make that piece dressing. */
        piece.traits |=
            piece_types[id]->traits & ~(id == written->kind ? 0 : (Traits)TRAIT_DRESSING);
        if (piece_types[id]->motion)
            piece.motion = piece.motion ? all_motions : piece_types[id]->motion;
        if (piece_types[id]->prepare)
            piece_types[id]->prepare(&piece);
    }
    piece.traits |= piece_moves(&piece) && piece_is(&piece, TRAITS_GROUND) ? TRAIT_LIFT : 0;
    return piece;
}
