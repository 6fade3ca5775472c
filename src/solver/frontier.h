/* What a search has reached in each era, and so what is left. The costly kinds of search run only
 * near what is left, and the timing of moving pieces matters only there. */
#ifndef HOP_SOLVER_FRONTIER_H
#define HOP_SOLVER_FRONTIER_H

#include "base/table.h"
#include "solver/chart.h"
#include "solver/era.h"

enum { MOST_TARGETS = 24 };

/* The places left in reach of one part of the stage. */
typedef struct {
    int64_t made_at;   /* in states searched */
    size_t spots_then; /* spots and pieces reached by then */
    int count;
    bool finish;    /* it is won by standing, so it is no target for a leap */
    bool unbounded; /* too many to list */
    Box boxes[MOST_TARGETS];
    PieceId pieces[MOST_TARGETS];
    int first_boost; /* from here on they are only ways to what is left */
} Targets;

/* Starts with the first three set. */
typedef struct {
    const Facts *facts;
    Traits wanted;    /* besides ground and changers: flags, fish, the windmill */
    bool everywhere;  /* treat all of the stage as left */
    bool far_sighted; /* a changing piece matters as far off as the cat can get in one flight */
    Chart *chart;     /* or NULL; what is off it is not left */

    Table spots;  /* see spot_key */
    Table pieces; /* stood on, touched or changed */
    Table boost_uses;
    Table target_slots; /* for each part of the stage, 1 + its place in `targets` */
    struct {
        Targets *items;
        size_t count, capacity;
    } targets;
    int64_t now; /* states searched so far, which decide when a list is stale */
} Frontier;

/* Takes the chart over. */
void frontier_use_chart(Frontier *frontier, Chart *chart);
void frontier_free(Frontier *frontier);
size_t frontier_bytes(const Frontier *frontier);

/* Stands for a piece that has been changed, which for a rock is not the same as stood on. */
#define CHANGE_OF(piece) (NO_PIECE - 1 - (piece))

/* Each adds it to that era and to ANY_ERA. They return whether it was new to the first. */
bool frontier_add_spot(Frontier *frontier, Era era);
bool frontier_add_piece(Frontier *frontier, Era era, PieceId piece);

bool frontier_has_spot(const Frontier *frontier, Era era, uint64_t spot);
bool frontier_has_piece(const Frontier *frontier, Era era, PieceId piece);

/* Whether the cat first stood where it does now in another era. */
bool frontier_is_echo(const Frontier *frontier, Era era);

bool frontier_is_left_to_touch(const Frontier *frontier, Era era, const Piece *piece);

/* Whether some of the piece's top is open ground, on the chart or not. */
bool frontier_is_standable(const Frontier *frontier, const Piece *piece);

/* Whether anything is left within `leaps` times the cat's reach of the box. */
bool frontier_is_near(Frontier *frontier, Era era, Box box, int leaps);

/* Counts a use of each boost that the cat is at. */
void frontier_use_boosts(Frontier *frontier, Era era);

/* If `thorough`, it is false only if the cat surely cannot get to anything that is left before it
 * next lands. Otherwise boosts that have already been tried many times do not count. */
bool frontier_is_in_reach(Frontier *frontier, Era era, bool thorough);

/* A guess at whether a leap that way, just now, would get to anything that is left. */
bool frontier_is_at_hand(Frontier *frontier, Era era, int direction);

#endif
