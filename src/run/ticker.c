#include "run/ticker.h"

#include "base/exact.h"

#define MOST_CATCH_UP (SECOND / 10)

Ticker ticker_start(Nanoseconds now)
{
    return (Ticker){now, 0, 100};
}

static Nanoseconds time_of(const Ticker *ticker, int64_t tick)
{
    return ticker->origin + mul_div(tick, 100 * SECOND, (int64_t)ticker->speed * TICKS_PER_SECOND);
}

void ticker_set_speed(Ticker *ticker, int percent)
{
    if (percent != ticker->speed)
        *ticker = (Ticker){time_of(ticker, ticker->ticks), 0, percent};
}

bool ticker_take(Ticker *ticker, Nanoseconds moment, Nanoseconds now)
{
    if (now - time_of(ticker, ticker->ticks + 1) > MOST_CATCH_UP)
        *ticker = (Ticker){now - MOST_CATCH_UP, 0, ticker->speed};
    if (time_of(ticker, ticker->ticks + 1) > moment)
        return false;
    ticker->ticks++;
    return true;
}

double ticker_blend(const Ticker *ticker, Nanoseconds now)
{
    const Nanoseconds since = now - time_of(ticker, ticker->ticks);
    return (double)clamp64(since * TICKS_PER_SECOND * ticker->speed / 100, 0, SECOND) /
           (double)SECOND;
}
