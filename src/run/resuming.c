#include "run/resuming.h"

#include "save/unlocking.h"

/* NULL unless the open stage is an unfinished one of the featured pack, as it is in its file. */
static const char *file_to_mark(const Run *run)
{
    const Profile *profile = run->profile;
    if (run->mode != RUN_PLAYING || run->in_marathon || !profile_is_on_featured(profile) ||
        profile->chosen < 0 || stage_file_is_edited(run->file) || stage_file_is_tuned(run->file))
        return NULL;
    const Listing *listing = &profile->pack.stages.items[profile->chosen];
    return listing->standing.finished ? NULL : listing->key.file;
}

bool run_has_place_to_lose(const Run *run)
{
    const Play *play = &run->play;
    return file_to_mark(run) && !play->practice && play->state.checkpoint && !play->state.won_frame;
}

void run_keep_place(const Run *run)
{
    if (!run_has_place_to_lose(run))
        return;
    Bookmarks *bookmarks = &run->profile->bookmarks;
    const Listings *stages = &run->profile->pack.stages;
    for (size_t i = 0; i < stages->count; i++) { /* or they would crowd out the unfinished */
        if (stages->items[i].standing.finished)
            bookmarks_forget(bookmarks, stages->items[i].key.file);
    }
    bookmarks_place(bookmarks, file_to_mark(run), run->file->stage, &run->play.state)->assisted =
        run->play.assisted;
    bookmarks_save(bookmarks, &run->profile->store);
}

bool run_take_up_place(Run *run)
{
    const Bookmark *bookmark = bookmarks_find(&run->profile->bookmarks, file_to_mark(run));
    SimState state;
    if (!bookmark || !bookmark_open(bookmark, run->file->stage, &state))
        return false;
    state.player.air_jumps = run->played.physics.air_jumps;
    play_resume(&run->play, &state);
    run->play.assisted = bookmark->assisted;
    return true;
}

int32_t flag_to_continue(const Profile *profile, const Listing *listing)
{
    const Bookmark *bookmark = bookmarks_find(&profile->bookmarks, listing->key.file);
    return bookmark && !listing->standing.finished ? bookmark->flag : 0;
}

int stage_to_continue(const Profile *profile)
{
    const Pack *pack = &profile->featured;
    const Bookmark *latest = profile->bookmarks.items;
    int next = -1;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        const Listing *listing = &pack->stages.items[stage];
        if (listing->standing.finished) {
            next = -1; /* what was passed by is for the map */
        } else if (!listing->problem && pack_is_open(pack, stage)) {
            if (bookmarks_find(&profile->bookmarks, listing->key.file) == latest)
                return stage;
            next = next < 0 && pack_is_on_the_way(pack, stage) ? stage : next;
        }
    }
    return next;
}
