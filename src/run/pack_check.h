/* What would keep a pack from working for someone that it is sent to. */
#ifndef HOP_RUN_PACK_CHECK_H
#define HOP_RUN_PACK_CHECK_H

#include "save/pack.h"

/* `of_stages` gets what each stage's reader says of it alone. Returns whether the pack uses a
 * file that a copy of its folder would not find. */
bool pack_check(const Pack *pack, const Host *host, Diagnostics *of_pack, Diagnostics *of_stages);

#endif
