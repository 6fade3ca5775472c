#ifndef HOP_PIECES_PROP_H
#define HOP_PIECES_PROP_H

/* The numbers on a prop's line. */
enum { PROP_X, PROP_Y, PROP_SIZE, PROP_MIRROR, PROP_FAR, PROP_FRONT };

#endif
