/* The command line, taken apart and checked for contradictions. The values are still text. */
#pragma once

#include "hilo/engine/rules.h"

typedef enum {
    OPTION_LEVEL,
    OPTION_FIRST_RULE, /* one for each Rule, in their order */
    OPTION_REVERSE = OPTION_FIRST_RULE + RULE_COUNT,
    OPTION_DAILY,
    OPTION_LAST,
    OPTION_SEED,
    OPTION_SECRET,
    OPTION_PLAIN,
    OPTION_LEVELS,
    OPTION_NO_SAVE,
    OPTION_CLASS,
    OPTION_CSV,
    OPTION_WITH,
    OPTION_ANSWERS,
    OPTION_FIRST,
    OPTION_GUESS,
    OPTION_TIMEOUT,
    OPTION_FEEDBACK,
    OPTION_ROUNDS,
    OPTION_WATCH,
    OPTION_LISTEN,
    OPTION_VISITORS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

#define OPTION_OF_RULE(rule) (OPTION_FIRST_RULE + (rule))
#define OPTION_BIT(option) (1U << (option))

enum {
    OPTIONS_OF_RULES = OPTION_BIT(OPTION_OF_RULE(RULE_COUNT)) - 1, /* with --level */
    OPTIONS_OF_A_GAME = OPTIONS_OF_RULES | OPTION_BIT(OPTION_REVERSE) | OPTION_BIT(OPTION_DAILY) |
                        OPTION_BIT(OPTION_SECRET),
    OPTIONS_OF_THE_JUDGE = OPTION_BIT(OPTION_WITH) | OPTION_BIT(OPTION_ANSWERS) |
                           OPTION_BIT(OPTION_FIRST) | OPTION_BIT(OPTION_GUESS) |
                           OPTION_BIT(OPTION_TIMEOUT) | OPTION_BIT(OPTION_FEEDBACK),
};

typedef struct {
    bool given[OPTION_COUNT];
    const char *values[OPTION_COUNT]; /* NULL for an option without one */
    const char *firsts[32];           /* every --first, which alone may be given again */
    int32_t first_count;
    const char *program; /* as it was called */
    char **operands;
    int32_t operand_count;
    int32_t count_after_dashes; /* how many of the operands came after -- */
} Options;

bool options_parse(Options *options, int argc, char **argv, Text *why);

/* Whether all are among the `allowed` bits, and go together. The game's name is empty. */
bool options_check(const Options *options, uint32_t allowed, const char *subcommand, Text *why);

/* Reads a number from 1 to `most`. `what` names it in the refusal. */
bool options_read_count(const char *what, const char *value, int32_t most, int32_t *count,
                        Text *why);

/* Whether they start a game at once, without the menu. */
bool options_name_a_game(const Options *options);

void options_print_help(void);
