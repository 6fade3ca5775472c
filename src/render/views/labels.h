/* The line numbers and names on a stage's pieces, and keeping them off each other. */
#ifndef HOP_RENDER_VIEWS_LABELS_H
#define HOP_RENDER_VIEWS_LABELS_H

#include "render/pieces/signal_look.h"
#include "render/views/markup.h"

enum { MOST_LABELLED = 600 };

/* Where the labels so far have gone. Starts with a count of 0. */
typedef struct {
    struct {
        Vec middle;
        double width;
    } items[MOST_LABELLED];
    int count;
} Crowd;

/* In the Ui's units, for a piece that is `offset` from where it is written. */
Vec label_place(const Markup *markup, const Piece *piece, Vec offset);

/* Whether it has signals whose names can be read at this zoom. */
bool label_has_names(const Markup *markup, const Piece *piece);

/* Its line's number, whatever is there already. */
void label_line(const Ui *ui, const Piece *piece, Vec at, Crowd *crowd);

/* That and its names, there or nearby. Returns false if there is no room. */
bool label_in_full(const Markup *markup, const Piece *piece, Vec at, const SignalLook *looks,
                   Crowd *crowd);

void label_if_room(const Ui *ui, Vec at, const char *text, Lettering lettering, Colour backing,
                   Crowd *crowd);

#endif
