/* Says what went wrong, and quotes the program. */
#include "report.h"

#include "hilo/cli/subcommand.h"

enum { FIRST_GUESSES_SHOWN = 4, LAST_GUESSES_SHOWN = 10 };

static const char *const results[] = {
    [RESULT_SKIP] = "skip", [RESULT_FAIL] = "fail", [RESULT_PASS] = "pass"};

static const struct {
    const char *reason, *words;
} faults[] = {
    [FAULT_NONE] = {"", ""},
    [FAULT_REPEATS] = {"repeats", "repeats itself"},
    [FAULT_OUT_OF_TRIES] = {"out-of-tries", "runs out of tries"},
    [FAULT_OUT_OF_RANGE] = {"out-of-range", "guesses out of range"},
    [FAULT_NOT_WHOLE] = {"not-whole", "guesses a fraction"},
    [FAULT_NO_GUESS] = {"no-guess", "waits for input without a guess"},
    [FAULT_SILENT] = {"silent", "makes no guess in time"},
    [FAULT_HANGS] = {"silent", "neither ends nor reads within --timeout after the right guess"},
    [FAULT_FLOODS] = {"floods", "floods the screen"},
    [FAULT_FILLS_MEMORY] = {"memory", "uses more than 1 GB of memory"},
    [FAULT_FILLS_DISK] = {"disk", "writes 256 MB or more to files"},
    [FAULT_NEVER_READS] = {"never-reads", "ends without reading an answer"},
    [FAULT_WRONG_WAY] = {"ignores-answers", "goes the wrong way"},
    [FAULT_NEVER_STOPS] = {"ignores-answers", "goes on after the right guess"},
    [FAULT_ENDED] = {"ended", "ends too soon"},
    [FAULT_CRASHED] = {"crashed", "crashes"},
    [FAULT_CANNOT_START] = {"cannot-start", "cannot start"},
    [FAULT_COMPILE_ERROR] = {"compile-error", "does not compile"},
    [FAULT_NO_PROGRAM] = {"no-program", "is no program in Python, JavaScript, Java, C or C++"},
    [FAULT_NO_MAIN] = {"no-main", "has several source files, and no clear main one"},
    [FAULT_MISSING_TOOL] = {"missing-tool", "needs what this machine lacks"},
};

/* What a skip says in the place of a fault that is not plain. */
static const char *const doubts[] = {
    [DOUBT_NONE] = "was not understood",
    [DOUBT_MISREAD] = "was not understood",
    [DOUBT_FILE] = "stops at a file that its copy lacks, or at a denied file or shared memory",
    [DOUBT_SOURCE] = "stops, perhaps at a file that is outside its copy: its source has ",
    [DOUBT_GOES_ON] = "seems to go on after the right guess, or wants another word for that",
    [DOUBT_FAREWELL] = "ends on a number that was not seen to change with the secret",
    [DOUBT_LUCK] = "won every game, but luck may have kept it within the tries",
};

static bool was_played(const Match *match)
{
    return match->fault < FAULT_CANNOT_START;
}

static bool is_unclear(const Judgement *judgement)
{
    return judgement->result == RESULT_SKIP && judgement->shown.fault < FAULT_NO_GUESS;
}

static double average_of(const Judgement *judgement)
{
    return (double)judgement->wins.guesses / judgement->wins.count;
}

void verdict_say_failure(Text *text, const Match *failure)
{
    text_add(text, "%s", faults[failure->fault].words);
    if (failure->parting == PARTING_CRASHES || failure->parting == PARTING_FLOODS)
        text_add(text, " after the right guess");
    if (failure->detail.length > 0)
        text_add(text, " (%s%s)", text_harmless(slice_of(failure->detail.s)).s,
                 failure->fault == FAULT_NOT_WHOLE ? " is not a whole number" : "");
    const Round *round = &failure->round;
    if (round->count == 0) /* so the number made no difference */
        return;
    text_add(text, " when the number is %d", failure->number);
    if (failure->lie != NO_LIE)
        text_add(text, " and answer %d is the lie", failure->lie + 1);
    for (int32_t turn = 0; turn < round->count; turn++) {
        if (turn < FIRST_GUESSES_SHOWN || turn >= round->count - LAST_GUESSES_SHOWN)
            text_add(text, "%s %d", turn == 0 ? ":" : "", round->moves[turn].guess);
        else if (turn == FIRST_GUESSES_SHOWN)
            text_add(text, " ...");
    }
}

