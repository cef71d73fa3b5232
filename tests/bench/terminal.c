/* hilo beside the floor and three of Debian's games. The programs take turns, sample by sample, so
 * that the machine's moods fall on all alike. */
#include "bench.h"

#include <stdio.h>
#include <unistd.h>

#include "hilo/base/text.h"

enum { STARTS = 101, KEYS = 1000, IDLE_SECONDS = 3, END_OF_PAINT_MS = 2 };
enum { FLOOR, MENU, ROUND, NUDOKU, BASTET, NSNAKE, PROGRAM_COUNT };

typedef struct {
    const char *name;
    const char *argv[6];
    const char *first_text;
    const char *keys_before;
    const char *keys[2]; /* pressed in turn; NULL for a program that paints of its own accord */
} Program;

typedef struct {
    bool installed;
    Child child;
    double starts[STARTS], keys[KEYS], resident[STARTS];
    double start_ms, key_ms, resident_kb, wake_ups;
} Result;

static Burst press(const Child *child, const char *key)
{
    const double sent = milliseconds();
    insist(write(child->master, key, strlen(key)) > 0, "send a key");
    Burst burst = child_read(child, NULL, END_OF_PAINT_MS);
    burst.finished -= sent;
    return burst;
}

static Child start_ready(const Bench *bench, const Program *program)
{
    const Child child = child_start(bench, program->argv);
    child_read(&child, program->first_text, END_OF_PAINT_MS);
    if (program->keys_before)
        press(&child, program->keys_before);
    return child;
}

/* Where the libraries land changes how much of them is resident, so that is sampled too. */
static void measure_starts(const Bench *bench, const Program *programs, Result *results)
{
    for (int i = 0; i < STARTS * PROGRAM_COUNT; i++) {
        const Program *program = &programs[i % PROGRAM_COUNT];
        Result *result = &results[i % PROGRAM_COUNT];
        if (!result->installed)
            continue;
        result->starts[i / PROGRAM_COUNT] = first_frame(bench, program->argv, program->first_text);
        const Child child = start_ready(bench, program);
        result->resident[i / PROGRAM_COUNT] = child_figure(&child, "smaps_rollup", "Rss:");
        child_stop(&child);
    }
}

static void measure_keys(const Program *programs, Result *results)
{
    for (int i = 0; i < KEYS * PROGRAM_COUNT; i++) {
        const char *key = programs[i % PROGRAM_COUNT].keys[i / PROGRAM_COUNT % 2];
        Result *result = &results[i % PROGRAM_COUNT];
        if (result->installed && key)
            result->keys[i / PROGRAM_COUNT] = press(&result->child, key).finished;
    }
}

static void measure_idling(Result *results)
{
    static const char label[] = "voluntary_ctxt_switches:";
    usleep(100000);
    for (int pass = -1; pass <= 1; pass += 2) {
        for (int i = 0; i < PROGRAM_COUNT; i++) {
            if (results[i].installed)
                results[i].wake_ups += pass * child_figure(&results[i].child, "status", label);
        }
        sleep(pass < 0 ? IDLE_SECONDS : 0);
    }
}

static int most_bytes_typing(const Child *child, int number)
{
    int most = 0;
    const Phrase digits = phrase("%d", number);
    for (const char *digit = digits.s; *digit; digit++) {
        const int bytes = press(child, phrase("%c", *digit).s).bytes;
        most = bytes > most ? bytes : most;
    }
    press(child, "\025");
    return most;
}

/* Every number of the range, at four turns of a round, as fewer are left. */
static int most_bytes_for_a_digit(const Bench *bench, const Program *round)
{
    static const char *const guesses[] = {"50\r", "75\r", "62\r", "56\r"};
    const Child child = child_start(bench, round->argv);
    child_read(&child, round->first_text, END_OF_PAINT_MS);
    int most = 0;
    for (int turn = 0; turn < COUNT_OF(guesses); turn++) {
        for (int number = 1; number <= 100; number++) {
            const int bytes = most_bytes_typing(&child, number);
            most = bytes > most ? bytes : most;
        }
        press(&child, guesses[turn]);
    }
    child_stop(&child);
    return most;
}

