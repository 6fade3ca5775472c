/* Island Hop. The arguments choose a command; one that needs the window ends up in the loop here.
 */
#include <SDL_main.h>

#include "cli/cli.h"
#include "platform/window.h"

static void run_ticks_until(Nanoseconds moment, Ticker *ticker, Launch *launch, Scene *scene)
{
    App *app = &launch->app;
    while (ticker_take(ticker, moment, window_time())) {
        if (app_tick(app))
            scene_tick(scene, &app->play);
        if (app->play.events & EVENT_WON)
            launch_save_recording(launch);
    }
}

/* Inputs in, ticks at a fixed 60 a second, and a picture drawn between the last two ticks. */
static Status run_loop(Launch *launch, Window *window, const Renderer *renderer)
{
    App *app = &launch->app;
    Ticker ticker = ticker_start(window_time());
    while (!app->quitting) {
        /* Each input reaches the tick that it happened in, however seldom the display draws. */
        for (Input input; window_next_input(window, &input);) {
            run_ticks_until(input.time, &ticker, launch, renderer->scene);
            app_input(app, &input);
            window_set_typing(window, app_is_typing(app));
        }
        window_set_fullscreen(window, app->fullscreen);

        const Nanoseconds now = window_time();
        run_ticks_until(now, &ticker, launch, renderer->scene);

        Frame frame;
        if (window_begin_frame(window, &frame)) {
            Canvas canvas = {frame.pixels, frame.width, frame.height, frame.stride};
            app_resize(app, frame.width, frame.height);
            renderer_draw_app(renderer, &canvas, app, ticker_blend(&ticker, now));
            window_end_frame(window, app_is_still(app));
        }
    }
    diagnostics_print(&app->script_failures, stderr);
    return app->script_failures.errors ? STATUS_FAILED : launch_save_recording(launch);
}

static Status run_window(Launch *launch)
{
    Window *window = window_open(launch->width, launch->height, launch->app.fullscreen);
    if (!window)
        return STATUS_UNUSABLE;
    Renderer renderer;
    Status status = STATUS_UNUSABLE;
    if (launch_open_renderer(launch, &renderer, window_key_names(window)))
        status = run_loop(launch, window, &renderer);
    renderer_close(&renderer);
    window_close(window);
    return status;
}

int main(int argc, char **argv)
{
    Launch launch = {0};
    Status status = cli_run(argc, argv, &launch);
    if (launch.wanted)
        status = run_window(&launch);
    launch_free(&launch);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("island-hop: error: the output could not be written");
        status = STATUS_UNUSABLE;
    }
    return (int)status;
}
