/* The GPU presenter, in a real window with SDL's OpenGL: tool_accelerated [SCRIPT PICTURE.bmp]...
 * Each script's last frame must agree with the picture that `shot` made of it. With none, it tries
 * what can befall a renderer. */
#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window_parts.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/stages.h"
#include "support/wrap.h"

#define MEAN_TOLERANCE 1.5
#define PATCH_TOLERANCE 24.0

/* What the wrapped calls pretend, and what they have seen. */
static struct {
    int texture_limit, points_to_pixels;
    bool no_targets, no_blending;
    const char *driver_name;
} pretend;
static struct {
    SDL_Texture **items;
    size_t count, capacity;
} textures;
static Canvas shown;
static int64_t uploaded;

static const char *pretended_string(unsigned name)
{
    (void)name;
    return pretend.driver_name;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
WRAP(SDL_RenderPresent, void, (SDL_Renderer * renderer))
{
    canvas_free(&shown);
    SDL_GetRendererOutputSize(renderer, &shown.width, &shown.height);
    shown = canvas_create(shown.width, shown.height);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, shown.pixels, shown.stride * 4);
    __real_SDL_RenderPresent(renderer);
}

WRAP(SDL_GetRendererInfo, int, (SDL_Renderer * renderer, SDL_RendererInfo *info))
{
    const int status = __real_SDL_GetRendererInfo(renderer, info);
    if (pretend.texture_limit)
        info->max_texture_width = info->max_texture_height = pretend.texture_limit;
    return status;
}

WRAP(SDL_CreateTexture, SDL_Texture *, (SDL_Renderer * on, Uint32 format, int access, int w, int h))
{
    if ((pretend.texture_limit && SDL_max(w, h) > pretend.texture_limit) ||
        (pretend.no_targets && access == SDL_TEXTUREACCESS_TARGET))
        return NULL;
    LIST_PUSH(&textures, __real_SDL_CreateTexture(on, format, access, w, h));
    return textures.items[textures.count - 1];
}

WRAP(SDL_DestroyTexture, void, (SDL_Texture * texture))
{
    for (size_t i = 0; i < textures.count; i++) {
        if (textures.items[i] == texture)
            textures.items[i] = textures.items[--textures.count];
    }
    __real_SDL_DestroyTexture(texture);
}

WRAP(SDL_UpdateTexture, int, (SDL_Texture * to, const SDL_Rect *part, const void *from, int pitch))
{
    int width = 0;
    int height = 0;
    SDL_QueryTexture(to, NULL, NULL, &width, &height);
    uploaded += (int64_t)width * height;
    return __real_SDL_UpdateTexture(to, part, from, pitch);
}

WRAP(SDL_SetRenderDrawBlendMode, int, (SDL_Renderer * renderer, SDL_BlendMode mode))
{
    return pretend.no_blending ? -1 : __real_SDL_SetRenderDrawBlendMode(renderer, mode);
}

WRAP(SDL_GetWindowSize, void, (SDL_Window * window, int *width, int *height))
{
    __real_SDL_GetWindowSize(window, width, height);
    if (pretend.points_to_pixels && width)
        *width /= pretend.points_to_pixels;
    if (pretend.points_to_pixels && height)
        *height /= pretend.points_to_pixels;
}

WRAP(SDL_GL_GetProcAddress, void *, (const char *name))
{
    void *address = __real_SDL_GL_GetProcAddress(name);
    const char *(*const pretended)(unsigned) = pretended_string;
    if (pretend.driver_name)
        SDL_memcpy(&address, &pretended, sizeof address);
    return address;
}

WRAP(system_may_have_gpu, bool, (void))
{
    return true;
}
// NOLINTEND(bugprone-reserved-identifier)

static Window *window;
static Renderer renderer;
static Play play;
static char **arguments;

static void open_window(int width, int height, DrawWith with)
{
    window = window_open((WindowWish){width, height, .draw_with = with});
    if (!window)
        exit(1);
}

static void close_window(void)
{
    window_close(window);
    CHECK_EQUAL(textures.count, 0);
    SDL_zero(pretend);
}

static void take_inputs(void)
{
    for (Input input; window_next_input(window, &input);)
        continue;
}

static void show_play(void)
{
    renderer_draw_play(&renderer, window_begin_frame(window, false), &play, 1);
    window_end_frame(window);
}

static bool agrees_with(const Canvas *expected)
{
    const Difference difference = picture_difference(&shown, expected);
    printf("     mean %.2f, worst patch %.1f\n", difference.mean, difference.worst_patch);
    return difference.mean <= MEAN_TOLERANCE && difference.worst_patch <= PATCH_TOLERANCE;
}

