#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "cli/solving.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "render/gfx/image.h"
#include "render/views/cutscene_view.h"
#include "render/views/overview.h"

enum { MOST_LOOKS = 64, SHEET_GAP = 4 };

typedef struct {
    Renderer renderer;
    Canvas picture;
    Play play;
    Screening screening; /* which has a play of its own */
    int looks, looks_drawn;
    int32_t every; /* ticks between looks, in place of the marks; or 0 */
    bool map;
    Trail path; /* of the script, for a map */
} Shoot;

static int count_looks(const Script *script)
{
    int looks = 0;
    for (size_t i = 0; script && i < script->commands.count; i++)
        looks += script->commands.items[i].kind == DO_LOOK;
    return looks;
}

static int32_t count_ticks(const Script *script)
{
    Diagnostics unheeded = {0};
    Runner runner;
    int32_t ticks = 0;
    runner_start(&runner, script, &unheeded);
    for (RunStep step; (step = runner_step(&runner)) != STEP_ENDED;)
        ticks += step == STEP_TICKED;
    runner_free(&runner);
    diagnostics_free(&unheeded);
    return ticks;
}

/* From --every. The first look is after the first tick. */
static bool space_looks(Shoot *shoot, const Call *call, const Script *script)
{
    Milli seconds = 0;
    if (!call_number(call, "--every", MILLI_ONE / 50, 3600 * (Milli)MILLI_ONE, &seconds))
        return false;
    if (!seconds)
        return true;
    if (!script || shoot->map) {
        call_misused(call, "--every makes a sheet along a script; name one, with no --map");
        return false;
    }
    const int32_t ticks = count_ticks(script);
    shoot->every = (int32_t)max64(round_div(seconds * TICKS_PER_SECOND, MILLI_ONE), 1);
    shoot->looks = (ticks + shoot->every - 1) / shoot->every;
    if (shoot->looks > MOST_LOOKS)
        call_misused(call, "that is %d pictures, and a sheet holds %d; try --every %d",
                     shoot->looks, MOST_LOOKS, ticks / (MOST_LOOKS * TICKS_PER_SECOND) + 1);
    return shoot->looks <= MOST_LOOKS;
}

static int sheet_columns(int looks)
{
    return looks > 1 ? (int)exact_root(looks - 1) + 1 : 1;
}

static void draw_frame_of(const Shoot *shoot, DrawList *list)
{
    const Renderer *renderer = &shoot->renderer;
    const Ui ui = renderer_ui(renderer, list, screen_scale(list->width, list->height));
    if (shoot->screening.cutscene)
        cutscene_draw(renderer->scene, &ui, &shoot->screening, 1);
    else
        renderer_draw_play(renderer, list, &shoot->play, 1);
}

static void draw_look(Shoot *shoot, Word label)
{
    const int columns = sheet_columns(shoot->looks);
    const int rows = (shoot->looks + columns - 1) / columns;
    const int width = shoot->picture.width / columns;
    const int height = shoot->picture.height / rows;
    const int gap = shoot->looks > 1 ? SHEET_GAP / 2 : 0;
    const int number = shoot->looks_drawn++;
    Canvas cell = canvas_part(&shoot->picture, number % columns * width + gap,
                              number / columns * height + gap, width - 2 * gap, height - 2 * gap);
    DrawList list = {.width = cell.width, .height = cell.height};
    draw_frame_of(shoot, &list);

    const Ui ui = renderer_ui(&shoot->renderer, &list, clamp(cell.height / 400.0, 0.7, 1.5));
    char *text =
        string_format("%s%sframe %d", word_text(label).text, label.length ? "  ·  " : "",
                      shoot->screening.cutscene ? shoot->screening.ticks : shoot->play.state.frame);
    ui_tag(&ui, (Vec){ui_text_width(&ui, text, 15) / 2 + 14, ui.height - 19}, text, 15, WHITE,
           UI_INK);
    compose(&list, &cell);
    free(text);
}

