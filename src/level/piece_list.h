/* Every type of piece. A row here stands for NAME_type in pieces/ and NAME_picture in
 * render/pieces/. The order is that of the editor's palette, and of rules within a tick. */
#ifndef HOP_LEVEL_PIECE_LIST_H
#define HOP_LEVEL_PIECE_LIST_H

#define PIECE_TYPES(ROW)            \
    ROW(PIECE_ISLAND, island)       \
    ROW(PIECE_ROCK, rock)           \
    ROW(PIECE_SLOPE, slope)         \
    ROW(PIECE_CRATE, crate)         \
    ROW(PIECE_SPRING, spring)       \
    ROW(PIECE_THORNS, thorns)       \
    ROW(PIECE_BEE, bee)             \
    ROW(PIECE_PIT, pit)             \
    ROW(PIECE_WIND, wind)           \
    ROW(PIECE_FISH, fish)           \
    ROW(PIECE_BEETLE, beetle)       \
    ROW(PIECE_FEATHER, feather)     \
    ROW(PIECE_BRAMBLE, bramble)     \
    ROW(PIECE_LIGHTNING, lightning) \
    ROW(PIECE_SPARKS, sparks)       \
    ROW(PIECE_STORM, storm)         \
    ROW(PIECE_KEY, key)             \
    ROW(PIECE_BELL, bell)           \
    ROW(PIECE_PLATE, plate)         \
    ROW(PIECE_TRIGGER, trigger)     \
    ROW(PIECE_BEAT, beat)           \
    ROW(PIECE_SIGN, sign)           \
    ROW(PIECE_FLAG, flag)           \
    ROW(PIECE_START, start)         \
    ROW(PIECE_WINDMILL, windmill)   \
    ROW(PIECE_WALL, wall)           \
    ROW(PIECE_COVER, cover)         \
    ROW(PIECE_PROP, prop)           \
    ROW(PIECE_FRIEND, friend)       \
    ROW(PIECE_VIEW, view)           \
    ROW(ENDING_MOVE, move)          \
    ROW(ENDING_ORBIT, orbit)        \
    ROW(ENDING_PATH, path)          \
    ROW(ENDING_CRUMBLE, crumble)    \
    ROW(ENDING_ICE, ice)            \
    ROW(ENDING_BELT, belt)          \
    ROW(ENDING_BRITTLE, brittle)    \
    ROW(ENDING_IF, if)              \
    ROW(ENDING_UNLESS, unless)      \
    ROW(ENDING_WHEN, when)          \
    ROW(ENDING_OF, of)

#define AS_TYPE_ID(id, name) id,
typedef enum { PIECE_TYPES(AS_TYPE_ID) TYPE_COUNT, FIRST_ENDING = ENDING_MOVE } TypeId;

/* A line's numbers are one array: its kind's first, and then each ending's from here. */
enum {
    MOST_TYPE_NUMBERS = 6,
    MOST_POINTS = 16,
    MOVE_NUMBERS = MOST_TYPE_NUMBERS,
    CRUMBLE_NUMBERS = MOVE_NUMBERS + 5,
    ORBIT_NUMBERS = CRUMBLE_NUMBERS + 1,
    BELT_NUMBERS = ORBIT_NUMBERS + 4,
    OF_NUMBERS = BELT_NUMBERS + 1,
    PATH_NUMBERS = OF_NUMBERS + 1,
    PIECE_NUMBERS = PATH_NUMBERS + 3 + 2 * MOST_POINTS
};

#endif
