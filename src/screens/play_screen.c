/* A run, by the player or by a script, with the overlay and the tuner. */
#include "screens/play_screen.h"

#include "audio/tick_sounds.h"
#include "run/feel_file.h"
#include "run/resuming.h"
#include "screens/pages.h"

/* The legend of the jumps, which comes with the tools, at its tallest. */
#define ABOVE_LEGEND (56.0 + 22.0 * LEAP_KIND_COUNT)

/* Long enough to enjoy the confetti, and for a last press of jump not to choose anything. */
enum { TICKS_BEFORE_RESULTS = 45 };
/* And in a marathon, to read the split. */
enum { TICKS_BEFORE_NEXT_STAGE = 90 };

static void show_tuner(Screen *screen, bool open)
{
    Tuner *tuner = &((PlayScreen *)screen->state)->tuner;
    tuner->open = open;
    tuner->dragging = 0;
    if (open)
        tuner_refresh(tuner, &screen->workspace->file);
    run_resume(&screen->workspace->run);
}

static bool open_play(Screen *screen, const Request *request)
{
    show_tuner(screen, request->argument == PLAY_WITH_TUNER);
    return true;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const PlayScreen *self = screen->state;
    if (self->tuner.open)
        tuner_lay_out(&self->tuner, &screen->workspace->file, layout);
    else if (screen->workspace->file.in_editor && !screen->covered)
        layout_add(layout, WIDGET_BUTTON,
                   (Rect){layout->size.x - 116, layout->size.y - 62, 100, 30}, "Edit (Tab)",
                   (MenuAction){MENU_OPEN, SCREEN_EDIT});
}

/* Someone who came from the editor with the mouse can go back with it. */
static bool clicks_edit(const Screen *screen, const Input *input)
{
    if (input->kind != INPUT_BUTTON || !input->down || input->secondary)
        return false;
    Layout layout = screen_lay_out(screen, NULL);
    const bool clicked = layout_widget_at(&layout, (ScreenPoint){input->x, input->y});
    layout_free(&layout);
    return clicked;
}

static Request open_menu(Run *run)
{
    run_end_hint(run);
    const bool won = run->mode == RUN_PLAYING && run->play.state.won_frame;
    if (won && run->in_marathon)
        return play_on_in_marathon(run->profile);
    return REQUEST(REQUEST_OPEN, won ? SCREEN_RESULTS : SCREEN_PAUSE);
}

static Request open_editor(Workspace *workspace)
{
    if (!workspace_hides_tools(workspace))
        return REQUEST(REQUEST_OPEN, SCREEN_EDIT);
    run_end_hint(&workspace->run);
    workspace->question = QUESTION_EDIT;
    return REQUEST(REQUEST_NONE);
}

/* One stray key must not cost a first visit minutes of play. */
static void restart(Workspace *workspace)
{
    Run *run = &workspace->run;
    if (run_has_place_to_lose(run))
        workspace->question = QUESTION_RESTART;
    else if (!run->in_marathon || !run->play.state.won_frame)
        run_restart(run);
}

/* These work from the pause and the results too. */
static Request take_shortcut(Screen *screen, const Input *input)
{
    PlayScreen *self = screen->state;
    Run *run = &screen->workspace->run;
    const Bindings *bindings = run->controls.bindings;
    const Key key = input->key;
    const Control control = bindings_control(bindings, key);
    const bool over = run->replay.ended || run->play.state.won_frame;
    const bool own_stage = run->mode == RUN_PLAYING;
    /* In a menu, a key that was bound to these would lose its use there. */
    const bool usable = !screen->covered || !menu_has_key(key);
    /* Someone who has bound Ctrl is only playing. */
    const bool chord =
        input->control && bindings_control(bindings, KEY_LEFT_CONTROL) == CONTROL_NONE;
    if (key == KEY_F2 && own_stage) {
        show_tuner(screen, !self->tuner.open);
        return REQUEST(REQUEST_BACK);
    }
    if (key == KEY_TAB && own_stage)
        return open_editor(screen->workspace);
    if (input->letter == 'q' && (chord || (control == CONTROL_NONE && (screen->covered || over))))
        return REQUEST(REQUEST_QUIT);

    Request request = REQUEST(REQUEST_NONE);
    if (key == KEY_F1) {
        self->overlay = !self->overlay;
    } else if (key == KEY_F3 && own_stage) {
        run_save_script(run);
    } else if (chord && input->letter == 's' && own_stage) {
        workspace_save(screen->workspace);
    } else if (usable && control == CONTROL_RESTART) {
        restart(screen->workspace);
        request.kind = REQUEST_BACK;
    } else if (usable && control == (Control)BUTTON_RESPAWN && own_stage && screen->covered &&
               !over) {
        run_respawn(run);
        request.kind = REQUEST_BACK;
    } else {
        request.kind = REQUEST_PASS;
    }
    return request;
}

