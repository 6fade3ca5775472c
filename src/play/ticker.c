#include "play/ticker.h"

#include "base/exact.h"

#define MOST_CATCH_UP (SECOND / 10)

Ticker ticker_start(Nanoseconds now)
{
    return (Ticker){now, 0};
}

static Nanoseconds time_of(const Ticker *ticker, int64_t tick)
{
    return ticker->origin + mul_div(tick, SECOND, TICKS_PER_SECOND);
}

bool ticker_take(Ticker *ticker, Nanoseconds moment, Nanoseconds now)
{
    if (now - time_of(ticker, ticker->ticks + 1) > MOST_CATCH_UP)
        *ticker = ticker_start(now - MOST_CATCH_UP);
    if (time_of(ticker, ticker->ticks + 1) > moment)
        return false;
    ticker->ticks++;
    return true;
}

double ticker_blend(const Ticker *ticker, Nanoseconds now)
{
    const Nanoseconds since = now - time_of(ticker, ticker->ticks);
    return (double)clamp64(since * TICKS_PER_SECOND, 0, SECOND) / (double)SECOND;
}