/* With a renderer of its own, since the composer bakes the sprites that it is given. */
static bool shows_the_play(void)
{
    Renderer other;
    launch_open_renderer(&(Launch){.assets = ASSETS}, &other, renderer.keys);
    show_play();
    DrawList list = {.width = shown.width, .height = shown.height};
    Canvas expected = canvas_create(shown.width, shown.height);
    renderer_draw_play(&other, &list, &play, 1);
    compose(&list, &expected);
    const bool agrees = agrees_with(&expected);
    canvas_free(&expected);
    renderer_close(&other);
    return agrees;
}

/* Draws every `every`th frame, so that what is kept from one to the next is tested too. */
static int follow(const char *path, int every)
{
    Diagnostics diagnostics = {0};
    Script *script = script_load(path, &(ScriptOptions){ASSETS, &diagnostics, .undressed = false});
    Runner runner;
    int frames = 0;
    renderer_close(&renderer);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, window_key_names(window));
    play_start(&play, script->stage);
    runner_start(&runner, script, &diagnostics);
    show_play();
    for (RunStep step; (step = play_follow(&play, &runner)) != STEP_ENDED;) {
        if (step == STEP_TICKED)
            scene_tick(renderer.scene, &play);
        if (play.state.frame % every == 0) {
            show_play();
            frames++;
        }
    }
    show_play();
    runner_free(&runner);
    script_free(script);
    return frames;
}

static void each_script_ends_as_shot_drew_it(void)
{
    open_window(1280, 720, DRAW_WITH_BEST);
    CHECK(window->presenter.gpu);
    for (char **pair = arguments; pair[0] && pair[1]; pair += 2) {
        SDL_Surface *file = SDL_LoadBMP(pair[1]);
        SDL_Surface *shot = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
        follow(pair[0], 150);
        printf("     %s\n", pair[0]);
        CHECK(agrees_with(&(Canvas){shot->pixels, shot->w, shot->h, shot->pitch / 4}));
        SDL_FreeSurface(shot);
        SDL_FreeSurface(file);
    }
    close_window();
}

/* What no stage has yet: glows, tints, and sprites within sprites, behind and in front. */
static void draw_sampler(DrawList *list)
{
    const Pen pen = pen_on(list);
    draw_list_tint(list, RGB(0x203050U));
    draw_glow(&pen, 80, 90, 120, colour_faded(RGB(0xffc060U), 0.8));
    draw_star(&pen, (Vec){200, 60}, 50, 0.3, 7, colour_faded(WHITE, 0.5));
    draw_polygon(&pen, POINTS({-1e8, 150 - 1e7}, {1e8, 150 + 1e7}, {-1e8, 1e8}), RGB(0x408040U));
    for (int i = 1; i <= 6; i++)
        draw_line(&pen, (Vec){20.0 * i, 10}, (Vec){27.0 * i, 70}, 0.3 * i, WHITE);
    path_arc(&pen, (Vec){290, 150}, (Vec){60, 70}, 0, TURN * 0.8);
    path_to(&pen, 290, 150);
    path_shade(&pen, RGB(0xff4040U), 0);
    DrawList layers[2] = {{.width = 150, .height = 100}, {.width = 100, .height = 60}};
    for (int i = 0; i < 2; i++) {
        const Pen own = pen_on(&layers[i]);
        draw_circle(&own, 40, 40, 45, colour_faded(RGB(0xffffa0U), 0.6));
        draw_glow(&own, 90, 30, 40, WHITE);
    }
    draw_list_add_whole(&layers[0], &layers[1], 60, 50, RGB(0x80ffffU));
    draw_list_add_whole(list, &layers[0], -10, 100, colour_faded(RGB(0xff80c0U), 0.7));
    draw_list_tint(list, colour_faded(RGB(0x4000ffU), 0.2));
}

static void every_kind_of_item_agrees(void)
{
    open_window(320, 180, DRAW_WITH_BEST);
    draw_sampler(window_begin_frame(window, false));
    window_end_frame(window);
    DrawList list = {.width = 320, .height = 180};
    Canvas expected = canvas_create(320, 180);
    draw_sampler(&list);
    compose(&list, &expected);
    CHECK(agrees_with(&expected));
    Canvas speck = canvas_part(&expected, 300, 20, 2, 2); /* even this is past the tolerance */
    canvas_tint(&speck, WHITE);
    CHECK(!agrees_with(&expected));
    canvas_free(&expected);
    close_window();
}

static void lose_textures(Uint32 event)
{
    SDL_Renderer *own = window->presenter.renderer;
    for (size_t i = 0; i < textures.count; i++) {
        if (SDL_SetRenderTarget(own, textures.items[i]) == 0)
            SDL_RenderClear(own);
    }
    SDL_SetRenderTarget(own, NULL);
    CHECK(!shows_the_play());
    SDL_PushEvent(&(SDL_Event){.type = event});
    take_inputs();
}

