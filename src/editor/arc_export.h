/* A jump as a feel file, or as code for another engine in that engine's units and y direction. */
#ifndef HOP_EDITOR_ARC_EXPORT_H
#define HOP_EDITOR_ARC_EXPORT_H

#include "editor/arc.h"

typedef enum { EXPORT_FEEL, EXPORT_GODOT, EXPORT_UNITY, EXPORT_UNREAL, EXPORT_COUNT } ArcExport;

/* `command` goes in a comment on the first line. One of this game's units is a metre, or
 * `pixels_per_unit` pixels. */
void arc_export(Buffer *out, ArcExport format, const ArcWish *wish, Milli pixels_per_unit,
                const char *command);

#endif
