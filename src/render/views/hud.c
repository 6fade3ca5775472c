#include "render/views/hud.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "pieces/sparks.h"
#include "render/pieces/art.h"
#include "render/pieces/spark_art.h"

#define TEXT_SIZE 21.0
#define ROW 41.0
#define TITLE_TOP 84.0
#define TITLE_FADE_TICKS 24.0

/* Returns where it ends. With a colour of 0 it only measures. */
static double draw_progress(const Ui *ui, const Play *play, const SimState *state, bool calm,
                            Colour colour)
{
    const Lettering lettering = LETTERING(TEXT_SIZE, colour, ALIGN_LEFT);
    char text[64];
    double x = 42;
    if (play->stage->flags.count && !calm) {
        snprintf(text, sizeof text, "Flag %d of %zu", state->checkpoint, play->stage->flags.count);
        x += ui_text(ui, x, ROW, text, lettering) + 26;
    }
    if (play->stage->fish.count) {
        const Pen at = pen_moved(&ui->pen, x + 17, ROW);
        const Pen icon = pen_scaled(&at, 48, -48);
        if (colour)
            art_fish(&icon, 0);
        snprintf(text, sizeof text, "%d/%zu", state->fish, play->stage->fish.count);
        x += 39 + ui_text(ui, x + 39, ROW, text, lettering) + 22;
    }
    if (sparks_in(play->stage)) {
        const Pen icon = pen_moved(&ui->pen, x + 11, ROW);
        if (colour)
            art_spark(&icon, 15);
        snprintf(text, sizeof text, "%d/%zu", state->sparks, sparks_in(play->stage));
        x += 29 + ui_text(ui, x + 29, ROW, text, lettering) + 22;
    }
    if (calm)
        return x - 22;
    snprintf(text, sizeof text, "falls %d", state->falls);
    return x + ui_text(ui, x, ROW, text, lettering);
}

static void draw_tallies(const Ui *ui, const Play *play, const SimState *state, bool calm)
{
    if (calm && !play->stage->fish.count && !sparks_in(play->stage))
        return;
    ui_panel(ui, 20, ROW - 23, draw_progress(ui, play, state, calm, 0) + 2, 46, 23);
    draw_progress(ui, play, state, calm, WHITE);
}

/* Beside a panel of that width at the top right. */
static void draw_standing(const Ui *ui, const Play *play, double width)
{
    if (play->practice || play->assisted)
        ui_tag(ui, (Vec){ui->width - 72 - width, ROW}, play->practice ? "practice" : "assisted", 16,
               UI_INK, UI_GOLD);
}

void hud_draw_calm(const Ui *ui, const Play *play, const SimState *state)
{
    const double middle = ui->width - 43;
    draw_tallies(ui, play, state, true);
    draw_standing(ui, play, 46);
    ui_panel(ui, middle - 23, ROW - 23, 46, 46, 23);
    ui_fill(ui, (Rect){middle - 7.5, ROW - 8, 5, 16}, 2, WHITE);
    ui_fill(ui, (Rect){middle + 2.5, ROW - 8, 5, 16}, 2, WHITE);
}

void hud_draw(const Ui *ui, const Play *play, const SimState *state)
{
    draw_tallies(ui, play, state, false);
    const NumberText time = time_text(play_time(play) - (play->state.frame - state->frame));
    Lettering clock = {.size = TEXT_SIZE, .align = ALIGN_CENTRE, .even_digits = true};
    const double width = ui_text(ui, 0, 0, time.text, clock) + 52;
    ui_panel(ui, ui->width - 20 - width, ROW - 23, width, 46, 23);
    draw_standing(ui, play, width);
    clock.colour = WHITE;
    ui_text(ui, ui->width - 20 - width / 2, ROW, time.text, clock);
}

