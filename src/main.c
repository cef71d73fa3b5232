/* Start reading here: the options are parsed, the levels loaded, and one subcommand run.
 * cli/run_game.c leads on to the game itself. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "hilo/cli/subcommand.h"
#include "hilo/plain/plain.h"
#include "hilo/store/store.h"
#ifdef HILO_EXTRAS
#include "extras/extras.h"
#endif

/* clang-format off */
static const Subcommand *const subcommands[] = {
    &levels_subcommand,
    &review_subcommand,
    &stats_subcommand,
    &history_subcommand,
#ifdef HILO_EXTRAS
    &judge_subcommand,
    &serve_subcommand,
    &class_subcommand,
    &visit_subcommand,
#else
    &game_subcommand,
#endif
    NULL,
};
/* clang-format on */

/* Any other word gets the last, which has no name and plays. */
static const Subcommand *subcommand_named(const char *word)
{
    const Subcommand *const *each = subcommands;
    while (each[1] && strcmp(word, (*each)->name) != 0)
        each++;
    return *each;
}

static bool check_operands(const Subcommand *subcommand, const Options *options, Text *why)
{
    if (options->operand_count == 0 || subcommand->takes_operands)
        return true;
    const Phrase extra = phrase_quoting(slice_of(options->operands[0]));
    if (subcommand->name[0] != '\0')
        return refuse(why, "hilo %s takes no \"%s\"", subcommand->name, extra.s);
    if (subcommand_named(extra.s) != subcommand)
        return refuse(why, "a command goes before its options: hilo %s [OPTION]...", extra.s);
    if (options_have(options, &option_daily))
        return refuse(why, "a date goes after an equals sign: --daily=%s", extra.s);
    if (options_have(options, &option_of_rule[RULE_TOLLS]))
        return refuse(why, "a board goes after an equals sign, with no spaces: --tolls=2,3,2,4,1");
    return refuse(why, "unknown command \"%s\"; hilo --help lists them", extra.s);
}

static bool load_levels(LevelList *levels, const char *named_file, Text *why)
{
    if (!levels_load_built_in(levels, why))
        return false;
    if (named_file)
        return levels_load_file(levels, named_file, FILE_IS_REQUIRED, why);
    char *path = path_of_levels();
    const bool loaded = !path || levels_load_file(levels, path, FILE_IS_OPTIONAL, why);
    free(path);
    return loaded;
}

static Status run(Call *call, int argc, char **argv)
{
    const Options *options = &call->options;
    const Subcommand *subcommand = subcommand_named(argc > 1 ? argv[1] : "");
    const bool is_named = subcommand->name[0] != '\0';
    if (!options_parse(&call->options, &subcommand->options, argc - is_named, argv + is_named,
                       &call->why))
        return STATUS_MISUSED;
    if (options_have(options, &option_help)) {
        print_help(is_named ? subcommand : &game_subcommand, subcommands);
        return STATUS_OK;
    }
    if (options_have(options, &option_version)) {
        puts("hilo " HILO_VERSION);
        return STATUS_OK;
    }
    if (!check_operands(subcommand, options, &call->why))
        return STATUS_MISUSED;

    static LevelList levels; /* too large for the stack */
    if (subcommand->needs_levels || options_have(options, &option_level)) {
        if (!load_levels(&levels, options_value(options, &option_levels), &call->why))
            return STATUS_MISUSED;
        call->levels = &levels;
    }
    return subcommand->run(call);
}

/* A reader that has seen enough, or a terminal that was closed, is no failure. */
static bool output_was_lost(bool to_a_terminal)
{
    return (fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE && !to_a_terminal;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size then fails the write, like a full disk */

    const bool to_a_terminal = isatty(STDOUT_FILENO); /* once it is closed, it no longer is one */
    Call call = {.program = argv[0]};
    Status status = run(&call, argc, argv);
    if (status == STATUS_OK && output_was_lost(to_a_terminal)) {
        plain_complain(phrase("cannot write the output: %s", strerror(errno)).s);
        status = STATUS_FAILED;
    }
    if (call.why.length > 0)
        plain_complain(call.why.s);
    return (int)status;
}
