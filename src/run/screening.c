#include "run/screening.h"

#include <math.h>

#define FADE_TICKS 24.0

static double share_of(double part, double whole)
{
    return fmin(fmax(part / whole, 0), 1);
}

static double paced(Pace pace, double share)
{
    const double left = 1 - share;
    switch (pace) {
    case PACE_STEADILY:
        return share;
    case PACE_SLOWING:
        return 1 - left * left;
    case PACE_QUICKENING:
        return share * share;
    case PACE_SPRINGY: /* it overshoots, and wobbles to rest */
        return 1 - left * left * left * cos(share * 14);
    default:
        return share * share * (3 - 2 * share);
    }
}

double tween_at(const Tween *tween, double time)
{
    if (time >= tween->start + tween->ticks || !tween->ticks)
        return tween->to;
    const double gone = paced(tween->pace, share_of(time - tween->start, tween->ticks));
    return tween->from + (tween->to - tween->from) * gone + 4 * tween->arc * gone * (1 - gone);
}

double spell_strength(Spell spell, double time, double ramp)
{
    if (!spell.direction)
        return 0;
    return share_of(fmin(time - spell.start, spell.start + spell.direction->ticks - time), ramp);
}

static Actor actor_of_size(double size)
{
    return (Actor){
        .channels =
            {[CHANNEL_WIDTH].to = size, [CHANNEL_HEIGHT].to = size, [CHANNEL_OPACITY].to = 1},
        .wears = NOBODY};
}

static void begin_take(Screening *screening, const Take *take)
{
    runner_free(&screening->runner);
    screening->take = take;
    screening->take_ticks = 0;
    screening->directed = 0;
    screening->camera = screening->actors[THE_CAT] = actor_of_size(1);
    screening->zoom = 1;
    screening->speech = screening->caption = screening->banner = screening->shake = (Spell){0};
    for (int i = THE_CAT + 1; i < take->cast.count; i++)
        screening->actors[i] =
            actor_of_size((double)take->cast.props[i]->written.numbers[PROP_SIZE] / MILLI_ONE);
    runner_start(&screening->runner, take->script, &screening->failures);
    play_start(&screening->play, take->script->stage);
}

void screening_start(Screening *screening, const Cutscene *cutscene)
{
    screening_stop(screening);
    screening->cutscene = cutscene;
    begin_take(screening, cutscene->takes);
}

/* `home` is where it sets out from, if it has not been moved before. */
static void act(Actor *actor, const Direction *direction, Point home, int32_t now)
{
    if (direction->changes[CHANNEL_X] && !actor->placed) {
        actor->placed = true;
        actor->channels[CHANNEL_X].to = (double)home.x / (double)UNIT;
        actor->channels[CHANNEL_Y].to = (double)home.y / (double)UNIT;
    }
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Tween *tween = &actor->channels[channel];
        if (direction->changes[channel])
            *tween = (Tween){.from = tween_at(tween, now),
                             .to = direction->goals[channel],
                             .arc = channel == CHANNEL_Y ? direction->arc : 0,
                             .start = now,
                             .ticks = direction->ticks,
                             .pace = direction->pace};
    }
    if (direction->facing)
        actor->facing = direction->facing;
    if (direction->changes_wear)
        actor->wears = direction->wears;
    if (direction->changes_humour) {
        /* What a take opens with has always been so. */
        actor->last_humour = now ? actor->humour : direction->humour;
        actor->humour = direction->humour;
        actor->humour_since = now;
    }
}

static void direct(Screening *screening, const Direction *direction)
{
    const int32_t now = screening->take_ticks;
    const Point cat = screening->play.state.player.body.at;
    const Piece *prop = screening->take->cast.props[direction->actor];
    const Spell spell = {direction, now};
    switch (direction->kind) {
    case DIRECT_ACT:
        act(&screening->actors[direction->actor], direction, prop ? piece_point(prop) : cat, now);
        break;
    case DIRECT_CAMERA:
        act(&screening->camera, direction, cat, now);
        screening->zoom = direction->zoom > 0 ? direction->zoom : screening->zoom;
        break;
    case DIRECT_SAY:
        screening->speech = spell;
        break;
    case DIRECT_CAPTION:
        screening->caption = spell;
        break;
    case DIRECT_BANNER:
        screening->banner = spell;
        break;
    case DIRECT_SOUND:
        screening->sounds |= SOUNDS_OF(direction->sound);
        break;
    case DIRECT_SHAKE:
        screening->shake = spell;
        break;
    }
}

static bool is_last_take(const Screening *screening)
{
    return screening->take == &screening->cutscene->takes[screening->cutscene->count - 1];
}

RunStep screening_step(Screening *screening)
{
    const RunStep step = play_follow(&screening->play, &screening->runner);
    if (step == STEP_TICKED) {
        screening->ticks++;
        screening->take_ticks++;
    } else if (step == STEP_DIRECTED) {
        direct(screening, &screening->take->directions.items[screening->directed++]);
    } else if (step == STEP_ENDED && !is_last_take(screening)) {
        begin_take(screening, screening->take + 1);
        return STEP_PLACED;
    }
    return step;
}

bool screening_tick(Screening *screening)
{
    RunStep step = STEP_PLACED;
    while (step != STEP_TICKED && step != STEP_ENDED)
        step = screening_step(screening);
    return step == STEP_TICKED;
}

double screening_darkness(const Screening *screening, double time)
{
    const Take *take = screening->take;
    const bool fades_out = is_last_take(screening) || take[1].fades_in;
    const double light = fmin(take->fades_in ? share_of(time, FADE_TICKS) : 1,
                              fades_out ? share_of(take->ticks - time, FADE_TICKS) : 1);
    return 1 - paced(PACE_SMOOTHLY, light);
}

void screening_stop(Screening *screening)
{
    runner_free(&screening->runner);
    diagnostics_free(&screening->failures);
    play_free(&screening->play);
    /* The picture tells one stage from the next by these counts. */
    *screening =
        (Screening){.play = {.cuts = screening->play.cuts, .stages = screening->play.stages}};
}
