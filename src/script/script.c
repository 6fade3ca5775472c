#include "script/script.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "script/commands.h"

typedef struct {
    Script *script;
    const ScriptOptions *options;
    FeelChoice feel;
    Word level;
    Place level_place;
    int32_t first_stage_line;
} Reader;

static const char *const directing_words[] = {"act",    "camera", "say",   "caption",
                                              "banner", "sound",  "shake", "cut"};

#define DIRECTING_NAMES NAMES_OF(directing_words, COUNT_OF(directing_words))

bool script_directs_with(Word word)
{
    return word_find(word, DIRECTING_NAMES) >= 0;
}

static bool is_not_stage_line(Word word)
{
    return !stage_knows_word(word) || word_is(word, "feel") || word_is(word, "set");
}

bool script_knows_word(Word word)
{
    return word_find(word, command_names()) >= 0 || word_is(word, "level");
}

static void read_level(Reader *reader, Scanner *scanner, Word word)
{
    if (reader->level_place.line) {
        scan_report_repeat(scanner, word, "level", reader->level_place.line);
        return;
    }
    reader->level = scan_path(scanner);
    reader->level_place = scan_place(scanner, reader->level);
    if (!reader->level.length)
        scan_error(scanner, reader->level, "the path is missing; write \"level PATH\"");
}

static void read_direction(const Reader *reader, const Scanner *scanner, Word word)
{
    if (reader->options->directed)
        LIST_PUSH(&reader->script->commands,
                  ((Command){.kind = DO_DIRECT, .place = scan_place(scanner, word)}));
    else
        scan_error(scanner, word,
                   "\"%s\" is only for a story's scene, which \"replay\" or \"shot\" can show by "
                   "itself; remove it from any other script",
                   word_text(word).text);
}

static void read_line(Reader *reader, Scanner *scanner)
{
    static const char *const level_word = "level";
    const Word word = scan_word(scanner);
    if (word_find(word, command_names()) >= 0)
        command_read(reader->script, scanner, word);
    else if (script_directs_with(word))
        read_direction(reader, scanner, word);
    else if (word_is(word, level_word))
        read_level(reader, scanner, word);
    else if (word_is(word, "feel"))
        feel_choice_read(&reader->feel, scanner, word);
    else if (word_is(word, "set"))
        feel_read_setting(&reader->feel.settings, scanner);
    else if (!stage_knows_word(word))
        stage_report_unknown(
            scanner, word,
            word_nearest(word, NAMES_OF(&level_word, 1),
                         word_nearest(word, command_names(),
                                      reader->options->directed
                                          ? word_nearest(word, DIRECTING_NAMES, NULL)
                                          : NULL)),
            "wait");
    else if (!reader->first_stage_line)
        reader->first_stage_line = scanner->line;
}

static Stage *load_named_stage(const Reader *reader, const StageOptions *options)
{
    char *relative = mem_copy_text(reader->level.text, reader->level.length);
    char *path = path_beside(reader->script->source.path, relative);
    Source source = source_read(path);
    Stage *stage = source.problem ? NULL : stage_from_source(source, options);
    if (source.problem) {
        diagnose(options->diagnostics, SEVERITY_ERROR, reader->level_place,
                 "the stage %s cannot be read: %s", path, source.problem);
        source_free(&source);
    }
    free(relative);
    free(path);
    return stage;
}

static Stage *load_stage(const Reader *reader)
{
    const Source *source = &reader->script->source;
    Diagnostics *diagnostics = reader->options->diagnostics;
    StageOptions options = {.assets = reader->options->assets,
                            .diagnostics = diagnostics,
                            .override = &reader->feel,
                            .undressed = reader->options->undressed};
    if (reader->options->stage_path)
        return stage_load(reader->options->stage_path, &options);
    if (reader->level_place.line && reader->first_stage_line) {
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, reader->first_stage_line, 0},
                 "a stage line, though line %d names a stage file; use one or the other",
                 reader->level_place.line);
        return NULL;
    }
    if (reader->level_place.line)
        return reader->level.length ? load_named_stage(reader, &options) : NULL;
    if (!reader->first_stage_line) {
        diagnose(
            diagnostics, SEVERITY_ERROR, (Place){source, 1, 0},
            "the script has no stage; add \"level PATH\", or give a stage on the command line");
        return NULL;
    }
    options.is_foreign = is_not_stage_line;
    return stage_from_source(source_copy(source), &options);
}

