/* Start reading here: the options are parsed, the levels loaded, and one subcommand run.
 * run_game.c leads on to the game itself. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "hilo/plain/reports.h"
#include "hilo/store/levels.h"
#include "hilo/store/paths.h"
#include "run.h"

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

static Status run(const Options *options, Text *why)
{
    if (options->given[OPTION_HELP]) {
        options_print_help();
        return STATUS_OK;
    }
    if (options->given[OPTION_VERSION]) {
        puts("hilo " HILO_VERSION);
        return STATUS_OK;
    }
    /* The history carries its own rules, so a broken levels file cannot lock anyone out of it. */
    if (options->subcommand == RUN_STATS)
        return run_stats(why);
    if (options->subcommand == RUN_HISTORY)
        return run_history(options, why);

    static LevelList levels; /* too large for the stack */
    if (!load_levels(&levels, options->values[OPTION_LEVELS], why))
        return STATUS_MISUSED;
    if (options->subcommand == RUN_LEVELS)
        return run_levels(&levels);
    if (options->subcommand == RUN_REVIEW)
        return run_review(options, &levels, why);
    return run_game(options, &levels, why);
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
    Options options;
    Text why = {0};
    Status status =
        options_parse(&options, argc, argv, &why) ? run(&options, &why) : STATUS_MISUSED;
    if (status == STATUS_OK && output_was_lost(to_a_terminal)) {
        plain_complain(phrase("cannot write the output: %s", strerror(errno)).s);
        status = STATUS_FAILED;
    }
    if (why.length > 0)
        plain_complain(why.s);
    return (int)status;
}