/* The stage is saved too, if its lines had to change for the feel to count. */
static void write_feel(Workspace *workspace)
{
    StageFile *file = &workspace->file;
    const size_t steps = file->document.done;
    if (!feel_file_write_tuning(file) || file->document.done == steps)
        return;
    workspace->rewritten = true;
    if (workspace_save(workspace))
        notice_show(workspace->notice, false, "Saved %s and %s", file->stage->feel_path,
                    path_name(file->path));
}

static Request input_in_run(Screen *screen, const Input *input)
{
    Tuner *tuner = &((PlayScreen *)screen->state)->tuner;
    Run *run = &screen->workspace->run;
    const Key key = input_pressed(input);
    const Control control = bindings_control(run->controls.bindings, key);
    const bool live = run->mode == RUN_PLAYING && !run->play.state.won_frame;
    const bool on_clock = input->y < 80 && input->x > screen->context->size.x - 190;
    const bool clicked =
        input->kind == INPUT_BUTTON && input->down && (input->secondary || on_clock);
    /* A run that has not begun only waits for the focus, with no menu to dismiss. */
    if (live &&
        (input->kind == INPUT_PAD_LOST || (input->kind == INPUT_FOCUS_LOST && run->play.moved)))
        return open_menu(run);
    if (!tuner->open && clicks_edit(screen, input))
        return REQUEST(REQUEST_OPEN, SCREEN_EDIT);
    const TunerWrite write = tuner->open ? tuner_input(tuner, &screen->workspace->file,
                                                       screen_blank_layout(screen), input)
                                         : WRITE_NOWHERE;
    if (write == WRITE_TO_STAGE)
        workspace_save(screen->workspace);
    else if (write == WRITE_TO_FEEL)
        write_feel(screen->workspace);
    else if (key == KEY_ESCAPE && tuner->open)
        show_tuner(screen, false);
    else if (key == KEY_ESCAPE || key == PAD_START ||
             (!tuner->open && (clicked || (key == KEY_ENTER && !live))))
        return open_menu(run);
    else if (control == CONTROL_HINT && live)
        run_ask_for_hint(run);
    else if (control == CONTROL_REWIND && live && !profile_setting(screen->profile, SETTING_REWIND))
        notice_show(&screen->context->notice, false,
                    "Rewind is off. Turn it on among the assists.");
    return REQUEST(REQUEST_NONE);
}

static Request take_input(Screen *screen, const Input *input)
{
    const bool pressed = input->kind == INPUT_KEY && input->down && !input->repeat;
    const Request request = pressed ? take_shortcut(screen, input) : REQUEST(REQUEST_PASS);
    return request.kind != REQUEST_PASS || screen->covered ? request : input_in_run(screen, input);
}

static void listen(Context *context, const Play *play)
{
    const HeardTick heard = {play->stage, &play->previous, &play->state, play->events};
    context->sounds |= tick_sounds(heard) | footsteps_follow(&context->footsteps, heard);
    if (play->events & EVENT_SPARK)
        context->chime = tick_chime(heard);
}

static Request tick(Screen *screen, bool running)
{
    const PlayScreen *self = screen->state;
    Run *run = &screen->workspace->run;
    const SimState *state = &run->play.state;
    if (running)
        run_tick(run);
    else
        play_idle(&run->play);
    if ((run->play.events & EVENT_FLAG) && run->hint.phase == HINT_IDLE)
        run_keep_place(run);
    if (run->hint.phase == HINT_IDLE)
        listen(screen->context, &run->play);
    trail_follow(&run->trail, state->player.body.at);
    if (screen->status.tools && body_is_standing(&state->player.body))
        jump_reach_from_cat(&screen->workspace->reach, run->play.stage, state);
    const int32_t wait = run->in_marathon ? TICKS_BEFORE_NEXT_STAGE : TICKS_BEFORE_RESULTS;
    const bool due = running && state->won_frame && run->race.since_win == wait;
    return due && !screen->covered && !self->tuner.open ? open_menu(run) : REQUEST(REQUEST_NONE);
}

static Request update(Screen *screen)
{
    PlayScreen *self = screen->state;
    Tuner *tuner = &self->tuner;
    if (tuner->open && tuner->version != screen->workspace->file.version)
        tuner_refresh(tuner, &screen->workspace->file);
    const bool tools = self->overlay || tuner->open;
    screen->status = (ScreenStatus){.tools = tools,
                                    .dragging = tuner->dragging,
                                    .right = tuner->open ? TUNER_WIDTH + 12 : 0,
                                    .bottom = tools ? ABOVE_LEGEND : 0};
    return REQUEST(REQUEST_NONE);
}

static void finish(Screen *screen)
{
    run_end_hint(&screen->workspace->run);
    run_keep_place(&screen->workspace->run);
}

static void reset(Screen *screen)
{
    tuner_free(&((PlayScreen *)screen->state)->tuner);
}

const ScreenType play_screen = {.state_size = sizeof(PlayScreen),
                                .uses = USES_PROFILE | USES_WORKSPACE,
                                .open = open_play,
                                .lay_out = lay_out,
                                .input = take_input,
                                .tick = tick,
                                .update = update,
                                .finish = finish,
                                .reset = reset};
