/* Says what went wrong, quotes the program, and names the option that might help. */
#include "report.h"

#include <stdio.h>

#include "hilo/cli/subcommand.h"
#include "hilo/plain/plain.h"

enum { FIRST_GUESSES_SHOWN = 4, LAST_GUESSES_SHOWN = 10 };

static const struct {
    const char *result, *reason, *words;
} faults[] = {
    [FAULT_NONE] = {"pass", "", ""},
    [FAULT_REPEATS] = {"fail", "repeats", "repeats itself"},
    [FAULT_OUT_OF_TRIES] = {"fail", "out-of-tries", "runs out of tries"},
    [FAULT_OUT_OF_RANGE] = {"fail", "out-of-range", "guesses out of range"},
    [FAULT_NOT_WHOLE] = {"fail", "not-whole", "guesses a fraction"},
    [FAULT_NO_GUESS] = {"fail", "no-guess", "waits for input without a guess"},
    [FAULT_SILENT] = {"fail", "silent", "makes no guess in time"},
    [FAULT_FLOODS] = {"fail", "floods", "floods the screen"},
    [FAULT_NEVER_READS] = {"fail", "never-reads", "ends without reading an answer"},
    [FAULT_IGNORES_ANSWERS] = {"fail", "ignores-answers", "ignores the answers"},
    [FAULT_ENDED] = {"fail", "ended", "ends too soon"},
    [FAULT_CRASHED] = {"fail", "crashed", "crashes"},
    [FAULT_CANNOT_START] = {"fail", "cannot-start", "cannot start"},
    [FAULT_COMPILE_ERROR] = {"fail", "compile-error", "does not compile"},
    [FAULT_NO_PROGRAM] = {"skip", "no-program",
                          "has no program in Python, JavaScript, Java, C or C++"},
    [FAULT_NO_MAIN] = {"skip", "no-main", "has several source files, and no clear main one"},
    [FAULT_MISSING_TOOL] = {"skip", "missing-tool", "needs what this machine lacks"},
};

static bool failed_in_a_game(const Match *match)
{
    return match->fault != FAULT_NONE && match->fault < FAULT_CANNOT_START;
}

static double average_of(const Judgement *judgement)
{
    return (double)judgement->guesses_in_wins / judgement->found;
}

static void say_failure(Text *text, const Match *failure)
{
    text_add(text, "%s", faults[failure->fault].words);
    if (failure->parting == PARTING_CRASHES)
        text_add(text, " after the right guess");
    if (failure->detail.length > 0)
        text_add(text, " (%s%s)", text_harmless(slice_of(failure->detail.s)).s,
                 failure->fault == FAULT_NOT_WHOLE ? " is not a whole number" : "");
    if (!failed_in_a_game(failure))
        return;
    text_add(text, " when the number is %d", failure->number);
    if (failure->lie != NO_LIE)
        text_add(text, " and answer %d is the lie", failure->lie + 1);
    const Round *round = &failure->round;
    for (int32_t turn = 0; turn < round->count; turn++) {
        if (turn < FIRST_GUESSES_SHOWN || turn >= round->count - LAST_GUESSES_SHOWN)
            text_add(text, "%s %d", turn == 0 ? ":" : "", round->moves[turn].guess);
        else if (turn == FIRST_GUESSES_SHOWN)
            text_add(text, " ...");
    }
}

/* What a pass may hide, but a correct program may do too. NULL if there is nothing. */
static const char *doubt_about(const Judgement *judgement, const Level *level)
{
    if (2 * judgement->asked_again > judgement->found)
        return "After the right guess it asks the same again: it never stops, or it wants another "
               "word for that (--answers).";
    if (judgement->worst > level->par && judgement->worst == span_size(rules_range(&level->rules)))
        return "It tries every number in turn. If those are a counter and not its guesses, give "
               "--guess.";
    return NULL;
}

