/* The subcommands. main.c has the table of them. */
#pragma once

#include "hilo/cli/options.h"
#include "hilo/engine/level.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_MISUSED = 2 } Status;

/* What a subcommand is given. */
typedef struct {
    Options options;
    const LevelList *levels; /* NULL unless its row asks for them, or --level is given */
    Text why;                /* for the cause of a failure, or a warning */
} Call;

Status run_game(Call *call);
Status run_levels(Call *call);
Status run_review(Call *call);
Status run_stats(Call *call);
Status run_history(Call *call);
Status run_judge(Call *call);
Status run_serve(Call *call);
Status run_class(Call *call);
