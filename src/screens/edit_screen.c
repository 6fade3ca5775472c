/* The editor as a screen: coming to it from play, and what it asks of the app. */
#include "screens/editor.h"
#include "screens/play_screen.h"

/* From screen units to the editor's, which are a page's, so that it is as large as the menus. */
static double to_own(const Screen *screen)
{
    return screen->context->scale / screen->context->page_scale;
}

static ScreenPoint own_point(const Screen *screen, ScreenPoint point)
{
    return (ScreenPoint){point.x * to_own(screen), point.y * to_own(screen)};
}

static bool open_editor(Screen *screen, const Request *request)
{
    Editor *editor = screen->state;
    Workspace *workspace = screen->workspace;
    const Point cat = workspace->run.play.state.player.body.at;
    editor->left_at = play_placement(&workspace->run.play);
    editor->centre =
        (ScreenPoint){(double)cat.x / (double)UNIT + 2, (double)cat.y / (double)UNIT + 1};
    editor->pointer = own_point(screen, screen->context->pointer);
    editor->check = &workspace->check;
    editor->traced.line = 0;
    editor->fit_wanted = request->kind == REQUEST_FILE;
    editor_interrupt(editor);
    workspace->file.in_editor = true;
    workspace->run.mode = RUN_EDITING;
    run_restart(&workspace->run);
    workspace_offer_copy_once(workspace);
    return true;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    editor_lay_out(screen->state, layout);
}

/* From where the cat was, or from the pointer. */
static Request begin_playing(Screen *screen, bool at_pointer, int argument)
{
    const Editor *editor = screen->state;
    Run *run = &screen->workspace->run;
    if (!stage_file_may_play(&screen->workspace->file))
        return REQUEST(REQUEST_NONE);
    Placement placement = editor->left_at;
    if (at_pointer) {
        const Position pointer = editor_position(editor, editor->pointer);
        placement = (Placement){0};
        placement_set(&placement, FIELD_X, pointer.x);
        placement_set(&placement, FIELD_Y, pointer.y);
    }
    screen->workspace->verdict_ticks = 0;
    run->mode = RUN_PLAYING;
    run_restart(run);
    play_start_from(&run->play, &placement);
    return REQUEST(REQUEST_OPEN, SCREEN_PLAY, argument);
}

static void change_testing(Workspace *workspace, EditCommand command)
{
    const bool was_testing = workspace->testing;
    if (command == EDIT_FALLS && was_testing)
        workspace->testing = false;
    else if (command == EDIT_PLAYER || !was_testing)
        workspace_test_with(workspace,
                            (workspace->player + (command == EDIT_PLAYER)) % SHIPPED_PLAYERS);
    workspace->flocking = workspace->testing && workspace->flocking != (command == EDIT_FLOCK);
    workspace->flock.count = 0;
}

static Request take_input(Screen *screen, const Input *input)
{
    Editor *editor = screen->state;
    const Key key = key_in_menus(input_pressed(input), input->crossed);
    Input own = *input;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON) {
        own.x *= to_own(screen);
        own.y *= to_own(screen);
    }
    /* The editor is for the mouse. A gamepad can only leave it. */
    const EditCommand command =
        key == PAD_START || key == PAD_B ? EDIT_MENU : editor_input(editor, &own);
    workspace_catch_up(screen->workspace, false);
    if (command == EDIT_PLAY || command == EDIT_PLAY_HERE || command == EDIT_TUNE)
        return begin_playing(screen, command == EDIT_PLAY_HERE,
                             command == EDIT_TUNE ? PLAY_WITH_TUNER : 0);
    if (command == EDIT_PACK)
        return REQUEST(REQUEST_OPEN, SCREEN_PACK);
    if (command == EDIT_MENU)
        return REQUEST(REQUEST_LEAVE, screen->workspace->home);
    if (command == EDIT_FALLS || command == EDIT_PLAYER || command == EDIT_FLOCK)
        change_testing(screen->workspace, command);
    if (command == EDIT_SAVE)
        workspace_save(screen->workspace);
    return REQUEST(command == EDIT_QUIT ? REQUEST_QUIT : REQUEST_NONE);
}

static void trace_reach(Editor *editor, Workspace *workspace)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    const int32_t line = piece && piece_is(piece, TRAITS_GROUND) ? piece->line : 0;
    const int32_t scrub = editor->editing.scrub;
    const bool another =
        line != editor->traced.line || workspace->file.version != editor->traced.version;
    if (!line)
        jump_reach_free(&workspace->reach);
    if (line && another)
        jump_reach_along(&workspace->reach, editor_stage(editor), piece);
    if (line && (another || scrub != editor->traced.scrub))
        jump_reach_from_ground(&workspace->reach, editor_stage(editor), piece, scrub);
    editor->traced.version = workspace->file.version;
    editor->traced.line = line;
    editor->traced.scrub = scrub;
}

static Request tick(Screen *screen, bool running)
{
    Editor *editor = screen->state;
    Workspace *workspace = screen->workspace;
    const Playtest *playtest = workspace_playtest(workspace);
    play_idle(&workspace->run.play);
    if (playtest && workspace->flocking)
        flock_tick(&workspace->flock, playtest);
    if (running && editor->rolling)
        editor->editing.scrub =
            editor->editing.scrub % (int32_t)max64(editor_longest_round(editor), 1) + 1;
    trace_reach(editor, workspace);
    return REQUEST(REQUEST_NONE);
}

/* The list of problems comes up with the first error, and goes with the last. */
static void follow_errors(Editor *editor)
{
    const bool broken = stage_file_is_broken(editor->editing.file);
    if (broken != editor->broken)
        editor->sheet = broken ? SHEET_PROBLEMS : SHEET_STAGE;
    editor->broken = broken;
}

static Request update(Screen *screen)
{
    Editor *editor = screen->state;
    if (screen->workspace->rewritten)
        editor_interrupt(editor);
    screen->workspace->rewritten = false;
    follow_errors(editor);
    editor->testing =
        (TestingShown){screen->workspace->testing ? player_names[screen->workspace->player] : NULL,
                       screen->workspace->flocking};
    editor_resize(editor, own_point(screen, screen->context->size));
    editor->ruler = screen->context->ruler;
    editor->ruler.scale = screen->context->page_scale;
    const double own = to_own(screen);
    const Rect typing = editor->field.title ? editor_typing_place(editor) : (Rect){0};
    screen->status = (ScreenStatus){
        .tools = true,
        .typing = {typing.left / own, typing.top / own, typing.width / own, typing.height / own},
        .dragging = editor->drag != DRAG_NONE,
        .right = (editor->screen.x - editor_canvas(editor).width) / own,
        .bottom = (EDITOR_PALETTE + 28) / own};
    return REQUEST(REQUEST_NONE);
}

static void finish(Screen *screen)
{
    Editor *editor = screen->state;
    if (editor->field.title && !screen->workspace->question)
        editor_accept_text(editor);
    editor->drag = DRAG_NONE;
}

static void reset(Screen *screen)
{
    editor_free(screen->state);
    editor_start(screen->state, &screen->workspace->file);
    if (screen->workspace->file.stage)
        editor_resize(screen->state, own_point(screen, screen->context->size));
}

const ScreenType edit_screen = {.state_size = sizeof(Editor),
                                .uses = USES_WORKSPACE,
                                .open = open_editor,
                                .lay_out = lay_out,
                                .input = take_input,
                                .tick = tick,
                                .update = update,
                                .finish = finish,
                                .reset = reset};
