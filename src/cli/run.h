/* The subcommands. Each returns the exit status, and leaves the cause of a failure in `why`. */
#pragma once

#include "hilo/engine/level.h"
#include "options.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_MISUSED = 2 } Status;

Status run_game(const Options *options, const LevelList *levels, Text *why);
Status run_levels(const LevelList *levels);
Status run_review(const Options *options, const LevelList *levels, Text *why);

/* These two also leave a warning in `why`, if they skipped lines. */
Status run_stats(Text *why);
Status run_history(const Options *options, Text *why);
