/* What a long history costs: at the start of a game, for each key after that, and in `hilo stats`.
 */
#include "bench.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/engine/host.h"
#include "hilo/store/history.h"
#include "hilo/store/lines.h"
#include "hilo/store/store.h"

enum { SAMPLES = 15, STARTS = 101, CYCLES = 51, END_OF_PAINT_MS = 5 };

/* Rounds of all the built-in levels in turn, played by halving. */
static void write_history(const Bench *bench, int32_t rounds)
{
    static LevelList list;
    static Round round;
    const Phrase path = phrase("%s/.local/share/hilo/history", bench->home);
    insist(levels_load_built_in(&list, &(Text){0}), "load the levels");
    Record record = {.finished = {{2026, 1, 1}, 12, 0, 0, 60}, .level = "", .moves = round.moves};
    insist(history_append(path.s, &record) == 0, "make the history's folder");
    FILE *file = fopen(path.s, "w");
    insist(file, "write a history");

    for (int32_t i = 0, row = 0; i < rounds; i++, row++) {
        row += list.levels[row % list.count].rules.has_tolls; /* the first release reads no board */
        const Level *level = &list.levels[row % list.count];
        Rng rng = rng_for_round(1, (uint64_t)i);
        record.number = rng_draw(&rng, rules_range(&level->rules));
        round_start(&round, &level->rules, &(Board){0});
        while (round_outcome(&round) == ROUND_OPEN) {
            const int32_t guess = span_midpoint(round_position(&round).middle);
            round_add(&round, (Move){guess, true_answer(guess, record.number)});
        }
        record.level = level->name;
        record.rules = level->rules;
        record.won = round_outcome(&round) == ROUND_WON;
        record.guesses = record.perfect = round.count;
        record.score = record.won ? 800 : 0;
        record.finished.second = i % 60;
        record.finished.minute = i / 60 % 60;
        record.finished.date.year = 2000 + i / 3600;
        history_line_write(file, &record);
    }
    insist(fflush(file) == 0 && fsync(fileno(file)) == 0 && fclose(file) == 0, "write a history");
}

/* Boards of each size in turn, won by perfect play. */
static void write_boards(const Bench *bench, int32_t rounds, Span sizes)
{
    static Play play;
    FILE *file = fopen(phrase("%s/.local/share/hilo/history", bench->home).s, "w");
    insist(file, "write a history");
    int32_t size = sizes.last;
    for (int32_t i = 0; i < rounds; i++) {
        size = size < sizes.last ? size + 1 : sizes.first;
        const Rules rules = {1, size, .evasive = true, .has_tolls = true};
        const Game game = {.kind = GAME_LEVEL, .level = level_make("Toll", &rules)};
        play_start(&play, NULL, &game, terms_of_practice(&game, rng_for_round(1, (uint64_t)i)));
        while (round_outcome(&play.round) == ROUND_OPEN)
            play_take_step(&play, (Step){STEP_GUESS, review_advice(&play.review)->best});
        const Record record =
            play_record(&play, (Moment){{2000 + i / 3600, 1, 1}, 12, i / 60 % 60, i % 60, 60});
        history_line_write(file, &record);
    }
    insist(fflush(file) == 0 && fsync(fileno(file)) == 0 && fclose(file) == 0, "write a history");
}

static double time_first_frame(const Bench *bench)
{
    double starts[STARTS];
    for (int i = 0; i < STARTS; i++)
        starts[i] = first_frame(bench, (const char *[]){bench->hilo, NULL}, "quit");
    return median(starts, STARTS);
}

static double time_key(const Child *game, const char *key, const char *awaited)
{
    const double sent = milliseconds();
    insist(write(game->master, key, strlen(key)) > 0, "send a key");
    return child_read(game, awaited, END_OF_PAINT_MS).finished - sent;
}

/* From a result to the menu, which then counts that round and one from another window. */
static double time_way_to_the_menu(const Bench *bench)
{
    const Child game = child_start(bench, (const char *[]){bench->hilo, "--max", "1", NULL});
    const Child other = child_start(bench, (const char *[]){bench->hilo, "--max", "1", NULL});
    child_read(&game, "help", END_OF_PAINT_MS);
    child_read(&other, "help", END_OF_PAINT_MS);
    double times[CYCLES];
    for (int i = 0; i < CYCLES; i++) {
        time_key(&other, "1\r", "again");
        time_key(&other, "y", NULL);
        time_key(&game, i == 0 ? "1\r" : "\r\r1\r\r\r\r1\r", "again");
        times[i] = time_key(&game, "m", "Ulam");
    }
    child_stop(&game);
    child_stop(&other);
    return median(times, CYCLES);
}

static double time_stats(const Bench *bench, const char *hilo, const char *awaited, double *peak_mb)
{
    const Child child = child_start(bench, (const char *[]){hilo, "stats", NULL});
    const double taken = child_read(&child, awaited, 100).finished - child.started;
    struct rusage usage;
    wait4(child.pid, NULL, 0, &usage);
    close(child.master);
    *peak_mb = (double)usage.ru_maxrss / 1024;
    return taken;
}

void bench_history(const Bench *bench)
{
    write_history(bench, 10);
    const double short_start = time_first_frame(bench);
    const double short_key = time_way_to_the_menu(bench);
    write_history(bench, 200000);
    const double long_start = time_first_frame(bench);
    const double long_key = time_way_to_the_menu(bench);
    printf("With 10 rounds and with 200,000 (medians): first frame %.2f and %.2f ms, "
           "result to menu %.2f and %.2f ms\n",
           short_start, long_start, short_key, long_key);
    report("first frame, 200,000 rounds against 10", long_start / short_start, "x", 1.1);
    report("result to menu, 200,000 rounds against 10", long_key / short_key, "x", 1.1);

    write_history(bench, 100000);
    double ours[SAMPLES];
    double theirs[SAMPLES];
    double peak_mb = 0;
    for (int i = 0; i < SAMPLES; i++) {
        theirs[i] = time_stats(bench, bench->first_release, "Played 12500,", &peak_mb);
        ours[i] = time_stats(bench, bench->hilo, "Played 12500,", &peak_mb);
    }
    printf("hilo stats on 100,000 rounds (medians): %.0f ms, and %.0f ms in the first release\n",
           median(ours, SAMPLES), median(theirs, SAMPLES));
    report("against the first release", median(ours, SAMPLES) / median(theirs, SAMPLES), "x", 1.5);
    report("its peak memory", peak_mb, "MB", 30);

    static const Span sizes[] = {{FEWEST_TOLLS, MOST_TOLLS}, {MOST_TOLLS, MOST_TOLLS}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        write_boards(bench, 100000, sizes[size]);
        double boards[SAMPLES];
        for (int i = 0; i < SAMPLES; i++)
            boards[i] = time_stats(bench, bench->hilo, "Played 100000,", &peak_mb);
        report(phrase("on 100,000 boards of %d to %d, against those", sizes[size].first,
                      sizes[size].last)
                   .s,
               median(boards, SAMPLES) / median(ours, SAMPLES), "x", 2);
    }
}
