/* The part of `check` that is about whole packs. */
#ifndef HOP_CLI_CHECK_PACKS_H
#define HOP_CLI_CHECK_PACKS_H

#include "base/json.h"
#include "cli/command.h"

/* Of the call's folders. With `json`, it adds an object for each pack to the array that is open. */
Status check_packs(const Call *call, Json *json);

#endif
