/* Island Hop. The arguments choose a command; one that needs the window runs the loop here. */
#include <SDL_main.h>

#include "cli/cli.h"
#include "platform/speaker.h"
#include "platform/system.h"
#include "platform/window.h"
#include "run/ticker.h"

static void run_ticks_until(Nanoseconds moment, Ticker *ticker, App *app, const Renderer *renderer)
{
    while (ticker_take(ticker, moment, window_time())) {
        if (app_tick(app))
            renderer_tick(renderer, app);
        ticker_set_speed(ticker, app_speed(app));
    }
}

static void show_frame(Window *window, App *app, const Renderer *renderer, double blend)
{
    DrawList *list = window_begin_frame(window, app_is_still(app));
    if (!list)
        return;
    app_resize(app, list->width, list->height);
    renderer_draw_app(renderer, list, app, blend);
    window_end_frame(window);
}

static void follow_app(Window *window, const App *app)
{
    window_set_fullscreen(window, app->profile.fullscreen);
    window_keep_screen_on(app_needs_the_screen(app));
    window_show_pointer(app_shows_pointer(app));
    window_set_small_print(window, app_bottom(app)->status.tools);
    window_use_gamepads(window, app->profile.settings.bindings.by_label);
}

/* Inputs in, ticks at a fixed 60 a second, and a picture drawn between the last two ticks. */
static void run_loop(Launch *launch, Window *window, const Renderer *renderer, Speaker *speaker)
{
    App *app = &launch->app;
    Ticker ticker = ticker_start(window_time());
    while (!app->quitting) {
        /* Each input reaches the tick that it happened in, however seldom the display draws. */
        for (Input input; !app->quitting && window_next_input(window, &input);) {
            run_ticks_until(input.time, &ticker, app, renderer);
            app_input(app, &input);
            window_set_typing(window, app_typing_place(app));
        }
        follow_app(window, app);

        const Nanoseconds now = window_time();
        run_ticks_until(now, &ticker, app, renderer);
        launch_tell_failures(launch);
        speaker_cue(speaker, app_take_cue(app));
        show_frame(window, app, renderer, ticker_blend(&ticker, now));
    }
}

static void show_icon(Window *window)
{
    DrawList icon = {.width = 96, .height = 96};
    renderer_draw_icon(&icon);
    window_set_icon(window, &icon);
}

static Status run_window(Launch *launch)
{
    App *app = &launch->app;
    Window *window = window_open(launch_window_wish(launch));
    if (!window)
        return STATUS_UNUSABLE;
    Renderer renderer;
    launch_open_renderer(launch, &renderer, window_key_names(window));
    app->context.ruler = renderer_ruler(&renderer);
    /* Sound and gamepads can be slow to start, so the first picture does not wait for them. */
    show_frame(window, app, &renderer, 1);
    show_icon(window);
    follow_app(window, app);
    Speaker *speaker = launch_open_speaker(launch);
    run_loop(launch, window, &renderer, speaker);
    speaker_close(speaker);
    const Status status = launch_finish(launch);
    renderer_close(&renderer);
    window_close(window);
    return status;
}

int main(int argc, char **argv)
{
    const unsigned terminal = system_open_streams();
    Launch launch = {0};
    Status status = cli_run(argc, argv, &launch);
    if (launch.wanted)
        status = run_window(&launch);
    if (!launch.app.quitting)
        launch_show_messages(&launch);
    launch_free(&launch);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("island-hop: error: the output could not be written");
        status = STATUS_UNUSABLE;
    }
    system_restore_terminal(terminal);
    return (int)status;
}
