#include "render/views/icons.h"

#include "render/cat/cat.h"
#include "screens/editor.h"

static void draw_ground(const Pen *pen, const Art *art, const Piece *piece)
{
    if (piece_is(piece, TRAIT_VANISHES)) {
        art_crumbling_island(pen, art, piece, 0, 0);
    } else if (piece_is(piece, TRAIT_ONE_WAY)) {
        art_island(pen, art, piece);
    } else {
        art_rock_outline(pen, art, piece);
        art_rock_face(pen, art, piece);
        art_rock_top(pen, art, piece);
    }
}

static void draw_piece(const Pen *pen, const Art *art, const Piece *piece)
{
    const Pen at = pen_moved(pen, units(piece->box.left), units(piece->box.bottom));
    switch (piece->written.kind) {
    case PIECE_CRATE:
        art_crate(&at);
        break;
    case PIECE_SPRING:
        art_spring(&at, 0);
        break;
    case PIECE_THORNS:
        art_thorns(pen, piece);
        break;
    case PIECE_BEE:
        art_bee(&at, 0);
        break;
    case PIECE_PIT:
        art_pit(pen, art, piece);
        break;
    case PIECE_WIND:
        for (int i = -1; i <= 1; i++)
            draw_curve(&at, (Vec){0.2 + 0.2 * i * i, 0.75 + i * 0.4}, (Vec){1.2, 0.45 + i * 0.4},
                       (Vec){1.8, 0.95 + i * 0.4}, 0.13, WHITE);
        break;
    case PIECE_FISH:
        art_fish(&at, 0);
        break;
    case PIECE_SIGN:
        art_sign(pen, piece);
        break;
    case PIECE_FLAG:
        art_flag(pen, art, piece, 1, false);
        break;
    case PIECE_START:
        cat_draw(&at, &(Pose){.parts[POSE_FACING] = 1}, 1);
        break;
    case PIECE_WINDMILL:
        art_windmill_tower(pen, piece);
        art_windmill_sails(pen, piece, TURN / 8);
        break;
    default:
        draw_ground(pen, art, piece);
        break;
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
    draw_piece(&centred, &(Art){art->stage, art->theme, 0.4, true}, &piece);
}
