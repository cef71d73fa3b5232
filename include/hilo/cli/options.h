/* The command line, taken apart and checked for contradictions. The values are still text. */
#pragma once

#include "hilo/engine/rules.h"

enum { MOST_OPTIONS = 40, MOST_REPEATS = 32 };

/* Each is defined once, and known by its address. */
typedef struct Option {
    const char *name;
    const char *value; /* as --help shows it: it starts with [ if it is optional */
    const char *meaning;
    char letter;
    bool may_repeat; /* with another value */
    const struct Option *excludes[MOST_OPTIONS / 3];
} Option;

typedef struct {
    const Option *all[MOST_OPTIONS]; /* up to the first NULL */
} OptionList;

typedef struct {
    const Option *option;
    const char *value; /* NULL for an option without one */
} GivenOption;

typedef struct {
    GivenOption given[MOST_OPTIONS + 4 * MOST_REPEATS];
    int32_t given_count;
    char **operands;
    int32_t operand_count;
    int32_t count_after_dashes; /* how many of the operands came after -- */
} Options;

/* options.c */

/* Reads argv from argv[1] on. It takes the `own` options and the usual ones, if they go together.
 */
bool options_parse(Options *options, const OptionList *own, int argc, char **argv, Text *why);

bool options_have(const Options *options, const Option *option);

/* The last that was given, or NULL. */
const char *options_value(const Options *options, const Option *option);

/* game_options.c */

extern const Option option_level, option_of_rule[RULE_COUNT], option_reverse, option_daily,
    option_secret, option_seed, option_no_save, option_csv, option_plain, option_levels,
    option_help, option_version;

#define OPTIONS_OF_RULES                                                                           \
    &option_level, &option_of_rule[RULE_MIN], &option_of_rule[RULE_MAX],                           \
        &option_of_rule[RULE_TRIES], &option_of_rule[RULE_LIES], &option_of_rule[RULE_EVASIVE],    \
        &option_of_rule[RULE_TOLLS]

/* Any of these starts a round at once, without the menu. */
#define OPTIONS_OF_A_ROUND OPTIONS_OF_RULES, &option_reverse, &option_daily, &option_secret

/* Every subcommand takes these. */
extern const OptionList usual_options;
