#include "render/views/scarves_view.h"

#include "render/cat/cat.h"
#include "render/cat/cloth.h"
#include "render/views/badges.h"
#include "render/views/widget_view.h"
#include "screens/records_screen.h"

/* It runs, so that the scarf streams out. */
static void draw_portrait(const Ui *ui, Rect frame, Scarf scarf)
{
    const double middle = ui_middle(frame).x;
    const double ground = frame.top + frame.height - 62;
    ui_fill(ui, frame, 16, RGB(0xa8dcf7U));
    draw_glow(&ui->pen, middle, ground - 70, frame.width / 2, colour_faded(WHITE, 0.75));
    for (int i = 0; i < 2; i++) {
        const Vec cloud = {frame.left + 48 + 104 * i, frame.top + 52 - 18 * i};
        draw_line(&ui->pen, (Vec){cloud.x - 20, cloud.y}, (Vec){cloud.x + 20, cloud.y}, 16, WHITE);
        draw_circle(&ui->pen, cloud.x - 3, cloud.y - 8, 14, WHITE);
    }
    ui_fill(ui, (Rect){frame.left, ground + 4, frame.width, 58}, 16, RGB(0x7a5240U));
    ui_fill(ui, (Rect){frame.left, ground, frame.width, 20}, 0, RGB(0x2f8a45U));
    ui_fill(ui, (Rect){frame.left, ground, frame.width, 12}, 0, RGB(0x5cc24fU));
    const Pen feet = pen_moved(&ui->pen, middle + 12, ground + 2);
    const Pen cat = pen_scaled(&feet, 136, -136);
    const Pose running = {{[POSE_FACING] = 1, [POSE_RUN] = 1, [POSE_STRIDE] = 1 + ui->time * 9}};
    cat_draw_wearing(&cat, &running, scarf, ui->time * 0.6);
    ui_text(ui, middle, ground + 41, scarf_label(scarf), LETTERING(21, WHITE, ALIGN_CENTRE));
}

static void draw_tile(const Ui *ui, const Widget *tile, bool focused)
{
    const Scarf scarf = (Scarf)tile->action.argument;
    const Rect rect = tile->rect;
    const Vec middle = ui_middle(rect);
    const double foot = rect.top + rect.height - 16;
    const Pen at = pen_moved(&ui->pen, middle.x + 2, rect.top + 33);
    const Pen sample = pen_scaled(&at, 1.3, 1.3);
    paper_draw_row(ui, rect, focused);
    /* A shut one keeps a hint of its colours, to be wished for. */
    cloth_draw_sample(&sample, scarf, (Wash){.pale = tile->disabled ? 0.72 : 0});
    if (tile->disabled) {
        badge_padlock(ui, (Vec){rect.left + rect.width - 17, rect.top + 18}, 19);
        badge_fish(ui, (Vec){middle.x - 15, foot}, 23, true, 0);
        ui_text(ui, middle.x + 3, foot, number_fixed(scarf_price(scarf), 0).text,
                LETTERING(17, UI_INK, ALIGN_LEFT));
    } else {
        ui_text(ui, middle.x, foot, tile->label, LETTERING(15, UI_INK, ALIGN_CENTRE));
    }
    if (tile->on) {
        const Vec corner = {rect.left + rect.width - 17, rect.top + 17};
        draw_circle(&ui->pen, corner.x, corner.y, 12, PAPER_TEAL);
        badge_paw(ui, corner, 14, WHITE);
    }
}

void scarves_draw(const Ui *ui, const Profile *profile, const Layout *layout, const Widget *focused)
{
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->action.kind == RECORDS_WEAR)
            draw_tile(ui, item, item == focused);
        else if (item->kind == WIDGET_PICTURE)
            draw_portrait(ui, item->rect, (Scarf)profile_setting(profile, SETTING_SCARF));
    }
}

char *scarves_outlook(const Pack *featured)
{
    const Tally tally = pack_tally(featured, 0, pack_size(featured));
    const Scarf next = scarf_last_open(featured) + 1;
    if (next == SCARF_COUNT)
        return string_format("Every scarf is yours.");
    if (!featured->folder)
        return string_format("The game's own stages, whose fish open these, were not found.");
    if (scarf_price(next) > tally.all_fish)
        return string_format(
            "You have %d of the %d fish in %.200s, and every scarf that they open.", tally.fish,
            tally.all_fish, featured->file.name);
    return string_format("You have %d fish from %.200s. %d more for %s.", tally.fish,
                         featured->file.name, scarf_price(next) - tally.fish, scarf_label(next));
}
