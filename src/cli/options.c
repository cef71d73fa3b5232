/* One table of options serves getopt_long(), the checks and --help. */
#include "hilo/cli/options.h"

#include <getopt.h>
#include <stdio.h>

#include "hilo/base/slice.h"

/* clang-format off */
static const struct {
    const char *name;
    char letter;
    const char *value; /* as --help shows it: it starts with [ if it is optional */
    const char *meaning;
} table[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", 'l', " NAME", "start this level, without the menu"},
    [OPTION_OF_RULE(RULE_MIN)] = {"min", 0, " N", "change the level's lowest number"},
    [OPTION_OF_RULE(RULE_MAX)] = {"max", 0, " N", "change its highest number"},
    [OPTION_OF_RULE(RULE_TRIES)] = {"tries", 0, " N|unlimited", "change how many guesses it allows"},
    [OPTION_OF_RULE(RULE_LIES)] = {"lies", 0, " 0|1", "change whether one answer may be false"},
    [OPTION_OF_RULE(RULE_EVASIVE)] = {"evasive", 0, "", "make the number dodge"},
    [OPTION_REVERSE] = {"reverse", 0, "", "you think of the number, and hilo guesses"},
    [OPTION_DAILY] = {"daily", 0, "[=YYYY-MM-DD]", "today's puzzle, or a past day's"},
    [OPTION_LAST] = {"last", 0, "", "review the last round in the history"},
    [OPTION_SEED] = {"seed", 0, " TEXT", "the same text gives the same rounds (practice)"},
    [OPTION_SECRET] = {"secret", 0, " N", "make this the number (practice)"},
    [OPTION_PLAIN] = {"plain", 'p', "", "line mode, for screen readers and scripts"},
    [OPTION_LEVELS] = {"levels", 0, " FILE", "read your own levels from FILE"},
    [OPTION_NO_SAVE] = {"no-save", 0, "", "keep nothing, and read no history"},
    [OPTION_CLASS] = {"class", 0, " FOLDER", "ask a name, and keep its rounds in FOLDER"},
    [OPTION_CSV] = {"csv", 0, "", "print as CSV"},
    [OPTION_WITH] = {"with", 0, " COMMAND", "judge: words to put before each program"},
    [OPTION_ANSWERS] = {"answers", 0, " LOW,HIGH,HIT", "judge: what to type (higher,lower,correct)"},
    [OPTION_FIRST] = {"first", 0, " LINE", "judge: a line to type at the start"},
    [OPTION_GUESS] = {"guess", 0, " REGEX", "judge: a pattern whose group is the guess"},
    [OPTION_TIMEOUT] = {"timeout", 0, " SECONDS", "judge: how long to wait for a guess (5)"},
    [OPTION_FEEDBACK] = {"feedback", 0, " FOLDER", "judge: write a text file for each pupil there"},
    [OPTION_ROUNDS] = {"rounds", 0, " N", "class: count only each pupil's first N rounds"},
    [OPTION_WATCH] = {"watch", 0, "", "class: keep it current, until Ctrl-C"},
    [OPTION_LISTEN] = {"listen", 0, " ADDRESS", "serve: 0.0.0.0 lets other machines in"},
    [OPTION_VISITORS] = {"visitors", 0, " N", "serve: how many may play at once"},
    [OPTION_HELP] = {"help", 'h', "", "print this help"},
    [OPTION_VERSION] = {"version", 'V', "", "print the version"},
};
/* clang-format on */

/* The - has operands come back in their place, even under POSIXLY_CORRECT; the : tells a missing
 * value from an unknown option. */
static const char letters[] = "-:l:phV";
enum { AN_OPERAND = 1, FIRST_LONG_OPTION = 256 };

void options_print_help(void)
{
    for (int32_t i = 0; i < OPTION_COUNT; i++) {
        const Phrase letter = table[i].letter ? phrase("-%c,", table[i].letter) : (Phrase){""};
        printf("  %-3s %-22s %s\n", letter.s, phrase("--%s%s", table[i].name, table[i].value).s,
               table[i].meaning);
    }
}

/* OPTION_COUNT if getopt_long()'s code is no option. */
static int32_t option_of_code(int code)
{
    int32_t option = 0;
    while (option < OPTION_COUNT && code != FIRST_LONG_OPTION + option &&
           !(code != 0 && code == table[option].letter))
        option++;
    return option;
}

static bool refuse_argument(int code, const char *argument, Text *why)
{
    const int32_t option = option_of_code(optopt);
    if (option < OPTION_COUNT)
        return refuse(why, "--%s %s", table[option].name,
                      code == ':' ? "needs a value" : "takes no value");
    if (optopt >= '0' && optopt <= '9')
        return refuse(why, "unknown option -%c; moves that start with a minus go after --", optopt);
    const char letter[] = {'-', (char)optopt, '\0'};
    return refuse(why, "unknown or ambiguous option %s; hilo --help lists them",
                  phrase_quoting(slice_of(optopt ? letter : argument)).s);
}

