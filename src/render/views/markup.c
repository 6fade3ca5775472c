#include "render/views/markup.h"

Vec markup_point(const Markup *markup, Vec point)
{
    const Vec pixels = pen_to_pixels(markup->world, point);
    return (Vec){pixels.x / markup->ui->scale, pixels.y / markup->ui->scale};
}

double markup_length(const Markup *markup, double size)
{
    return size * markup->ui->scale / pen_pixels_per_unit(markup->world);
}
