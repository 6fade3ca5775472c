#include "playtest/report.h"

enum { WORST_HOPS = 5 };

/* Anything briefer is a fumble or a turn. */
enum { SHORTEST_STRETCH = TICKS_PER_SECOND / 2 };

NumberText mean_text(Milli mean)
{
    return number_fixed(round_div(mean, 10), 2);
}

void playtest_describe(Buffer *out, const Playtest *playtest)
{
    if (playtest->finishable != ANSWER_YES) {
        buffer_format(out, "not played, since %s",
                      playtest->finishable == ANSWER_NO ? "there is no route"
                                                        : "no route was found in the budget");
        return;
    }
    buffer_format(out, "%d of %d run%s finished, with %s falls a run", playtest->finished,
                  playtest->runs, plural(playtest->runs), mean_text(playtest->falls).text);
    if (playtest->finished)
        buffer_format(out, " and a median time of %s", time_text(playtest->ticks).text);
}

static void add_way(Buffer *out, const Stage *stage, PieceId from, PieceId to)
{
    const WordText first = piece_mention(stage_piece(stage, from));
    if (from == to)
        buffer_format(out, "on %s", first.text);
    else if (piece_is(stage_piece(stage, to), TRAIT_HURTS))
        buffer_format(out, "at %s", piece_mention(stage_piece(stage, to)).text);
    else
        buffer_format(out, "from %s to %s", first.text, piece_mention(stage_piece(stage, to)).text);
}

static void add_sections(Buffer *out, const Playtest *playtest)
{
    buffer_add_string(out, "  Tries  Falls     Time  Section\n");
    for (int i = 0; i < playtest->section_count; i++) {
        const Section *section = &playtest->sections[i];
        buffer_format(out, "  %5s  %5s  %7s  from %s to %s",
                      section->runs ? mean_text(section->tries).text : "-",
                      section->runs ? mean_text(section->falls).text : "-",
                      section->runs ? time_text(section->ticks).text : "-",
                      piece_mention(section->from).text, piece_mention(section->to).text);
        if (section->gave_up)
            buffer_format(out, "; %d gave up", section->gave_up);
        buffer_add_char(out, '\n');
    }
}

static void add_worst_hops(Buffer *out, const Playtest *playtest)
{
    for (size_t i = 0; i < playtest->troubles.count && i < WORST_HOPS; i++) {
        const Trouble *trouble = &playtest->troubles.items[i];
        buffer_format(out, "%s  %5d  %4d%%  ", i ? "" : "  Falls   Rate  Worst hops\n",
                      trouble->falls, trouble_percent(trouble));
        add_way(out, playtest->stage, trouble->from, trouble->to);
        if (trouble->blind)
            buffer_format(out, "; %d with the landing out of sight", trouble->blind);
        if (trouble->lost)
            buffer_format(out, "; %d by respawning, with no way on", trouble->lost);
        buffer_add_char(out, '\n');
    }
}

static void add_stretch(Buffer *out, const char *what, const Stage *stage, Stretch stretch)
{
    buffer_format(out, "  Longest %s: ", what);
    const bool worth_telling = stretch.ticks >= SHORTEST_STRETCH;
    if (worth_telling) {
        buffer_format(
            out, "%s s, ",
            number_fixed(round_div(10 * (int64_t)stretch.ticks, TICKS_PER_SECOND), 1).text);
        add_way(out, stage, stretch.from, stretch.to);
    }
    buffer_add_string(out, worth_telling ? "\n" : "none\n");
}

static void add_givings_up(Buffer *out, const Playtest *playtest, const Skill *skill)
{
    for (size_t i = 0; i < playtest->troubles.count; i++) {
        const Trouble *trouble = &playtest->troubles.items[i];
        if (!trouble->gave_up)
            continue;
        buffer_format(out, "  %d run%s gave up after %d %s at one section, last falling ",
                      trouble->gave_up, plural(trouble->gave_up), (int)skill->tries,
                      skill->tries == 1 ? "try" : "tries");
        add_way(out, playtest->stage, trouble->from, trouble->to);
        buffer_add_char(out, '\n');
    }
}

void playtest_report(Buffer *out, const Playtest *playtest, const Skill *skill)
{
    if (!playtest->runs) {
        buffer_add_string(out, "  \"island-hop check\" says why.\n");
        return;
    }
    add_sections(out, playtest);
    add_worst_hops(out, playtest);
    add_stretch(out, "forced wait", playtest->stage, playtest->wait);
    add_stretch(out, "stretch with no decision", playtest->stage, playtest->lull);
    add_givings_up(out, playtest, skill);
}
