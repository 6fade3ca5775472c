/* A verdict for other tools. */
#ifndef HOP_CLI_VERDICT_JSON_H
#define HOP_CLI_VERDICT_JSON_H

#include "base/json.h"
#include "solver/verdict.h"

/* Adds its members to the object that is open. Pieces go by their line numbers. */
void json_verdict(Json *json, const Verdict *verdict);

#endif
