#include "run/cutscene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_reader.h"
#include "script/runner.h"

static bool is_named_as_one(const char *path)
{
    char *stem = path_stem(path);
    const char *dash = strrchr(stem, '-');
    char *folder = path_folder(path);
    const bool named = dash && strcmp(path_name(folder), SCENES_FOLDER) == 0 &&
                       (strcmp(dash, "-before") == 0 || strcmp(dash, "-after") == 0);
    free(folder);
    free(stem);
    return named;
}

bool cutscene_is_at(const char *path)
{
    if (!path_has_extension(path, ".hop"))
        return false;
    Source source = source_read(path);
    bool found = is_named_as_one(path);
    for (Scanner scanner = scanner_at(&source, 0, NULL); !found && scan_next_line(&scanner);)
        found = script_directs_with(scan_peek(&scanner));
    source_free(&source);
    return found;
}

char *cutscene_title(const char *path)
{
    Source source = source_read(path);
    Word name = {0};
    for (Scanner scanner = scanner_at(&source, 0, NULL);
         !name.length && scan_next_line(&scanner);) {
        if (scan_accept(&scanner, "name"))
            name = scan_text(&scanner);
    }
    char *title = name.length ? mem_copy_text(name.text, name.length) : NULL;
    source_free(&source);
    return title;
}

/* The lines of one take, and the `cut` that begins it, which is 0 for the first. */
typedef struct {
    int32_t cut, last;
} Span;

/* Earlier lines are blanked and not dropped, so that a message has the line's true number. */
static Source source_of_take(const Source *whole, Span span)
{
    Source source = source_copy(whole);
    source.line_starts.count = (size_t)span.last;
    for (int32_t line = 1; line <= span.cut; line++) {
        Scanner scanner = scanner_at(whole, line, NULL);
        if (!scan_accept(&scanner, "format"))
            source.text[source.line_starts.items[line - 1]] = '\0';
    }
    return source;
}

static bool has_stage(const Source *source, Span span)
{
    for (int32_t line = span.cut + 1; line <= span.last; line++) {
        const Scanner scanner = scanner_at(source, line, NULL);
        const Word word = scan_peek(&scanner);
        if (word_is(word, "level") || (stage_knows_word(word) && !word_is(word, "format")))
            return true;
    }
    return false;
}

static void read_directions(Take *take, Diagnostics *diagnostics)
{
    const Script *script = take->script;
    take->cast.count = THE_CAT + 1;
    for (size_t i = 0; i < script->commands.count && !diagnostics_overflow(diagnostics); i++) {
        const Command *command = &script->commands.items[i];
        if (command->kind != DO_DIRECT)
            continue;
        Scanner scanner = scanner_at(&script->source, command->place.line, diagnostics);
        Direction direction;
        if (direction_read(&direction, &scanner, script->stage, &take->cast))
            LIST_PUSH(&take->directions, direction);
    }
}

/* Plays it, to learn how long it is and whether its checks hold. */
static void rehearse(Cutscene *cutscene, Take *take, Place start, Diagnostics *diagnostics)
{
    if (cutscene->ticks > LONGEST_CUTSCENE)
        return;
    Runner runner;
    runner_start(&runner, take->script, diagnostics);
    for (RunStep step; cutscene->ticks + take->ticks <= LONGEST_CUTSCENE &&
                       (step = runner_step(&runner)) != STEP_ENDED;)
        take->ticks += step == STEP_TICKED;
    runner_free(&runner);
    cutscene->ticks += take->ticks;
    if (!take->ticks)
        diagnose(diagnostics, SEVERITY_ERROR, start,
                 "no time passes in this take; add a line such as \"wait 120\"");
    else if (cutscene->ticks > LONGEST_CUTSCENE)
        diagnose(diagnostics, SEVERITY_ERROR, start,
                 "over the limit of %d seconds a scene; shorten it",
                 LONGEST_CUTSCENE / TICKS_PER_SECOND);
}

static void read_take(Cutscene *cutscene, const Source *source, Span span,
                      const ScriptOptions *options)
{
    Diagnostics *diagnostics = options->diagnostics;
    const Place start = {source, (int32_t)max64(span.cut, 1), 0};
    Take *take = &cutscene->takes[cutscene->count++];
    take->fades_in = true;
    if (span.cut) {
        Scanner scanner = scanner_at(source, span.cut, diagnostics);
        scan_word(&scanner);
        take->fades_in = scan_accept(&scanner, "fade");
        scan_end(&scanner, "cut [fade]");
    }
    if (!has_stage(source, span)) {
        diagnose(diagnostics, SEVERITY_ERROR, start,
                 "this take has no stage; give it a start, a windmill and some ground of its own");
        return;
    }
    take->script = script_from_source(source_of_take(source, span), options);
    if (!take->script)
        return;
    read_directions(take, diagnostics);
    rehearse(cutscene, take, start, diagnostics);
}

static void read_takes(Cutscene *cutscene, const Source *source, const ScriptOptions *options)
{
    int32_t cut = 0;
    for (Scanner scanner = scanner_at(source, 0, options->diagnostics); scan_next_line(&scanner);) {
        const Word word = scan_peek(&scanner);
        if (!word_is(word, "cut"))
            continue;
        if (cutscene->count + 1 == MOST_TAKES) {
            scan_error(&scanner, word, "over the limit of %d takes a scene; remove some",
                       MOST_TAKES);
            return;
        }
        read_take(cutscene, source, (Span){cut, scanner.line - 1}, options);
        cut = scanner.line;
    }
    read_take(cutscene, source, (Span){cut, source_line_count(source)}, options);
}

Cutscene *cutscene_from_source(Source source, const char *assets, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Cutscene *cutscene = mem_alloc(1, sizeof *cutscene);
    if (scan_is_readable(&source, NEWEST_STAGE_FORMAT, diagnostics) &&
        diagnostics->errors == errors)
        read_takes(cutscene, &source, &(ScriptOptions){assets, diagnostics, .directed = true});
    source_free(&source);
    if (diagnostics->errors == errors)
        return cutscene;
    cutscene_free(cutscene);
    return NULL;
}

Cutscene *cutscene_load(const char *path, const char *assets, Diagnostics *diagnostics)
{
    return cutscene_from_source(source_read(path), assets, diagnostics);
}

void cutscene_free(Cutscene *cutscene)
{
    for (size_t i = 0; cutscene && i < cutscene->count; i++) {
        script_free(cutscene->takes[i].script);
        free(cutscene->takes[i].directions.items);
    }
    free(cutscene);
}
