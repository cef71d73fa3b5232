/* Chooses between the formulas and the two solvers, and turns their results into grades. */
#include "hilo/engine/coach.h"

#include <assert.h>

#include "hilo/engine/balance.h"
#include "hilo/engine/halving.h"

int32_t coach_need(LieTable *table, const Rules *rules, Position position)
{
    return rules->has_tolls ? board_need(&rules->board, position.middle)
                            : position_need(table, position);
}

static void advise_on_tolls(Advice *advice, const Board *board)
{
    const Span left = advice->position.middle;
    advice->need = board_need(board, left);
    advice->best = board_best(board, left);
    advice->perfect = left;
    while (board_need_with(board, left, advice->perfect.first) > advice->need)
        advice->perfect.first++;
    while (board_need_with(board, left, advice->perfect.last) > advice->need)
        advice->perfect.last--;
    for (int32_t i = 0; i < span_size(advice->perfect); i++) {
        if (board_need_with(board, left, advice->perfect.first + i) > advice->need)
            advice->gaps |= (uint16_t)(1U << (uint32_t)i);
    }
}

Advice coach_advise(LieTable *table, const Rules *rules, Position position, int32_t tries_left)
{
    assert(position_size(position) > 0 && tries_left > 0);
    Advice advice = {.position = position, .tries_left = tries_left};
    if (rules->has_tolls) {
        advise_on_tolls(&advice, &rules->board);
        return advice;
    }
    if (rules->lies > 0) {
        const LiePlan plan = lie_solver_plan(table, position_shape(position));
        advice.need = plan.need;
        advice.perfect = (Span){position_number_at(position, plan.perfect.first),
                                position_number_at(position, plan.perfect.last)};
        advice.best = position_number_at(position, span_midpoint(plan.perfect));
        return advice;
    }
    const Span left = position.middle;
    advice.need = halving_need(span_size(left));
    /* Against a host that dodges there is no average to improve: only the worst case counts. */
    advice.perfect =
        rules->evasive ? halving_safe_guesses(left) : halving_perfect_guesses(left, tries_left);
    advice.best = span_midpoint(left);
    return advice;
}

static WorstCase case_of(LieTable *table, const Rules *rules, Position position, Move move)
{
    const Position after = position_after(position, move);
    return (WorstCase){move.answer, position_size(after), coach_need(table, rules, after),
                       span_size(after.middle)};
}

WorstCase coach_worst_case(LieTable *table, const Rules *rules, Position position, int32_t guess)
{
    const WorstCase low = case_of(table, rules, position, (Move){guess, ANSWER_LOW});
    const WorstCase high = case_of(table, rules, position, (Move){guess, ANSWER_HIGH});
    return high.need > low.need || (high.need == low.need && high.left > low.left) ? high : low;
}

static Grade grade_of(LieTable *table, const Rules *rules, const Advice *advice, int32_t guess)
{
    if (position_fit(advice->position, guess) != FITS_NOT)
        return advice_is_perfect(advice, guess) ? GRADE_PERFECT : GRADE_LOOSE;
    /* Asking again about a number that is gone can expose a lie, and be as good as any guess. */
    const bool lowers_need =
        coach_worst_case(table, rules, advice->position, guess).need < advice->need;
    return lowers_need ? GRADE_PERFECT : GRADE_WASTED;
}

static void add_odds(Verdict *verdict, const Advice *advice, Move move)
{
    const Position before = advice->position;
    const int32_t n = position_size(before);
    const int32_t below = position_count_below(before, move.guess);
    const int32_t above = position_count_above(before, move.guess);
    const int32_t hits = n - below - above; /* 0 for a number ruled out */

    const int32_t then = advice->tries_left - 1;
    const int32_t wins = hits + halving_wins(below, then) + halving_wins(above, then);
    verdict->wins_given_away = advice_wins(advice) - wins;
    verdict->gave_up_certain_win = advice_win_is_certain(advice) && wins < n;

    const int64_t total_to_come = halving_total(below) + halving_total(above);
    const int32_t left = position_size(position_after(before, move));
    verdict->cost = (double)(n + total_to_come - halving_total(n)) / n;
    verdict->luck =
        (double)total_to_come / n - (move.answer == ANSWER_HIT ? 0 : halving_average(left));
}

Verdict coach_grade(LieTable *table, const Rules *rules, const Advice *advice, Move move)
{
    assert(position_size(position_after(advice->position, move)) > 0);
    Verdict verdict = {.grade = grade_of(table, rules, advice, move.guess)};
    if (rules_have_odds(rules))
        add_odds(&verdict, advice, move);
    else if (rules->has_tolls)
        verdict.gave_up_certain_win =
            advice_win_is_certain(advice) && board_need_with(&rules->board, advice->position.middle,
                                                             move.guess) > advice->tries_left;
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
