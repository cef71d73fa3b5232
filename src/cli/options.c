/* Parses with getopt_long(), and words what is wrong. */
#include "hilo/cli/options.h"

#include <assert.h>
#include <getopt.h>

enum { AN_OPERAND = 1, FIRST_LONG_OPTION = 256 };

static OptionList with_the_usual(const OptionList *own)
{
    OptionList known = *own;
    int32_t count = 0;
    while (known.all[count])
        count++;
    for (const Option *const *usual = usual_options.all; *usual; usual++)
        known.all[count++] = *usual;
    return known;
}

/* What getopt_long() is told. An option's code is its letter, or else tells its place. */
typedef struct {
    Phrase letters;
    struct option names[MOST_OPTIONS];
} Spellings;

static void spell(Spellings *spellings, const OptionList *known)
{
    /* The - has operands come back in their place, even under POSIXLY_CORRECT; the : tells a
     * missing value from an unknown option. */
    *spellings = (Spellings){.letters = {"-:"}};
    int32_t i = 0;
    for (; known->all[i]; i++) {
        const Option *option = known->all[i];
        const int needs = option->value[0] == '[' ? optional_argument : required_argument;
        const int argument = option->value[0] != '\0' ? needs : no_argument;
        spellings->names[i] = (struct option){option->name, argument, NULL, FIRST_LONG_OPTION + i};
        if (option->letter)
            spellings->letters = phrase("%s%c%s", spellings->letters.s, option->letter,
                                        argument == required_argument ? ":" : "");
    }
    /* Where --level is no option, it must not pass for short for --levels. */
    spellings->names[i] = (struct option){option_level.name, optional_argument, NULL, '?'};
}

/* NULL if getopt_long()'s code is no option. */
static const Option *option_of_code(const OptionList *known, int code)
{
    for (int32_t i = 0; known->all[i]; i++) {
        if (code == FIRST_LONG_OPTION + i || (code != 0 && code == known->all[i]->letter))
            return known->all[i];
    }
    return NULL;
}

static bool refuse_argument(const OptionList *known, int code, const char *argument, Text *why)
{
    const Option *option = option_of_code(known, optopt);
    if (option)
        return refuse(why, "--%s %s", option->name,
                      code == ':' ? "needs a value" : "takes no value");
    if (optopt >= '0' && optopt <= '9')
        return refuse(why, "unknown option -%c; moves that start with a minus go after --", optopt);
    const char letter[] = {'-', (char)optopt, '\0'};
    return refuse(why, "unknown or ambiguous option %s; --help lists them",
                  phrase_quoting(slice_of(optopt ? letter : argument)).s);
}

static int32_t times_given(const Options *options, const Option *option)
{
    int32_t times = 0;
    for (int32_t i = 0; i < options->given_count; i++)
        times += options->given[i].option == option;
    return times;
}

static bool take_option(Options *options, const Option *option, const char *value, Text *why)
{
    if (options_have(options, option) && !option->may_repeat) {
        const char *earlier = options_value(options, option);
        return strcmp(earlier ? earlier : "", value ? value : "") == 0 ||
               refuse(why, "--%s is given twice, with different values", option->name);
    }
    if (times_given(options, option) == MOST_REPEATS)
        return refuse(why, "--%s is given more than the limit of %d times", option->name,
                      MOST_REPEATS);
    assert(options->given_count < COUNT_OF(options->given));
    options->given[options->given_count++] = (GivenOption){option, value};
    return true;
}

static bool go_together(const Options *options, Text *why)
{
    for (int32_t i = 0; i < options->given_count; i++) {
        const Option *option = options->given[i].option;
        for (const Option *const *other = option->excludes; *other; other++) {
            if (options_have(options, *other))
                return refuse(why, "--%s does not go with --%s", option->name, (*other)->name);
        }
    }
    return true;
}

bool options_parse(Options *options, const OptionList *own, int argc, char **argv, Text *why)
{
    const OptionList known = with_the_usual(own);
    Spellings spellings;
    spell(&spellings, &known);
    /* The operands are gathered in the part of argv that has been read. */
    *options = (Options){.operands = argv + 1};
    optind = optopt = 0; /* starts afresh, since a command line may have another inside it */
    for (int code = 0;
         (code = getopt_long(argc, argv, spellings.letters.s, spellings.names, NULL)) != -1;) {
        const Option *option = option_of_code(&known, code);
        if (code == AN_OPERAND)
            options->operands[options->operand_count++] = optarg;
        else if (!option)
            return refuse_argument(&known, code, argv[optind - 1], why);
        else if (!take_option(options, option, optarg, why))
            return false;
    }
    options->count_after_dashes = argc - optind;
    while (optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    return go_together(options, why);
}

bool options_have(const Options *options, const Option *option)
{
    return times_given(options, option) > 0;
}

const char *options_value(const Options *options, const Option *option)
{
    for (int32_t i = options->given_count - 1; i >= 0; i--) {
        if (options->given[i].option == option)
            return options->given[i].value;
    }
    return NULL;
}
