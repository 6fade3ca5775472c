#include "solver/chart.h"

#include <stdlib.h>

#include "base/memory.h"
#include "pieces/storm.h"
#include "solver/holds.h"
#include "solver/rooms.h"

/* About a fifth of a second. */
enum { MOST_WORK = 12000000, MOST_HOLDS = 500000, NO_HOLD = -1 };

/* The part of a piece's hold that is in one room. */
typedef struct {
    Box box;
    PieceId piece;
    int32_t next; /* in its room, the next which is not known to be reached */
    HoldKind kind;
    bool reached;
} Hold;

struct Chart {
    bool whole;
    struct {
        Hold *items; /* by piece */
        size_t count, capacity;
    } holds;
    size_t *firsts; /* each piece's first, and lastly their count */
};

typedef struct {
    int32_t first_hold;
    int64_t flown_by; /* the last flight that entered it */
} RoomNotes;

typedef struct {
    const Facts *facts;
    const SimState *from;
    Chart *chart;
    Signals possible, certain;
    Rooms rooms;
    RoomNotes *notes;
    Length *calm; /* for each slab, where its left would be if winds had shrunk the slabs before */
    PieceIds waiting, open; /* numbers of holds to fly from, and of rooms to fly through */
    PieceIds checkpoints;
    int64_t flights, work;
} Charting;

/* --- Laying out --- */

static void add_holds(Charting *charting, const Piece *piece, HoldKind kind, Box place)
{
    Chart *chart = charting->chart;
    for (RoomQuery query = {.box = place};
         chart->holds.count < MOST_HOLDS && rooms_next(&charting->rooms, &query);) {
        const Box part = hold_in_room(charting->facts, piece, kind, place,
                                      charting->rooms.boxes.items[query.room]);
        if (part.bottom > part.top)
            continue;
        int32_t *first = &charting->notes[query.room].first_hold;
        LIST_PUSH(&chart->holds,
                  (Hold){part, stage_id_of(charting->facts->stage, piece), *first, kind, false});
        *first = (int32_t)chart->holds.count - 1;
    }
}

/* Air that moves sideways is allowed for by taking its slabs to be narrower. */
static void measure_winds(Charting *charting)
{
    const Facts *facts = charting->facts;
    const Slab *slabs = charting->rooms.slabs.items;
    charting->calm = mem_alloc(charting->rooms.slabs.count, sizeof(Length));
    for (size_t i = 0; i + 1 < charting->rooms.slabs.count; i++) {
        Speed air = 0;
        PieceQuery query = stage_query(
            facts->stage, (Box){slabs[i].left, slabs[i + 1].left - 1, -BOUNDLESS, BOUNDLESS},
            TRAIT_BLOWS);
        for (const Piece *wind; (wind = index_next(&query)); charting->work++)
            air += abs64(speed_from_milli(piece_number(wind, ROLE_SPEED_X)));
        charting->calm[i + 1] =
            charting->calm[i] + mul_div(slabs[i + 1].left - slabs[i].left, facts->ground_speed,
                                        facts->ground_speed + air);
    }
}

static Length calm_x(const Charting *charting, Length x)
{
    if (!(charting->facts->stage->traits & TRAIT_BLOWS))
        return x;
    const size_t at = rooms_slab_at(&charting->rooms, x);
    const Slab *slab = &charting->rooms.slabs.items[at];
    return charting->calm[at] + mul_div(x - slab->left, charting->calm[at + 1] - charting->calm[at],
                                        slab[1].left - slab->left);
}

static bool lay_out_rooms(Charting *charting)
{
    const Facts *facts = charting->facts;
    const Stage *stage = facts->stage;
    Boxes obstacles = {0};
    Boxes others = {0};
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        Box box = piece->range;
        LIST_PUSH(&others, box);
        if (piece_is(piece, TRAIT_BLOWS)) /* one of no height parts two slabs and nothing else */
            LIST_PUSH(&obstacles, (Box){box.left, box.right, -2 * BOUNDLESS, -2 * BOUNDLESS});
        if (hold_obstacle(facts, charting->possible, charting->certain, piece, &box) &&
            !facts_rule_out(facts, charting->from, piece))
            LIST_PUSH(&obstacles, box);
    }
    const bool built = rooms_build(&charting->rooms, &obstacles, &others, stage->abyss - 4 * UNIT);
    free(obstacles.items);
    free(others.items);
    return built;
}

static bool lay_out(Charting *charting)
{
    const Stage *stage = charting->facts->stage;
    Chart *chart = charting->chart;
    if (!lay_out_rooms(charting))
        return false;
    free(charting->notes);
    free(charting->calm);
    charting->notes = mem_alloc(charting->rooms.boxes.count, sizeof(RoomNotes));
    for (size_t room = 0; room < charting->rooms.boxes.count; room++)
        charting->notes[room].first_hold = NO_HOLD;
    measure_winds(charting);
    chart->holds.count = 0;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        chart->firsts[i] = chart->holds.count;
        Box place;
        for (HoldKind kind = 0; kind < HOLD_KINDS; kind++) {
            if (hold_place(charting->facts, charting->possible, &stage->pieces.items[i], kind,
                           &place))
                add_holds(charting, &stage->pieces.items[i], kind, place);
        }
    }
    chart->firsts[stage->pieces.count] = chart->holds.count;
    charting->work += 10 * (int64_t)(charting->rooms.boxes.count + chart->holds.count);
    return chart->holds.count < MOST_HOLDS;
}

