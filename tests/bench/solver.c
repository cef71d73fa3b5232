/* Looks for the slowest start and the slowest turn against a lie, and the slowest deal of tolls,
 * and times very long rounds. */
#include "bench.h"

#include <stdio.h>
#include <sys/resource.h>

#include "hilo/engine/play.h"
#include "hilo/words/about_review.h"
#include "hilo/words/about_round.h"

enum { SPREAD_SIZES = 40, KINDS_OF_GAME = 4, TURNS = 8, REPEATS = 3, DEALS = 10000 };

static Play play;
static LieTable table;

typedef struct {
    double ms;
    int32_t size;
} Worst;

static void start_afresh(Rules rules)
{
    lie_table_clear(&table);
    const Game game = {GAME_LEVEL, level_make(CUSTOM_NAME, &rules),
                       .secret_is_given = !rules.evasive, .secret = rules.max};
    play_start(&play, &table, &game, terms_of_practice(&game, (Rng){1}));
    play.host.lie_turn = 0;
}

/* The games differ: perfect, at random, nibbling at one end, and repeating a guess. The work is the
 * same each time, so the least of a few timings is the one without the noise. */
static void time_game(Worst *first, Worst *turn, int32_t size, int kind)
{
    double least[TURNS + 1] = {0};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        Rng rng = {(uint64_t)size};
        for (int32_t i = 0; i <= TURNS && (i == 0 || round_outcome(&play.round) == ROUND_OPEN);
             i++) {
            const int32_t guesses[] = {i > 0 ? review_advice(&play.review)->best : 0,
                                       rng_draw(&rng, (Span){1, size}), smaller(size, i),
                                       i % 2 ? 1 : size / 2 + 1};
            const double start = milliseconds();
            if (i == 0)
                start_afresh((Rules){.min = 1, .max = size, .lies = 1, .evasive = true});
            else
                play_take_step(&play, (Step){STEP_GUESS, guesses[kind]});
            const double taken = milliseconds() - start;
            least[i] = repeat == 0 || taken < least[i] ? taken : least[i];
        }
    }
    for (int32_t i = 0; i <= TURNS; i++) {
        Worst *worst = i == 0 ? first : turn;
        if (least[i] > worst->ms)
            *worst = (Worst){least[i], size};
    }
}

static void search(int32_t limit)
{
    Worst first = {0};
    Worst turn = {0};
    int sizes = 0;
    for (int32_t size = 2; size <= limit; size++) {
        const bool is_at_a_step = lie_solver_par(size - 1) != lie_solver_par(size + 1);
        if (!is_at_a_step && size % (limit / SPREAD_SIZES) != 0 && size != limit)
            continue;
        for (int kind = 0; kind < KINDS_OF_GAME; kind++)
            time_game(&first, &turn, size, kind);
        sizes++;
    }
    printf("One lie, up to %d numbers (the worst of %d sizes)\n", limit, sizes);
    report(phrase("a round's first position, at %d numbers", first.size).s, first.ms, "ms", 250);
    report(phrase("a whole turn, at %d", turn.size).s, turn.ms, "ms", 16);
}

/* Guesses that creep up from one end, each with its sentence, and then each with its review. */
static double time_long_round(int32_t lies, int32_t guesses)
{
    const double start = milliseconds();
    start_afresh((Rules){1, MAX_NUMBERS_WITH_A_LIE, MAX_GUESSES, lies, .evasive = false});
    Text text;
    for (int32_t guess = 1; guess <= guesses; guess++) {
        round_check_entry(&play.round, play_position(&play), slice_of(phrase("%d", guess).s),
                          &(int32_t){0});
        play_take_step(&play, (Step){STEP_GUESS, guess});
        text_clear(&text);
        if (guess < guesses)
            say_answer(&text, &play, IN_FULL);
    }
    for (int32_t turn = 0; turn < guesses; turn++) {
        text_clear(&text);
        say_why(&text, &play.review, turn);
    }
    return milliseconds() - start;
}

static double least_time(int32_t lies, int32_t guesses)
{
    double least = time_long_round(lies, guesses);
    for (int repeat = 1; repeat < REPEATS; repeat++) {
        const double taken = time_long_round(lies, guesses);
        least = taken < least ? taken : least;
    }
    return least;
}

/* A board is dealt again until it is a puzzle, so some seeds take far longer than others. */
static void time_dealing(void)
{
    const Rules rules = {.min = 1, .max = MOST_TOLLS, .evasive = true, .has_tolls = true};
    const Game game = {.kind = GAME_LEVEL, .level = level_make(CUSTOM_NAME, &rules)};
    double worst = 0;
    for (uint64_t seed = 1; seed <= DEALS; seed++) {
        const double start = milliseconds();
        play_start(&play, &table, &game, terms_of_practice(&game, (Rng){seed}));
        const double taken = milliseconds() - start;
        worst = taken > worst ? taken : worst;
    }
    printf("Tolls on %d numbers (the worst of %d seeds)\n", MOST_TOLLS, DEALS);
    report("dealing a board, and solving it", worst, "ms", 16);
}

void bench_solver(const Bench *bench)
{
    (void)bench;
    time_dealing();
    search(10000);
    search(MAX_NUMBERS_WITH_A_LIE);
    for (int32_t lies = 0; lies <= 1; lies++) {
        printf("A round of 10,000 guesses, played and reviewed, with %s lie\n", lies ? "a" : "no");
        const double fifth = least_time(lies, MAX_GUESSES / 5);
        const double whole = least_time(lies, MAX_GUESSES);
        report("its time", whole, "ms", 2000);
        report("against a fifth as many guesses", whole / fifth, "x", 6);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory of the whole benchmark", (double)usage.ru_maxrss / 1024, "MB", 20);
}
