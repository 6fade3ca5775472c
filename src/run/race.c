#include "run/race.h"

#include "run/gold_ghost.h"
#include "save/scarves.h"
#include "save/unlocking.h"

#define SPLIT_SHOWN (5 * TICKS_PER_SECOND / 2)

void race_prepare(Race *race, Profile *profile, const Stage *stage)
{
    stage_key_free(&race->key);
    race->key = profile_key_for(profile, stage);
    ghost_load(&race->ghost, &profile->store, &profile->unsaved_ghosts, race->key.course);
    ghost_free(&race->gold);
    if (profile->chosen >= 0)
        race->gold =
            gold_ghost_load(&profile->pack, profile->chosen, race->key.course, profile->store.host);
    race->before = race->after = progress_standing(&profile->progress, &race->key);
    progress_list_fish(&profile->progress, &race->key, race->owned_fish);
}

/* A stage with no par has no medal, so there the ghost itself is to be beaten. */
static bool has_outgrown_gold(const Race *race)
{
    const Standing standing = race->after;
    return standing.medal == MEDAL_GOLD ||
           (standing.best && standing.best <= ghost_time(&race->gold));
}

Rivals race_rivals(const Race *race, GhostChoice choice)
{
    if (choice == GHOSTS_NONE)
        return (Rivals){0};
    const bool wanted =
        choice == GHOSTS_AUTOMATIC ? !has_outgrown_gold(race) : choice != GHOSTS_BEST;
    const bool gold = wanted && race->gold.count && race->after.finished;
    return (Rivals){!gold || choice == GHOSTS_BOTH ? &race->ghost : NULL,
                    gold ? &race->gold : NULL};
}

void race_follow(Race *race, const Play *play, GhostChoice choice)
{
    const SimState *state = &play->state;
    const Rivals rivals = race_rivals(race, choice);
    const Ghost *pacer = rivals.gold && !rivals.best ? rivals.gold : &race->ghost;
    race->split_ticks -= race->split_ticks > 0;
    if (!(play->events & EVENT_FLAG) || play->practice || !pacer->splits[state->checkpoint - 1])
        return;
    race->split = state->frame - pacer->splits[state->checkpoint - 1];
    race->split_ticks = SPLIT_SHOWN;
}

static Win win_of(const Race *race, const Play *play)
{
    const SimState *state = &play->state;
    Win win = {.key = race->key, .best = race_is_timed(play) ? state->won_frame : 0};
    memcpy(win.fish, state_marks(state, &play->stage->fish), (play->stage->fish.count + 7) / 8);
    win.badges[BADGE_NO_FALLS] = !state->falls;
    win.badges[BADGE_ALL_SPARKS] = state->sparks && state->sparks == race->key.sparks;
    return win;
}

static void save_win(Race *race, Profile *profile, const Play *play, const Win *win)
{
    Store *store = &profile->store;
    WonRuns *unsaved = &profile->unsaved_ghosts;
    progress_add(&profile->progress, win);
    progress_sync(&profile->progress, store, NULL);
    if (win->best)
        ghost_offer(unsaved, store, race->key.course, play);
    ghosts_save(unsaved, store);
    ghost_load(&race->ghost, store, unsaved, race->key.course);
}

/* While `owned_fish` is still as it was. */
static void list_earnings(Race *race, const Win *win, int32_t caught)
{
    Prizes *prizes = &race->prizes;
    const Medal medal = medal_for(race->key.par, win->best);
    if (medal)
        prizes_add(prizes, PRIZE_MEDAL, (int)medal, medal > race->before.medal);
    if (race->key.fish > MOST_FISH_SINGLY && caught)
        prizes_add(prizes, PRIZE_FISH, 0, race->after.fish > race->before.fish);
    for (int32_t slot = 0; race->key.fish <= MOST_FISH_SINGLY && slot < race->key.fish; slot++) {
        if (slot_is_set(win->fish, slot))
            prizes_add(prizes, PRIZE_FISH, slot, !slot_is_set(race->owned_fish, slot));
    }
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (win->badges[badge])
            prizes_add(prizes, PRIZE_BADGE, (int)badge, !race->before.badges[badge]);
    }
}

/* The first stage with a price in fish that this win has opened, or -1. */
static int encore_opened(const Race *race, Pack *pack, int won)
{
    Standing *standing = &pack->stages.items[won].standing;
    const Standing now = *standing;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        if (stage == won || !pack->stages.items[stage].unlock || !pack_is_open(pack, stage))
            continue;
        *standing = race->before;
        const bool was_open = pack_is_open(pack, stage);
        *standing = now;
        if (!was_open)
            return stage;
    }
    return -1;
}

static Scarf last_open_scarf(Profile *profile)
{
    if (!profile->featured.folder) /* a stage can be opened without passing the title */
        profile_scan_featured(profile);
    pack_follow(&profile->featured, &profile->progress);
    return scarf_last_open(&profile->featured);
}

static void list_openings(Race *race, Profile *profile, Scarf had)
{
    const Scarf scarf = last_open_scarf(profile);
    const int encore =
        profile->chosen < 0 ? -1 : encore_opened(race, &profile->pack, profile->chosen);
    if (scarf > had)
        prizes_add(&race->prizes, PRIZE_SCARF, (int)scarf, true);
    if (encore >= 0)
        prizes_add(&race->prizes, PRIZE_STAGE, encore, true);
    if (race->gold.count && !race->before.finished)
        prizes_add(&race->prizes, PRIZE_GOLD_GHOST, 0, true);
}

void race_finish(Race *race, Profile *profile, const Play *play)
{
    Progress *progress = &profile->progress;
    progress_sync(progress, &profile->store, NULL);
    const Scarf had = last_open_scarf(profile);
    const Win win = win_of(race, play);
    race->before = progress_standing(progress, &race->key);
    race->split_ticks = race->since_win = 0;
    race->prizes = (Prizes){0};
    if (race_counts(play))
        save_win(race, profile, play, &win);
    profile_scan_pack(profile);
    race->next_wanted = profile->chosen >= 0 && race_counts(play);
    race->after = progress_standing(progress, &race->key);
    if (race_counts(play)) {
        list_earnings(race, &win, play->state.fish);
        list_openings(race, profile, had);
    }
    progress_list_fish(progress, &race->key, race->owned_fish);
}

void race_free(Race *race)
{
    stage_key_free(&race->key);
    ghost_free(&race->ghost);
    ghost_free(&race->gold);
    *race = (Race){0};
}