void hud_draw_tag(const Ui *ui, const char *text, Colour backing)
{
    const double half = fmax(ui_text_width(ui, text, 19) / 2 + 12, 62);
    ui_tag(ui, (Vec){ui->width - 20 - half, ROW + 47}, text, 19, UI_INK, backing);
}

NumberText hud_split_text(int32_t ticks)
{
    NumberText split;
    snprintf(split.text, sizeof split.text, "%s%.16s", ticks > 0 ? "+" : "−",
             seconds_text(abs64(ticks)).text);
    return split;
}

void hud_draw_marathon(const Ui *ui, const Marathon *marathon, bool won)
{
    const Splits *splits = &marathon->splits;
    const size_t done = splits->run.count;
    const double y = ui->height - KEYS_ROW;
    char text[96];
    snprintf(text, sizeof text, "%zu/%zu   %s", done + !won, splits->stages,
             time_text(splits->clock).text);
    Lettering clock = {.size = won ? 30 : TEXT_SIZE, .align = ALIGN_CENTRE, .even_digits = true};
    const double width = ui_text(ui, 0, 0, text, clock) + 52;
    ui_panel(ui, ui->width - 20 - width, y - 23, width, 46, 23);
    clock.colour = UI_GOLD;
    ui_text(ui, ui->width - 20 - width / 2, y, text, clock);
    if (!won || !done || !marathon->rival.count)
        return;
    const int32_t gap = splits->clock - marathon->rival.items[done - 1];
    ui_tag(ui, (Vec){ui->width - 20 - width / 2, y - 54}, hud_split_text(gap).text, 26, UI_INK,
           gap > 0 ? UI_BAD : UI_GOOD);
}

void hud_draw_title(const Ui *ui, const Stage *stage, double left)
{
    if (left <= 0 || !stage->name_line)
        return;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, ease(left / TITLE_FADE_TICKS));
    char *credit = stage->author ? string_format("by %s", stage->author) : NULL;
    const double middle = ui->width / 2;
    const double widest = ui->width - 190;
    const Vec name =
        ui_paragraph(ui, (Vec){0, 0}, widest, 1, stage->name, LETTERING(34, 0, ALIGN_CENTRE));
    const Vec by = ui_paragraph(ui, (Vec){0, 0}, widest, 1, credit ? credit : "",
                                LETTERING(17, 0, ALIGN_CENTRE));
    const double half = fmax(name.x, by.x) / 2 + 34;
    const double bottom = TITLE_TOP + (credit ? 84 : 62);

    /* A ribbon, with its forked ends folded behind it. */
    for (int side = -1; side <= 1; side += 2) {
        const Pen edge = pen_moved(&fading.pen, middle + side * half, bottom);
        const Pen end = pen_scaled(&edge, side, 1);
        draw_polygon(&end, POINTS({0, -38}, {46, -38}, {30, -14}, {46, 10}, {-18, 10}, {0, 0}),
                     PAPER_TEAL);
        draw_polygon(&end, POINTS({-18, 0}, {0, 0}, {-18, 10}), UI_INK);
    }
    draw_box(&fading.pen, middle - half, TITLE_TOP, middle + half, bottom, 0, UI_PAPER);
    draw_box(&fading.pen, middle - half, bottom - 4, middle + half, bottom, 0, PAPER_EDGE);
    ui_paragraph(&fading, (Vec){middle, TITLE_TOP + 29}, widest, 1, stage->name,
                 LETTERING(34, UI_INK, ALIGN_CENTRE));
    if (credit)
        ui_paragraph(&fading, (Vec){middle, TITLE_TOP + 63}, widest, 1, credit,
                     LETTERING(17, INK_SOFT, ALIGN_CENTRE));
    free(credit);
}

