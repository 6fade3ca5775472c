#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/command.h"
#include "platform/places.h"
#include "platform/system.h"

/* The first is the one that runs when none is named. */
static const CommandInfo *const commands[] = {
    &play_command,  &replay_command, &edit_command,     &sim_command, &shot_command,
    &check_command, &solve_command,  &playtest_command, &arc_command, &sound_command};

static void print_help(const CommandInfo *command)
{
    const bool general = command->is_default;
    printf("Usage: island-hop %s%s%s\n\n%s\n\n", general ? "" : command->name, general ? "" : " ",
           command->arguments, command->summary);
    for (const OptionInfo *option = command->options;
         option < command->options + MOST_OPTIONS && option->name; option++)
        printf("  %s %-*s %s\n", option->name, 20 - (int)strlen(option->name),
               option->value ? option->value : "", option->help);
    printf("\nExample:\n  %s\n", command->example);
    if (!general)
        return;
    puts("\nOther commands, each with its own --help:");
    for (size_t i = 1; i < COUNT_OF(commands); i++)
        printf("  %-8s %.*s\n", commands[i]->name, (int)strcspn(commands[i]->summary, "\n"),
               commands[i]->summary);
    puts("\nIn the game, the arrows walk, Space jumps, Shift runs, Down pounces and X dashes.\n"
         "Esc pauses, and Tab edits the stage. The manual for makers is levels/README.md.");
    puts("\nExit status: 0 fine; 1 judged and failed; 2 bad usage or an unreadable file;\n"
         "3 the solver stopped undecided. --version prints the version.");
}

static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1];
}

/* Takes the option at `*at`, and steps on to its value if that follows it. */
static Status take_option(Call *call, char **arguments, int *at)
{
    const OptionInfo *options = call->command->options;
    size_t count = 0;
    while (count < MOST_OPTIONS && options[count].name)
        count++;
    const Word name = {arguments[*at], strcspn(arguments[*at], "=")};
    const char *attached = name.text[name.length] ? name.text + name.length + 1 : NULL;
    const int row = word_find(name, NAMES_IN(options, count));
    if (row < 0) {
        char *advice = word_advice(name, NAMES_IN(options, count));
        call_misused(call, "unknown option \"%s\"; %s", word_text(name).text, advice);
        free(advice);
        return STATUS_UNUSABLE;
    }
    if (!options[row].value && attached)
        return call_misused(call, "%s takes no value", options[row].name);
    const char *value = options[row].value && !attached ? arguments[++*at] : attached;
    if (options[row].value && (!value || !*value || strncmp(value, "--", 2) == 0))
        return call_misused(call, "%s needs a value: %s %s", options[row].name, options[row].name,
                            options[row].value);
    call->values[row] = value ? value : "";
    return STATUS_FINE;
}

static Status take_arguments(Call *call, char **arguments)
{
    bool options_ended = false;
    for (int at = 0; arguments[at]; at++) {
        if (options_ended || !is_option(arguments[at]))
            call->files[call->file_count++] = arguments[at];
        else if (strcmp(arguments[at], "--") == 0)
            options_ended = true;
        else if (take_option(call, arguments, &at) != STATUS_FINE)
            return STATUS_UNUSABLE;
    }
    const CommandInfo *command = call->command;
    if (call->file_count >= command->least && call->file_count <= command->most)
        return STATUS_FINE;
    const bool named = command != &play_command;
    return call_misused(call, "too %s arguments; write \"island-hop %s%s%s\"",
                        call->file_count < command->least ? "few" : "many",
                        named ? command->name : "", named ? " " : "", command->arguments);
}

static bool asks_for(char **arguments, const char *option)
{
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++) {
        if (strcmp(*arguments, option) == 0)
            return true;
    }
    return false;
}

/* A first word that is neither a command nor a file is most likely a misspelt command. */
static const char *command_meant(const char *first)
{
    if (!first || is_option(first) || file_exists(first) || system_is_folder(first))
        return NULL;
    const char *nearest = NULL;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        nearest = word_nearest(word_from(first), NAMES_OF(&commands[i]->name, 1), nearest);
    return nearest;
}

static Status run_call(Call *call, char **arguments)
{
    if (take_arguments(call, arguments) != STATUS_FINE)
        return STATUS_UNUSABLE;
    Launch *launch = call->launch;
    launch->for_window = call->command->opens_window;
    char *data = places_data_folder();
    if (!data) {
        launch_complain(launch, "island-hop",
                        "the game's \"assets\" folder is not beside the program; reinstall it, or "
                        "set ISLAND_HOP_DATA to the folder that holds \"assets\" and \"levels\"");
        return STATUS_UNUSABLE;
    }
    launch->assets = string_format("%s/assets", data);
    launch->levels = string_format("%s/levels", data);
    free(data);
    return call->command->run(call);
}

Status cli_run(int argc, char **argv, Launch *launch)
{
    char **arguments = argv + (argc > 0);
    const bool help_word = *arguments && strcmp(*arguments, "help") == 0;
    arguments += help_word;
    Call call = {.launch = launch};
    for (size_t i = 0; *arguments && !call.command && i < COUNT_OF(commands); i++) {
        if (strcmp(*arguments, commands[i]->name) == 0)
            call.command = commands[i];
    }
    const char *meant = call.command ? NULL : command_meant(*arguments);
    if (call.command)
        arguments++;
    else
        call.command = &play_command;

    if (meant)
        return call_misused(&call, "unknown command \"%s\"; did you mean \"%s\"?", *arguments,
                            meant);
    if (help_word || asks_for(arguments, "--help") || asks_for(arguments, "-h")) {
        print_help(call.command);
        return STATUS_FINE;
    }
    if (asks_for(arguments, "--version")) {
        puts("island-hop " HOP_VERSION);
        return STATUS_FINE;
    }
    call.files = mem_alloc((size_t)argc, sizeof *call.files);
    const Status status = run_call(&call, arguments);
    free((void *)call.files);
    return status;
}
