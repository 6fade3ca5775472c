#include "playtest/guidebook.h"

#include <stdlib.h>

#include "base/memory.h"
#include "playtest/stations.h"
#include "solver/era.h"
#include "solver/fair_route.h"

enum {
    ENOUGH_SLACK = 24,
    LANES = 4, /* legs that are searched for at once, which bounds the memory */
};

typedef struct {
    Guidebook *book;
    Stations way;
    Way *legs; /* a fair one from each station, as a fall leaves it */
} Draft;

static SimState leg_start(const Draft *draft, size_t section)
{
    const Station *station = &draft->way.items[section];
    return state_respawned(draft->book->inquiry->stage, &station->state, station->checkpoint);
}

/* To the very next flag if it can. There is no stopping in a race, so then any later one will do.
 */
static Way find_leg(const Draft *draft, size_t section)
{
    const Guidebook *book = draft->book;
    const SimState from = leg_start(draft, section);
    Way leg = {0};
    if ((int)section + 1 < book->itinerary.count && !book->inquiry->facts->races.count) {
        const Itinerary next = {{book->itinerary.checkpoints[section]}, 1, book->itinerary.end};
        leg = fair_leg_find(book->inquiry, &next, &from, ENOUGH_SLACK);
    }
    return leg.slack ? leg : fair_leg_find(book->inquiry, &book->itinerary, &from, ENOUGH_SLACK);
}

static void find_legs(void *context, size_t lane)
{
    const Draft *draft = context;
    for (size_t section = lane; section < draft->way.count; section += LANES)
        draft->legs[section] = find_leg(draft, section);
}

/* Whether each leg works with only the keys and the like that those before it have taken. */
static bool legs_join_up(const Draft *draft)
{
    const Stage *stage = draft->book->inquiry->stage;
    SimState state = draft->way.items[0].state;
    for (int section = 0; !state.won_frame;) {
        state = state_respawned(stage, &state, draft->way.items[section].checkpoint);
        const int32_t falls = state.falls;
        recording_play(&draft->legs[section].buttons, stage, &state);
        const int next = guidebook_section_of(draft->book, &state);
        if (state.falls > falls || (next <= section && !state.won_frame))
            return false;
        section = next;
    }
    return true;
}

static bool leaves_something_behind(const Draft *draft, size_t section)
{
    const Facts *facts = draft->book->inquiry->facts;
    SimState end = leg_start(draft, section);
    recording_play(&draft->legs[section].buttons, facts->stage, &end);
    const SimState *plain = &draft->way.items[guidebook_section_of(draft->book, &end)].state;
    return !end.won_frame &&
           (era_of(facts, plain).changes & ~era_of(facts, &end).changes & ~facts->fleeting);
}

/* Takes its buttons over. */
static Guide *guide_from_station(const Facts *facts, Station *station)
{
    const Recording buttons = station->onward;
    station->onward = (Recording){0};
    return guide_create(facts, &station->state, buttons);
}

static void make_guides(Draft *draft)
{
    Guidebook *book = draft->book;
    draft->legs = mem_alloc(draft->way.count, sizeof *draft->legs);
    crew_do(&book->inquiry->crew, find_legs, draft, LANES);
    const bool joined = legs_join_up(draft);
    for (size_t i = 0; i < draft->way.count; i++) {
        Way *leg = &draft->legs[i];
        const SimState from = leg_start(draft, i);
        const bool fair = leg->slack && (joined || !leaves_something_behind(draft, i));
        book->guides[draft->way.items[i].checkpoint] =
            fair ? guide_create(book->inquiry->facts, &from, leg->buttons)
                 : guide_from_station(book->inquiry->facts, &draft->way.items[i]);
        if (!fair)
            recording_free(&leg->buttons);
    }
    free(draft->legs);
}

Guidebook *guidebook_create(Inquiry *inquiry, const Recording *route)
{
    Guidebook *book = mem_alloc(1, sizeof *book);
    Draft draft = {.book = book};
    Stations aside = {0};
    book->inquiry = inquiry;
    itinerary_of(&book->itinerary, inquiry->stage, route);
    stations_find(&draft.way, &aside, inquiry, route);
    book->itinerary.count = (int)draft.way.count - 1;
    for (int i = 0; i < book->itinerary.count; i++)
        book->itinerary.checkpoints[i] = draft.way.items[i + 1].checkpoint;
    make_guides(&draft);
    for (size_t i = 0; i < aside.count; i++)
        book->guides[aside.items[i].checkpoint] =
            guide_from_station(inquiry->facts, &aside.items[i]);
    stations_free(&draft.way);
    stations_free(&aside);
    return book;
}

void guidebook_free(Guidebook *book)
{
    for (size_t i = 0; i < COUNT_OF(book->guides); i++)
        guide_free(book->guides[i]);
    free(book);
}

const Guide *guidebook_guide(const Guidebook *book, int section)
{
    return book->guides[section ? book->itinerary.checkpoints[section - 1] : 0];
}

const Piece *guidebook_post(const Guidebook *book, int section)
{
    const Stage *stage = book->inquiry->stage;
    if (section == guidebook_sections(book))
        return stage_piece(stage, stage->finish);
    return stage_checkpoint(stage, section ? book->itinerary.checkpoints[section - 1] : 0);
}

int guidebook_section_of(const Guidebook *book, const SimState *state)
{
    int section = book->itinerary.count;
    while (section && !state_is_marked(state, guidebook_post(book, section)))
        section--;
    return section;
}
