/* A stage file that is open: its text, which is the source of truth, the stage that the text makes,
 * and the file on disk, which anything else may change at any time. Starts as {0}. */
#ifndef HOP_RUN_STAGE_FILE_H
#define HOP_RUN_STAGE_FILE_H

#include "base/host.h"
#include "base/notice.h"
#include "level/line_edits.h"
#include "level/stage.h"
#include "run/document.h"

typedef struct {
    const Host *host;
    Notice *notice;
    char *path;
    Document document;
    Stage *stage;         /* of a text with errors, what can be read: see StageOptions.forgiving */
    uint32_t version;     /* goes up whenever the stage is replaced */
    Feel tuning;          /* changes that are being tried, and are not in the text */
    Diagnostics errors;   /* in the present text and its feel; only the editor lets any in */
    Diagnostics warnings; /* about the stage */

    Buffer saved;            /* what the file held when it and the document were last in step */
    bool on_disk;            /* it is, or once was */
    bool in_editor;          /* the same; someone who only plays is not asked to save it */
    Diagnostics problems;    /* why what is on disk now is not the stage that is running */
    bool conflict;           /* the file changed under unsaved edits, and the user must choose */
    uint64_t dressing_stamp; /* of the files that dress the stage, when it was made */
    bool tune_is_good;       /* as it was then */
    uint64_t stamp;          /* of the file and its feel's */
    int rechecks;
    bool watched_to_edit; /* at the last look at the disk */
} StageFile;

/* With `to_edit`, it may have errors, and a file that does not exist starts from the template;
 * nothing is written yet. */
bool stage_file_open(StageFile *file, const Host *host, Notice *notice, const char *path,
                     bool to_edit, Diagnostics *diagnostics);
void stage_file_close(StageFile *file);

static inline bool stage_file_is_broken(const StageFile *file)
{
    return file->errors.errors > 0;
}

/* A broken one may not be played, and this then says why. */
bool stage_file_may_play(const StageFile *file);

/* Another copy of the stage, for another thread to keep; or NULL if it is broken. */
Stage *stage_file_copy_stage(const StageFile *file);

/* Changes the text, unless it would then have more bad lines than now, or lose its start, windmill
 * or ground; and then says why not. With `amend`, it replaces the last change instead of following
 * it. Takes `bytes` over. */
bool stage_file_change(StageFile *file, Buffer bytes, bool amend);
bool stage_file_edit(StageFile *file, LineEdits *edits);

/* These bring back a text that it once had, whatever errors that has. */
bool stage_file_restore(StageFile *file, Buffer bytes);
bool stage_file_undo(StageFile *file);
bool stage_file_redo(StageFile *file);

void stage_file_tune(StageFile *file, const Feel *tuning);
bool stage_file_is_tuned(const StageFile *file);

/* The text with the tuning in it, as `set` lines. The caller frees it. */
Buffer stage_file_tuned_text(const StageFile *file);

/* Makes that the text. */
bool stage_file_write_tuning(StageFile *file);

bool stage_file_is_edited(const StageFile *file);

/* Whether its file has been deleted since the editor was opened on it. */
bool stage_file_is_orphaned(const StageFile *file);

/* Whether closing it would lose anything: edits, tuning, or the only copy. */
bool stage_file_is_unsaved(const StageFile *file);

/* Says how it went. It never writes over a change on disk: that becomes a conflict. */
bool stage_file_save(StageFile *file);

/* Saves under a new name in the user's own stage folder, and goes on with that file. */
bool stage_file_save_copy(StageFile *file);

/* Goes on with the same text and history, now that its file has been moved to that path. */
bool stage_file_follow_move(StageFile *file, const char *path);

/* Looks at the disk. Returns whether the stage was reloaded. A file with errors is taken in
 * `to_edit`, and otherwise leaves the last good stage running. */
bool stage_file_watch(StageFile *file, bool to_edit);

/* Taking the file is a change like any other, so the edits can be had back with undo. */
void stage_file_resolve_conflict(StageFile *file, bool take_file);

#endif
