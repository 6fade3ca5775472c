#include "editor/wiring.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/adjustments.h"

/* What the editor calls new signals. Each is drawn in the colour that it names. */
static const char *const new_names[] = {"gold",  "blue", "green", "pink",    "violet", "red",
                                        "white", "teal", "lime",  "magenta", "brown",  "grey"};

static const Signal *signal_called(const SignalTable *signals, const char *name)
{
    const SignalId signal = signal_find(signals, signal_name(word_from(name)));
    return signal == NO_SIGNAL ? NULL : signal_at(signals, signal);
}

static SignalName free_name(const SignalTable *signals)
{
    SignalName name;
    for (size_t i = 0;; i++) {
        const char *colour = new_names[i % COUNT_OF(new_names)];
        char *text = i < COUNT_OF(new_names)
                         ? mem_copy_string(colour)
                         : string_format("%s%d", colour, (int)(i / COUNT_OF(new_names)) + 1);
        name = signal_name(word_from(text));
        free(text);
        if (!signal_called(signals, name.text))
            return name;
    }
}

SignalName signal_for_new(const Stage *stage, SignalUse use)
{
    const SignalTable *signals = &stage->signals;
    const Signal *newest = NULL;
    for (int i = signals->count; i-- > 0;) {
        const Signal *signal = &signals->items[i];
        const bool given = signal->source != NO_PIECE;
        if (i + 1 != signals->flip && (use == SIGNAL_GIVEN ? !given : signal->user == NO_PIECE))
            return signal->name;
        newest = newest || !given ? newest : signal;
    }
    return use != SIGNAL_GIVEN && newest ? newest->name : free_name(signals);
}

PieceLine shape_renamed(PieceLine piece, SignalUse use, int direction, const Stage *stage)
{
    /* In an order that does not depend on the name that the piece has now. */
    const SignalTable *signals = &stage->signals;
    const char *names[MAX_SIGNALS + COUNT_OF(new_names) + 1];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(new_names); i++) {
        const Signal *signal = signal_called(signals, new_names[i]);
        if (use == SIGNAL_GIVEN || (signal && signal->source != NO_PIECE))
            names[count++] = new_names[i];
    }
    for (const Signal *signal = signals->items; signal < signals->items + signals->count;
         signal++) {
        if (signal->source != NO_PIECE &&
            word_find(word_from(signal->name.text), NAMES_OF(names, (size_t)count)) < 0)
            names[count++] = signal->name.text;
    }
    if (use != SIGNAL_GIVEN)
        names[count++] = FLIP_NAME;
    const int now = word_find(piece.signals[use], NAMES_OF(names, (size_t)count));
    if (piece.signals[use].length)
        piece.signals[use] = word_from(names[now < 0 ? 0 : (now + direction + count) % count]);
    return piece;
}

TypeId ending_of_use(SignalUse use)
{
    TypeId ending = FIRST_ENDING;
    while (ending + 1 < TYPE_COUNT && piece_types[ending]->signal_use != use)
        ending++;
    return ending;
}

bool shape_can_use(const PieceLine *piece, SignalUse use)
{
    const Piece whole = piece_from_line(piece, 0);
    return kind_takes(piece->kind, ending_of_use(use)) &&
           (use != SIGNAL_WHEN || piece_is(&whole, TRAIT_MOVES | TRAIT_TIMED));
}

static PieceLine with_signal(PieceLine piece, SignalUse use, Word signal)
{
    piece = shape_with_ending(piece, ending_of_use(use), true);
    piece.signals[use] = signal;
    return piece;
}

PieceLine shape_with_use(PieceLine piece, SignalUse from, SignalUse to)
{
    const Word signal = piece.signals[from];
    if (!signal.length || piece.signals[to].length || !shape_can_use(&piece, to))
        return piece;
    return with_signal(shape_with_ending(piece, ending_of_use(from), false), to, signal);
}

SignalUse wire_use(const Piece *piece)
{
    for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++) {
        if (piece->signals[use] != NO_SIGNAL || piece->written.signals[use].length)
            return use;
    }
    if (shape_can_use(&piece->written, SIGNAL_WHEN))
        return SIGNAL_WHEN;
    if (!piece_is(piece, TRAIT_SPEAKS) && !shape_can_use(&piece->written, SIGNAL_IF))
        return SIGNAL_GIVEN;
    return piece_is(piece, TRAIT_SOLID | TRAIT_HURTS) ? SIGNAL_UNLESS : SIGNAL_IF;
}

PieceLine shape_wired(const Piece *piece, Word signal, Buffer *text)
{
    const SignalUse use = wire_use(piece);
    PieceLine line = piece->written;
    if (!piece_is(piece, TRAIT_SPEAKS))
        return use == SIGNAL_GIVEN ? line : with_signal(line, use, signal);
    const Word speech = piece_speech(piece);
    buffer_format(text, "%.*s %s %.*s", (int)speech.length, speech.text,
                  piece_types[ending_of_use(use)]->name, (int)signal.length, signal.text);
    line.text = word_from(buffer_string(text));
    return line;
}

PieceLine shape_following(const Piece *piece, SignalId signal, Word name, Buffer *text)
{
    if (piece_is(piece, TRAIT_SPEAKS))
        return shape_wired(piece, name, text);
    PieceLine line = piece->written;
    for (SignalUse use = 0; use < SIGNAL_USES; use++)
        line.signals[use] = piece->signals[use] == signal ? name : line.signals[use];
    return line;
}

bool piece_has_signal(const Piece *piece, SignalId signal)
{
    return memchr(piece->signals, signal, sizeof piece->signals) != NULL;
}

bool source_leads(const Stage *stage, const Piece *source)
{
    const SignalId signal = source->signals[SIGNAL_GIVEN];
    size_t sources = 0;
    for (size_t i = 0; signal != NO_SIGNAL && i < stage->pieces.count; i++)
        sources += stage->pieces.items[i].signals[SIGNAL_GIVEN] == signal;
    return sources == 1 && (signal_at(&stage->signals, signal)->user != NO_PIECE ||
                            stage->signals.shown & signal_set(signal));
}

Word signal_next_free(const Stage *stage, const Piece *source, int direction)
{
    const int count = (int)COUNT_OF(new_names);
    const Word own = source->written.signals[SIGNAL_GIVEN];
    int place = word_find(own, NAMES_OF(new_names, COUNT_OF(new_names)));
    for (int tried = 0; tried < count; tried++) {
        place = (place + direction + 2 * count) % count;
        if (!signal_called(&stage->signals, new_names[place]))
            return word_from(new_names[place]);
    }
    return own;
}
