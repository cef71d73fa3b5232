/* Chooses between the formulas and the two solvers, and turns their results into grades. */
#include "hilo/engine/coach.h"

#include <assert.h>

#include "hilo/engine/balance.h"
#include "hilo/engine/halving.h"

static void advise_on_tolls(Advice *advice, const Board *board)
{
    const Span left = advice->position.middle;
    advice->need = board_need(board, left);
    advice->best = board_best(board, left);
    advice->perfect = (Span){advice->best, advice->best};
    for (int32_t guess = left.first; guess <= left.last; guess++) {
        if (board_sum(board, left, guess).total == advice->need)
            advice->perfect =
                (Span){smaller(advice->perfect.first, guess), larger(advice->best, guess)};
    }
    for (int32_t i = 0; i < span_size(advice->perfect); i++) {
        if (board_sum(board, left, advice->perfect.first + i).total > advice->need)
            advice->gaps |= (uint16_t)(1U << (uint32_t)i);
    }
}

Advice coach_advise(const Coach *coach, Position position, int32_t tries_left)
{
    assert(position_size(position) > 0 && tries_left > 0);
    Advice advice = {.position = position, .tries_left = tries_left};
    if (coach->board) {
        advise_on_tolls(&advice, coach->board);
        return advice;
    }
    if (position.lie_allowed) {
        const LiePlan plan = lie_solver_plan(coach->table, position_shape(position));
        advice.need = plan.need;
        advice.perfect = (Span){position_number_at(position, plan.perfect.first),
                                position_number_at(position, plan.perfect.last)};
        advice.best = position_number_at(position, span_midpoint(plan.perfect));
        return advice;
    }
    const Span left = position.middle;
    advice.need = halving_need(span_size(left));
    /* Against a host that dodges there is no average to improve: only the worst case counts. */
    advice.perfect = coach->rules->evasive ? halving_safe_guesses(left)
                                           : halving_perfect_guesses(left, tries_left);
    advice.best = span_midpoint(left);
    return advice;
}

static WorstCase case_of(const Coach *coach, Position position, Move move)
{
    const Position after = position_after(position, move);
    const int32_t need =
        coach->board ? board_need(coach->board, after.middle) : position_need(coach->table, after);
    return (WorstCase){move.answer, position_size(after), need, span_size(after.middle), false};
}

WorstCase coach_worst_case(const Coach *coach, Position position, int32_t guess)
{
    WorstCase low = case_of(coach, position, (Move){guess, ANSWER_LOW});
    const WorstCase high = case_of(coach, position, (Move){guess, ANSWER_HIGH});
    low.is_a_tie = high.need == low.need && high.left == low.left;
    return high.need > low.need || (high.need == low.need && high.left > low.left) ? high : low;
}

static Grade grade_of(const Coach *coach, const Advice *advice, int32_t guess)
{
    if (position_fit(advice->position, guess) != FITS_NOT)
        return advice_is_perfect(advice, guess) ? GRADE_PERFECT : GRADE_LOOSE;
    /* Asking again about a number that is gone can expose a lie, and be as good as any guess. */
    const bool lowers_need = coach_worst_case(coach, advice->position, guess).need < advice->need;
    return lowers_need ? GRADE_PERFECT : GRADE_WASTED;
}

static void add_odds(Verdict *verdict, const Advice *advice, int32_t guess)
{
    const Position before = advice->position;
    const int32_t n = position_size(before);
    const int32_t below = position_count_below(before, guess);
    const int32_t above = position_count_above(before, guess);
    const int32_t hits = n - below - above; /* 0 for a number ruled out */

    const int32_t then = advice->tries_left - 1;
    const int32_t wins = hits + halving_wins(below, then) + halving_wins(above, then);
    verdict->wins_given_away = advice_wins(advice) - wins;
    verdict->gave_up_certain_win = advice_win_is_certain(advice) && wins < n;

    const int64_t total_to_come = halving_total(below) + halving_total(above);
    verdict->cost = (double)(n + total_to_come - halving_total(n)) / n;
}

Verdict coach_grade(const Coach *coach, const Advice *advice, int32_t guess)
{
    Verdict verdict = {.grade = grade_of(coach, advice, guess)};
    if (rules_have_odds(coach->rules))
        add_odds(&verdict, advice, guess);
    else if (coach->board)
        verdict.gave_up_certain_win =
            advice_win_is_certain(advice) &&
            board_sum(coach->board, advice->position.middle, guess).total > advice->tries_left;
    else
        verdict.gave_up_certain_win =
            verdict.grade != GRADE_PERFECT && advice->need == advice->tries_left;
    return verdict;
}

bool advice_is_perfect(const Advice *advice, int32_t guess)
{
    return span_holds(advice->perfect, guess) &&
           !(advice->gaps != 0 && advice->gaps >> (uint32_t)(guess - advice->perfect.first) & 1U);
}

bool advice_middle_is_perfect(const Advice *advice)
{
    const Position position = advice->position;
    return advice_is_perfect(advice, weight_middle(position)) &&
           advice_is_perfect(advice, weight_number_at(position, weight_of(position) / 2));
}

int32_t advice_example(const Advice *advice)
{
    const int32_t nearest =
        clamped(weight_middle(advice->position), advice->perfect.first, advice->perfect.last);
    return advice_is_perfect(advice, nearest) ? nearest : advice->best;
}

bool advice_win_is_certain(const Advice *advice)
{
    return advice->need <= advice->tries_left;
}

int32_t advice_wins(const Advice *advice)
{
    return halving_wins(position_size(advice->position), advice->tries_left);
}

const char *grade_name(Grade grade)
{
    static const char *const names[] = {
        [GRADE_PERFECT] = "perfect", [GRADE_LOOSE] = "loose", [GRADE_WASTED] = "wasted"};
    return names[grade];
}
