/* hilo judge: a line or a row of CSV for each program, and for each pupil in a folder. */
#include "../extras.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "child.h"
#include "hilo/cli/game.h"
#include "hilo/plain/plain.h"
#include "judge_options.h"
#include "paths.h"
#include "report.h"

/* The rows to print. */
typedef struct {
    Paths paths;
    Paths pupils; /* for each path, its name in a class's folder; empty if it was named directly */
    int32_t widest;
} Roll;

static Phrase progress_heading;
static int progress_width;

static void show_progress(int32_t game, int32_t planned)
{
    const bool is_new_percent = game == 1 || game * 100 / planned != (game - 1) * 100 / planned;
    if (is_new_percent && isatty(STDERR_FILENO)) {
        const Phrase line = phrase("%sgame %d of %d", progress_heading.s, game, planned);
        progress_width = fprintf(stderr, "%-*s\r", progress_width, line.s) - 1;
    }
}

static void wipe_progress(void)
{
    if (progress_width > 0)
        fprintf(stderr, "%*s\r", progress_width, "");
    progress_width = 0;
}

static void add_row(Roll *roll, const char *path, const char *pupil)
{
    paths_add(&roll->paths, path);
    paths_add(&roll->pupils, pupil);
    roll->widest = larger(roll->widest, width_of(slice_of(text_harmless(slice_of(path)).s)));
}

static bool add_class(Roll *roll, const char *folder, const char *feedback, Text *why)
{
    if (feedback && feedback_is_inside(feedback, folder))
        return refuse(
            why, "the feedback folder %s is inside %s, among the pupils' work: name one outside it",
            text_harmless(slice_of(feedback)).s, text_harmless(slice_of(folder)).s);
    Paths work = {0};
    const int32_t count_before = roll->paths.count;
    const char *cause = folder_list(folder, &work) ? "it is empty" : strerror(errno);
    for (int32_t i = 0; i < work.count; i++)
        add_row(roll, work.all[i], path_name(work.all[i]));
    paths_clear(&work);
    return roll->paths.count > count_before ||
           refuse(why, "cannot mark %s: %s", text_harmless(slice_of(folder)).s, cause);
}

static bool call_roll(Roll *roll, const Marking *marking, const Options *options, Text *why)
{
    for (int32_t i = 0; i < options->operand_count; i++) {
        const char *path = options->operands[i];
        if (!marking_is_class(marking, path)) {
            add_row(roll, path, "");
            continue;
        }
        if (marking->with[0] && !copy_fits(path_in(path, ".").s, &(Bulk){0}))
            plain_complain(
                "a folder is too large to copy as one program, so it is taken for a class");
        if (!add_class(roll, path, options_value(options, &option_feedback), why))
            return false;
    }
    return true;
}

/* --secret may play several games, but only the one that is shown counts. */
static void count_only_shown(Judgement *judgement)
{
    judgement->games = judgement->planned = smaller(judgement->games, 1);
    const int32_t guesses = judgement->shown.round.count;
    judgement->wins = (Wins){judgement->result == RESULT_PASS, guesses, guesses};
}

/* Named by itself, a sub-folder with several sources would be taken for a class. */
static Text path_to_name(const char *path)
{
    Paths sources = {0};
    folder_find_sources(path, &sources);
    const Text named = sources.count > 1 ? path_folder(path) : path_in("", path);
    paths_clear(&sources);
    return named;
}

static void print_row(const Roll *roll, const char *path, const Judgement *judgement,
                      const Game *game, const Options *options)
{
    const Match *shown = &judgement->shown;
    const Row row = {
        judgement, &game->level, text_harmless(slice_of(path)),
        judge_command_to_show(options, &game->level.rules, path_to_name(path).s, shown->number)};
    if (options_have(options, &option_csv)) {
        verdict_print_csv(&row);
        return;
    }
    if (game->secret_is_given)
        verdict_print_dialogue(stdout, &shown->dialogue);
    if (game->secret_is_given && judgement->result != RESULT_SKIP && shown->round.count > 0) {
        plain_print_review(match_review(shown, &game->level), &shown->number, REVIEW_EVERY_GUESS);
        putchar('\n');
    }
    verdict_print(&row, roll->widest);
}

