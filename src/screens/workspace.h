/* The open stage, with all that playing it, editing it and asking about it have in common. */
#ifndef HOP_SCREENS_WORKSPACE_H
#define HOP_SCREENS_WORKSPACE_H

#include "editor/jump_reach.h"
#include "run/flock.h"
#include "run/recovery.h"
#include "run/run.h"
#include "screens/screen_list.h"

/* What the user must answer before anything else happens. */
typedef enum {
    QUESTION_NONE,
    QUESTION_UNSAVED,
    QUESTION_ORPHANED,
    QUESTION_CONFLICT,
    QUESTION_READ_ONLY,
    QUESTION_RECOVER,
    QUESTION_RECOVER_OVERTAKEN,
    QUESTION_EDIT,
    QUESTION_RESTART,
    QUESTION_COUNT
} Question;

typedef enum {
    REPLY_SAVE,
    REPLY_DISCARD,
    REPLY_CANCEL,
    REPLY_KEEP_MINE,
    REPLY_TAKE_FILE,
    REPLY_COPY,
    REPLY_RESTORE,
    REPLY_THROW_AWAY,
    REPLY_EDIT,
    REPLY_RESTART
} Reply;

/* It points into itself, so it stays where workspace_start found it. */
typedef struct {
    const Host *host;
    Notice *notice;
    StageFile file; /* closed in the menus, and while a script is watched */
    Run run;
    ScreenId home;  /* the page that lists it */
    bool rewritten; /* by something but the editor, which clears this as it drops its selection */
    bool dragging;  /* the stage changes at every frame, so slow work waits */

    BackgroundCheck check;
    uint32_t version_checked;
    int verdict_ticks; /* how much longer play shows the verdict */
    JumpReach reach;

    /* The model player, whose falls the editor can show. */
    bool testing, flocking;
    int player; /* among the shipped ones */
    Skill skill;
    Flock flock;

    Question question;
    bool offered_copy;
    Recovery recovery; /* of its unsaved work */
    Recovery offered;  /* that was left behind, and is being asked about */
    uint32_t version_kept;
    int64_t keep_from; /* the tick from which a copy may be written again */
    bool told_unkept;
} Workspace;

void workspace_start(Workspace *workspace, Profile *profile);

/* Returns false, with things as they were, if it cannot be opened. To edit, it need not exist. */
bool workspace_open(Workspace *workspace, const char *path, bool to_edit, Diagnostics *diagnostics);
void workspace_close(Workspace *workspace);

/* A stage belongs to the page that lists it, however it came to be opened. */
void workspace_find_home(Workspace *workspace);

/* Brings the run and the question into line with the file; and the solver, if that is wanted. */
void workspace_catch_up(Workspace *workspace, bool with_verdict);

/* Has the stage play-tested by that shipped player from now on; or not, if it cannot be read. */
void workspace_test_with(Workspace *workspace, int player);

/* The latest, while one is wanted; or NULL. */
const Playtest *workspace_playtest(const Workspace *workspace);

/* Reloads the file if it has changed, and lets the verdict on that run its time. */
void workspace_watch(Workspace *workspace);
void workspace_age_verdict(Workspace *workspace);

/* In the game's own packs a player has not come for the makers' tools, until they open one. */
bool workspace_hides_tools(const Workspace *workspace);

/* What a button that leads to `home` is called. */
const char *workspace_home_name(const Workspace *workspace);

void workspace_free(Workspace *workspace);

/* --- unsaved_work.c --- */

/* Each may raise a question. */
bool workspace_save(Workspace *workspace);
void workspace_offer_copy_once(Workspace *workspace);
/* Of any unsaved work that was left behind: of the open stage, or with none of any. */
void workspace_offer_recovery(Workspace *workspace);

/* For a stage that could not be opened, and so cannot be offered its unsaved work. */
void workspace_mention_recovery(const Workspace *workspace, const char *path,
                                Diagnostics *diagnostics);

/* Brings the recovery copy into line with the file, soon or at once. */
void workspace_keep_work(Workspace *workspace, int64_t now, bool at_once);

/* Returns whether the work has been restored, which opens its stage if none is open. */
bool workspace_answer_offer(Workspace *workspace, Reply reply);

/* To any other question. Returns whether the work has been saved or given up. */
bool workspace_answer(Workspace *workspace, Reply reply);

#endif
