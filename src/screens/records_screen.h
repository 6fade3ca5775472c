/* What the records page and its view share. */
#ifndef HOP_SCREENS_RECORDS_SCREEN_H
#define HOP_SCREENS_RECORDS_SCREEN_H

#include "save/scarves.h"
#include "screens/screen.h"

/* The argument of a request to open it. */
enum { RECORDS_AT_STAGES, RECORDS_AT_SCARVES };

/* Its items are stages. This action's argument is a Scarf. */
enum { RECORDS_WEAR = MENU_OWN };

static inline const Pack *records_pack(const Profile *profile)
{
    return profile->pack.folder ? &profile->pack : &profile->featured;
}

/* It follows one for each of the pack's regions. */
static inline int records_scarf_sheet(const Profile *profile)
{
    return (int)records_pack(profile)->regions.count;
}

#endif
