#include "playtest/playtest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "playtest/model_player.h"
#include "solver/verdict.h"

typedef struct {
    const PlaytestOptions *options;
    const Guidebook *book;
    Outing *outings;
} Session;

static void play_run(void *context, size_t number)
{
    const Session *session = context;
    const PlaytestOptions *options = session->options;
    Inquiry *inquiry = session->book->inquiry;
    Outing *outing = &session->outings[number];
    *outing = model_player_run(session->book, &options->skill,
                               (Random){hash_mix(hash_mix(0, options->seed), number)});
    if ((int)number < options->first_kept || (int)number >= options->first_kept + options->kept)
        recording_free(&outing->buttons);
    if (options->runs_done)
        atomic_fetch_add(options->runs_done, 1);
    inquiry_report(inquiry, 0);
}

/* --- Adding up --- */

static int compare_stretches(const void *left, const void *right)
{
    const Stretch *a = left;
    const Stretch *b = right;
    if (a->ticks != b->ticks)
        return a->ticks - b->ticks;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

static Stretch median(Stretch *stretches, int count)
{
    qsort(stretches, (size_t)count, sizeof *stretches, compare_stretches);
    return count ? stretches[count / 2] : (Stretch){0};
}

static Section sum_up_section(const Playtest *playtest, const Guidebook *book, int number,
                              Stretch *times)
{
    Section section = {guidebook_post(book, number), .to = guidebook_post(book, number + 1)};
    for (int run = 0; run < playtest->runs; run++) {
        const Outing *outing = &playtest->outings[run];
        const SectionPlayed played = outing->sections[number];
        if (played.tries)
            times[section.runs++] = (Stretch){.ticks = played.ticks};
        section.tries += played.tries;
        section.falls += played.falls;
        section.gave_up += !outing->won && outing->section == number;
    }
    section.tries = round_div(section.tries * MILLI_ONE, max64(section.runs, 1));
    section.falls = round_div(section.falls * MILLI_ONE, max64(section.runs, 1));
    section.ticks = median(times, section.runs).ticks;
    return section;
}

/* A flag that every run went past is left out, and the section before it goes on. */
static void list_sections(Playtest *playtest, const Guidebook *book, Stretch *times)
{
    int farthest = 0;
    for (const Outing *outing = playtest->outings; outing < playtest->outings + playtest->runs;
         outing++)
        farthest = (int)max64(farthest, outing->won ? guidebook_sections(book) : outing->section);
    playtest->sections = mem_alloc((size_t)guidebook_sections(book), sizeof *playtest->sections);
    for (int i = 0; i < guidebook_sections(book); i++) {
        const Section section = sum_up_section(playtest, book, i, times);
        if (i && i < farthest && !section.runs)
            playtest->sections[playtest->section_count - 1].to = section.to;
        else
            playtest->sections[playtest->section_count++] = section;
    }
}

static int compare_troubles(const void *left, const void *right)
{
    const Trouble *a = left;
    const Trouble *b = right;
    if (a->falls != b->falls)
        return b->falls - a->falls;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

static void list_troubles(Playtest *playtest)
{
    Table places = {0};
    for (const Outing *outing = playtest->outings; outing < playtest->outings + playtest->runs;
         outing++) {
        size_t last_fall = 0;
        for (size_t i = 0; i < outing->attempts.count; i++) {
            const Attempt *attempt = &outing->attempts.items[i];
            const uint64_t key =
                hash_mix(hash_mix(0, (uint64_t)attempt->from), (uint64_t)attempt->to);
            if (!table_get(&places, key)) {
                LIST_PUSH(&playtest->troubles, (Trouble){attempt->from, .to = attempt->to});
                *table_at(&places, key) = (int64_t)playtest->troubles.count;
            }
            const size_t number = (size_t)table_get(&places, key) - 1;
            Trouble *trouble = &playtest->troubles.items[number];
            trouble->attempts++;
            trouble->falls += attempt->fell;
            trouble->blind += attempt->fell && attempt->blind;
            trouble->lost += attempt->fell && attempt->lost;
            last_fall = attempt->fell ? number : last_fall;
        }
        playtest->troubles.items[last_fall].gave_up += !outing->won;
    }
    table_free(&places);
    qsort(playtest->troubles.items, playtest->troubles.count, sizeof(Trouble), compare_troubles);
    while (playtest->troubles.count &&
           !playtest->troubles.items[playtest->troubles.count - 1].falls)
        playtest->troubles.count--;
}

static void sum_up(Playtest *playtest, const Guidebook *book)
{
    const Outing *outings = playtest->outings;
    const int runs = playtest->runs;
    Stretch *values = mem_alloc((size_t)runs, sizeof *values);
    for (int run = 0; run < runs; run++) {
        if (outings[run].won)
            values[playtest->finished++] = (Stretch){.ticks = outings[run].ticks};
        playtest->falls += outings[run].falls;
    }
    playtest->falls = round_div(playtest->falls * MILLI_ONE, runs);
    playtest->ticks = median(values, playtest->finished).ticks;
    for (int run = 0; run < runs; run++)
        values[run] = outings[run].longest_wait;
    playtest->wait = median(values, runs);
    for (int run = 0; run < runs; run++)
        values[run] = outings[run].longest_lull;
    playtest->lull = median(values, runs);
    list_sections(playtest, book, values);
    free(values);
    list_troubles(playtest);
}

/* Returns false if it was cancelled. */
static bool play_runs(Playtest *playtest, const PlaytestOptions *options, const Recording *route)
{
    Inquiry inquiry;
    inquiry_start(&inquiry, playtest->stage, options->solver);
    Guidebook *book = guidebook_create(&inquiry, route);
    playtest->runs = options->runs;
    playtest->outings = mem_alloc((size_t)options->runs, sizeof *playtest->outings);
    crew_do(&inquiry.crew, play_run, &(Session){options, book, playtest->outings},
            (size_t)options->runs);
    sum_up(playtest, book);
    guidebook_free(book);
    inquiry_end(&inquiry);
    return !atomic_load(&inquiry.cancelled);
}

Playtest *playtest_run(const Stage *stage, PlaytestOptions options)
{
    options.solver.extent = ASK_ROUTE;
    Verdict *verdict = verdict_reach(stage, options.solver);
    if (!verdict)
        return NULL;
    Playtest *playtest = mem_alloc(1, sizeof *playtest);
    playtest->stage = stage;
    playtest->finishable = verdict->finishable;
    const bool whole =
        verdict->finishable != ANSWER_YES || play_runs(playtest, &options, &verdict->route.buttons);
    verdict_free(verdict);
    if (whole)
        return playtest;
    playtest_free(playtest);
    return NULL;
}

void playtest_free(Playtest *playtest)
{
    if (!playtest)
        return;
    for (int run = 0; run < playtest->runs; run++)
        outing_free(&playtest->outings[run]);
    free(playtest->outings);
    free(playtest->sections);
    free(playtest->troubles.items);
    free(playtest);
}
