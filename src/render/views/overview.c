#include "render/views/overview.h"

#include "playtest/report.h"
#include "render/views/falls_view.h"

#define HEADING 62.0
#define RULER 26.0

static Area area_shown(const Stage *stage)
{
    return area_from(box_grown(stage->extent, 3 * UNIT, 4 * UNIT, 11 * UNIT / 2));
}

void overview_size(const Stage *stage, int *width, int *height)
{
    const Area area = area_shown(stage);
    const double scale = fmin(36, 4000 / fmax(area.right - area.left, area.top - area.bottom));
    *width = (int)fmax((area.right - area.left) * scale, 1280);
    *height = (int)fmax((area.top - area.bottom) * scale + HEADING + RULER, 480);
}

static void summarise_verdict(Buffer *summary, const Verdict *verdict)
{
    if (verdict->finishable == ANSWER_YES)
        verdict_describe(summary, verdict);
    if (verdict->findings.count)
        buffer_format(summary, "%sLine %d: %s", summary->length ? ". " : "",
                      verdict->findings.items[0].line, verdict->findings.items[0].message);
}

static void draw_heading(const Ui *ui, const Stage *stage, Overlays overlays)
{
    const Verdict *verdict = overlays.verdict;
    Buffer summary = {0};
    if (overlays.playtest) {
        buffer_format(&summary, "%s: ", overlays.player);
        playtest_describe(&summary, overlays.playtest);
        buffer_add_string(&summary, ". " PLAYTEST_CAVEAT);
    } else if (verdict) {
        summarise_verdict(&summary, verdict);
    }
    const bool bare = !verdict && !overlays.playtest;
    draw_box(&ui->pen, 0, 0, ui->width, bare ? 38 : HEADING, 0, UI_INK);
    ui_paragraph(ui, (Vec){16, 19}, ui->width - 480, 1, stage->name,
                 LETTERING(20, WHITE, ALIGN_LEFT));
    if (bare)
        return;
    ui_paragraph(ui, (Vec){16, 44}, ui->width - 40, 1, buffer_string(&summary),
                 LETTERING(15, verdict && verdict->findings.errors ? UI_BAD : UI_GOLD, ALIGN_LEFT));
    ui_text(ui, ui->width - 16, 19,
            overlays.playtest ? "L7 is line 7. Each cross is a fall."
                              : "L7 is line 7. A number on a hop is its slack, in ticks.",
            LETTERING(14, UI_DIM, ALIGN_RIGHT));
    buffer_free(&summary);
}

void overview_draw(const Renderer *renderer, DrawList *list, const Play *play, Overlays overlays)
{
    const Verdict *verdict = overlays.verdict;
    const Trail *path = overlays.path;
    const Stage *stage = play->stage;
    Area area = area_shown(stage);
    const Trail *way = path || !verdict ? path : &verdict->route.path;
    for (size_t i = 0; way && i < way->count; i++) {
        const Vec at = vec_from(way->items[i]);
        area = (Area){fmin(area.left, at.x - 1), fmax(area.right, at.x + 1),
                      fmin(area.bottom, at.y - 1), fmax(area.top, at.y + 1)};
    }
    const double ui_scale = fmin(1, fmin(list->width / 900.0, list->height / 300.0));
    const double scale =
        fmin(list->width / (area.right - area.left),
             (list->height - (HEADING + RULER) * ui_scale) / (area.top - area.bottom));
    const View view = {{(area.left + area.right) / 2,
                        (area.bottom + area.top + (HEADING - RULER) * ui_scale / scale) / 2},
                       scale,
                       false};
    scene_draw(renderer->scene, list, view, play, 1);

    const Ui ui = ui_on(list, renderer->font, renderer->keys, ui_scale);
    const Pen world = view_pen(view, list);
    const Markup markup = {&ui, &world, stage};
    annotate_grid(&markup, ui.height - RULER / 2);
    if (path)
        annotate_path(&markup, path->items, path->count, ROUTE_ORANGE);
    if (verdict)
        annotate_findings(&markup, verdict, MARK_NOT_REACHED, &(Crowd){.count = 0});
    if (overlays.playtest)
        falls_draw(&markup, overlays.playtest);
    if (verdict || overlays.playtest)
        annotate_pieces(&markup, NULL, 1);
    if (verdict && !path)
        annotate_route(&markup, &verdict->route);
    if (overlays.playtest)
        falls_draw_rates(&markup, overlays.playtest);
    draw_heading(&ui, stage, overlays);
}
