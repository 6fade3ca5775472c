#include "render/views/icons.h"

#include "editor/palette.h"
#include "render/pieces/pictures.h"

static void draw_hill(const Pen *pen, const Theme *theme)
{
    for (int coat = 0; coat < 2; coat++) {
        const double sunk = 4 * coat;
        draw_polygon(pen,
                     POINTS({-22, 7 + sunk}, {-9, -11 + sunk}, {-1, -11 + sunk}, {8, -1 + sunk},
                            {13, -1 + sunk}, {22, 7 + sunk}, {22, 16}, {-22, 16}),
                     theme->hues[coat ? HUE_STONE_LIGHT : HUE_GRASS]);
    }
}

void icon_draw(const Pen *pen, const Art *art, int tool)
{
    if (tool == NO_TOOL) {
        draw_polygon(pen, POINTS({-9, -16}, {12, 4}, {3, 5}, {8, 15}, {3, 17}, {-2, 7}, {-9, 12}),
                     art->theme->hues[HUE_SHADOW]);
        draw_polygon(pen,
                     POINTS({-7.5, -12.5}, {8, 2.8}, {0.6, 3.6}, {6, 14.2}, {3.7, 15.1},
                            {-1.4, 4.6}, {-7.5, 9}),
                     WHITE);
        return;
    }
    if (tool_at(tool)->strokes) {
        draw_hill(pen, art->theme);
        return;
    }
    /* The game's own pictures, of a small piece that lies far from any of the stage's. */
    const Milli away = -MAX_COORDINATE + 10 * MILLI_ONE;
    const Tool *button = tool_at(tool);
    const Position corner = {away + (button->icon_width ? button->icon_width : 2000), away + 1400};
    const PieceLine line = shape_drawn(button, (Position){away, away}, corner);
    const Piece piece = piece_from_line(&line, 0);
    const Margins more = button->icon_margins;
    const Area box = area_from(box_grown(piece_outline(&piece), more.sideways, more.down, more.up));
    const double scale = fmin(42 / (box.right - box.left), 38 / (box.top - box.bottom));
    const Pen scaled = pen_scaled(pen, scale, -scale);
    const Pen centred =
        pen_moved(&scaled, -(box.left + box.right) / 2, -(box.bottom + box.top) / 2);
    picture_draw_icon(&centred, &(Art){art->stage, art->theme, 0.4, .as_written = true}, &piece);
}