static Status mark_all(const Roll *roll, const Marking *marking, const Options *options, Text *why)
{
    const bool as_csv = options_have(options, &option_csv);
    const char *feedback = options_value(options, &option_feedback);
    if (as_csv)
        puts(VERDICT_CSV_HEADING);
    int32_t totals[RESULT_PASS + 1] = {0};
    bool has_class = false;
    bool was_sampled = false;
    bool lacks_tool = false;
    for (int32_t i = 0; i < roll->paths.count && fflush(stdout) == 0; i++) {
        const char *path = roll->paths.all[i];
        const bool is_pupil = roll->pupils.all[i][0] != '\0';
        if (roll->paths.count > 1)
            progress_heading = phrase("program %d of %d, ", i + 1, roll->paths.count);
        Judgement judgement = is_pupil ? mark_pupil(marking, path) : mark_program(marking, path);
        wipe_progress();
        if (interrupt_has_come())
            return STATUS_FAILED;
        if (marking->protocol.game.secret_is_given)
            count_only_shown(&judgement);
        print_row(roll, path, &judgement, &marking->protocol.game, options);

        if (feedback)
            feedback_write(feedback,
                           is_pupil && options->operand_count == 1 ? roll->pupils.all[i] : path,
                           &judgement, why);
        totals[judgement.result]++;
        has_class |= is_pupil;
        was_sampled |= judgement.is_sampled;
        lacks_tool |= judgement.shown.fault == FAULT_MISSING_TOOL;
    }
    if (has_class && !as_csv)
        printf("In all: %d pass, %d fail, %d skip.\n", totals[RESULT_PASS], totals[RESULT_FAIL],
               totals[RESULT_SKIP]);
    if (as_csv && was_sampled)
        plain_complain("the range is too large to play whole, so it was sampled");
    if (lacks_tool)
        plain_complain(
            "some programs were not marked: install what they need, and judge them again");
    return totals[RESULT_PASS] == roll->paths.count && why->length == 0 ? STATUS_OK : STATUS_FAILED;
}

static Status run_marking(const Marking *marking, const Options *options, Text *why)
{
    if (!scratch_open(why))
        return STATUS_FAILED;
    const char *feedback = options_value(options, &option_feedback);
    Roll roll = {0};
    Status status = STATUS_MISUSED;
    if (fence_gap())
        plain_complain(fence_gap());
    if (call_roll(&roll, marking, options, why) && (!feedback || feedback_prepare(feedback, why)))
        status = mark_all(&roll, marking, options, why);
    paths_clear(&roll.paths);
    paths_clear(&roll.pupils);
    return scratch_close(why) ? status : STATUS_FAILED;
}

static bool can_host(const Level *level, Text *why)
{
    return !level->rules.has_tolls ||
           refuse(why, "hilo judge does not go with tolls, since a program is never told them");
}

static Status run_judge(Call *call)
{
    if (call->options.operand_count == 0) {
        text_add(&call->why, "hilo judge needs a program to play against, or a folder of them");
        return STATUS_MISUSED;
    }
    JudgeSetup setup;
    Protocol *protocol = &setup.marking.protocol;
    if (!judge_setup_read(&setup, &call->options, &call->why) ||
        !choose_game(&protocol->game, &call->options, call->levels, (Date){0}, &call->why) ||
        !can_host(&protocol->game.level, &call->why))
        return STATUS_MISUSED;
    protocol->progress = show_progress;
    setenv("TERM", "dumb", 1);        /* so that the programs keep to plain text */
    setenv("CCACHE_DISABLE", "1", 1); /* it may stand in for cc, and writes outside the fence */
    interrupt_defer();
    const Status status = run_marking(&setup.marking, &call->options, &call->why);
    interrupt_resume();
    return status;
}

const Subcommand judge_subcommand = {
    .name = "judge",
    .usage = "[OPTION]... PATH...",
    .meaning = "mark guessing programs",
    .options = {{&option_answers, &option_first, &option_guess, &option_with, &option_timeout,
                 &option_feedback, &option_csv, OPTIONS_OF_RULES, &option_secret}},
    .notes = "A PATH is a program, or a folder with a file or a sub-folder for each pupil.",
    .takes_operands = true,
    .needs_levels = true,
    .is_for_teachers = true,
    .run = run_judge,
};
