#include "support/stages.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"
#include "script/runner.h"

static void *or_exit(void *loaded, Diagnostics *diagnostics)
{
    if (!loaded) {
        diagnostics_print(diagnostics, stdout);
        exit(1);
    }
    diagnostics_free(diagnostics);
    return loaded;
}

Stage *stage_of(const char *text)
{
    Diagnostics diagnostics = {0};
    return or_exit(stage_from_bytes("test.level", text, strlen(text),
                                    &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics}),
                   &diagnostics);
}

Stage *stage_at(const char *path)
{
    Diagnostics diagnostics = {0};
    return or_exit(stage_load(path, &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics}),
                   &diagnostics);
}

Script *script_of(const char *text)
{
    Diagnostics diagnostics = {0};
    const Source source = source_decode("test.hop", text, strlen(text));
    return or_exit(
        script_from_source(source, &(ScriptOptions){ASSETS, &diagnostics, .undressed = false}),
        &diagnostics);
}

char *messages_text(const Diagnostics *diagnostics)
{
    Buffer text = {0};
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        buffer_format(&text, "%d:%d: %s: %s\n", item->line, item->column,
                      severity_name(item->severity), item->message);
    }
    return buffer_take(&text);
}

/* Mostly on a coarse grid, so that pieces often meet exactly. */
static int32_t random_milli(Random *random, int low, int high)
{
    const int64_t value = random_between(random, low * MILLI_ONE, high * MILLI_ONE);
    return (int32_t)(random_between(random, 0, 3) ? value / 500 * 500 : value);
}

/* Near the start, and small. `number[-1]` is set already. */
static void choose_number(Random *random, const NumberInfo *info, int32_t *number)
{
    const NumberRole role = info->role;
    if (role == ROLE_CHOICE || role == ROLE_SWITCH)
        *number = (int32_t)random_between(random, info->low, info->high);
    else if (role == ROLE_COUNT)
        *number = (int32_t)(random_between(random, 1, 6) * MILLI_ONE);
    else if (role == ROLE_RIGHT || role == ROLE_BOTTOM)
        *number = number[-1] +
                  (role == ROLE_RIGHT ? 1 : -1) * (int32_t)max64(random_milli(random, 0, 4), 1);
    else if (role == ROLE_DX || role == ROLE_DY)
        *number = random_milli(random, -6, 6);
    else if (role_is_y(role))
        *number = random_milli(random, 0, 5);
    else if (role_is_x(role) || info->low < 0)
        *number = random_milli(random, -8, 8);
    else if (info->word && role == ROLE_SECONDS)
        *number = random_milli(random, 0, 1) / 4;
    else
        *number = info->low + random_milli(random, 0, (int)min64(info->high / MILLI_ONE, 4));
}

static bool reads_back(const PieceLine *piece)
{
    Buffer text = {0};
    piece_write(&text, piece);
    const bool read = stage_text_read_piece(text.data, &(PieceLine){0});
    buffer_free(&text);
    return read;
}

static void choose_numbers(Random *random, PieceLine *piece, const PieceType *type)
{
    static const char *const names[] = {"a", "b", "flip"};
    if (type->has_points)
        piece->point_count = (int32_t)random_between(random, 1, 3);
    if (type->names_signal)
        piece->signals[type->signal_use] = word_from(names[random_between(random, 0, 2)]);
    for (int i = 0; i < line_number_count(piece, type); i++) {
        const NumberInfo info = type_number(type, i);
        choose_number(random, &info, &piece->numbers[type->first_number + i]);
    }
}

static TypeId random_kind(Random *random, KindMix mix)
{
    const int rarity = mix == ANY_KIND ? 1 : 4;
    const TypeId last = mix == WITH_SCENERY ? FIRST_ENDING - 1 : PIECE_WINDMILL;
    TypeId kind;
    /* What blocks the way is what can go most wrong, so it comes up most; a storm ends a play. */
    do
        kind = (TypeId)random_between(random, 0, last);
    while (piece_types[kind]->limit == 1 ||
           (!(piece_types[kind]->traits & TRAITS_BLOCKING) &&
            random_between(random, 0,
                           rarity * (piece_types[kind]->traits & TRAIT_PURSUES ? 15 : 2) / 2)));
    return kind;
}

PieceLine random_piece(Random *random, KindMix mix)
{
    const TypeId kind = random_kind(random, mix);
    for (int tries = 0; tries < 100; tries++) {
        PieceLine piece = {.kind = kind, .picture = word_from("sheep"), .text = word_from("Hello")};
        for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
            if (kind_takes(kind, ending) && (ending != ENDING_OF || mix == WITH_SCENERY) &&
                random_between(random, 0, 6) == 0)
                line_toggle(&piece, ending);
        }
        for (TypeId id = kind; id < TYPE_COUNT; id = line_next_type(&piece, id))
            choose_numbers(random, &piece, piece_types[id]);
        if (reads_back(&piece))
            return piece;
    }
    printf("choose_number finds no good numbers for a %s\n", piece_words[kind]);
    exit(1);
}

char *random_stage_text(Random *random)
{
    static const char *const extras[] = {
        "set dash on",         "set wall-jump on", "format 2",          "set pounce on",
        "set momentum 1",      "set scramble 0.7", "set walk-speed 60", "set climb-angle 70",
        "set step-height 1.2", "set lift-keep 0"};
    Buffer text = {0};
    buffer_format(&text, "feel %s\nstart 0 0\nrock -12 12 0 -1\nisland 99 101 0\nwindmill 100 0\n",
                  feel_names[random_next(random) % SHIPPED_FEELS]);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        if (random_between(random, 0, i < 4 ? 1 : 7) == 0)
            buffer_format(&text, "%s\n", extras[i]);
    }
    for (int64_t count = random_between(random, 3, 20); count > 0; count--) {
        const PieceLine piece = random_piece(random, MOSTLY_BLOCKING);
        piece_write(&text, &piece);
        buffer_add_char(&text, '\n');
    }
    return buffer_take(&text);
}

TickInput random_input(Random *random, ButtonEvent events[2])
{
    size_t count = 0;
    while (count < 2 && random_between(random, 0, 4) == 0) {
        const bool rare = random_between(random, 0, 60) == 0;
        const Button button =
            (Button)random_between(random, 0, rare ? BUTTON_RESPAWN : BUTTON_POUNCE);
        events[count++] = (ButtonEvent){button, random_between(random, 0, 1) != 0};
    }
    return (TickInput){events, count};
}

bool route_wins(const Stage *stage, const Route *route)
{
    Buffer text = {0};
    stage_write(&text, stage);
    route_write(&text, route, stage);
    Script *script = script_of(text.data);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    while (runner_step(&runner) != STEP_ENDED)
        continue;
    const bool won = !runner.failed && runner.state.won_frame == route->buttons.ticks;
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    buffer_free(&text);
    return won;
}

char *gap_text(const char *feel, Milli gap, Milli rise)
{
    return string_format("%s\nstart -3 0\nisland -4 0 0\nisland %s %s %s\nwindmill %s %s\n", feel,
                         number_text(gap).text, number_text(gap + 4000).text,
                         number_text(rise).text, number_text(gap + 3000).text,
                         number_text(rise).text);
}
