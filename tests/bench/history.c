/* What a long history costs: at the start of a game, and in `hilo stats`. */
#include "bench.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/engine/host.h"
#include "hilo/store/history.h"
#include "hilo/store/history_line.h"
#include "hilo/store/levels.h"

enum { SAMPLES = 9, STARTS = 101 };

/* Rounds of all the built-in levels in turn, played by halving. */
static void write_history(const Bench *bench, int32_t rounds)
{
    static LevelList list;
    static Round round;
    const Phrase path = phrase("%s/.local/share/hilo/history", bench->home);
    insist(levels_load_built_in(&list, &(Text){0}), "load the levels");
    Record record = {.finished = {{2026, 1, 1}, 12, 0, 0, 60}, .level = "", .moves = round.moves};
    insist(history_append(path.s, &record, &(Text){0}) == HISTORY_SAVED,
           "make the history's folder");
    FILE *file = fopen(path.s, "w");
    insist(file, "write a history");

    for (int32_t i = 0; i < rounds; i++) {
        const Level *level = &list.levels[i % list.count];
        Rng rng = rng_for_round(1, (uint64_t)i);
        record.number = rng_draw(&rng, rules_range(&level->rules));
        round_start(&round, &level->rules);
        while (round_outcome(&round) == ROUND_OPEN) {
            const int32_t guess = span_midpoint(round_position(&round).middle);
            round_add(&round, (Move){guess, true_answer(guess, record.number)});
        }
        record.level = level->name;
        record.rules = level->rules;
        record.won = round_outcome(&round) == ROUND_WON;
        record.guesses = record.perfect = round.count;
        record.score = record.won ? 800 : 0;
        history_line_write(file, &record);
    }
    insist(fflush(file) == 0 && fsync(fileno(file)) == 0 && fclose(file) == 0, "write a history");
}

typedef struct {
    double menu_ms, stats_ms, stats_kb;
} Costs;

static Costs measure(const Bench *bench, int32_t rounds)
{
    double starts[STARTS];
    double times[SAMPLES];
    double peaks[SAMPLES];
    write_history(bench, rounds);
    for (int i = 0; i < STARTS; i++)
        starts[i] = first_frame(bench, (const char *[]){bench->hilo, NULL}, "quit");
    for (int i = 0; i < SAMPLES; i++) {
        const Child child = child_start(bench, (const char *[]){bench->hilo, "stats", NULL});
        const Phrase expected = rounds > 0 ? phrase("Played %d,", rounds / 8) : phrase("No rounds");
        struct rusage usage;
        times[i] = child_read(&child, expected.s, 100).finished - child.started;
        wait4(child.pid, NULL, 0, &usage);
        close(child.master);
        peaks[i] = (double)usage.ru_maxrss;
    }
    const Costs costs = {median(starts, STARTS), median(times, SAMPLES), median(peaks, SAMPLES)};
    printf("  %9d %11.2f ms %9.1f ms %8.0f kB\n", rounds, costs.menu_ms, costs.stats_ms,
           costs.stats_kb);
    return costs;
}

void bench_history(const Bench *bench)
{
    printf("A long history (medians)\n  %9s %14s %12s %11s\n", "rounds", "first frame",
           "hilo stats", "its peak");
    const Costs none = measure(bench, 0);
    const Costs long_one = measure(bench, 100000);
    const Costs longest = measure(bench, 1000000);
    report("first frame, 1,000,000 rounds against none", longest.menu_ms / none.menu_ms, "x", 1.1);
    report("hilo stats on 100,000 rounds", long_one.stats_ms, "ms", 100);
    report("its time for ten times as many", longest.stats_ms / long_one.stats_ms, "x", 11);
    report("its memory for ten times as many", longest.stats_kb / long_one.stats_kb, "x", 1.05);
}
