/* A stage file that is open: its text, which is the source of truth, the stage that the text makes,
 * and the file on disk, which anything else may change at any time. Starts as {0}. */
#ifndef HOP_EDITOR_WORKSHOP_H
#define HOP_EDITOR_WORKSHOP_H

#include "editor/document.h"
#include "editor/line_edits.h"
#include "level/stage.h"
#include "play/host.h"
#include "play/notice.h"

typedef struct {
    const Host *host;
    Notice *notice;
    char *path;
    Document document; /* it always makes a good stage, unless the feel's file is broken */
    Stage *stage;
    uint32_t version;     /* goes up whenever the stage is replaced */
    Feel tuning;          /* changes that are being tried, and are not in the text */
    Diagnostics warnings; /* about the stage */

    Buffer saved;         /* what the file held when it and the document were last in step */
    bool on_disk;         /* it is, or once was */
    bool in_editor;       /* the same; someone who only plays is not asked to save it */
    Diagnostics problems; /* why what is on disk now is not the stage that is running */
    bool conflict;        /* the file changed under unsaved edits, and the user must choose */
    uint64_t stamp;       /* of the file and its feel's */
    int rechecks;
} Workshop;

/* With `create`, a file that does not exist starts from the template; nothing is written yet. */
bool workshop_open(Workshop *workshop, const Host *host, Notice *notice, const char *path,
                   bool create, Diagnostics *diagnostics);
void workshop_close(Workshop *workshop);

/* Another copy of the stage, for another thread to keep. */
Stage *workshop_copy_stage(const Workshop *workshop);

/* Changes the text if it would still be a good stage, and otherwise says why not. With `amend`, it
 * replaces the last change instead of following it. Takes `bytes` over. */
bool workshop_change(Workshop *workshop, Buffer bytes, bool amend);
bool workshop_edit(Workshop *workshop, LineEdits *edits);
bool workshop_undo(Workshop *workshop);
bool workshop_redo(Workshop *workshop);

void workshop_tune(Workshop *workshop, const Feel *tuning);
bool workshop_is_tuned(const Workshop *workshop);

/* The text with the tuning in it, as `set` lines. The caller frees it. */
Buffer workshop_tuned_text(const Workshop *workshop);

/* Makes that the text. */
bool workshop_write_tuning(Workshop *workshop);

bool workshop_is_edited(const Workshop *workshop);

/* Whether its file has been deleted since the editor was opened on it. */
bool workshop_is_orphaned(const Workshop *workshop);

/* Whether closing it would lose anything: edits, tuning, or the only copy. */
bool workshop_is_unsaved(const Workshop *workshop);

/* Says how it went. It never writes over a change on disk: that becomes a conflict. */
bool workshop_save(Workshop *workshop);

/* Saves under a new name in the user's own stage folder, and goes on with that file. */
bool workshop_save_copy(Workshop *workshop);

/* Looks at the disk. Returns whether the stage was reloaded. */
bool workshop_watch(Workshop *workshop);

/* Taking the file is a change like any other, so the edits can be had back with undo. */
void workshop_resolve_conflict(Workshop *workshop, bool take_file);

#endif
