/* What would keep a pack from working for someone that it is sent to. */
#ifndef HOP_RUN_PACK_CHECK_H
#define HOP_RUN_PACK_CHECK_H

#include "save/pack.h"

/* `of_stages` gets what each stage's reader says of it alone. */
void pack_check(const Pack *pack, const Host *host, Diagnostics *of_pack, Diagnostics *of_stages);

#endif
