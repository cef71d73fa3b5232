/* The options that the game has, some of which other subcommands share. */
#include "hilo/cli/options.h"

/* clang-format off */
const Option option_level = {"level", " NAME", "the level, such as easy or liar", .letter = 'l'};
const Option option_of_rule[RULE_COUNT] = {
    [RULE_MIN] = {"min", " N", .meaning = "change the level's lowest number"},
    [RULE_MAX] = {"max", " N", .meaning = "change its highest number"},
    [RULE_TRIES] = {"tries", " N|unlimited", .meaning = "change how many guesses it allows"},
    [RULE_LIES] = {"lies", " 0|1", .meaning = "change whether one answer may be false"},
    [RULE_EVASIVE] = {"evasive", "", .meaning = "make the number dodge"},
    [RULE_TOLLS] = {"tolls", "[=2,3,2,4,1]", .meaning = "make guesses cost coins, on this board (practice)"},
};
const Option option_reverse = {
    "reverse", "", "you think of the number, and hilo guesses",
    .excludes = {&option_of_rule[RULE_TRIES], &option_of_rule[RULE_EVASIVE], &option_secret}};
const Option option_daily = {
    "daily", "[=YYYY-MM-DD]", "today's puzzle, or a past day's",
    .excludes = {OPTIONS_OF_RULES, &option_reverse, &option_secret, &option_seed}};
const Option option_secret = {
    "secret", " N", "make this the number (practice)", .excludes = {&option_of_rule[RULE_EVASIVE]}};
const Option option_seed = {"seed", " TEXT", .meaning = "the same text gives the same rounds (practice)"};
const Option option_no_save = {"no-save", "", .meaning = "keep nothing, and read no history"};
const Option option_csv = {"csv", "", .meaning = "print as CSV"};
const Option option_plain = {"plain", "", "line mode, for screen readers and scripts", .letter = 'p'};
const Option option_levels = {"levels", " FILE", .meaning = "read your own levels from FILE"};
const Option option_help = {"help", "", "print this help", .letter = 'h'};
const Option option_version = {"version", "", "print the version", .letter = 'V'};
/* clang-format on */

const OptionList usual_options = {{&option_plain, &option_levels, &option_help, &option_version}};
