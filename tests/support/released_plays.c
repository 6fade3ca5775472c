#include "support/released_plays.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    Buffer text;
    uint64_t state;
    int last; /* number written, in thousandths */
} Writer;

uint64_t released_hash(uint64_t hash, int64_t value)
{
    for (int byte = 0; byte < 8; byte++)
        hash = (hash ^ ((uint64_t)value >> 8 * byte & 0xff)) * UINT64_C(0x100000001b3);
    return hash;
}

static int roll(Writer *writer, int low, int high)
{
    writer->state = writer->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int)((writer->state >> 33) % (uint64_t)(high - low + 1));
}

/* Writes a pattern, with a random choice for each of these:
 *   <a|b|c>     one of the texts
 *   {LOW HIGH}  thousandths, mostly on a coarse grid so that pieces often meet exactly
 *   [LOW HIGH]  the same, added to the last number */
static void write_pattern(Writer *writer, const char *at)
{
    for (; *at; at++) {
        if (*at == '<') {
            const char *end = strchr(at, '>');
            int choices = 1;
            for (const char *each = at; each < end; each++)
                choices += *each == '|';
            for (int skipped = roll(writer, 0, choices - 1); skipped > 0; skipped--)
                at = strchr(at + 1, '|');
            buffer_add(&writer->text, at + 1, strcspn(at + 1, "|>"));
            at = end;
        } else if (*at == '{' || *at == '[') {
            char *end;
            const int low = (int)strtol(at + 1, &end, 10);
            const int high = (int)strtol(end, &end, 10);
            int value = roll(writer, low, high);
            const int coarse = value / 500 * 500;
            if (roll(writer, 0, 3) && high - low > 1000 && coarse >= low && coarse <= high)
                value = coarse;
            writer->last = value += *at == '[' ? writer->last : 0;
            buffer_format(&writer->text, "%s%d.%03d", value < 0 ? "-" : "", abs(value) / 1000,
                          abs(value) % 1000);
            at = end;
        } else {
            buffer_add_char(&writer->text, *at);
        }
    }
}

static void write_feel(Writer *writer, uint64_t seed)
{
    static const char *const feels[] = {"modern", "classic", "mesa", "capsule", "retro"};
    static const char *const settings[] = {"gravity {10000 70000}",
                                           "fall-gravity {500 2500}",
                                           "max-fall <off|4|12.5|60>",
                                           "jump-speed {5000 20000}",
                                           "air-jumps <0|1|2|9>",
                                           "air-jump-speed {0 16000}",
                                           "hop-cut {0 1000}",
                                           "coyote <0|0.05|0.3|forever>",
                                           "buffer {0 400}",
                                           "landing-grace {0 300}",
                                           "auto-hop <on|off>",
                                           "apex-float <off|1|4.5>",
                                           "walk-speed <2|7.3|25|90>",
                                           "run-speed <off|3|11|40>",
                                           "accel-time {0 600}",
                                           "feet {0 1200}",
                                           "corner-slip {0 900}",
                                           "snap {0 1500}",
                                           "step-height {0 1500}",
                                           "climb-angle {0 85000}",
                                           "slide-angle {0 90000}",
                                           "slide-speed {0 9000}",
                                           "push-speed {0 9000}",
                                           "lift-keep {0 1000}",
                                           "flag-reach {100 6000}",
                                           "flag-order <file|touch>",
                                           "dash-speed {0 50000}",
                                           "dash-time {10 500}",
                                           "dash-cooldown {0 900}",
                                           "wall-slide-speed {0 8000}",
                                           "wall-jump-speed {0 18000}",
                                           "wall-jump-push {0 14000}",
                                           "wall-jump-time {0 500}"};
    buffer_format(&writer->text, "feel %s\n", feels[seed % COUNT_OF(feels)]);
    write_pattern(writer, "set dash <on|off>\nset wall-jump <on|off>\n");
    /* A third of the plays keep the numbers of their feel. */
    for (size_t i = 0; seed % 3 && i < COUNT_OF(settings); i++) {
        if (roll(writer, 0, 5))
            continue;
        buffer_add_string(&writer->text, "set ");
        write_pattern(writer, settings[i]);
        buffer_add_char(&writer->text, '\n');
    }
}

static void write_piece(Writer *writer)
{
    static const struct {
        const char *pattern;
        int weight;
        bool moves;
    } pieces[] = {
        {"island {-9000 7000} [100 4000] {0 6000}", 4, true},
        {"island {-9000 7000} [100 4000] {0 6000} crumble {0 900}", 2, true},
        {"rock {-9000 7000} [100 4000] {0 6000} [-4000 -100]", 8, true},
        {"slope {-9000 7000} [100 5000] {0 4000} {0 4000}", 3, false},
        {"slope {-9000 7000} [500 5000] <0 1|1 0|0 2.5|2.5 0>", 3, false},
        {"crate {-8000 8000} {0 5000}", 5, false},
        {"spring {-8000 8000} {0 3000}<| 1| 3.5| 9>", 2, true},
        {"thorns {-9000 7000} [600 2500] {0 4000}", 1, true},
        {"bee {-8000 8000} {0 5000}", 1, true},
        {"pit {-9000 7000} [100 2000] {0 6000} [-2000 -100]", 1, false},
        {"wind {-9000 7000} [100 6000] {0 8000} [-6000 -100] {-8000 8000} {-8000 12000}", 2, false},
        {"fish {-8000 8000} {0 5000}", 2, true},
        {"flag {-8000 8000} {0 3000}", 2, false},
        {"sign {-8000 8000} 0 Hello", 1, false}};
    size_t kind;
    do
        kind = (size_t)roll(writer, 0, (int)COUNT_OF(pieces) - 1);
    while (roll(writer, 1, 8) > pieces[kind].weight);
    write_pattern(writer, pieces[kind].pattern);
    if (pieces[kind].moves && !roll(writer, 0, 2))
        write_pattern(writer, " move {-6000 6000} {-4000 4000} {700 5000}"
                              "<| phase 0.25| phase 0.613><|| rest 0.2>");
    buffer_add_char(&writer->text, '\n');
}

static void write_step(Writer *writer)
{
    const int chance = roll(writer, 0, 99);
    if (chance < 30)
        write_pattern(writer, "<press|release> <left|right>\n");
    else if (chance < 75)
        write_pattern(writer, "<press jump|release jump|release jump\npress jump>\n");
    else if (chance < 95)
        write_pattern(writer, "<press|release> <run|dash>\n");
    else if (chance < 96)
        write_pattern(writer, "hold respawn 1\n");
    else
        write_pattern(writer, "state x {-9000 9000} y {0 8000}<|| vx 14| vy -30>\n");
    write_pattern(writer, "wait <0|1|2|3|5|8|13|21|34>\n");
}

char *released_play(uint64_t seed)
{
    Writer writer = {.state = released_hash(RELEASED_HASH_START, (int64_t)seed)};
    write_pattern(&writer, "<|format 1\n>start 0 0\n<rock -12 12 0 -1|island -12 12 0>\n"
                           "<|abyss -3\n>island 99 101 0\nwindmill <100|100|100|100|11> 0\n");
    write_feel(&writer, seed);
    for (int count = roll(&writer, 4, 24); count > 0; count--)
        write_piece(&writer);
    for (int step = 0; step < 400; step++)
        write_step(&writer);
    return buffer_take(&writer.text);
}