/* Returns whether the script's checks held. */
static bool follow_script(Shoot *shoot, const Script *script)
{
    Diagnostics failures = {0};
    Runner runner;
    int32_t ticks = 0;
    runner_start(&runner, script, &failures);
    for (RunStep step; (step = play_follow(&shoot->play, &runner)) != STEP_ENDED;) {
        if (shoot->map)
            LIST_PUSH(&shoot->path, shoot->play.state.player.body.at);
        else if (step == STEP_TICKED)
            scene_tick(shoot->renderer.scene, &shoot->play);
        if (step == STEP_TICKED && shoot->every && ticks++ % shoot->every == 0)
            draw_look(shoot, (Word){0});
        else if (step == STEP_LOOKED && shoot->looks && !shoot->every)
            draw_look(shoot, runner.label);
    }
    const bool held = !runner.failed;
    flush_diagnostics(&failures);
    runner_free(&runner);
    return held;
}

/* With no marks, it stops half way, since the end is dark. */
static void follow_cutscene(Shoot *shoot, const Cutscene *cutscene)
{
    Screening *screening = &shoot->screening;
    Scene *scene = shoot->renderer.scene;
    screening_start(screening, cutscene);
    scene->extras.screening = screening;
    for (RunStep step; (shoot->looks || screening->ticks <= cutscene->ticks / 2) &&
                       (step = screening_step(screening)) != STEP_ENDED;) {
        if (step == STEP_TICKED)
            scene_tick(scene, &screening->play);
        if (step == STEP_LOOKED)
            draw_look(shoot, screening->runner.label);
    }
}

static bool save_picture(const Call *call, const Canvas *picture, const char *path)
{
    Buffer bytes = {0};
    const char *problem =
        image_encode(&bytes, picture, path_has_extension(path, ".bmp") ? IMAGE_BMP : IMAGE_PNG);
    const bool saved =
        report_unwritable(call->launch, path, problem) && write_output(call, path, &bytes);
    buffer_free(&bytes);
    return saved;
}

static void draw_map(Shoot *shoot, DrawList *list, const Call *call, const PlaytestOptions *options,
                     bool scripted)
{
    const Stage *stage = shoot->play.stage;
    Playtest *playtest = call_option(call, "--falls") ? run_playtest(call, stage, *options) : NULL;
    /* A stage that could not be played is shown with the reason. */
    const bool played = playtest && playtest->runs;
    Verdict *verdict =
        played || call_option(call, "--bare") ? NULL : run_verdict(call, stage, options->solver);
    play_restart(&shoot->play);
    overview_draw(&shoot->renderer, list, &shoot->play,
                  (Overlays){verdict, scripted ? &shoot->path : NULL, played ? playtest : NULL,
                             path_name(call_player(call))});
    verdict_free(verdict);
    playtest_free(playtest);
    free(shoot->path.items);
}

/* A stage, with a script or a cutscene that it is the first take of, or with neither. */
typedef struct {
    const Stage *stage;
    const Script *script;
    const Cutscene *cutscene;
} Subject;

static Status take_shot(const Call *call, Subject subject, int width, int height)
{
    const Stage *stage = subject.stage;
    const Script *script = subject.script;
    const bool map = call_option(call, "--map") != NULL;
    Shoot shoot = {.looks = map ? 0 : count_looks(script), .map = map};
    for (size_t i = 0; subject.cutscene && i < subject.cutscene->count; i++)
        shoot.looks += count_looks(subject.cutscene->takes[i].script);
    const char *output = call_option(call, "-o");
    PlaytestOptions options = {0};
    if (!(call_option(call, "--falls") ? call_playtest_options(call, &options)
                                       : call_search_options(call, &options.solver)) ||
        !space_looks(&shoot, call, script) ||
        !call_can_write(call, output, path_has_extension(output, ".bmp") ? ".bmp" : ".png", stage))
        return STATUS_UNUSABLE;
    if (map && !call_option(call, "--size"))
        overview_size(stage, &width, &height);
    if (shoot.looks > MOST_LOOKS)
        return call_misused(call, "the script has %d look marks, and a sheet holds %d; remove some",
                            shoot.looks, MOST_LOOKS);
    KeyNames keys;
    window_default_key_names(&keys);
    launch_open_renderer(call->launch, &shoot.renderer, &keys);
    shoot.picture = canvas_create(width, height);
    canvas_tint(&shoot.picture, UI_INK);
    play_start(&shoot.play, stage);
    DrawList list = {.width = width, .height = height};
    scene_view(shoot.renderer.scene, &shoot.play, &list, 1);

    Status status = !script || follow_script(&shoot, script) ? STATUS_FINE : STATUS_FAILED;
    if (subject.cutscene)
        follow_cutscene(&shoot, subject.cutscene);
    if (map)
        draw_map(&shoot, &list, call, &options, script != NULL);
    else if (!shoot.looks_drawn)
        draw_frame_of(&shoot, &list);
    compose(&list, &shoot.picture);
    if (!save_picture(call, &shoot.picture, output))
        status = STATUS_UNUSABLE;
    play_free(&shoot.play);
    screening_stop(&shoot.screening);
    canvas_free(&shoot.picture);
    renderer_close(&shoot.renderer);
    return status;
}