/* A skip names no guesses, since those may have been misread. */
static void say_trouble(Text *text, const Judgement *judgement)
{
    const Match *shown = &judgement->shown;
    if (judgement->result != RESULT_SKIP || !was_played(shown))
        verdict_say_failure(text, shown);
    else if (is_unclear(judgement))
        text_add(text, "%s%s", doubts[shown->doubt],
                 shown->doubt == DOUBT_SOURCE ? shown->detail.s : "");
    else
        text_add(text, "%s", faults[shown->fault].words);
}

/* Each note is a sentence, with the separator before it. */
static void say_notes(Text *text, const Row *row, const char *separator)
{
    const Judgement *judgement = row->judgement;
    const bool passes = judgement->result == RESULT_PASS;
    const int32_t size = span_size(rules_range(&row->level->rules));
    if (!passes && judgement->shown.last_words.s[0])
        text_add(text, "%sIts last words: %s", separator, judgement->shown.last_words.s);
    if (judgement->may_want_words)
        text_add(text, "%sIf it wants other words, give them with --answers.", separator);
    else if (judgement->chosen_words.s[0])
        text_add(text, "%sIt was answered with %s (too low, too high, right).", separator,
                 judgement->chosen_words.s);
    if (judgement->needs_enter)
        text_add(text, "%sIt was given an empty line first.", separator);
    if (judgement->may_want_first)
        text_add(text, "%sIf it asks for something before it guesses, give that with --first.",
                 separator);
    if (passes && judgement->wins.worst == size && size > row->level->par)
        text_add(text, "%sIt tries every number in turn.", separator);
    if (judgement->varies)
        text_add(text, "%sIts guesses vary from run to run, so its result may too.", separator);
    if (judgement->games < judgement->planned && was_played(&judgement->shown))
        text_add(text, "%sIt was given up after three games that had to be stopped.", separator);
    if (judgement->is_sampled && judgement->games > 0)
        text_add(
            text,
            "%sSampled: both ends and their neighbours, a host that dodges, and random numbers.",
            separator);
    if (judgement->result == RESULT_SKIP && was_played(&judgement->shown))
        text_add(text, "%sTo see a game: %s", separator, row->command.s);
}

void verdict_print(const Row *row, int32_t name_width)
{
    const Judgement *judgement = row->judgement;
    Text text = {0};
    if (judgement->result == RESULT_PASS)
        text_add(&text, "worst %d (par %d), average %.2f", judgement->wins.worst, row->level->par,
                 average_of(judgement));
    else
        say_trouble(&text, judgement);
    say_notes(&text, row, "\n    ");
    printf("%s%*s  %s  %*d of %d  %s\n", row->name.s, name_width - width_of(slice_of(row->name.s)),
           "", results[judgement->result], (int)strlen(phrase("%d", judgement->games).s),
           judgement->wins.count, judgement->games, text.s);
}

void verdict_print_csv(const Row *row)
{
    const Judgement *judgement = row->judgement;
    const Match *shown = &judgement->shown;
    const Phrase wins = judgement->wins.count > 0
                            ? phrase("%d,%.2f", judgement->wins.worst, average_of(judgement))
                            : phrase(",");
    csv_print_text(row->name.s);
    printf(",%s,%d,%d,%s,%d,%s,%s,", results[judgement->result], judgement->games,
           judgement->wins.count, wins.s, row->level->par,
           judgement->result == RESULT_FAIL && was_played(shown) ? phrase("%d", shown->number).s
                                                                 : "",
           is_unclear(judgement) ? "unclear" : faults[shown->fault].reason);

    Text message = {0};
    if (judgement->result != RESULT_PASS) {
        say_trouble(&message, judgement);
        text_add(&message, ".");
    }
    say_notes(&message, row, " ");
    csv_print_text(message.s + (message.s[0] == ' '));
    putchar('\n');
}

void verdict_print_dialogue(FILE *file, const Dialogue *dialogue)
{
    static const char extra[] = "Answers after the hit were false, to see if the game was over.\n";
    if (dialogue->length > 0)
        fprintf(file, "%s%s%s\n", dialogue->s, dialogue->is_cut ? "The rest is left out.\n" : "",
                dialogue->has_extra_answer ? extra : "");
}