/* NULL where no option would help. */
static const char *advice_for(const Judgement *judgement)
{
    const Match *failure = &judgement->shown;
    const Fault fault = failure->fault;
    const Steering steering = judgement->steering;
    const bool gave_no_guess = fault == FAULT_NO_GUESS || fault == FAULT_SILENT;
    if (!failed_in_a_game(failure) || fault == FAULT_NOT_WHOLE || fault == FAULT_NEVER_READS ||
        failure->parting == PARTING_CRASHES)
        return NULL;
    if (failure->round.count == 0 && fault == FAULT_NO_GUESS && !failure->shows_prompt)
        return "It waits for input and has printed no guess: flush the output, or give --first or "
               "--guess.";
    if (failure->round.count == 0)
        return gave_no_guess ? "If it wants a line first, give --first; if it writes its guess "
                               "another way, --guess; if it is slow, --timeout."
                             : NULL;
    if (steering.defied > 0 && steering.heeded == 0)
        return "The answers seem to be the wrong way round: try swapping the first two of "
               "--answers.";
    if (judgement->tried_in_vain || fault == FAULT_IGNORES_ANSWERS || steering.heeded == 0)
        return "It may want other words, or a second line for each answer: give --answers.";
    return gave_no_guess ? "If it asks something more, or writes this guess another way, give "
                           "--answers or --guess."
                         : NULL;
}

/* Each note is a sentence, with the separator before it. */
static void say_notes(Text *text, const Judgement *judgement, const Level *level,
                      const char *separator)
{
    const Match *shown = &judgement->shown;
    const char *advice =
        shown->fault == FAULT_NONE ? doubt_about(judgement, level) : advice_for(judgement);
    if (shown->fault != FAULT_NONE && shown->last_words.s[0])
        text_add(text, "%sIts last words: %s", separator, shown->last_words.s);
    if (judgement->chosen_words.s[0])
        text_add(text, "%sIt was answered with %s (too low, too high, right).", separator,
                 judgement->chosen_words.s);
    if (advice)
        text_add(text, "%s%s", separator, advice);
    if (judgement->varies)
        text_add(text, "%sIts guesses vary from run to run, so its result may too.", separator);
    if (judgement->games < judgement->planned && failed_in_a_game(shown))
        text_add(text, "%sIt was given up after three timeouts, floods or endless games.",
                 separator);
    if (judgement->is_sampled && judgement->games > 0)
        text_add(
            text,
            "%sSampled: both ends and their neighbours, a host that dodges, and random numbers.",
            separator);
}

void verdict_print(const char *name, int32_t padding, const Judgement *judgement,
                   const Level *level)
{
    Text text = {0};
    if (judgement->shown.fault == FAULT_NONE)
        text_add(&text, "worst %d (par %d), average %.2f", judgement->worst, level->par,
                 average_of(judgement));
    else
        say_failure(&text, &judgement->shown);
    say_notes(&text, judgement, level, "\n    ");
    printf("%s%*s  %s  %*d of %d  %s\n", name, padding, "", faults[judgement->shown.fault].result,
           (int)strlen(phrase("%d", judgement->games).s), judgement->found, judgement->games,
           text.s);
}

void verdict_print_csv(const char *name, const Judgement *judgement, const Level *level)
{
    const Match *shown = &judgement->shown;
    const Phrase wins = judgement->found > 0
                            ? phrase("%d,%.2f", judgement->worst, average_of(judgement))
                            : phrase(",");
    csv_print_text(name);
    printf(",%s,%d,%d,%s,%d,%s,%s,", faults[shown->fault].result, judgement->games,
           judgement->found, wins.s, level->par,
           failed_in_a_game(shown) ? phrase("%d", shown->number).s : "",
           faults[shown->fault].reason);

    Text message = {0};
    if (shown->fault != FAULT_NONE) {
        say_failure(&message, shown);
        text_add(&message, ".");
    }
    say_notes(&message, judgement, level, " ");
    csv_print_text(message.s + (message.s[0] == ' '));
    putchar('\n');
}

void verdict_print_game(const Judgement *judgement, const Level *level)
{
    const Match *match = &judgement->shown;
    if (match->dialogue.length > 0)
        printf("%s%s\n", match->dialogue.s,
               match->dialogue.is_cut ? "The rest is left out.\n" : "");
    if (match->round.count > 0) {
        plain_print_review(match_review(match, level), &match->number, REVIEW_EVERY_GUESS);
        putchar('\n');
    }
}
