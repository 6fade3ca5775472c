#include "level/signals.h"

#include <string.h>

SignalId signal_find(const SignalTable *table, SignalName name)
{
    for (int i = 0; i < table->count; i++) {
        if (!strcmp(table->items[i].name.text, name.text))
            return (SignalId)(i + 1);
    }
    return NO_SIGNAL;
}

const char *signal_nearest(const SignalTable *table, Word word, Signals among)
{
    const char *names[MAX_SIGNALS + 1] = {FLIP_NAME};
    size_t count = 1;
    for (int i = 0; i < table->count; i++) {
        if (among >> i & 1)
            names[count++] = table->items[i].name.text;
    }
    return word_nearest(word, NAMES_OF(names, count), NULL);
}

static void join(SignalTable *table, SignalId signal, SignalUse use, Piece *piece, PieceId id)
{
    Signal *entry = &table->items[signal - 1];
    PieceId *first = use == SIGNAL_GIVEN ? &entry->source : &entry->user;
    *first = *first == NO_PIECE ? id : *first;
    table->shown |= piece_is(piece, TRAIT_SCENERY) ? signal_set(signal) : 0;
    if (use == SIGNAL_WHEN && !entry->clock)
        entry->clock = (uint8_t)++table->clock_count;
    piece->signals[use] = signal;
}

bool signals_enter(SignalTable *table, Piece *piece, PieceId id, const Scanner *scanner)
{
    const int count_before = table->count;
    SignalId signals[SIGNAL_USES] = {NO_SIGNAL};
    for (SignalUse use = 0; use < SIGNAL_USES; use++) {
        const Word word = piece->written.signals[use];
        if (!word.length)
            continue;
        const SignalName name = signal_name(word);
        signals[use] = signal_find(table, name);
        if (signals[use] != NO_SIGNAL)
            continue;
        if (table->count == MAX_SIGNALS) {
            table->count = count_before;
            return scan_error(scanner, word,
                              "over the limit of %d signals a stage; use a name again, or split "
                              "the stage",
                              MAX_SIGNALS);
        }
        table->items[table->count++] = (Signal){name, NO_PIECE, NO_PIECE, 0};
        signals[use] = (SignalId)table->count;
    }
    for (SignalUse use = 0; use < SIGNAL_USES; use++) {
        if (signals[use] == NO_SIGNAL)
            continue;
        if (!strcmp(signal_at(table, signals[use])->name.text, FLIP_NAME))
            table->flip = signals[use];
        join(table, signals[use], use, piece, id);
    }
    return true;
}

static bool has_source(const SignalTable *table, SignalId signal)
{
    return signal != NO_SIGNAL &&
           (signal == table->flip || signal_at(table, signal)->source != NO_PIECE);
}

void signals_enter_text(SignalTable *table, Piece *piece, PieceId id)
{
    const Word text = piece->written.text;
    Scanner scanner = {.start = text.text, .at = text.text, .end = text.text + text.length};
    const char *spoken_end = text.text;
    Word last[2] = {{text.text, 0}, {text.text, 0}};
    for (Word word; (word = scan_word(&scanner)).length; last[1] = word) {
        spoken_end = last[0].text + last[0].length;
        last[0] = last[1];
    }
    const SignalId signal = signal_find(table, signal_name(last[1]));
    const bool unless = word_is(last[0], "unless");
    if (spoken_end == text.text || last[1].text + last[1].length != scanner.end ||
        !(unless || word_is(last[0], "if")) || !has_source(table, signal))
        return;
    join(table, signal, unless ? SIGNAL_UNLESS : SIGNAL_IF, piece, id);
    piece->traits |= TRAIT_VANISHES | TRAIT_SWITCHED;
    piece->unspoken = (uint32_t)(scanner.end - last[0].text);
    while (piece_speech(piece).text[piece_speech(piece).length - 1] == ' ')
        piece->unspoken++;
}

void signals_enter_scenery(SignalTable *table, Piece *piece)
{
    if (piece_is(piece, TRAIT_SPEAKS))
        signals_enter_text(table, piece, NO_PIECE);
    for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++) {
        const Word word = piece->written.signals[use];
        const SignalId signal = word.length ? signal_find(table, signal_name(word)) : NO_SIGNAL;
        /* It can only borrow a clock: a new one would change the state. */
        if (signal != NO_SIGNAL && (use != SIGNAL_WHEN || signal_at(table, signal)->clock))
            join(table, signal, use, piece, NO_PIECE);
    }
}

void signals_check_scenery(const SignalTable *table, const Piece *piece, const Source *source,
                           Diagnostics *diagnostics)
{
    for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++) {
        const Word word = piece->written.signals[use];
        if (!word.length || piece->signals[use] != NO_SIGNAL)
            continue;
        const Scanner scanner = scanner_at(source, piece->line, NULL);
        const char *nearest = signal_nearest(table, word, ~(Signals)0);
        if (nearest && !word_is(word, nearest))
            diagnose(diagnostics, SEVERITY_WARNING, scan_place(&scanner, word),
                     "nothing turns on the signal \"%s\"; did you mean \"%s\"?",
                     word_text(word).text, nearest);
        else if (use == SIGNAL_WHEN)
            diagnose(
                diagnostics, SEVERITY_WARNING, scan_place(&scanner, word),
                "only scenery has \"when %s\", so this %s moves all the time; give that ending to "
                "one of the stage's other pieces too",
                word_text(word).text, piece->type->name);
        else
            diagnose(diagnostics, SEVERITY_WARNING, scan_place(&scanner, word),
                     "only scenery names the signal \"%s\", so this %s is always there; name one "
                     "that the stage's other pieces give or use",
                     word_text(word).text, piece->type->name);
    }
}

static Place place_of_name(const Piece *piece, SignalId signal, const Source *source)
{
    SignalUse use = 0;
    while (piece->signals[use] != signal)
        use++;
    const Scanner scanner = scanner_at(source, piece->line, NULL);
    return scan_place(&scanner, piece->written.signals[use]);
}

void signals_check(const SignalTable *table, const Piece *pieces, const Source *source,
                   Diagnostics *diagnostics)
{
    Signals given = 0;
    Signals used = table->shown;
    for (int i = 0; i < table->count; i++) {
        const SignalId signal = (SignalId)(i + 1);
        given |= has_source(table, signal) ? signal_set(signal) : 0;
        used |= table->items[i].user != NO_PIECE ? signal_set(signal) : 0;
    }
    for (int i = 0; i < table->count; i++) {
        const SignalId signal = (SignalId)(i + 1);
        const Signal *entry = &table->items[i];
        const char *name = entry->name.text;
        const bool is_given = (given & signal_set(signal)) != 0;
        if (given & used & signal_set(signal))
            continue;
        const Place place =
            place_of_name(&pieces[is_given ? entry->source : entry->user], signal, source);
        const char *nearest = signal_nearest(table, word_from(name), is_given ? used : given);
        if (nearest && !(is_given && !strcmp(nearest, FLIP_NAME)))
            diagnose(diagnostics, SEVERITY_WARNING, place,
                     "nothing %s the signal \"%s\"; did you mean \"%s\"?",
                     is_given ? "uses" : "turns on", name, nearest);
        else if (is_given)
            diagnose(
                diagnostics, SEVERITY_WARNING, place,
                "nothing uses the signal \"%s\"; end a piece's line in \"if %s\" or \"unless %s\"",
                name, name, name);
        else
            diagnose(diagnostics, SEVERITY_WARNING, place,
                     "nothing turns on the signal \"%s\"; add a key, bell, plate, trigger or beat "
                     "with that name",
                     name);
    }
}
