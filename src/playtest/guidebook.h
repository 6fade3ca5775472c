/* The way through a stage that every model player means to take: a guide from each flag on it. It
 * does not depend on their skill, and nothing changes it once it is made. */
#ifndef HOP_PLAYTEST_GUIDEBOOK_H
#define HOP_PLAYTEST_GUIDEBOOK_H

#include "playtest/guide.h"
#include "solver/inquiry.h"
#include "solver/ways.h"

typedef struct {
    Inquiry *inquiry;
    Itinerary itinerary;
    Guide *guides[MAX_FLAGS + 1]; /* by checkpoint; one that is not on the way may have none */
} Guidebook;

/* `route` is any that wins. */
Guidebook *guidebook_create(Inquiry *inquiry, const Recording *route);
void guidebook_free(Guidebook *book);

/* Each has a guide. */
static inline int guidebook_sections(const Guidebook *book)
{
    return book->itinerary.count + 1;
}

const Guide *guidebook_guide(const Guidebook *book, int section);

/* The start or the flag that a section begins at; and the windmill for the one after the last. */
const Piece *guidebook_post(const Guidebook *book, int section);

/* The last section whose flag the cat has taken. */
int guidebook_section_of(const Guidebook *book, const SimState *state);

#endif
