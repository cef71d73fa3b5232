/* Balance, against its definition worked out number by number. */
#include "hilo/base/rng.h"
#include "hilo/engine/balance.h"
#include "testing.h"

static int32_t weight_in(Position position, Span numbers)
{
    int32_t weight = 0;
    for (int32_t number = numbers.first; number <= numbers.last; number++) {
        const Fit fit = position_fit(position, number);
        weight += fit == FITS_EVERY_ANSWER && position.lie_allowed ? 3 : fit != FITS_NOT;
    }
    return weight;
}

static void check_position(Position position, int32_t max)
{
    const int32_t all = weight_in(position, (Span){1, max});
    int32_t sides[41];
    int32_t most = 0;
    for (int32_t guess = 1; guess <= max; guess++) {
        sides[guess] = smaller(weight_in(position, (Span){1, guess - 1}),
                               weight_in(position, (Span){guess + 1, max}));
        most = position_fit(position, guess) == FITS_NOT ? most : larger(most, sides[guess]);
    }
    for (int32_t guess = 1; guess <= max; guess++) {
        const int32_t below = weight_in(position, (Span){1, guess - 1});
        const int32_t own = weight_in(position, (Span){guess, guess});
        const bool is_the_middle = 2 * below <= all && 2 * (below + own) >= all;
        const double expected = own == 0        ? 0
                                : is_the_middle ? 1
                                                : (sides[guess] + 1.0) / (most + 1.0);
        assert_true(balance_of_guess(position, guess) == expected);
        for (int32_t part = 0; part < own; part++)
            assert_int_equal(weight_number_at(position, below + part), guess);
    }
    assert_true(balance_of_guess(position, weight_middle(position)) == 1);
}

TEST(every_guess_in_random_positions_has_the_balance_that_is_defined)
{
    Rng rng = {17};
    for (int game = 0; game < 400; game++) {
        const Rules rules = {1, rng_draw(&rng, (Span){1, 40}), .lies = game % 2};
        for (Position position = position_start(&rules); position_size(position) > 0;) {
            check_position(position, rules.max);
            position = position_after(position, (Move){rng_draw(&rng, rules_range(&rules)),
                                                       (Answer)(rng_next(&rng) % 2)});
        }
    }
}

TEST(a_rounds_balance_is_the_mean)
{
    const Move moves[] = {{50, ANSWER_LOW}, {20, ANSWER_LOW}, {55, ANSWER_HIT}};
    const double mean = (1 + 0 + 5.0 / 25) / 3;
    const double error = balance_of_round(&(Rules){.min = 1, .max = 100}, moves, 3) - mean;
    assert_true(-1e-12 < error && error < 1e-12);
    const Rules widest = {.min = -MAX_MAGNITUDE, .max = MAX_MAGNITUDE};
    assert_true(balance_of_round(&widest, &(Move){0, ANSWER_HIT}, 1) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_guess_in_random_positions_has_the_balance_that_is_defined),
        cmocka_unit_test(a_rounds_balance_is_the_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
