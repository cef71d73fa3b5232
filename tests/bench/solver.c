/* Looks for the slowest hint and the slowest evasive answer against a lie. */
#include "bench.h"

#include <stdio.h>
#include <sys/resource.h>

#include "hilo/engine/coach.h"
#include "hilo/engine/host.h"

enum { SPREAD_SIZES = 60, GAMES_PER_SIZE = 4, REPEATS = 3, SMALLER_LIMIT = 10000 };

typedef struct {
    double ms;
    int32_t size;
} Worst;

typedef struct {
    Worst hint, answer, turn;
    int positions;
} Findings;

static void note(Worst *worst, double ms, int32_t size)
{
    if (ms > worst->ms)
        *worst = (Worst){ms, size};
}

/* The work is the same each time, so the least of a few timings is the one without the noise. */
static Advice time_one_turn(Findings *findings, Round *round, const Advice *advice, int32_t guess)
{
    const Rules *rules = &round->rules;
    double least[3] = {1e9, 1e9, 1e9};
    Move move = {guess, ANSWER_HIT};
    Advice next = *advice;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        const double start = milliseconds();
        move.answer = host_answer(&(Host){0}, round, guess);
        const double answered = milliseconds();
        coach_grade(rules, advice, move);
        const double graded = milliseconds();
        next = coach_advise(rules, position_after(advice->position, move), MAX_GUESSES);
        const double end = milliseconds();
        const double taken[] = {answered - start, end - graded, end - start};
        for (int i = 0; i < COUNT_OF(taken); i++)
            least[i] = taken[i] < least[i] ? taken[i] : least[i];
    }
    note(&findings->answer, least[0], rules->max);
    note(&findings->hint, least[1], rules->max);
    note(&findings->turn, least[2], rules->max);
    findings->positions++;
    round_add(round, move);
    return next;
}

/* The games differ: perfect, at random, nibbling at one end, and repeating a guess. */
static void play_games(Findings *findings, int32_t size)
{
    static Round round;
    const Rules rules = {.min = 1, .max = size, .tries = 8, .lies = 1, .evasive = true};
    Rng rng = {(uint64_t)size};
    for (int game = 0; game < GAMES_PER_SIZE; game++) {
        round_start(&round, &rules);
        Advice advice = coach_advise(&rules, position_start(&rules), MAX_GUESSES);
        while (round_outcome(&round) == ROUND_OPEN) {
            const int32_t guesses[] = {advice.best, rng_draw(&rng, rules_range(&rules)),
                                       smaller(size, round.count + 1),
                                       round.count % 2 ? size / 2 + 1 : 1};
            advice = time_one_turn(findings, &round, &advice, guesses[game]);
        }
    }
}

static int32_t par_of(int32_t size)
{
    return lie_solver_need((Shape){.middle = size});
}

/* The largest size with the same par. */
static int32_t next_step(int32_t size)
{
    Span open = {size, 3 * size};
    while (open.first < open.last) {
        const int32_t middle = span_midpoint(open) + 1;
        open = par_of(middle) > par_of(size) ? (Span){open.first, middle - 1}
                                             : (Span){middle, open.last};
    }
    return open.first;
}

static void search(int32_t limit)
{
    Findings findings = {0};
    for (int32_t step = next_step(2); step < limit; step = next_step(step + 1)) {
        for (int32_t size = step - 1; size <= step + 2; size++)
            play_games(&findings, size);
    }
    for (int32_t i = 1; i <= SPREAD_SIZES; i++)
        play_games(&findings, limit * i / SPREAD_SIZES);

    printf("One lie, up to %d numbers (the worst of %d positions)\n", limit, findings.positions);
    report(phrase("a hint, at %d numbers", findings.hint.size).s, findings.hint.ms, "ms", 16);
    report(phrase("an evasive answer, at %d", findings.answer.size).s, findings.answer.ms, "ms",
           16);
    report(phrase("answer, grade and next hint together, at %d", findings.turn.size).s,
           findings.turn.ms, "ms", 16);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory of the whole benchmark", (double)usage.ru_maxrss / 1024, "MB", 20);
}

static void time_truthful_grades(int32_t reach)
{
    enum { GRADES = 200000 };
    const Rules rules = {.min = -reach, .max = reach};
    Rng rng = {1};
    const double start = milliseconds();
    for (int i = 0; i < GRADES; i++) {
        const Advice advice = coach_advise(&rules, position_start(&rules), MAX_GUESSES);
        coach_grade(&rules, &advice, (Move){rng_draw(&rng, rules_range(&rules)), ANSWER_HIT});
    }
    printf("  among %10d numbers: %.0f ns\n", 2 * reach + 1,
           (milliseconds() - start) * 1e6 / GRADES);
}

void bench_solver(const Bench *bench)
{
    (void)bench;
    search(SMALLER_LIMIT);
    search(MAX_NUMBERS_WITH_A_LIE);
    puts("Grading a guess without a lie");
    for (int32_t reach = 1000; reach < MAX_MAGNITUDE; reach *= 1000)
        time_truthful_grades(reach);
    time_truthful_grades(MAX_MAGNITUDE);
}
