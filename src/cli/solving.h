/* What the commands that run the solver share. */
#ifndef HOP_CLI_SOLVING_H
#define HOP_CLI_SOLVING_H

#include "base/json.h"
#include "cli/command.h"
#include "playtest/playtest.h"
#include "solver/verdict.h"

#define BUDGET_OPTION \
    "--budget", "N", "the most states to search (default 60000000, plus 100000 a piece)"
#define NO_RUN_OPTION "--no-run", NULL, "never use the run key"
#define PART_OPTIONS                                           \
    {"--from", "FLAG", "start at that flag, counting from 1"}, \
    {                                                          \
        "--to", "FLAG", "end at that flag"                     \
    }
#define PLAYTEST_OPTIONS                                                             \
    {"--player", "NAME", "novice, casual (the default), expert, or a .player file"}, \
        {"--runs", "N", "how many times it plays (default 100)"},                    \
    {                                                                                \
        "--seed", "N", "another gives other luck (default 1)"                        \
    }

/* From --budget and --no-run. A budget of 0 stands for the stage's default. */
bool call_search_options(const Call *call, VerdictOptions *options);

/* From those, --player, --runs and --seed. */
bool call_playtest_options(const Call *call, PlaytestOptions *options);
const char *call_player(const Call *call);

/* The flags that --from and --to name, or 0 for the stage's own start and windmill. */
typedef struct {
    int64_t from, to;
} FlagRange;

bool call_flag_range(const Call *call, FlagRange *range);

/* The stage in that source, which it takes over, cut down to the range; or NULL. */
Stage *call_read_part(const Call *call, Source source, FlagRange range, Diagnostics *diagnostics);

/* These show their progress on a terminal once they have taken a while. */
SearchStatus run_search(Search *search, const Stage *stage);
Verdict *run_verdict(const Call *call, const Stage *stage, VerdictOptions options);
Playtest *run_playtest(const Call *call, const Stage *stage, PlaytestOptions options);

/* A piece by its line number; null for NO_PIECE. */
void add_piece_line(Json *json, const char *key, const Stage *stage, PieceId piece);

/* Writes the lines that give a script its stage, for one that is to be saved at `output`; or, with
 * NULL, anywhere. */
void write_stage_for_script(Buffer *out, const Call *call, const Stage *stage, const char *output);

#endif
