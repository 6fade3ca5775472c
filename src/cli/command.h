/* What every command is given, and the chores that they share. */
#ifndef HOP_CLI_COMMAND_H
#define HOP_CLI_COMMAND_H

#include "cli/cli.h"

enum { MOST_OPTIONS = 12 };

typedef struct {
    const char *name;
    const char *value; /* what to call its value in the help; NULL for a flag */
    const char *help;
} OptionInfo;

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *arguments, *summary, *example;
    int least, most; /* files */
    bool opens_window;
    bool is_default; /* its name may be left out */
    OptionInfo options[MOST_OPTIONS];
    Status (*run)(const Call *call);
} CommandInfo;

struct Call {
    const CommandInfo *command;
    const char **files;
    int file_count;
    const char *values[MOST_OPTIONS];
    Launch *launch;
};

extern const CommandInfo play_command, replay_command, edit_command, sim_command, shot_command,
    check_command, solve_command, playtest_command, arc_command, sound_command;

/* The option's value, "" for a flag that is given, or NULL. */
const char *call_option(const Call *call, const char *name);

/* Says what is wrong and where the help is. Returns STATUS_UNUSABLE. */
Status call_misused(const Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each of these reports any problem itself. An option that is not given leaves the value alone. */
bool call_number(const Call *call, const char *name, Milli low, Milli high, Milli *value);
bool call_whole(const Call *call, const char *name, int64_t low, int64_t high, int64_t *value);
bool call_size(const Call *call, int *width, int *height);

/* Refuses an output that is one of the call's inputs, or that output_refusal does. */
bool call_can_write(const Call *call, const char *path, const char *extension, const Stage *stage);
bool write_output(const Call *call, const char *path, const Buffer *bytes);

#define WINDOW_OPTIONS                                                \
    {"--size", "WxH", "the window's size (default: as you left it)"}, \
        {"--fullscreen", NULL, "start in full screen; F11 switches"}, \
    {                                                                 \
        "--mute", NULL, "make no sound"                               \
    }

/* Readies the app from those options, for a command that needs the window. */
bool call_prepare_window(const Call *call);
/* With no path, it opens the title; and with a folder, that pack. */
Status call_open(const Call *call, const char *path, ScreenId screen);

/* An error outranks an open question, and an unreadable file outranks both. */
Status status_worse(Status a, Status b);

/* The folder that an argument stands for, if it is one or its pack.txt; or NULL. For the caller to
 * free. */
char *call_folder_named(const char *path);

/* Adds the call's files. A folder stands for every stage under it. */
Status call_list_stages(const Call *call, Paths *paths);

Stage *call_load_stage(const Call *call, const char *path);

/* From "[STAGE] SCRIPT". */
Script *call_load_script(const Call *call);
bool call_names_cutscene(const Call *call);
Cutscene *call_load_cutscene(const Call *call);

/* A line of results: the file's name, made safe for a terminal, and then the news. */
void print_about(const char *path, const char *news);
void print_and_free(Buffer *text);

#endif
