/* The generator, and the three kinds of host. */
#include "hilo/engine/attempt.h"
#include "hilo/engine/host.h"
#include "testing.h"

static const Rules classic = {.min = 1, .max = 100};
static const Rules liar = {.min = 1, .max = 100, .tries = 12, .lies = 1};

TEST(the_generator_is_splitmix64_and_the_hash_fnv1a)
{
    Rng rng = {1234567};
    assert_true(rng_next(&rng) == UINT64_C(6457827717110365317));
    assert_true(rng_next(&rng) == UINT64_C(3203168211198807973));
    assert_true(rng_seed_from_text("a") == UINT64_C(0xAF63DC4C8601EC8C));
}

/* Players rely on these: never change them. */
TEST(a_seed_gives_the_same_rounds_for_good)
{
    static const int32_t secrets[] = {21, 63, 12, 95, 23};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        const Rng rng = rng_for_round(rng_seed_from_text("class 7b"), (uint64_t)i + 1);
        assert_int_equal(host_start(&classic, rng).secret, secrets[i]);
        assert_int_equal(host_start(&liar, rng).secret, secrets[i]);
    }
}

TEST(secrets_are_spread_evenly_over_both_ends)
{
    int secrets[101] = {0};
    const Rules rules = {.min = 0, .max = 100, .lies = 1};
    for (uint64_t i = 0; i < 101000; i++) {
        const Host host = host_start(&rules, rng_for_round(7, i));
        secrets[host.secret]++;
    }
    for (int number = 0; number <= 100; number++)
        assert_int_in_range(secrets[number], 850, 1150);
}

TEST(a_draw_that_would_favour_low_numbers_is_thrown_away)
{
    const Rng before_all_ones = {UINT64_C(0x31628AF67B2131AB)};
    Rng rng = before_all_ones;
    assert_true(rng_next(&rng) == UINT64_MAX);
    const int32_t from_the_next = (int32_t)(rng_next(&rng) % 100);
    assert_int_not_equal(from_the_next, UINT64_MAX % 100);
    rng = before_all_ones;
    assert_int_equal(rng_draw(&rng, (Span){0, 99}), from_the_next);
}

TEST(the_liar_lies_on_its_turn_but_never_denies_a_hit)
{
    Host host = {.secret = 40, .lie_turn = 2};
    start_test_round(&liar);
    assert_int_equal(host_answer(&host, &test_review, 50), ANSWER_HIGH);
    add_test_move((Move){50, ANSWER_HIGH});
    assert_int_equal(host_answer(&host, &test_review, 25), ANSWER_HIGH);
    assert_int_equal(host_answer(&host, &test_review, 45), ANSWER_LOW);
    assert_int_equal(host_answer(&host, &test_review, 40), ANSWER_HIT);
}

TEST(the_devil_keeps_the_larger_side_and_tosses_a_coin_for_equals)
{
    Host host = {.rng = {1}};
    start_test_round(&(Rules){.min = 1, .max = 101, .evasive = true});
    assert_int_equal(host_answer(&host, &test_review, 50), ANSWER_LOW);
    assert_int_equal(host_answer(&host, &test_review, 52), ANSWER_HIGH);
    int lows = 0;
    for (int i = 0; i < 1000; i++)
        lows += host_answer(&host, &test_review, 51) == ANSWER_LOW;
    assert_int_in_range(lows, 430, 570);
}

static int false_answers(const Round *round, int32_t number)
{
    int count = 0;
    for (int i = 0; i < round->count; i++) {
        const Move move = round->moves[i];
        const bool denied = move.guess == number && move.answer != ANSWER_HIT;
        count += denied ? 2 : move.answer != true_answer(move.guess, number);
    }
    return count;
}

static void check_position_against_the_answers(const Round *round)
{
    const Position position = round_position(round);
    for (int32_t number = round->rules.min; number <= round->rules.max; number++) {
        const int lies = false_answers(round, number);
        const Fit fit = lies == 0 ? FITS_EVERY_ANSWER : FITS_WITH_A_LIE;
        assert_int_equal(position_fit(position, number), lies > round->rules.lies ? FITS_NOT : fit);
    }
}

