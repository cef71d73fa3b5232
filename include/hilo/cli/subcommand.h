/* What a subcommand is, and those that the game has. src/main.c has the table of them all. */
#pragma once

#include "hilo/cli/options.h"
#include "hilo/engine/level.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_MISUSED = 2 } Status;

/* What a subcommand is given. */
typedef struct {
    const char *program; /* as it was called */
    Options options;
    const LevelList *levels; /* NULL unless it asks for them, or --level is given */
    Text why;                /* for the cause of a failure, or a warning */
} Call;

typedef struct {
    const char *name; /* empty for the game */
    const char *usage, *meaning;
    const char *notes; /* for the end of its help; may be NULL */
    OptionList options;
    bool takes_operands;
    bool needs_levels; /* the history does not, so a broken levels file locks no one out of it */
    bool is_for_teachers;
    Status (*run)(Call *call);
} Subcommand;

extern const Subcommand game_subcommand, levels_subcommand, review_subcommand, stats_subcommand,
    history_subcommand;

/* help.c: the game's help also lists the others, up to a NULL. */
void print_help(const Subcommand *subcommand, const Subcommand *const *all);

/* csv.c: people's text, where a spreadsheet is to show it and never to run it */

/* An apostrophe if the text starts like a formula, and else nothing. */
const char *csv_formula_guard(const char *text);

/* Prints one cell, quoted as in RFC 4180. */
void csv_print_text(const char *text);
