#include "render/views/results_room.h"

/* From the bottom of the screen: the panel, and a strip of the ground above it. */
#define ROOM 236.0
#define PAN_TICKS 45.0

View results_make_room(View view, const Painter *painter, const Screen *play)
{
    const Run *run = &play->workspace->run;
    if (run->mode != RUN_PLAYING || !run->play.state.won_frame)
        return view;
    const double ground = units(run->play.state.player.body.at.y);
    const double above_panel =
        view.centre.y - (painter->list->height / 2.0 - ROOM * painter->page.scale) / view.scale;
    const double share = painter->scene->extras.calm
                             ? play->covered
                             : ease((run->race.since_win + painter->blend) / PAN_TICKS);
    view.centre.y -= share * fmax(above_panel - ground, 0);
    return view;
}
