/* A scene of a pack's story, which one press skips. */
#include "screens/cutscene_screen.h"

#include <stdlib.h>

#include "audio/tick_sounds.h"

/* In ticks. A player may still be pressing jump from the stage that has just been won. */
enum { DEAF_TO_JUMPS = TICKS_PER_SECOND };

static void reset(Screen *screen)
{
    CutsceneScreen *self = screen->state;
    screening_stop(&self->screening);
    cutscene_free(self->cutscene);
    free(self->then.path);
    *self = (CutsceneScreen){.screening = self->screening, .curtain_until = self->curtain_until};
}

void cutscene_screen_load(Screen *screen, Cutscene *cutscene, Request then)
{
    CutsceneScreen *self = screen->state;
    reset(screen);
    self->cutscene = cutscene;
    self->then = then;
    self->curtain_until = 0;
    self->jumps_from = screen->context->ticks + DEAF_TO_JUMPS;
    screening_start(&self->screening, cutscene);
}

static bool open_cutscene(Screen *screen, const Request *request)
{
    (void)request;
    return ((const CutsceneScreen *)screen->state)->cutscene != NULL;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    (void)screen;
    (void)layout;
}

static Request go_on(Screen *screen)
{
    CutsceneScreen *self = screen->state;
    const Request then = self->then;
    /* It is still here only if that could not be had, as when the next stage has been broken. */
    self->then = REQUEST(REQUEST_LEAVE, SCREEN_MAP);
    self->curtain_until = screen->context->ticks + CURTAIN_TICKS;
    return then;
}

/* Steering does not, since a player may be reaching for the keys. */
static bool skips(const Screen *screen, const Input *input)
{
    const Key key = input_pressed(input);
    const ScreenPoint way = menu_direction_of(key);
    if (input->kind == INPUT_BUTTON)
        return input->down && !screen->context->menu.deaf;
    if (bindings_control(&screen->profile->settings.bindings, key) == (Control)BUTTON_JUMP)
        return screen->context->ticks >= ((const CutsceneScreen *)screen->state)->jumps_from;
    return key == KEY_ESCAPE || key == PAD_START || (menu_has_key(key) && way.x == 0 && way.y == 0);
}

static Request take_input(Screen *screen, const Input *input)
{
    if (input->down && input->control && input->letter == 'q')
        return REQUEST(REQUEST_QUIT);
    if (input->kind == INPUT_FOCUS_GAINED) /* the click that did that is not meant for this */
        screen->context->menu.deaf = DEAF_AFTER_FOCUS;
    return skips(screen, input) ? go_on(screen) : REQUEST(REQUEST_NONE);
}

static Request tick(Screen *screen, bool running)
{
    CutsceneScreen *self = screen->state;
    Screening *screening = &self->screening;
    Context *context = screen->context;
    if (!running)
        return REQUEST(REQUEST_NONE);
    if (!screening_tick(screening))
        return go_on(screen);
    const Play *play = &screening->play;
    const HeardTick heard = {play->stage, &play->previous, &play->state, play->events};
    context->sounds |=
        screening->sounds | tick_sounds(heard) | footsteps_follow(&context->footsteps, heard);
    screening->sounds = 0;
    return REQUEST(REQUEST_NONE);
}

const ScreenType cutscene_screen = {.state_size = sizeof(CutsceneScreen),
                                    .uses = USES_PROFILE,
                                    .open = open_cutscene,
                                    .lay_out = lay_out,
                                    .input = take_input,
                                    .tick = tick,
                                    .reset = reset};