/* --- Flying --- */

/* Whether a cat that sets out from there at its best speed could be in the box before the storm. */
static bool beats_storm(const Charting *charting, const Piece *storm, Point origin, Box box)
{
    const Physics *physics = &charting->facts->physics;
    const Speed fastest =
        max64(max64(charting->facts->utmost.speed, physics->dash ? physics->dash_speed : 0),
              physics->wall_jump ? physics->wall_jump_push : 0);
    const Length gap = max64(calm_x(charting, box.left) - calm_x(charting, origin.x),
                             calm_x(charting, origin.x) - calm_x(charting, box.right));
    const int64_t ticks = clamp64(gap / max64(fastest + fastest / 8, 1) - 2, 0, INT32_MAX);
    const Point heading = storm_heading(storm);
    box = box_grown(box_moved(box, (Point){-origin.x, -origin.y}), UNIT, UNIT, UNIT);
    const Length ahead = max64(heading.x * box.left + heading.y * box.bottom,
                               heading.x * box.right + heading.y * box.top);
    const Speed speed = speed_from_milli(piece_number(storm, ROLE_SPEED));
    return ahead + length_from_milli(piece_number(storm, ROLE_LENGTH)) >= speed * ticks;
}

static bool beats_storms(const Charting *charting, Box box)
{
    const Facts *facts = charting->facts;
    const SimState *from = charting->from;
    if (from->clock ||
        from->player.body.at.x != stage_checkpoint(facts->stage, from->checkpoint)->box.left)
        return true; /* it has a head start */
    for (size_t i = 0; i < charting->checkpoints.count; i++) {
        const Point origin = piece_point(stage_piece(facts->stage, charting->checkpoints.items[i]));
        bool beats = true;
        for (size_t race = 0; beats && race < facts->races.count; race++) {
            const Piece *storm = stage_piece(facts->stage, facts->races.items[race]);
            beats = !piece_is(storm, TRAIT_PURSUES) || facts_causes(facts, storm) ||
                    beats_storm(charting, storm, origin, box);
        }
        if (beats)
            return true;
    }
    return false;
}

static Length gap_between(const Charting *charting, Box from, Box to)
{
    return max64(calm_x(charting, to.left) - from.right, from.left - calm_x(charting, to.right));
}

static void reach_holds(Charting *charting, size_t room, const Envelope *envelope, Box from)
{
    for (int32_t *link = &charting->notes[room].first_hold; *link != NO_HOLD; charting->work++) {
        Hold *hold = &charting->chart->holds.items[*link];
        hold->reached =
            envelope_height(envelope, gap_between(charting, from, hold->box)) >= hold->box.bottom &&
            beats_storms(charting, hold->box);
        if (hold->reached) {
            LIST_PUSH(&charting->waiting, *link);
            *link = hold->next;
        } else {
            link = &hold->next;
        }
    }
}

static void enter(Charting *charting, size_t room)
{
    if (charting->notes[room].flown_by != charting->flights)
        LIST_PUSH(&charting->open, (int32_t)room);
    charting->notes[room].flown_by = charting->flights;
}

/* Through every room that it can get into, by any way, if it is high enough at each door. */
static void fly(Charting *charting, Box from, Envelope envelope)
{
    const Rooms *rooms = &charting->rooms;
    charting->flights++;
    for (RoomQuery query = {.box = from}; rooms_next(rooms, &query);)
        enter(charting, query.room);
    from = (Box){calm_x(charting, from.left), calm_x(charting, from.right), 0, 0};
    while (charting->open.count) {
        const size_t room = (size_t)charting->open.items[--charting->open.count];
        const Box box = rooms->boxes.items[room];
        reach_holds(charting, room, &envelope, from);
        for (int side = 0; side < 2; side++, charting->work += 8) {
            const Length x = side ? box.right + 1 : box.left - 1;
            const Length height =
                envelope_height(&envelope, gap_between(charting, from, box_at((Point){x, 0})));
            RoomQuery door = {.box = {x, x, box.bottom, min64(box.top, height)}};
            while (height >= box.bottom && rooms_next(rooms, &door))
                enter(charting, door.room);
        }
    }
}

static void respawn_at(Charting *charting, const Piece *checkpoint)
{
    const Facts *facts = charting->facts;
    const Box place = hold_respawn(facts, checkpoint);
    Takeoff takeoff;
    hold_takeoff(facts, checkpoint, HOLD_TOP, &takeoff);
    takeoff.y += place.top;
    fly(charting, place, envelope_of(&facts->physics, takeoff));
}

