/* hilo judge: a line or a row of CSV for each program. */
#include "run.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "choice.h"
#include "csv.h"
#include "hilo/base/width.h"
#include "hilo/plain/reports.h"
#include "judge_options.h"

static const struct {
    const char *name, *words;
    bool has_detail;
} faults[] = {
    [FAULT_NONE] = {"", "", false},
    [FAULT_REPEATS] = {"repeats", "repeats itself", false},
    [FAULT_OUT_OF_TRIES] = {"out-of-tries", "runs out of tries", false},
    [FAULT_OUT_OF_RANGE] = {"out-of-range", "guesses out of range", true},
    [FAULT_SILENT] = {"silent", "makes no guess in time", false},
    [FAULT_FLOODS] = {"floods", "floods the screen", false},
    [FAULT_ENDED] = {"ended", "ends too soon", false},
    [FAULT_CRASHED] = {"crashed", "crashes", true},
    [FAULT_CANNOT_START] = {"cannot-start", "cannot start", true},
};

static Play play; /* too large for the stack */
static LieTable table;

static void show_progress(const Judgement *so_far)
{
    const bool is_new_percent =
        so_far->games * 100 / so_far->planned != (so_far->games - 1) * 100 / so_far->planned;
    if (is_new_percent && isatty(STDERR_FILENO))
        fprintf(stderr, "game %d of %d\r", so_far->games, so_far->planned);
}

static void wipe_progress(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%*s\r", (int)strlen("game 2048 of 2048"), "");
}

static double average_of(const Judgement *judgement)
{
    return (double)judgement->guesses_in_wins / judgement->found;
}

static void print_csv_row(const char *program, const Judgement *judgement, int32_t par)
{
    const Fault fault = judgement->failure.fault;
    csv_print_text(program);
    printf(",%s,%d,%d,", fault == FAULT_NONE ? "pass" : "fail", judgement->games, judgement->found);
    printf("%s,%d,",
           judgement->found > 0 ? phrase("%d,%.2f", judgement->worst, average_of(judgement)).s
                                : ",",
           par);
    if (fault != FAULT_NONE && fault != FAULT_CANNOT_START)
        printf("%d", judgement->failure.number);
    printf(",%s\n", faults[fault].name);
}

static void print_failure(const Match *failure)
{
    printf("%s", faults[failure->fault].words);
    if (faults[failure->fault].has_detail)
        printf(" (%s)", failure->detail.s);
    if (failure->fault != FAULT_CANNOT_START)
        printf(" when the number is %d", failure->number);
    if (failure->fault != FAULT_CANNOT_START && failure->lie != NO_LIE)
        printf(" and answer %d is the lie", failure->lie + 1);
    printf("%s%s\n", failure->guesses.s[0] ? ":" : "", failure->guesses.s);
    if (failure->last_words.s[0])
        printf("    Its last words: %s\n", failure->last_words.s);
}

static void print_sentences(const char *program, int32_t padding, const Judgement *judgement,
                            int32_t par)
{
    const Match *failure = &judgement->failure;
    printf("%s%*s  %s  %*d of %d  ", program, padding, "",
           failure->fault == FAULT_NONE ? "pass" : "fail",
           (int)strlen(phrase("%d", judgement->games).s), judgement->found, judgement->games);
    if (failure->fault == FAULT_NONE)
        printf("worst %d (par %d), average %.2f\n", judgement->worst, par, average_of(judgement));
    else
        print_failure(failure);
    if (judgement->seems_reversed)
        puts("    The answers seem to be the wrong way round: try swapping the first two of "
             "--answers.");
    if (judgement->seems_deaf)
        puts("    It may want other words (--first, --answers), or write its guess "
             "another way (--guess).");
    if (judgement->games < judgement->planned && failure->fault != FAULT_CANNOT_START)
        puts("    It was given up after three timeouts, floods or endless games.");
    if (judgement->is_sampled)
        puts(
            "    Sampled: both ends and their neighbours, a host that dodges, and numbers by lot.");
}

/* With a lie, the game to show is the first that goes wrong, if any does. */
static Judgement play_one_game(Protocol protocol, const Game *game, FILE *dialogue)
{
    int32_t lie = NO_LIE;
    if (game->level.rules.lies > 0) {
        const Match failure = judge_program(&protocol, game, &play, &table, show_progress).failure;
        lie = failure.fault == FAULT_NONE ? 0 : failure.lie;
        wipe_progress();
    }
    protocol.dialogue = dialogue;
    judge_start_round(&play, &table, &game->level, game->secret, lie);
    const Match match = judge_match(&protocol, &play);
    const int32_t count = play_round(&play)->count;
    if (dialogue && count > 0) {
        putchar('\n');
        plain_print_review(&play.review, &game->secret, REVIEW_EVERY_GUESS);
        putchar('\n');
    }
    const bool won = match.fault == FAULT_NONE;
    return (Judgement){match.fault != FAULT_CANNOT_START, 1, won, count, count, .failure = match};
}

static Judgement judge(JudgeSetup *setup, char *program, const Game *game, bool as_csv)
{
    judge_setup_name_program(setup, program);
    Judgement judgement = game->secret_is_given
                              ? play_one_game(setup->protocol, game, as_csv ? NULL : stdout)
                              : judge_program(&setup->protocol, game, &play, &table, show_progress);
    wipe_progress();
    /* The interpreter did start, but had nothing to run. A bare name may be a Java class. */
    const bool never_guessed =
        judgement.failure.fault == FAULT_CRASHED && judgement.failure.guesses.s[0] == '\0';
    if (never_guessed && setup->with_count > 0 && strpbrk(program, "./") &&
        access(program, R_OK) != 0)
        judgement = (Judgement){.failure = {FAULT_CANNOT_START, phrase("%s", strerror(errno)),
                                            .last_words = judgement.failure.last_words}};
    return judgement;
}

static Status judge_all(JudgeSetup *setup, const Options *options, const Game *game)
{
    const bool as_csv = options->given[OPTION_CSV];
    int32_t widest = 0;
    for (int32_t i = 0; i < options->operand_count; i++)
        widest =
            larger(widest, width_of(slice_of(text_harmless(slice_of(options->operands[i])).s)));
    if (as_csv)
        puts("program,result,games,found,worst,average,par,failed_on,reason");

    Status status = STATUS_OK;
    bool was_sampled = false;
    for (int32_t i = 0; i < options->operand_count; i++) {
        fflush(stdout);
        const Text name = text_harmless(slice_of(options->operands[i]));
        const Judgement judgement = judge(setup, options->operands[i], game, as_csv);
        if (as_csv)
            print_csv_row(name.s, &judgement, game->level.par);
        else
            print_sentences(name.s, widest - width_of(slice_of(name.s)), &judgement,
                            game->level.par);
        was_sampled |= judgement.is_sampled;
        if (judgement.failure.fault != FAULT_NONE)
            status = STATUS_FAILED;
    }
    if (as_csv && was_sampled)
        plain_complain("the range is too large to play whole, so it was sampled");
    return status;
}

Status run_judge(Call *call)
{
    Game game;
    JudgeSetup setup;
    Status status = STATUS_MISUSED;
    if (call->options.operand_count == 0) {
        text_add(&call->why, "hilo judge needs a program to play against");
        return status;
    }
    setenv("TERM", "dumb", 1); /* for the programs, which then keep to plain text */
    if (judge_setup_read(&setup, &call->options, &call->why) &&
        choose_game(&game, &call->options, call->levels, (Date){0}, &call->why))
        status = judge_all(&setup, &call->options, &game);
    judge_setup_clear(&setup);
    lie_table_clear(&table);
    return status;
}
