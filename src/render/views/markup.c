#include "render/views/markup.h"

Vec markup_point(const Markup *markup, Vec point)
{
    return ui_point(markup->ui, markup->world, point);
}

double markup_length(const Markup *markup, double size)
{
    return size * markup->ui->scale / pen_pixels_per_unit(markup->world);
}
