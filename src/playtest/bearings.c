#include "playtest/bearings.h"

#include "solver/era.h"

/* What counts against a step, as if it were that much farther off. */
#define DOUBT_OF_AN_OLD_SECTION (8 * UNIT)
#define DOUBT_OF_AN_OLD_ERA (16 * UNIT)
#define MOST_DOUBT_OF_A_BODY (6 * UNIT)

#define FARTHEST_RELAY (6 * UNIT)
#define IN_PLACE (3 * UNIT / 2)

enum { WAY_BUDGET = 150000 };

/* A later step goes before an earlier that is as likely. */
static void add_lead(Leads *leads, Step step, Length doubt)
{
    int place = leads->count;
    for (; place && leads->doubts[place - 1] >= doubt; place--) {
        if (place < MOST_LEADS) {
            leads->steps[place] = leads->steps[place - 1];
            leads->doubts[place] = leads->doubts[place - 1];
        }
    }
    if (place < MOST_LEADS) {
        leads->steps[place] = step;
        leads->doubts[place] = doubt;
    }
    leads->count += leads->count < MOST_LEADS;
}

/* From the cat to where the step walks; -1 if that is never on its floor. */
static Length distance_along_floor(Step step, const SimState *state)
{
    const Body *cat = &state->player.body;
    const Guide *guide = step.guide;
    const Length origin =
        footing_point((Footing){cat->floor, {0, 0}}, guide->facts->stage, state).x;
    Length nearest = -1;
    for (int32_t tick = step_start(step)->tick; tick <= step_end(step)->takeoff; tick++) {
        const Length distance = abs64(origin + guide->footings[tick].at.x - cat->at.x);
        if (guide->footings[tick].piece == cat->floor && (nearest < 0 || distance < nearest))
            nearest = distance;
    }
    return nearest;
}

/* And to the relay that it starts with; -1 if the cat has not just had one like it. */
static Length distance_to_relay(Step step, const SimState *state, SimEvents events)
{
    const Waypoint *start = step_start(step);
    const Length distance = point_distance(
        footing_point(start->place, step.guide->facts->stage, state), state->player.body.at);
    return waypoint_is_like(start, state, events) && distance <= FARTHEST_RELAY ? distance : -1;
}

static Length doubt_of_bodies(Step step, const SimState *state)
{
    const Stage *stage = step.guide->facts->stage;
    Length doubt = 0;
    SimState began;
    SimState ended;
    guide_state(step.guide, step_start(step)->tick, &began);
    guide_state(step.guide, step_end(step)->tick, &ended);
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        const Point first = began.pieces.bodies[slot].at;
        const Point last = ended.pieces.bodies[slot].at;
        const Point at = state->pieces.bodies[slot].at;
        const Length off_its_way =
            point_distance(first, at) + point_distance(at, last) - point_distance(first, last);
        doubt += min64(2 * off_its_way, MOST_DOUBT_OF_A_BODY);
    }
    return doubt;
}

/* A plate that the cat stands on is down as well, but will not stay so. */
static bool bodies_are_in_place(Step step, uint32_t bodies, const SimState *state)
{
    SimState began;
    if (bodies)
        guide_state(step.guide, step_start(step)->tick, &began);
    for (size_t slot = 0; slot < step.guide->facts->stage->loose.count; slot++) {
        if ((bodies >> slot & 1) &&
            point_distance(began.pieces.bodies[slot].at, state->pieces.bodies[slot].at) > IN_PLACE)
            return false;
    }
    return true;
}

static void add_leads(Leads *leads, const Guide *guide, const SimState *state, SimEvents events,
                      Length doubt)
{
    const Changes changes = era_of(guide->facts, state).changes;
    const Changes given = guide->waypoints.items[0].changes;
    uint32_t weights = 0; /* bodies that have been pushed onto something */
    for (Step step = {guide, 0}; step_exists(step); step.from++) {
        weights |= step_start(step)->needs ? step_start(step)->pushes : 0;
        weights &= ~step_end(step)->pushes;
        const Changes made = step_start(step)->changes & ~given;
        const Length distance = body_is_standing(&state->player.body)
                                    ? distance_along_floor(step, state)
                                    : distance_to_relay(step, state, events);
        if (distance >= 0 && !(made & ~changes) && bodies_are_in_place(step, weights, state))
            add_lead(leads, step,
                     doubt + distance + doubt_of_bodies(step, state) +
                         changes_count(changes & ~step_start(step)->changes) * DOUBT_OF_AN_OLD_ERA);
    }
}

Leads bearings_take(const Guidebook *book, const Guide *own, const SimState *state,
                    SimEvents events)
{
    Leads leads = {0};
    const int section = guidebook_section_of(book, state);
    if (own)
        add_leads(&leads, own, state, events, DOUBT_OF_AN_OLD_SECTION / 2);
    for (int i = (int)max64(section - 1, 0); i <= section; i++)
        add_leads(&leads, guidebook_guide(book, i), state, events,
                  (section - i) * DOUBT_OF_AN_OLD_SECTION);
    const Guide *from_flag = book->guides[state->checkpoint];
    if (from_flag && from_flag != guidebook_guide(book, section))
        add_leads(&leads, from_flag, state, events, 0);
    return leads;
}

typedef struct {
    const Guidebook *book;
    Step failed;
    PieceId floor;
    int section;
} Quest;

static Landing judge(void *context, const SimState *state, PieceId from)
{
    (void)from;
    const Quest *quest = context;
    if (guidebook_section_of(quest->book, state) > quest->section)
        return LANDING_SOUGHT;
    const Leads leads = bearings_take(quest->book, NULL, state, 0);
    if (!leads.count)
        return LANDING_ALLOWED;
    const Step lead = leads.steps[0];
    const Step failed = quest->failed;
    bool onward = state->player.body.floor != quest->floor;
    if (failed.guide)
        onward = lead.guide == failed.guide
                     ? lead.from > failed.from
                     : lead.guide == guidebook_guide(quest->book, quest->section);
    return onward ? LANDING_SOUGHT : LANDING_ALLOWED;
}

Guide *bearings_regain(const Guidebook *book, const SimState *from, Step failed)
{
    Inquiry *inquiry = book->inquiry;
    Quest quest = {book, failed, from->player.body.floor, guidebook_section_of(book, from)};
    Point aim;
    const FlagSet later = itinerary_after(&book->itinerary, inquiry->stage, from, &aim);
    if (failed.guide)
        aim = footing_point(step_end(failed)->place, inquiry->stage, from);
    const SearchOptions options = {.budget = WAY_BUDGET,
                                   .most_bytes = SHARED_BYTES,
                                   .flags = &later,
                                   .lands = true,
                                   .aim = &aim,
                                   .judge = judge,
                                   .context = &quest};
    Recording buttons = {0};
    if (inquiry_ask(inquiry, inquiry->stage, from, options, &buttons) == SEARCH_FOUND &&
        buttons.ticks)
        return guide_create(inquiry->facts, from, buttons);
    recording_free(&buttons);
    return NULL;
}
