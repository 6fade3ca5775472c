#include "cli/command.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "platform/host.h"
#include "platform/system.h"
#include "save/output.h"

const char *call_option(const Call *call, const char *name)
{
    for (int i = 0; i < MOST_OPTIONS && call->command->options[i].name; i++) {
        if (strcmp(call->command->options[i].name, name) == 0)
            return call->values[i];
    }
    return NULL;
}

Status call_misused(const Call *call, const char *format, ...)
{
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    const bool named = !call->command->is_default;
    launch_complain(call->launch, "island-hop", "%s", buffer_string(&message));
    fprintf(stderr, "See \"island-hop %s%s--help\".\n", named ? call->command->name : "",
            named ? " " : "");
    buffer_free(&message);
    return STATUS_UNUSABLE;
}

bool call_number(const Call *call, const char *name, Milli low, Milli high, Milli *value)
{
    const char *text = call_option(call, name);
    if (!text || (number_parse(text, strlen(text), value) && *value >= low && *value <= high))
        return true;
    call_misused(call, "%s needs a number from %s to %s, not \"%s\"", name, number_text(low).text,
                 number_text(high).text, text);
    return false;
}

bool call_whole(const Call *call, const char *name, int64_t low, int64_t high, int64_t *value)
{
    const char *text = call_option(call, name);
    Milli number = *value * MILLI_ONE;
    if (!call_number(call, name, low * MILLI_ONE, high * MILLI_ONE, &number))
        return false;
    if (text && (number % MILLI_ONE || strchr(text, ','))) {
        call_misused(call, "%s needs a whole number in plain digits, not \"%s\"", name, text);
        return false;
    }
    *value = number / MILLI_ONE;
    return true;
}

static bool read_side(const char *text, size_t length, int *side)
{
    Milli number = 0;
    const bool good = number_parse(text, length, &number) && number % MILLI_ONE == 0 &&
                      number >= SMALLEST_SIDE * MILLI_ONE && number <= LARGEST_SIDE * MILLI_ONE;
    *side = good ? (int)(number / MILLI_ONE) : 0;
    return good;
}

bool call_size(const Call *call, int *width, int *height)
{
    const char *text = call_option(call, "--size");
    *width = 1280;
    *height = 720;
    if (!text)
        return true;
    const char *cross = strpbrk(text, "xX");
    if (cross && read_side(text, (size_t)(cross - text), width) &&
        read_side(cross + 1, strlen(cross + 1), height))
        return true;
    call_misused(call,
                 "--size needs WIDTHxHEIGHT, each from %d to %d, such as 1280x720; not \"%s\"",
                 SMALLEST_SIDE, LARGEST_SIDE, text);
    return false;
}

bool call_can_write(const Call *call, const char *path, const char *extension, const Stage *stage)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    for (int i = 0; i < call->file_count; i++) {
        if (output_is_file(&host, path, call->files[i]))
            return report_unwritable(call->launch, path,
                                     "it is also the input; choose another name");
    }
    return report_unwritable(call->launch, path, output_refusal(&host, path, extension, stage));
}

bool write_output(const Call *call, const char *path, const Buffer *bytes)
{
    return report_unwritable(call->launch, path,
                             system_write_file(path, buffer_string(bytes), bytes->length));
}

void print_about(const char *path, const char *news)
{
    char *name = printable_copy(path);
    printf("%s: %s\n", name, news);
    fflush(stdout);
    free(name);
}

void print_and_free(Buffer *text)
{
    fputs(buffer_string(text), stdout);
    buffer_free(text);
}

bool call_prepare_window(const Call *call)
{
    Launch *launch = call->launch;
    if (!call_size(call, &launch->width, &launch->height))
        return false;
    app_start(&launch->app, platform_host(launch->assets, launch->levels));
    launch->size_given = call_option(call, "--size") != NULL;
    app_resize(&launch->app, launch->width, launch->height);
    launch->app.profile.fullscreen =
        launch->app.profile.fullscreen || call_option(call, "--fullscreen");
    launch->mute = call_option(call, "--mute") != NULL;
    return true;
}

