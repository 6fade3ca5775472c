#include "solver/polish.h"

#include "base/memory.h"
#include "solver/action.h"

/* It gives up after this many states for each event, with no gain in slack. */
enum { MOST_ROUNDS = 5, STATES_AN_EVENT = 3000, CENTRINGS = 2 };

typedef enum { MOVE_TO_MIDDLE, MOVE_ALONE, MOVE_WITH_LATER, MOVE_WITH_EARLIER, MOVE_ALL } MoveKind;

static const struct {
    MoveKind kind;
    int32_t ticks;
} moves[] = {{MOVE_TO_MIDDLE, 0},     {MOVE_ALL, 16},         {MOVE_ALL, -16},
             {MOVE_ALL, 5},           {MOVE_ALL, -5},         {MOVE_ALONE, -8},
             {MOVE_ALONE, 8},         {MOVE_WITH_LATER, -4},  {MOVE_WITH_LATER, 4},
             {MOVE_WITH_EARLIER, -4}, {MOVE_WITH_EARLIER, 4}, {MOVE_ALONE, -3},
             {MOVE_ALONE, 3},         {MOVE_WITH_LATER, -1},  {MOVE_WITH_LATER, 1},
             {MOVE_ALONE, -1},        {MOVE_ALONE, 1}};

/* Makes the trial the best one if it is better. Measuring stops once it is seen to be worse. */
static bool judge(Polisher *polisher, int which)
{
    Trial *trial = &polisher->trials[which];
    int32_t slack = polisher->goal;
    int64_t strain = 0;
    const size_t count = trial->buttons.count - trial->first_event;
    size_t tightest = polisher->tightest;
    for (size_t i = 0; i < count && slack >= polisher->slack; i++) {
        const size_t event = (polisher->tightest + i) % count; /* the likeliest to fail first */
        const int64_t width =
            trial_width(trial, trial->first_event + event, polisher->goal, ROUGHLY);
        tightest = width < slack ? event : tightest;
        slack = (int32_t)min64(slack, width);
        strain += 1000000 / (width * width);
    }
    if (slack < polisher->slack || (slack == polisher->slack && strain >= polisher->strain))
        return false;
    polisher->fruitless = slack > polisher->slack ? 0 : polisher->fruitless;
    polisher->best = which;
    polisher->tightest = tightest;
    polisher->slack = slack;
    polisher->strain = strain;
    return true;
}

void polish_start(Polisher *polisher, const Stage *stage, const SimState *start,
                  const Recording *buttons, int32_t from, int32_t goal, bool thorough)
{
    state_copy(stage, &polisher->start, start);
    polisher->goal = goal;
    polisher->slack = 0;
    polisher->event = polisher->move = polisher->tightest = 0;
    polisher->improved = false;
    polisher->best = 0;
    polisher->fruitless = 0;
    polisher->centrings = thorough ? CENTRINGS : 1;
    polisher->rounds_left = thorough ? MOST_ROUNDS : 0;
    trial_open(&polisher->trials[0], stage, start, buttons, from);
}

/* Shifts a run of events and sorts them back into order. Fails if one would pass another of its
 * own button, or go back before the cat last landed. */
static bool shift_events(Recording *buttons, size_t first, size_t end, int32_t ticks,
                         int32_t earliest)
{
    for (size_t i = first; i < end; i++) {
        buttons->items[i].tick += ticks;
        if (buttons->items[i].tick < earliest)
            return false;
    }
    for (size_t i = 1; i < buttons->count; i++) {
        for (TimedEvent *at = &buttons->items[i]; at > buttons->items && at[-1].tick > at->tick;
             at--) {
            if (at[-1].event.button == at->event.button)
                return false;
            const TimedEvent earlier = *at;
            *at = at[-1];
            at[-1] = earlier;
        }
    }
    buttons->ticks += (int32_t)max64(ticks, 0);
    return true;
}

/* The press that ended the cat's last wait, if it has been on the ground since. Moving all from
 * there makes the same hop at another time. */
static bool find_setting_off(const Trial *trial, size_t *first)
{
    const TimedEvent *events = trial->buttons.items;
    for (size_t i = trial->first_event + 1; i-- > 0 && events[i].tick >= trial->standing_since;) {
        if (events[i].event.pressed && events[i].event.button <= BUTTON_RIGHT) {
            *first = recording_first_event(&trial->buttons, events[i].tick);
            return true;
        }
    }
    return false;
}