static void lost_textures_are_made_again(void)
{
    open_window(640, 360, DRAW_WITH_BEST);
    CHECK(shows_the_play());
    lose_textures(SDL_RENDER_TARGETS_RESET);
    CHECK(shows_the_play());
    lose_textures(SDL_RENDER_DEVICE_RESET);
    CHECK(shows_the_play());
    close_window();
}

static void it_draws_in_pixels_at_any_size_and_density(void)
{
    open_window(640, 360, DRAW_WITH_BEST);
    show_play();
    SDL_SetWindowSize(window->window, 801, 533);
    pretend.points_to_pixels = 3;
    take_inputs();
    show_play(); /* the driver may change its buffers only now */
    CHECK(shows_the_play());
    CHECK(shown.width == 801 && shown.height == 533);
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .x = 100, .y = 50}});
    Input input = {0};
    while (window_next_input(window, &input) && input.kind != INPUT_BUTTON)
        continue;
    CHECK(input.x == 300 && input.y == 150);
    close_window();
}

static void a_sprite_may_be_larger_than_a_texture(void)
{
    pretend.texture_limit = 100;
    open_window(640, 360, DRAW_WITH_BEST);
    CHECK(shows_the_play());
    close_window();
}

static void the_composer_takes_over_where_the_gpu_cannot(void)
{
    open_window(640, 360, DRAW_WITH_BEST);
    pretend.no_targets = true;
    CHECK(shows_the_play());
    CHECK(shows_the_play());
    close_window();

    pretend.no_blending = true;
    open_window(640, 360, DRAW_WITH_BEST);
    CHECK(!window->presenter.gpu && shows_the_play());
    pretend.texture_limit = 500;
    show_play();
    CHECK_EQUAL(window->frame.width, 320);
    CHECK(canvas_row(&shown, 359)[639] == canvas_row(&window->presenter.canvas, 179)[319]);
    close_window();
}

static void scrolling_uploads_little_and_keeps_few_textures(void)
{
    open_window(640, 360, DRAW_WITH_BEST);
    uploaded = 0;
    const int frames =
        follow(HOP_ROOT "/tests/campaign/4-aurora-peaks/3-fair-wind-and-foul.hop", 20);
    CHECK(uploaded > 0 && uploaded <= (int64_t)frames * 640 * 360 / 10);
    CHECK(textures.count < 300);
    close_window();
}

static bool chooses_gpu(DrawWith setting, const char *sdl_driver, const char *opengl_name)
{
    if (*sdl_driver)
        setenv(SDL_HINT_RENDER_DRIVER, sdl_driver, 1);
    else
        unsetenv(SDL_HINT_RENDER_DRIVER);
    SDL_Quit(); /* sdl2-compat keeps a copy of the environment until then */
    pretend.driver_name = opengl_name;
    open_window(320, 180, setting);
    const bool gpu = window->presenter.gpu != NULL;
    CHECK(gpu != window->presenter.in_software);
    close_window();
    return gpu;
}

/* The machine seems to have a render node, but its OpenGL is llvmpipe. */
static void the_choice_goes_by_what_the_renderer_is(void)
{
    CHECK(!chooses_gpu(DRAW_WITH_BEST, "", "llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK(chooses_gpu(DRAW_WITH_BEST, "", "SVGA3D; build: RELEASE; LLVM;"));
    CHECK(chooses_gpu(DRAW_WITH_GPU, "", "llvmpipe"));
    CHECK(!chooses_gpu(DRAW_WITH_PROCESSOR, "", "AMD Radeon"));
    CHECK(!chooses_gpu(DRAW_WITH_GPU, "software", "AMD Radeon"));
    CHECK(chooses_gpu(DRAW_WITH_BEST, "opengl", NULL));
}

int main(int argc, char **argv)
{
    KeyNames keys;
    window_default_key_names(&keys);
    Stage *stage = stage_at(CLASSIC_PATH);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    play_start(&play, stage);
    arguments = argv + 1;
    if (argc > 1) {
        RUN(each_script_ends_as_shot_drew_it);
        return check_finish();
    }
    RUN(every_kind_of_item_agrees);
    RUN(lost_textures_are_made_again);
    RUN(it_draws_in_pixels_at_any_size_and_density);
    RUN(a_sprite_may_be_larger_than_a_texture);
    RUN(the_composer_takes_over_where_the_gpu_cannot);
    RUN(scrolling_uploads_little_and_keeps_few_textures);
    RUN(the_choice_goes_by_what_the_renderer_is);
    return check_finish();
}