TEST(in_random_play_the_number_fits_all_the_answers_but_the_lie)
{
    Rng player = {2026};
    for (uint64_t game = 0; game < 4000; game++) {
        const int32_t min = rng_draw(&player, (Span){-30, 30});
        const Rules rules = {min, min + rng_draw(&player, (Span){0, 60}),
                             rng_draw(&player, (Span){1, 14}), game % 2 == 0,
                             .evasive = game % 4 < 2};
        Host host = host_start(&rules, rng_for_round(1, game));
        start_test_round(&rules);
        while (round_outcome(&test_round) == ROUND_OPEN) {
            check_position_against_the_answers(&test_round);
            if (!rules.evasive)
                assert_int_not_equal(position_fit(round_position(&test_round), host.secret),
                                     FITS_NOT);
            const int32_t guess = rng_draw(&player, rules_range(&rules));
            add_test_move((Move){guess, host_answer(&host, &test_review, guess)});
        }
        host_settle(&host, &test_round);
        assert_true(span_holds(rules_range(&rules), host.secret));
        assert_int_in_range(false_answers(&test_round, host.secret), 0, rules.lies);
    }
}

static bool lies_to_a_trusting_halver(Rng draw, int turns[])
{
    Host host = host_start(&liar, draw);
    turns[host.lie_turn]++;
    Span left = rules_range(&liar);
    for (int turn = 1; turn <= host.lie_turn; turn++) {
        const int32_t guess = span_midpoint(left);
        if (guess == host.secret)
            return false;
        left = guess < host.secret ? (Span){guess + 1, left.last} : (Span){left.first, guess - 1};
    }
    return true;
}

TEST(the_lie_is_told_in_85_rounds_of_100_and_yet_any_turn_may_have_it)
{
    int told = 0;
    int turns[11] = {0};
    for (uint64_t i = 0; i < 100000; i++)
        told += lies_to_a_trusting_halver(rng_for_round(8, i), turns);
    assert_int_in_range(told, 85000, 95000);
    for (int turn = 1; turn <= 10; turn++)
        assert_true(turns[turn] > 0);
}

TEST(a_liar_that_takes_up_a_round_whose_lie_was_told_tells_no_other)
{
    Host host = {.secret = 40, .lie_turn = 2};
    start_test_round(&liar);
    add_test_move((Move){50, ANSWER_LOW});
    assert_int_equal(host_answer(&host, &test_review, 25), ANSWER_LOW);
}

TEST(a_round_allows_just_the_numbers_of_its_position)
{
    static Round round;
    Rng rng = rng_for_round(29, 0);
    for (int i = 0; i < 5000; i++) {
        round_start(&round, &(Rules){.min = 1, .max = 8, .lies = i % 2}, &(Board){0});
        while (round_outcome(&round) == ROUND_OPEN) {
            const int32_t guess = rng_draw(&rng, (Span){1, 8});
            round_add(&round,
                      (Move){guess, (Answer)rng_draw(&rng, (Span){ANSWER_LOW, ANSWER_HIT})});
            for (int32_t number = 0; number <= 9; number++)
                assert_int_equal(round_allows(&round, number),
                                 position_fit(round_position(&round), number) != FITS_NOT);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64_and_the_hash_fnv1a),
        cmocka_unit_test(a_seed_gives_the_same_rounds_for_good),
        cmocka_unit_test(secrets_are_spread_evenly_over_both_ends),
        cmocka_unit_test(a_draw_that_would_favour_low_numbers_is_thrown_away),
        cmocka_unit_test(the_liar_lies_on_its_turn_but_never_denies_a_hit),
        cmocka_unit_test(the_devil_keeps_the_larger_side_and_tosses_a_coin_for_equals),
        cmocka_unit_test(in_random_play_the_number_fits_all_the_answers_but_the_lie),
        cmocka_unit_test(the_lie_is_told_in_85_rounds_of_100_and_yet_any_turn_may_have_it),
        cmocka_unit_test(a_liar_that_takes_up_a_round_whose_lie_was_told_tells_no_other),
        cmocka_unit_test(a_round_allows_just_the_numbers_of_its_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