static Status shoot_cutscene(const Call *call, int width, int height)
{
    if (call_option(call, "--map"))
        return call_misused(call, "a story's scene has no map; leave out --map");
    Cutscene *cutscene = call_load_cutscene(call);
    if (!cutscene)
        return STATUS_UNUSABLE;
    const Status status =
        take_shot(call, (Subject){cutscene->takes[0].script->stage, NULL, cutscene}, width, height);
    cutscene_free(cutscene);
    return status;
}

static Status run(const Call *call)
{
    const char *output = call_option(call, "-o");
    int width;
    int height;
    if (!output)
        return call_misused(call, "the picture needs a name; add -o FILE");
    if (!path_has_extension(output, ".png") && !path_has_extension(output, ".bmp"))
        return call_misused(call, "the picture's name must end in .png or .bmp, unlike \"%s\"",
                            output);
    if (call_option(call, "--bare") && !call_option(call, "--map"))
        return call_misused(call, "--bare is a kind of map; add --map");
    if (call_option(call, "--falls") && !call_option(call, "--map"))
        return call_misused(call, "--falls are drawn on a map; add --map");
    if (call_option(call, "--falls") && call_option(call, "--bare"))
        return call_misused(call, "a --bare map has no --falls; choose one");
    if (!call_option(call, "--falls") &&
        (call_option(call, "--player") || call_option(call, "--runs") ||
         call_option(call, "--seed")))
        return call_misused(call,
                            "--player, --runs and --seed are for a map of falls; add --falls");
    if (!call_size(call, &width, &height))
        return STATUS_UNUSABLE;
    if (call_names_cutscene(call))
        return shoot_cutscene(call, width, height);

    const bool scripted = call->file_count == 2 || path_has_extension(call->files[0], ".hop");
    Script *script = scripted ? call_load_script(call) : NULL;
    Stage *stage = scripted ? NULL : call_load_stage(call, call->files[0]);
    const Status status =
        script || stage ? take_shot(call, (Subject){script ? script->stage : stage, script, NULL},
                                    width, height)
                        : STATUS_UNUSABLE;
    script_free(script);
    stage_free(stage);
    return status;
}

const CommandInfo shot_command = {
    .name = "shot",
    .arguments = "STAGE [SCRIPT] -o FILE [--size WxH] [--map [--falls]]",
    .summary = "Make a picture with the game's own renderer, and no window.\nIt shows the script's "
               "last frame, or a sheet of its \"look\" marks if it has any.\nA script that has its "
               "own stage can stand alone, and so can a scene of a story.",
    .example = "island-hop shot levels/classic.level my-run.hop -o run.png",
    .least = 1,
    .most = 2,
    .options = {{"-o", "FILE", "the picture to write: .png or .bmp"},
                {"--size", "WxH", "its size (default 1280x720; a map's suits the stage)"},
                {"--every", "SECONDS", "a sheet of the script, with a picture that often"},
                {"--map", NULL,
                 "the whole stage, with the solver's findings and route, or the script's path"},
                {"--bare", NULL,
                 "a map with no solver or line numbers, to judge its shape at once"},
                {"--falls", NULL, "a map of where a model player falls, as \"playtest\" finds"},
                PLAYTEST_OPTIONS,
                {NO_RUN_OPTION},
                {BUDGET_OPTION}},
    .run = run,
};