static bool take_option(Options *options, int32_t option, const char *value, Text *why)
{
    const char *earlier = options->values[option];
    if (option == OPTION_FIRST && options->first_count == COUNT_OF(options->firsts))
        return refuse(why, "--first is given more than the limit of %d times",
                      options->first_count);
    if (option == OPTION_FIRST)
        options->firsts[options->first_count++] = value;
    else if (options->given[option] && strcmp(earlier ? earlier : "", value ? value : "") != 0)
        return refuse(why, "--%s is given twice, with different values", table[option].name);
    options->given[option] = true;
    options->values[option] = value;
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Text *why)
{
    /* These abbreviations were unambiguous in a release, and must stay so. */
    static const struct option abbreviations[] = {
        {"t", required_argument, NULL, FIRST_LONG_OPTION + OPTION_OF_RULE(RULE_TRIES)},
        {"c", no_argument, NULL, FIRST_LONG_OPTION + OPTION_CSV},
        {"f", required_argument, NULL, FIRST_LONG_OPTION + OPTION_FIRST},
        {"r", no_argument, NULL, FIRST_LONG_OPTION + OPTION_REVERSE},
        {"w", required_argument, NULL, FIRST_LONG_OPTION + OPTION_WITH},
        {"li", required_argument, NULL, FIRST_LONG_OPTION + OPTION_OF_RULE(RULE_LIES)},
        {"v", no_argument, NULL, FIRST_LONG_OPTION + OPTION_VERSION},
    };
    struct option long_options[OPTION_COUNT + COUNT_OF(abbreviations) + 1] = {0};
    memcpy(long_options + OPTION_COUNT, abbreviations, sizeof abbreviations);
    for (int32_t i = 0; i < OPTION_COUNT; i++) {
        const int has_value = table[i].value[0] == '[' ? optional_argument : required_argument;
        long_options[i] =
            (struct option){table[i].name, table[i].value[0] ? has_value : no_argument, NULL,
                            FIRST_LONG_OPTION + i};
    }
    /* The operands are gathered in the part of argv that has been read. */
    *options = (Options){.program = argv[0], .operands = argv + 1};
    optind = 0; /* starts afresh, since hilo serve has a second command line inside its own */
    for (int code = 0; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        if (code == AN_OPERAND)
            options->operands[options->operand_count++] = optarg;
        else if (option_of_code(code) == OPTION_COUNT)
            return refuse_argument(code, argv[optind - 1], why);
        else if (!take_option(options, option_of_code(code), optarg, why))
            return false;
    }
    options->count_after_dashes = argc - optind;
    while (optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    return true;
}

bool options_read_count(const char *what, const char *value, int32_t most, int32_t *count,
                        Text *why)
{
    return (number_parse(slice_of(value), count) && span_holds((Span){1, most}, *count)) ||
           refuse(why, "%s should be from 1 to %d, not \"%s\"", what, most,
                  phrase_quoting(slice_of(value)).s);
}

bool options_name_a_game(const Options *options)
{
    for (int32_t option = 0; option < OPTION_COUNT; option++) {
        if (options->given[option] && OPTION_BIT(option) & OPTIONS_OF_A_GAME)
            return true;
    }
    return false;
}

static bool contradicts(int32_t option, int32_t other)
{
    const bool evasive = other == OPTION_OF_RULE(RULE_EVASIVE);
    switch (option) {
    case OPTION_DAILY:
        return other != option && (OPTION_BIT(other) & OPTIONS_OF_A_GAME || other == OPTION_SEED);
    case OPTION_LAST:
        return OPTION_BIT(other) & OPTIONS_OF_A_GAME;
    case OPTION_CLASS:
        return other == OPTION_NO_SAVE || other == OPTION_SECRET;
    case OPTION_REVERSE:
        return evasive || other == OPTION_OF_RULE(RULE_TRIES) || other == OPTION_SECRET;
    case OPTION_SECRET:
        return evasive;
    case OPTION_WATCH:
        return other == OPTION_CSV;
    default:
        return false;
    }
}

bool options_check(const Options *options, uint32_t allowed, const char *subcommand, Text *why)
{
    for (int32_t option = 0; option < OPTION_COUNT; option++) {
        if (!options->given[option])
            continue;
        if (!(OPTION_BIT(option) & allowed))
            return refuse(why, "--%s does not go with %s%s", table[option].name,
                          subcommand[0] ? "hilo " : "a game", subcommand);
        for (int32_t other = 0; other < OPTION_COUNT; other++) {
            if (options->given[other] && contradicts(option, other))
                return refuse(why, "--%s does not go with --%s", table[option].name,
                              table[other].name);
        }
    }
    return true;
}