/* Returns whether that was new. */
static bool add_checkpoint(Charting *charting, PieceId id)
{
    for (size_t i = 0; i < charting->checkpoints.count; i++) {
        if (charting->checkpoints.items[i] == id)
            return false;
    }
    LIST_PUSH(&charting->checkpoints, id);
    return true;
}

/* Returns whether it has found more that could change what was ruled out on the way. */
static bool flood(Charting *charting)
{
    const Facts *facts = charting->facts;
    const Stage *stage = facts->stage;
    const Player *cat = &charting->from->player;
    bool again = false;
    fly(charting, box_at(cat->body.at), reach_of_cat(&facts->physics, cat, facts->utmost.speed));
    for (size_t i = 0; i < charting->checkpoints.count; i++)
        respawn_at(charting, stage_piece(stage, charting->checkpoints.items[i]));
    while (charting->waiting.count && charting->work < MOST_WORK) {
        const Hold *hold =
            &charting->chart->holds.items[charting->waiting.items[--charting->waiting.count]];
        const Piece *piece = stage_piece(stage, hold->piece);
        Takeoff takeoff;
        if (hold_takeoff(facts, piece, hold->kind, &takeoff)) {
            takeoff.y += hold->box.top;
            fly(charting, hold->box, envelope_of(&facts->physics, takeoff));
        }
        if (piece_is(piece, TRAIT_CHECKPOINT) && add_checkpoint(charting, hold->piece)) {
            respawn_at(charting, piece);
            again = again || (stage->traits & TRAIT_PURSUES);
        }
        again = again || (signal_set(piece->signals[SIGNAL_GIVEN]) & ~charting->possible);
        charting->possible |= signal_set(piece->signals[SIGNAL_GIVEN]);
    }
    return again;
}

/* Those that are on, or have been, or can be with no touch of the cat's. */
static Signals signals_at_hand(const Facts *facts, const SimState *from)
{
    const Stage *stage = facts->stage;
    SimState flagged = *from;
    state_recall_flag(stage, &flagged);
    Signals signals = from->signals | facts->fickle;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        const bool by_body = stage->loose.count && !piece->type->turn_on;
        if (piece_is(piece, TRAIT_SIGNALS) &&
            (by_body || piece_has_changed(stage, &flagged, piece)))
            signals |= signal_set(piece->signals[SIGNAL_GIVEN]);
        if (piece_moves(piece) && state_clock(from, piece))
            signals |= signal_set(piece->signals[SIGNAL_WHEN]);
    }
    return signals;
}

/* Just after a respawn, those of the keys that the cat has: nothing takes them away. */
static Signals signals_for_good(const Facts *facts, const SimState *from)
{
    Signals signals = 0;
    for (size_t i = 0; from->clock == 0 && i < facts->changers.count; i++) {
        const Piece *piece = stage_piece(facts->stage, facts->changers.items[i]);
        if (change_is_kept(piece) && piece->type->state == STATE_MARK &&
            state_is_marked(from, piece))
            signals |= signal_set(piece->signals[SIGNAL_GIVEN]);
    }
    return signals;
}

Chart *chart_create(const Facts *facts, const SimState *from)
{
    const Stage *stage = facts->stage;
    Chart *chart = mem_alloc(1, sizeof *chart);
    chart->firsts = mem_alloc(stage->pieces.count + 1, sizeof *chart->firsts);
    Charting charting = {facts, from, chart, .possible = signals_at_hand(facts, from),
                         signals_for_good(facts, from)};
    add_checkpoint(&charting, stage_id_of(stage, stage_checkpoint(stage, from->checkpoint)));
    for (bool again = true; again && !chart->whole;) {
        chart->whole = !lay_out(&charting);
        again = !chart->whole && flood(&charting);
        chart->whole = chart->whole || charting.work >= MOST_WORK;
    }
    rooms_free(&charting.rooms);
    free(charting.notes);
    free(charting.calm);
    free(charting.waiting.items);
    free(charting.open.items);
    free(charting.checkpoints.items);
    return chart;
}

void chart_free(Chart *chart)
{
    if (!chart)
        return;
    free(chart->holds.items);
    free(chart->firsts);
    free(chart);
}

bool chart_has(const Chart *chart, PieceId piece)
{
    if (!chart || chart->whole)
        return true;
    for (size_t i = chart->firsts[piece]; i < chart->firsts[piece + 1]; i++) {
        if (chart->holds.items[i].reached)
            return true;
    }
    return false;
}

bool chart_has_top(const Chart *chart, PieceId piece, Length left, Length right)
{
    if (!chart || chart->whole)
        return true;
    /* A piece's tops come first, from the left. */
    const Hold *holds = chart->holds.items;
    size_t low = chart->firsts[piece];
    const size_t end = chart->firsts[piece + 1];
    for (size_t high = end; low < high;) {
        const size_t middle = (low + high) / 2;
        if (holds[middle].kind == HOLD_TOP && holds[middle].box.right < left)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < end && holds[low].kind == HOLD_TOP && holds[low].box.left <= right; low++) {
        if (holds[low].reached)
            return true;
    }
    return false;
}