static bool open_in(App *app, const char *path, ScreenId screen, Diagnostics *diagnostics)
{
    if (!path)
        return app_open_menus(app, SCREEN_TITLE, diagnostics);
    if (path_names_pack(&app->host, path))
        return app_open_pack(app, path, screen == SCREEN_EDIT ? screen : SCREEN_MAP, diagnostics);
    if (app_open_stage(app, path, screen, diagnostics))
        return true;
    if (path_has_extension(path, ".zip") && app->host.file_stamp(path)) {
        diagnostics_free(diagnostics);
        diagnose(diagnostics, SEVERITY_ERROR, (Place){&(Source){.path = (char *)path}, 0, 0},
                 "unzip it first, and open the folder that it holds");
    }
    return false;
}

Status call_open(const Call *call, const char *path, ScreenId screen)
{
    Launch *launch = call->launch;
    if (path && path_has_extension(path, ".hop"))
        return call_misused(call, "%s is a script; watch it with \"island-hop replay\"", path);
    Diagnostics diagnostics = {0};
    launch->wanted = call_prepare_window(call) && open_in(&launch->app, path, screen, &diagnostics);
    if (launch->wanted && !path)
        workspace_offer_recovery(&launch->app.workspace);
    launch_report(launch, &diagnostics);
    return launch->wanted ? STATUS_FINE : STATUS_UNUSABLE;
}

Status status_worse(Status a, Status b)
{
    static const int ranks[] = {
        [STATUS_FINE] = 0, [STATUS_UNDECIDED] = 1, [STATUS_FAILED] = 2, [STATUS_UNUSABLE] = 3};
    return ranks[b] > ranks[a] ? b : a;
}

char *call_folder_named(const char *path)
{
    if (system_is_folder(path))
        return mem_copy_string(path);
    if (strcmp(path_name(path), PACK_FILE) != 0 || !system_file_stamp(path))
        return NULL;
    return path_name(path) == path ? mem_copy_string(".") : path_folder(path);
}

Status call_list_stages(const Call *call, Paths *paths)
{
    Status status = STATUS_FINE;
    for (int i = 0; i < call->file_count; i++) {
        Paths found = {0};
        char *folder = call_folder_named(call->files[i]);
        if (folder)
            system_find_files(&found, UNDER_FOLDER, folder, ".level");
        else
            LIST_PUSH(&found, mem_copy_string(call->files[i]));
        if (!found.count)
            status = call_misused(call, "there are no .level files in %s", folder);
        free(folder);
        for (size_t file = 0; file < found.count; file++)
            LIST_PUSH(paths, found.items[file]);
        free((void *)found.items);
    }
    return status;
}

Stage *call_load_stage(const Call *call, const char *path)
{
    Diagnostics diagnostics = {0};
    Stage *stage = stage_load(path, &(StageOptions){.assets = call->launch->assets,
                                                    .diagnostics = &diagnostics,
                                                    .find_files = system_find_files});
    flush_diagnostics(&diagnostics);
    return stage;
}

Script *call_load_script(const Call *call)
{
    Diagnostics diagnostics = {0};
    const ScriptOptions options = {call->launch->assets, &diagnostics,
                                   .stage_path = call->file_count > 1 ? call->files[0] : NULL};
    Script *script = script_load(call->files[call->file_count - 1], &options);
    launch_report(call->launch, &diagnostics);
    return script;
}

bool call_names_cutscene(const Call *call)
{
    return call->file_count == 1 && cutscene_is_at(call->files[0]);
}

Cutscene *call_load_cutscene(const Call *call)
{
    Diagnostics diagnostics = {0};
    Cutscene *cutscene = cutscene_load(call->files[0], call->launch->assets, &diagnostics);
    launch_report(call->launch, &diagnostics);
    return cutscene;
}
