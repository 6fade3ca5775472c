/* What comes before and after the window, for the commands that need one. */
#include "cli/cli.h"

#include <stdlib.h>

#include "platform/places.h"

void flush_diagnostics(Diagnostics *diagnostics)
{
    fflush(stdout);
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
}

void launch_report(Launch *launch, Diagnostics *diagnostics)
{
    if (launch->for_window)
        diagnostics_add_all(&launch->messages, diagnostics);
    flush_diagnostics(diagnostics);
}

void launch_complain(Launch *launch, const char *about, const char *format, ...)
{
    Diagnostics diagnostics = {0};
    va_list arguments;
    va_start(arguments, format);
    diagnose_v(&diagnostics, SEVERITY_ERROR, (Place){&(Source){.path = (char *)about}, 0, 0},
               format, arguments);
    va_end(arguments);
    launch_report(launch, &diagnostics);
}

bool report_unwritable(Launch *launch, const char *path, const char *problem)
{
    if (problem)
        launch_complain(launch, path, "cannot be written: %s", problem);
    return !problem;
}

WindowWish launch_window_wish(const Launch *launch)
{
    const Profile *profile = &launch->app.profile;
    return (WindowWish){.width = launch->width,
                        .height = launch->height,
                        .last = launch->size_given ? (WindowSize){0} : profile->settings.window,
                        .fullscreen = profile->fullscreen,
                        .draw_with = (DrawWith)profile_setting(profile, SETTING_DRAWING),
                        .suits_display = !launch->size_given};
}

Font *launch_open_font(const Launch *launch)
{
    Paths paths = places_fonts(launch->assets ? launch->assets : ".");
    Font *font = font_open(paths.items, paths.count);
    paths_free(&paths);
    return font;
}

void launch_open_renderer(const Launch *launch, Renderer *renderer, const KeyNames *keys)
{
    renderer_open(renderer, launch_open_font(launch), keys);
}

Speaker *launch_open_speaker(const Launch *launch)
{
    Diagnostics diagnostics = {0};
    Speaker *speaker = launch->mute ? NULL : speaker_open(launch->assets, &diagnostics);
    flush_diagnostics(&diagnostics);
    return speaker;
}

void launch_tell_failures(Launch *launch)
{
    const Diagnostics *all = &launch->app.workspace.run.replay.failures;
    for (size_t i = launch->failures_told; i < all->count; i++)
        diagnostics_print(&(Diagnostics){.items = &all->items[i], .count = 1, .errors = 1}, stderr);
    launch->failures_told = all->count;
}

static void tell_of_unsaved_work(const App *app)
{
    if (!app->terminated || !stage_file_is_unsaved(&app->workspace.file))
        return;
    Diagnostics diagnostics = {0};
    const Place place = {&app->workspace.file.stage->source, 0, 0};
    if (app->workspace.version_kept)
        diagnose(&diagnostics, SEVERITY_WARNING, place,
                 "its unsaved work is kept in %s; open the stage again to restore it",
                 app->workspace.recovery.copy);
    else
        diagnose(&diagnostics, SEVERITY_WARNING, place, "its latest work could not be kept");
    flush_diagnostics(&diagnostics);
}

Status launch_finish(Launch *launch)
{
    const App *app = &launch->app;
    launch_tell_failures(launch);
    tell_of_unsaved_work(app);
    if (!report_unwritable(launch, app->workspace.run.log.path, app->workspace.run.log.problem))
        return STATUS_UNUSABLE;
    return app->workspace.run.replay.failures.errors ? STATUS_FAILED : STATUS_FINE;
}

void launch_free(Launch *launch)
{
    app_free(&launch->app);
    diagnostics_free(&launch->messages);
    free(launch->levels);
    free(launch->assets);
}
