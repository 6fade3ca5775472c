#include "playtest/outing.h"

#include <stdlib.h>

#include "base/memory.h"

static void begin_attempt(Outing *outing, PieceId from, PieceId to)
{
    const Attempt *last = outing->attempts.count ? outing_latest(outing) : NULL;
    if (!last || last->fell || last->from != from || last->to != to)
        LIST_PUSH(&outing->attempts, (Attempt){.from = from, .to = to});
}

Outing outing_begin(const Guidebook *book, const SimState *start)
{
    const Stage *stage = book->inquiry->stage;
    Outing outing = {
        .sections = mem_alloc((size_t)guidebook_sections(book), sizeof *outing.sections),
        .ground = stage->start,
        .in_reach = start->player.body.at,
    };
    outing.sections[0].tries = 1;
    begin_attempt(&outing, stage->start, stage->start);
    return outing;
}

void outing_free(Outing *outing)
{
    recording_free(&outing->buttons);
    free(outing->sections);
    free(outing->attempts.items);
}

void outing_attempt(Outing *outing, Step step, const SimState *state)
{
    const Stage *stage = step.guide->facts->stage;
    const Waypoint *end = step_end(step);
    const PieceId from = end->from.piece == NO_PIECE ? outing->ground : end->from.piece;
    const PieceId to = end->place.piece != NO_PIECE ? end->place.piece
                       : end->wins                  ? stage->finish
                                                    : from;
    begin_attempt(outing, from, to == from && end->hazard != NO_PIECE ? end->hazard : to);
    outing->reach =
        min64(state->player.body.at.y, footing_point(end->place, stage, state).y) - UNIT;
}

static void extend(Stretch *stretch, Stretch *longest, bool goes_on, PieceId ground)
{
    *stretch = (Stretch){goes_on ? stretch->ticks + 1 : 0, stretch->ticks ? stretch->from : ground,
                         ground};
    if (stretch->ticks > longest->ticks)
        *longest = *stretch;
}

static void note_fall(Outing *outing, const Stage *stage, Point was, SimEvents events)
{
    if (outing_latest(outing)->fell)
        begin_attempt(outing, outing->ground, outing->ground);
    /* A walk may pass several hazards, or one that was not expected. */
    const Attempt meant = *outing_latest(outing);
    const PieceId hazard = events & EVENT_HURT ? hazard_near(stage, was, UNIT / 2) : NO_PIECE;
    if (hazard != NO_PIECE &&
        (meant.to == meant.from || piece_is(stage_piece(stage, meant.to), TRAIT_HURTS))) {
        begin_attempt(outing, meant.from, hazard);
        outing_latest(outing)->blind = meant.blind;
    }
    Attempt *attempt = outing_latest(outing);
    attempt->fell = true;
    attempt->fell_at =
        attempt->lost || (events & (EVENT_HURT | EVENT_CAUGHT)) ? was : outing->in_reach;
    outing->falls++;
    outing->sections[outing->section].falls++;
}

void outing_follow(Outing *outing, const Guidebook *book, TickInput input, Point was,
                   const SimState *state, SimEvents events)
{
    const Player *cat = &state->player;
    const bool fell = (events & EVENT_FELL) != 0;
    const bool stands = body_is_standing(&cat->body);
    const bool retries =
        outing->sections[outing->section].falls == outing->sections[outing->section].tries;
    recording_add_tick(&outing->buttons, input);
    outing->ticks++;
    outing->sections[outing->section].ticks++;
    outing->sections[outing->section].tries += retries;
    outing->won = state->won_frame > 0;
    if (fell)
        note_fall(outing, book->inquiry->stage, was, events);
    const int section = events & EVENT_FLAG ? guidebook_section_of(book, state) : outing->section;
    if (section > outing->section) {
        outing->section = section;
        outing->sections[section].tries = 1;
    }
    if (stands)
        outing->ground = cat->body.floor;
    if (stands || cat->body.at.y >= outing->reach)
        outing->in_reach = cat->body.at;
    const bool steers = player_steering(cat) != 0;
    extend(&outing->wait, &outing->longest_wait, stands && !steers && !fell, outing->ground);
    extend(&outing->lull, &outing->longest_lull, steers && !input.count && !fell, outing->ground);
}
