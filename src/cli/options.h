/* The command line, taken apart and checked for contradictions. The values are still text. */
#pragma once

#include "hilo/engine/rules.h"

typedef enum { RUN_GAME, RUN_LEVELS, RUN_REVIEW, RUN_STATS, RUN_HISTORY } Subcommand;

typedef enum {
    OPTION_LEVEL,
    OPTION_FIRST_RULE, /* one for each Rule, in their order */
    OPTION_REVERSE = OPTION_FIRST_RULE + RULE_COUNT,
    OPTION_DAILY,
    OPTION_SEED,
    OPTION_SECRET,
    OPTION_PLAIN,
    OPTION_LEVELS,
    OPTION_NO_SAVE,
    OPTION_CSV,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

#define OPTION_OF_RULE(rule) (OPTION_FIRST_RULE + (rule))

typedef struct {
    Subcommand subcommand;
    bool given[OPTION_COUNT];
    const char *values[OPTION_COUNT]; /* NULL for an option without one */
    char **operands;                  /* after the subcommand */
    int32_t operand_count;
} Options;

bool options_parse(Options *options, int argc, char **argv, Text *why);

/* Whether they start a game at once, without the menu. */
bool options_name_a_game(const Options *options);

void options_print_help(void);