static void find_signal(Command *command, const Stage *stage, Diagnostics *diagnostics)
{
    Field *field = &command->condition.field;
    const Word name = word_from(field->name.text);
    field->which = signal_find(&stage->signals, field->name);
    if (field->which != NO_SIGNAL || word_is(name, FLIP_NAME))
        return;
    const char *nearest = signal_nearest(&stage->signals, name, ~(Signals)0);
    if (nearest)
        diagnose(diagnostics, SEVERITY_ERROR, command->place,
                 "the stage has no signal \"%s\"; did you mean \"signal_%s\"?", name.text, nearest);
    else
        diagnose(diagnostics, SEVERITY_ERROR, command->place,
                 "the stage has no signal \"%s\"; use the name of one that it has", name.text);
}

/* What can only be judged with the whole script and its stage in hand. */
static void check_commands(Script *script, Diagnostics *diagnostics)
{
    const Stage *stage = script->stage;
    int64_t ticks = 0;
    for (size_t i = 0; i < script->commands.count && ticks <= SCRIPT_MAX_TICKS; i++) {
        Command *command = &script->commands.items[i];
        ticks += command->kind == DO_WAIT ? command->ticks : command->kind == DO_UNTIL;
        if (ticks > SCRIPT_MAX_TICKS)
            diagnose(diagnostics, SEVERITY_ERROR, command->place,
                     "over the limit of 24 hours a script; shorten it, or split it");
        if (!stage || command->kind == DO_BUTTON || command->kind == DO_WAIT ||
            command->kind == DO_LOOK || command->kind == DO_DIRECT)
            continue;
        const Condition *condition = &command->condition;
        const FieldKind field = condition->field.kind;
        if (field == FIELD_SIGNAL)
            find_signal(command, stage, diagnostics);
        if ((field == FIELD_BODY_X || field == FIELD_BODY_Y) &&
            (size_t)condition->field.which >= stage->loose.count)
            diagnose(
                diagnostics, SEVERITY_ERROR, command->place,
                "the stage has %zu crates, so there is no %s; they count from 1, in file order",
                stage->loose.count, field_name(condition->field).text);
        if (command->kind == DO_STATE && field == FIELD_CHECKPOINT &&
            condition->value > (Milli)stage->flags.count * MILLI_ONE)
            diagnose(diagnostics, SEVERITY_ERROR, command->place,
                     "the stage has no such checkpoint; use 0 to %zu", stage->flags.count);
    }
}

Script *script_from_source(Source source, const ScriptOptions *options)
{
    Diagnostics *diagnostics = options->diagnostics;
    const size_t errors_before = diagnostics->errors;
    Script *script = mem_alloc(1, sizeof *script);
    script->source = source;

    if (scan_is_readable(&script->source, NEWEST_STAGE_FORMAT, diagnostics)) {
        Reader reader = {.script = script, .options = options};
        Scanner scanner = scanner_at(&script->source, 0, diagnostics);
        while (!diagnostics_overflow(diagnostics) && scan_next_line(&scanner))
            read_line(&reader, &scanner);
        script->stage = load_stage(&reader);
        check_commands(script, diagnostics);
    }
    if (diagnostics->errors == errors_before)
        return script;
    script_free(script);
    return NULL;
}

Script *script_load(const char *path, const ScriptOptions *options)
{
    return script_from_source(source_read(path), options);
}

void script_free(Script *script)
{
    if (!script)
        return;
    source_free(&script->source);
    stage_free(script->stage);
    free(script->commands.items);
    free(script);
}
