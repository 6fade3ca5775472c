#include "editor/palette.h"

#include "editor/adjustments.h"

const char *const tray_names[TRAY_COUNT] = {"Ground", "Hazards", "Boosts",
                                            "Goals",  "Signals", "Dressing"};

const Tool *tool_at(int number)
{
    for (int i = 0; i < FIRST_ENDING * MOST_TOOLS; i++) {
        const Tool *tool = &piece_types[i / MOST_TOOLS]->tools[i % MOST_TOOLS];
        if (tool->name && number-- == 0)
            return tool;
    }
    return NULL;
}

int tool_count(void)
{
    int count = 0;
    while (tool_at(count))
        count++;
    return count;
}

Piece tool_sample(int number)
{
    const PieceLine line = shape_drawn(tool_at(number), (Position){0, 0}, (Position){0, 0});
    return piece_from_line(&line, 0);
}

Tray tool_tray(int number)
{
    const Piece piece = tool_sample(number);
    if (piece_is(&piece, TRAIT_SCENERY))
        return TRAY_DRESSING;
    if (piece_is(&piece, TRAIT_SIGNALS | TRAIT_SWITCHED))
        return TRAY_SIGNALS;
    if (piece_is(&piece, TRAITS_GROUND | TRAIT_LOOSE))
        return TRAY_GROUND;
    if (piece_is(&piece, TRAIT_LAUNCHES | TRAIT_BLOWS | TRAIT_REFILLS))
        return TRAY_BOOSTS;
    return piece_is(&piece, TRAIT_HURTS | TRAIT_PURSUES) ? TRAY_HAZARDS : TRAY_GOALS;
}

int tray_tool(Tray tray, int place)
{
    for (int tool = 0; tool_at(tool); tool++) {
        if (tool_tray(tool) == tray && place-- == 0)
            return tool;
    }
    return NO_TOOL;
}

PieceLine brush_applied(const Brush *brush, PieceLine piece)
{
    if (brush->picture && piece.picture.length)
        piece.picture = word_from(brush->picture);
    for (SignalUse use = 0; use < SIGNAL_USES && *brush->signal.text; use++) {
        if (piece.signals[use].length)
            piece.signals[use] = word_from(brush->signal.text);
    }
    return shape_of_material(piece, brush->material);
}
