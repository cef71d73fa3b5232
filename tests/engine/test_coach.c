/* The coach against a truthful host: checked by a search that shares nothing with its formulas. */
#include "hilo/base/rng.h"
#include "hilo/base/slice.h"
#include "hilo/engine/halving.h"
#include "hilo/engine/review.h"
#include "testing.h"

enum { LARGEST = 130, MOST_TRIES = LARGEST + 1 };

/* By trying every guess: the fewest guesses over all secrets, and the most secrets found. */
static int least_total[LARGEST + 1];
static int most_wins[LARGEST + 1][MOST_TRIES + 1];

static int total_after(int n, int below)
{
    return n + least_total[below] + least_total[n - 1 - below];
}

static int wins_after(int n, int tries, int below)
{
    return 1 + most_wins[below][tries - 1] + most_wins[n - 1 - below][tries - 1];
}

static void search(int n)
{
    least_total[n] = INT32_MAX;
    for (int below = 0; below < n; below++) {
        least_total[n] = smaller(least_total[n], total_after(n, below));
        for (int tries = 1; tries <= MOST_TRIES; tries++)
            most_wins[n][tries] = larger(most_wins[n][tries], wins_after(n, tries, below));
    }
}

static void assert_near(double actual, double expected)
{
    if (actual - expected > 1e-9 || expected - actual > 1e-9)
        fail_msg("%.12f is not %.12f", actual, expected);
}

/* The numbers left are 1 to n, and 0 has been ruled out. */
static void compare_every_guess(int n, int tries, int tries_given)
{
    const Rules rules = {.min = 0, .max = n};
    const Position position = position_after(position_start(&rules), (Move){0, ANSWER_LOW});
    const Advice advice = coach_advise(&(Coach){&test_table, &rules, NULL}, position, tries_given);
    const bool certain = most_wins[n][tries] == n;
    assert_int_equal(advice_win_is_certain(&advice), certain);
    assert_true(span_holds(advice.perfect, advice.best));

    for (int guess = 1; guess <= n; guess++) {
        const int extra_guesses = total_after(n, guess - 1) - least_total[n];
        const int wins_lost = most_wins[n][tries] - wins_after(n, tries, guess - 1);
        const Verdict verdict = coach_grade(&(Coach){&test_table, &rules, NULL}, &advice, guess);
        const bool perfect = certain ? extra_guesses == 0 : wins_lost == 0;
        assert_int_equal(verdict.grade, perfect ? GRADE_PERFECT : GRADE_LOOSE);
        assert_int_equal(verdict.wins_given_away, wins_lost);
        assert_int_equal(verdict.gave_up_certain_win, certain && wins_lost > 0);
        assert_near(verdict.cost, (double)extra_guesses / n);
    }
    const Verdict wasted = coach_grade(&(Coach){&test_table, &rules, NULL}, &advice, 0);
    assert_int_equal(wasted.grade, GRADE_WASTED);
    assert_int_equal(wasted.wins_given_away, most_wins[n][tries] - most_wins[n][tries - 1]);
    assert_near(wasted.cost, 1);
}

TEST(every_grade_and_cost_agrees_with_an_exhaustive_search)
{
    for (int n = 1; n <= LARGEST; n++) {
        search(n);
        for (int tries = 1; tries <= MOST_TRIES; tries++)
            compare_every_guess(n, tries, tries);
        compare_every_guess(n, MOST_TRIES, MAX_GUESSES);
    }
}

static void follow_hints(const Rules *rules, int32_t secret, bool take_the_last)
{
    start_test_round(rules);
    while (round_outcome(&test_round) == ROUND_OPEN) {
        const Span perfect = review_advice(&test_review)->perfect;
        const int32_t guess = take_the_last ? perfect.last : perfect.first;
        add_test_move((Move){guess, true_answer(guess, secret)});
    }
}

static void check_reference_row(Slice row)
{
    Rules rules = {0};
    int32_t expected[5]; /* par, secrets won, total guesses, first and last perfect opening */
    for (Rule rule = RULE_MIN; rule <= RULE_TRIES; rule++)
        assert_true(rules_set(&rules, rule, slice_take_field(&row, '\t'), &(Text){0}));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_true(number_parse(slice_take_field(&row, '\t'), &expected[i]));

    start_test_round(&rules);
    assert_int_equal(rules_par(&rules), expected[0]);
    assert_int_equal(review_advice(&test_review)->perfect.first, expected[3]);
    assert_int_equal(review_advice(&test_review)->perfect.last, expected[4]);

    const Rules unlimited = {.min = rules.min, .max = rules.max};
    for (int end = 0; end < 2; end++) {
        int wins = 0;
        int guesses = 0;
        for (int32_t secret = rules.min; secret <= rules.max; secret++) {
            follow_hints(&rules, secret, end);
            wins += round_outcome(&test_round) == ROUND_WON;
            follow_hints(&unlimited, secret, end);
            guesses += test_round.count;
        }
        assert_int_equal(wins, expected[1]);
        assert_int_equal(guesses, expected[2]);
    }
}

/* Among the rows: 31 of Gamble's 101 secrets, and 580 guesses over Classic's 100. */
TEST(following_the_hints_meets_the_reference_values)
{
    assert_int_equal(for_each_row("data/truthful.tsv", check_reference_row), 13);
}

TEST(the_widest_range_overflows_nothing)
{
    const Rules rules = {.min = -MAX_MAGNITUDE, .max = MAX_MAGNITUDE, .tries = 31};
    static const int32_t secrets[] = {-MAX_MAGNITUDE, -1, 0, MAX_MAGNITUDE};
    assert_int_equal(rules_par(&rules), 31);
    assert_true(halving_total(2000000001) == INT64_C(59852516415));
    for (int i = 0; i < COUNT_OF(secrets) * 2; i++) {
        follow_hints(&rules, secrets[i / 2], i % 2);
        assert_int_equal(round_outcome(&test_round), ROUND_WON);
        assert_int_equal(review_totals(&test_review).perfect, test_round.count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_grade_and_cost_agrees_with_an_exhaustive_search),
        cmocka_unit_test(following_the_hints_meets_the_reference_values),
        cmocka_unit_test(the_widest_range_overflows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