static void print_row(const Program *program, Result *result)
{
    if (!result->installed) {
        printf("  %-12s is not installed\n", program->name);
        return;
    }
    result->start_ms = median(result->starts, STARTS);
    result->key_ms = median(result->keys, KEYS);
    result->resident_kb = median(result->resident, STARTS);
    printf("  %-12s %11.2f ms %12s %8.0f kB %10.0f\n", program->name, result->start_ms,
           program->keys[0] ? phrase("%.3f ms", result->key_ms).s : "-", result->resident_kb,
           result->wake_ups);
}

static void report_goals(const Program *programs, const Result *results)
{
    const Result *floor = &results[FLOOR];
    report("start to first frame", results[MENU].start_ms / floor->start_ms, "x floor", 1.6);
    for (int i = NUDOKU; i < PROGRAM_COUNT; i++) {
        if (results[i].installed)
            report(phrase("start to first frame, against %s", programs[i].name).s,
                   results[MENU].start_ms / results[i].start_ms, "x", 1);
    }
    report("key to finished paint, in the menu", results[MENU].key_ms / floor->key_ms, "x floor",
           2);
    report("key to finished paint, in a round", results[ROUND].key_ms / floor->key_ms, "x floor",
           2);
    report("resident memory in a round", results[ROUND].resident_kb / floor->resident_kb, "x floor",
           1.3);
    report("wake-ups while idle", results[MENU].wake_ups + results[ROUND].wake_ups, "", 0);
}

void bench_terminal(const Bench *bench)
{
    const Program programs[PROGRAM_COUNT] = {
        [FLOOR] = {"floor", {bench->floor}, "floor", NULL, {"1", "2"}},
        [MENU] = {"hilo, menu", {bench->hilo}, "quit", NULL, {"\033OB", "\033OA"}},
        [ROUND] = {"hilo, round",
                   {bench->hilo, "-l", "normal", "--secret", "60"},
                   "help",
                   "50\r75\r6",
                   {"0", "\177"}},
        [NUDOKU] = {"nudoku", {"/usr/games/nudoku"}, "Commands", NULL, {"l", "h"}},
        [BASTET] = {"bastet", {"/usr/games/bastet"}, "Quit", NULL, {"\033OB", "\033OA"}},
        [NSNAKE] = {"nsnake", {"/usr/games/nsnake"}, "Quit", NULL, {NULL}},
    };
    static Result results[PROGRAM_COUNT];
    for (int i = 0; i < PROGRAM_COUNT; i++)
        results[i].installed = access(programs[i].argv[0], X_OK) == 0;
    insist(results[FLOOR].installed && results[MENU].installed, "find hilo and the floor");

    measure_starts(bench, programs, results);
    for (int i = 0; i < NSNAKE; i++) {
        if (results[i].installed)
            results[i].child = start_ready(bench, &programs[i]);
    }
    measure_keys(programs, results);
    if (results[NSNAKE].installed) /* only now, or its animation would disturb the others */
        results[NSNAKE].child = start_ready(bench, &programs[NSNAKE]);
    measure_idling(results);

    printf("On a terminal of 80x24 (medians)\n  %-12s %14s %12s %11s %10s\n", "", "first frame",
           "key", "resident", "wake-ups");
    for (int i = 0; i < PROGRAM_COUNT; i++)
        print_row(&programs[i], &results[i]);
    report_goals(programs, results);
    report("bytes for a typed digit, at worst", most_bytes_for_a_digit(bench, &programs[ROUND]), "",
           199);
    report("Esc alone", press(&results[ROUND].child, "\033").finished, "ms", 50);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        if (results[i].installed)
            child_stop(&results[i].child);
    }
}
