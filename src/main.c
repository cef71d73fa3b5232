/* Start reading here: the options are parsed, the levels loaded, and one subcommand run.
 * run_game.c leads on to the game itself. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "hilo/cli/run.h"
#include "hilo/plain/plain.h"
#include "hilo/store/store.h"

/* Every subcommand takes these, so that a shell alias can always give them. */
enum { USUAL = OPTION_BIT(OPTION_PLAIN) | OPTION_BIT(OPTION_LEVELS) };

typedef struct {
    const char *name;
    const char *usage, *meaning;
    Status (*run)(Call *call);
    uint32_t options;
    bool takes_operands;
    bool needs_levels; /* the history does not, so a broken levels file locks no one out of it */
} Subcommand;

/* clang-format off */
static const Subcommand subcommands[] = {
    {"", "[OPTION]...", "play", run_game,
     OPTIONS_OF_A_GAME | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_NO_SAVE) | OPTION_BIT(OPTION_CLASS), false, true},
    {"levels", "", "list the levels", run_levels,
     OPTION_BIT(OPTION_NO_SAVE), false, true},
    {"review", "[OPTION]... [MOVE]...", "grade a game played anywhere", run_review,
     OPTIONS_OF_RULES | OPTION_BIT(OPTION_SECRET) | OPTION_BIT(OPTION_DAILY) | OPTION_BIT(OPTION_LAST) |
     OPTION_BIT(OPTION_CSV) | OPTION_BIT(OPTION_NO_SAVE), true, true},
    {"stats", "", "all-time figures, per level", run_stats,
     0, false, false},
    {"history", "[--csv]", "every finished round", run_history,
     OPTION_BIT(OPTION_CSV), false, false},
    {"judge", "[OPTION]... PATH...", "play host to guessing programs", run_judge,
     OPTIONS_OF_RULES | OPTIONS_OF_THE_JUDGE | OPTION_BIT(OPTION_SECRET) | OPTION_BIT(OPTION_CSV), true, true},
    {"serve", "[PORT] [-- OPTION...]", "serve the game to browsers", run_serve,
     OPTION_BIT(OPTION_CLASS) | OPTION_BIT(OPTION_LISTEN) | OPTION_BIT(OPTION_VISITORS), true, false},
    {"class", "FOLDER [NAME]...", "the standings, or some pupils' rounds", run_class,
     OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_ROUNDS) | OPTION_BIT(OPTION_WATCH) |
     OPTION_BIT(OPTION_CSV), true, false},
};
/* clang-format on */

static void print_help(void)
{
    for (int32_t i = 0; i < COUNT_OF(subcommands); i++) {
        const Subcommand *row = &subcommands[i];
        printf("%-6s hilo %-30s %s\n", i == 0 ? "Usage:" : "",
               phrase("%s%s%s", row->name, i > 0 ? " " : "", row->usage).s, row->meaning);
    }
    puts("\nGuess the number: every answer is too low, too high or correct.\n");
    options_print_help();
    puts("\nA MOVE is 50:low, 75:high or 60:hit; with --secret, a bare guess will do.\n"
         "With no MOVE, hilo review prints par and the perfect openings.\n"
         "In a game, ? or help explains the rest. So does hilo(6).");
}

/* Takes its name off the operands. With none, it is the game. */
static const Subcommand *take_subcommand(Options *options)
{
    for (int32_t i = 1; i < COUNT_OF(subcommands) && options->operand_count > 0; i++) {
        if (strcmp(options->operands[0], subcommands[i].name) == 0) {
            options->operands++;
            options->operand_count--;
            return &subcommands[i];
        }
    }
    return &subcommands[0];
}

static bool check_operands(const Subcommand *subcommand, const Options *options, Text *why)
{
    if (options->operand_count == 0 || subcommand->takes_operands)
        return true;
    const Phrase extra = phrase_quoting(slice_of(options->operands[0]));
    if (subcommand->name[0] != '\0')
        return refuse(why, "hilo %s takes no \"%s\"", subcommand->name, extra.s);
    if (options->given[OPTION_DAILY])
        return refuse(why, "a date goes after an equals sign: --daily=%s", extra.s);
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

static Status run(Call *call)
{
    Options *options = &call->options;
    if (options->given[OPTION_HELP]) {
        print_help();
        return STATUS_OK;
    }
    if (options->given[OPTION_VERSION]) {
        puts("hilo " HILO_VERSION);
        return STATUS_OK;
    }
    const Subcommand *subcommand = take_subcommand(options);
    if (!check_operands(subcommand, options, &call->why) ||
        !options_check(options, USUAL | subcommand->options, subcommand->name, &call->why))
        return STATUS_MISUSED;

    static LevelList levels; /* too large for the stack */
    if (subcommand->needs_levels || options->given[OPTION_LEVEL]) {
        if (!load_levels(&levels, options->values[OPTION_LEVELS], &call->why))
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
    Call call = {0};
    Status status =
        options_parse(&call.options, argc, argv, &call.why) ? run(&call) : STATUS_MISUSED;
    if (status == STATUS_OK && output_was_lost(to_a_terminal)) {
        plain_complain(phrase("cannot write the output: %s", strerror(errno)).s);
        status = STATUS_FAILED;
    }
    if (call.why.length > 0)
        plain_complain(call.why.s);
    return (int)status;
}