void hud_draw_opening(const Ui *ui, const Play *play, bool basic)
{
    const double left = 6 - (double)play->state.frame / TICKS_PER_SECOND;
    if (left <= 0 || play->practice)
        return;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, left * 2);
    char walk[40];
    snprintf(walk, sizeof walk, "%s %s", ui_control_name(ui, BUTTON_LEFT),
             ui_control_name(ui, BUTTON_RIGHT));
    const Physics *physics = &play->stage->physics;
    Prompt prompts[6] = {
        {walk, "walk"},
        {ui_control_name(ui, BUTTON_JUMP), physics->air_jumps ? "jump, and again" : "jump"}};
    size_t count = 2;
    if (physics->pounce && !basic)
        prompts[count++] = (Prompt){ui_control_name(ui, BUTTON_POUNCE), "pounce"};
    if (physics->run_speed != physics->walk_speed && !basic)
        prompts[count++] = (Prompt){ui_control_name(ui, BUTTON_RUN), "run"};
    if (physics->dash && !basic)
        prompts[count++] = (Prompt){ui_control_name(ui, BUTTON_DASH), "dash"};
    prompts[count++] = (Prompt){ui_menu_key_name(ui, KEY_ESCAPE, PAD_START), "pause"};
    /* A narrow window loses the words that matter least, and then prompts from the end. */
    const double room = ui->width - 60;
    if (ui_prompts(ui, 0, 0, prompts, count, 0) > room)
        prompts[1].action = "jump";
    while (count > 2 && ui_prompts(ui, 0, 0, prompts, count, 0) > room)
        count--;
    ui_prompt_bar(&fading, ui->height - KEYS_ROW, prompts, count);
}

void hud_draw_card(const Ui *ui, double top, const char *title, const char *detail,
                   const Prompt *prompts, size_t count)
{
    const double middle = ui->width / 2;
    const double keys = ui_prompts(ui, 0, 0, prompts, count, 0);
    const double widest = ui->width - 140;
    const Vec heading =
        ui_paragraph(ui, (Vec){0, 0}, widest, 1, title, LETTERING(38, 0, ALIGN_CENTRE));
    const Vec body = ui_paragraph(ui, (Vec){0, 0}, fmin(widest, 680), 6, detail ? detail : "",
                                  LETTERING(21, 0, ALIGN_CENTRE));
    const double width = fmax(fmax(heading.x, body.x), keys) + 80;
    ui_panel(ui, middle - width / 2, top, width, 140 + body.y, 28);
    ui_paragraph(ui, (Vec){middle, top + 46}, widest, 1, title, LETTERING(38, WHITE, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){middle, top + 92}, fmin(widest, 680), 6, detail ? detail : "",
                 LETTERING(21, UI_GOLD, ALIGN_CENTRE));
    ui_prompts(ui, middle - keys / 2, top + 104 + body.y, prompts, count, WHITE);
}

void hud_draw_end(const Ui *ui, const Play *play, const char *again)
{
    const SimState *state = &play->state;
    const Prompt prompts[] = {{ui_control_name(ui, CONTROL_RESTART), again},
                              {ui_menu_key_name(ui, KEY_ESCAPE, PAD_START), "menu"}};
    if (!state->won_frame) {
        ui_prompt_bar(ui, ui->height - KEYS_ROW, prompts, COUNT_OF(prompts));
        return;
    }
    Buffer detail = {0};
    buffer_format(&detail, "%s   ·   %d fall%s", time_text(play_time(play)).text, state->falls,
                  plural(state->falls));
    if (play->stage->fish.count)
        buffer_format(&detail, "   ·   %d of %zu fish", state->fish, play->stage->fish.count);
    if (sparks_in(play->stage))
        buffer_format(&detail, "   ·   %d of %zu sparks", state->sparks, sparks_in(play->stage));
    if (play->practice)
        buffer_add_string(&detail, "   ·   practice");
    else if (play->stage->par)
        buffer_format(&detail, "   ·   par %s", time_text(play->stage->par).text);
    hud_draw_card(ui, ui->height - 196, "You reached the windmill!", detail.data, prompts,
                  COUNT_OF(prompts));
    buffer_free(&detail);
}