/* Whether the other hop ends before something that this one clears, on the same ground. */
static bool falls_short(const Trial *trial, const Trial *other)
{
    const Hop *hop = &trial->hop;
    const Length shortfall =
        (hop->to_at.x - other->hop.to_at.x) * sign64(hop->to_at.x - hop->from_at.x);
    if (other->hop.from != other->hop.to || shortfall <= 0)
        return false;
    const Box missed = box_grown(box_between(hop->to_at, other->hop.to_at), 0, 0, UNIT);
    PieceQuery query =
        stage_query(trial->stage, missed, TRAIT_HURTS | TRAIT_SOLID | TRAIT_LAUNCHES | TRAIT_LOOSE);
    const Piece *piece = index_next(&query);
    if (piece && stage_id_of(trial->stage, piece) == hop->to)
        piece = index_next(&query);
    return piece != NULL;
}

static bool try_move(Polisher *polisher, size_t event)
{
    Trial *best = polish_best(polisher);
    Trial *other = &polisher->trials[!polisher->best];
    const MoveKind kind = moves[polisher->move].kind;
    int32_t ticks = moves[polisher->move].ticks;
    if (kind == MOVE_TO_MIDDLE) {
        const int32_t most = (int32_t)clamp64(polisher->goal, 2 * (int64_t)ROUGHLY, SLACK_MOST / 2);
        const int32_t early = trial_leeway(best, event, -1, most, ROUGHLY);
        const int32_t late = trial_leeway(best, event, 1, most, ROUGHLY);
        ticks = (int32_t)max64((late - early) / 2,
                               best->standing_since - best->buttons.items[event].tick);
    }
    size_t first = kind == MOVE_WITH_EARLIER ? best->first_event : event;
    const size_t end =
        kind == MOVE_WITH_LATER || kind == MOVE_ALL ? best->buttons.count : event + 1;
    if (kind == MOVE_ALL &&
        (event != best->first_event || !best->timed || !find_setting_off(best, &first)))
        return false;
    if (!ticks || (kind > MOVE_ALONE && end - first == 1))
        return false;

    Recording *changed = &polisher->changed;
    changed->count = 0;
    changed->ticks = 0;
    recording_append(changed, &best->buttons, 0, best->buttons.ticks);
    if (!shift_events(changed, first, end, ticks, best->standing_since) ||
        !trial_open(other, best->stage, &polisher->start, changed, best->standing_since) ||
        other->hop.to != best->hop.to || will_jump_again(&other->end.player))
        return false;
    /* A hop over something must still clear it, and one that wins must still win. */
    if (falls_short(best, other) || (best->end.won_frame && !other->end.won_frame) ||
        (best->gains & ~other->gains) || (best->keep_fish && other->end.fish != best->end.fish))
        return false;
    if (!polisher->centrings)
        return judge(polisher, !polisher->best);
    polisher->best = !polisher->best;
    return true;
}

bool polish_step(Polisher *polisher)
{
    const Trial *best = polish_best(polisher);
    const int64_t events = (int64_t)(best->buttons.count - best->first_event);
    if (polisher->slack >= polisher->goal ||
        (!polisher->centrings &&
         (!polisher->rounds_left || polisher->fruitless > STATES_AN_EVENT * events)))
        return false;
    const size_t event = best->first_event + polisher->event++;
    if (event < best->buttons.count) {
        polisher->improved = try_move(polisher, event) || polisher->improved;
        return true;
    }
    polisher->event = 0;
    if (polisher->centrings) {
        polisher->centrings--;
        polisher->slack = 0;
        if (polisher->rounds_left)
            judge(polisher, polisher->best);
    } else if (++polisher->move == COUNT_OF(moves)) {
        polisher->move = 0;
        polisher->rounds_left = polisher->improved ? polisher->rounds_left - 1 : 0;
        polisher->improved = false;
    }
    return true;
}

int64_t polish_take_spent(Polisher *polisher)
{
    const int64_t spent = polisher->trials[0].spent + polisher->trials[1].spent;
    polisher->fruitless += spent;
    polisher->trials[0].spent = polisher->trials[1].spent = 0;
    return spent;
}

void polish_free(Polisher *polisher)
{
    trial_free(&polisher->trials[0]);
    trial_free(&polisher->trials[1]);
    recording_free(&polisher->changed);
}
