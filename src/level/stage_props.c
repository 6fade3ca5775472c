/* Gives each prop and friend of a stage its picture. A file is read once, however many use it. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "level/prop.h"
#include "level/stage.h"

/* No view shows farther than this from its centre. */
#define HALF_A_VIEW (32 * UNIT)

static Prop *load(const FileFinder *finder, FileChoice choice)
{
    char *path = file_find(finder, PROP_FILES, choice, SEVERITY_WARNING);
    if (!path)
        return NULL;
    Source source = source_read(path);
    Diagnostics errors = {0};
    Prop *prop = prop_read(&source, &errors);
    if (!prop)
        file_report_broken(finder->diagnostics, PROP_FILES, choice, &errors);
    diagnostics_free(&errors);
    source_free(&source);
    free(path);
    return prop;
}

/* One that the lender could not read is tried again, for the sake of its warning. */
static PropFile borrow_or_load(Stage *stage, const FileFinder *finder, FileChoice choice,
                               uint64_t name, const Stage *lender)
{
    const size_t file = stage->files.count;
    for (size_t i = 0; lender && i < lender->scenery.props.count; i++) {
        const PropFile *lent = &lender->scenery.props.items[i];
        if (lent->name == name && lent->prop) {
            LIST_PUSH(&stage->files, mem_copy_string(lender->files.items[lent->file]));
            return (PropFile){name, file, prop_hold(lent->prop)};
        }
    }
    return (PropFile){name, file, load(finder, choice)};
}

static Box box_of(const Piece *piece, Bounds bounds)
{
    const int32_t *numbers = piece->written.numbers;
    const Milli size = numbers[PROP_SIZE] ? numbers[PROP_SIZE] : MILLI_ONE;
    const double steps = (double)(size * MILLI_UNIT);
    const double across = numbers[PROP_MIRROR] ? -steps : steps;
    return box_between((Point){llround(bounds.left * across), llround(bounds.bottom * steps)},
                       (Point){llround(bounds.right * across), llround(bounds.top * steps)});
}

/* Its range takes in all that it may draw on, so that the index finds it whenever it is in view. */
static void give_picture(Piece *piece, const Prop *prop)
{
    piece->prop = prop;
    piece->prop_outline = box_of(piece, prop->body);
    Box reach = box_union(box_of(piece, prop->bounds), box_at((Point){0, 0}));
    if (piece->written.numbers[PROP_FAR]) /* at half the speed, it is in view for twice as far */
        reach = box_grown((Box){2 * reach.left, 2 * reach.right, 2 * reach.bottom, 2 * reach.top},
                          HALF_A_VIEW, HALF_A_VIEW, HALF_A_VIEW);
    if (prop->is_friend) /* it may face either way */
        reach = box_union(reach, (Box){-reach.right, -reach.left, reach.bottom, reach.top});
    piece->range = box_grown(piece->range, 0, -reach.bottom, reach.top);
    piece->range.left += reach.left;
    piece->range.right += reach.right;
}

void stage_load_props(Stage *stage, const FileFinder *finder, const Stage *lender)
{
    StageScenery *scenery = &stage->scenery;
    Table places = {0}; /* in the list of props, from 1, by name */
    bool overfull = false;
    for (size_t i = 0; i < scenery->count; i++) {
        Piece *piece = &scenery->items[i];
        if (!piece->type->names_picture)
            continue;
        const Word name = piece->written.picture;
        const Scanner line = scanner_at(&stage->source, piece->line, finder->diagnostics);
        const FileChoice choice = {name, scan_place(&line, name)};
        const uint64_t hash = hash_bytes(0, name.text, name.length);
        int64_t *place = table_at(&places, hash);
        if (!*place && scenery->props.count < MAX_PROP_FILES) {
            LIST_PUSH(&scenery->props, borrow_or_load(stage, finder, choice, hash, lender));
            *place = (int64_t)scenery->props.count;
        }
        if (*place && scenery->props.items[*place - 1].prop)
            give_picture(piece, scenery->props.items[*place - 1].prop);
        if (!*place && !overfull)
            diagnose(finder->diagnostics, SEVERITY_WARNING, choice.place,
                     "a stage can use %d different props, so this and any later ones are not "
                     "shown; use some of the others again",
                     MAX_PROP_FILES);
        overfull = overfull || !*place;
    }
    table_free(&places);
    if (scenery->props.count) {
        index_free(&scenery->index);
        index_build(&scenery->index, scenery->items, scenery->count);
    }
}
