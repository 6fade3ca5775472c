#include "render/land/fabric.h"

#include "render/pieces/ice.h"

Fabric fabric_of(const Stage *stage, const Piece *piece)
{
    static const Fabric fabrics[MATERIAL_COUNT] = {
        [MATERIAL_EARTH] = FABRIC_EARTH,     [MATERIAL_STONE] = FABRIC_STONE,
        [MATERIAL_BRICK] = FABRIC_BRICK,     [MATERIAL_TIMBER] = FABRIC_TIMBER,
        [MATERIAL_CRYSTAL] = FABRIC_CRYSTAL, [MATERIAL_BARS] = FABRIC_BARS,
        [MATERIAL_COMB] = FABRIC_COMB};
    return piece_is(piece, TRAIT_SLIPPERY) ? FABRIC_ICE : fabrics[stage_material(stage, piece)];
}

/* What has a colour of its own takes some of the theme's light, from its stone. */
static Palette lit_by(const Theme *theme, Colour dark, Colour light)
{
    dark = colour_mix(dark, theme->hues[HUE_STONE_DARK], 0.25);
    return (Palette){colour_mix(dark, RGB(0x140c1cU), 0.6), dark,
                     colour_mix(light, theme->hues[HUE_STONE_LIGHT], 0.18)};
}

Palette fabric_palette(const Theme *theme, Fabric fabric)
{
    const Colour *hues = theme->hues;
    const Hue dark = fabric == FABRIC_EARTH ? HUE_EARTH_DARK : HUE_STONE_DARK;
    switch (fabric) {
    case FABRIC_CRYSTAL:
        return lit_by(theme, RGB(0x5a3aa8U), RGB(0xdcb4ffU));
    case FABRIC_ICE:
        return (Palette){ICE_EDGE, ICE_DEEP, colour_mix(ICE, ICE_PALE, 0.45)};
    case FABRIC_COMB:
        return lit_by(theme, RGB(0x5c3c14U), RGB(0xcfae62U));
    case FABRIC_BRICK:
        return lit_by(theme, RGB(0x5e3038U), RGB(0xb87870U));
    case FABRIC_TIMBER:
        return lit_by(theme, RGB(0x603c24U), RGB(0xc49860U));
    case FABRIC_BARS:
        return lit_by(theme, RGB(0x343c50U), RGB(0xb4c4d8U));
    default:
        return (Palette){
            colour_mix(colour_mix(hues[dark], hues[HUE_SHADOW], 0.7), RGB(0x0c0818U), 0.3),
            hues[dark], hues[dark + 1]};
    }
}

Palette fabric_wall_palette(const Theme *theme, Fabric fabric)
{
    const Palette own = fabric_palette(theme, fabric);
    const Colour gloom = colour_mix(theme->hues[HUE_SHADOW], RGB(0x100c24U), 0.5);
    return (Palette){colour_mix(own.line, gloom, 0.6), colour_mix(own.dark, gloom, 0.78),
                     colour_mix(own.light, gloom, 0.76)};
}
