/* The lie solver and the coach, against two searches of the tests' own and against the hosts. */
#include "hilo/base/slice.h"
#include "hilo/engine/balance.h"
#include "hilo/engine/host.h"
#include "hilo/engine/review.h"
#include "testing.h"

static const Rules liar = {.min = 1, .max = 100, .tries = 12, .lies = 1};
static const Rules devil = {.min = 1, .max = 100, .tries = 7, .evasive = true};
static const Rules ulam = {.min = 1, .max = 100, .tries = 10, .lies = 1, .evasive = true};

/* The first search assumes nothing of shapes. A row is the possible numbers in order, with a bit
 * set for each that contradicts an answer. Place 2i + 1 is number i, and the even places are the
 * impossible numbers between them. */
enum { LONGEST_ROW = 16, UNKNOWN_YET = 99 };

typedef struct {
    int length;
    unsigned doubted;
} Row;

static Row row_after(Row row, int place, bool too_low)
{
    Row next = {0};
    for (int i = 0; i < row.length; i++) {
        const unsigned against = (row.doubted >> i & 1U) + ((2 * i + 1 < place) == too_low);
        if (2 * i + 1 != place && against < 2)
            next.doubted |= against << next.length++;
    }
    return next;
}

static int row_need(Row row);

static int row_need_after(Row row, int place)
{
    return larger(row_need(row_after(row, place, true)), row_need(row_after(row, place, false)));
}

static int row_need(Row row)
{
    static int needs[2U << LONGEST_ROW];
    int *need = &needs[1U << row.length | row.doubted];
    if (row.length > 0 && *need == 0) {
        *need = UNKNOWN_YET; /* so a guess that may change nothing is never the best */
        int best = UNKNOWN_YET;
        for (int place = 0; place <= 2 * row.length; place++)
            best = smaller(best, 1 + row_need_after(row, place));
        *need = best;
    }
    return *need;
}

static void compare_with_rows(Shape shape)
{
    const int size = shape.below + shape.middle + shape.above;
    const Row row = {size, ((1U << size) - 1) ^ ((1U << shape.middle) - 1) << shape.below};
    /* The groups start at 1, with a number that is gone after each. */
    const Position position = {{1, shape.below},
                               {shape.below + 2, shape.below + shape.middle + 1},
                               {shape.below + shape.middle + 3, size + 2},
                               true};
    const Advice advice = coach_advise(&(Coach){&test_table, &liar, NULL}, position, 12);
    assert_int_equal(advice.need, row_need(row));

    for (int32_t guess = 0; guess <= size + 3; guess++) {
        const bool possible = position_fit(position, guess) != FITS_NOT;
        const int place = 2 * position_count_below(position, guess) + possible;
        Grade grade = possible ? GRADE_LOOSE : GRADE_WASTED;
        if (row_need_after(row, place) < advice.need)
            grade = GRADE_PERFECT;
        assert_int_equal(coach_grade(&(Coach){&test_table, &liar, NULL}, &advice, guess).grade,
                         grade);
    }
}

static void for_each_shape(int largest, void (*check)(Shape))
{
    for (int size = 1; size <= largest; size++) {
        for (int middle = 0; middle <= size; middle++) {
            for (int below = 0; below + middle <= size; below++)
                check((Shape){below, middle, size - below - middle});
        }
    }
}

TEST(every_need_and_grade_up_to_16_numbers_agrees_with_an_exhaustive_search)
{
    for_each_shape(LONGEST_ROW, compare_with_rows);
}

/* The second search knows of shapes, and so reaches further, but still tries every number. */
enum { LARGEST_SHAPE = 80 };
static int8_t shape_needs[LARGEST_SHAPE + 1][LARGEST_SHAPE + 1][LARGEST_SHAPE + 1];

static int shape_need_after(Shape shape, int rank)
{
    const int a = shape.below;
    const int m = shape.middle;
    const int b = shape.above;
    if (rank < a)
        return larger(shape_needs[a - rank - 1][m][b], shape_needs[rank][0][m]);
    if (rank < a + m)
        return larger(shape_needs[rank - a][a + m - rank - 1][b],
                      shape_needs[a][rank - a][a + m - rank - 1]);
    return larger(shape_needs[m][0][a + m + b - rank - 1], shape_needs[a][m][rank - a - m]);
}

static void compare_with_shapes(Shape shape)
{
    const int size = shape.below + shape.middle + shape.above;
    int need = UNKNOWN_YET;
    for (int rank = 0; rank < size; rank++)
        need = smaller(need, 1 + shape_need_after(shape, rank));
    shape_needs[shape.below][shape.middle][shape.above] = (int8_t)need;

    const LiePlan plan = lie_solver_plan(&test_table, shape);
    assert_int_equal(plan.need, need);
    for (int rank = 0; rank < size; rank++)
        assert_int_equal(span_holds(plan.perfect, rank), shape_need_after(shape, rank) < need);
}

TEST(every_plan_up_to_80_numbers_agrees_with_a_search_over_shapes)
{
    for_each_shape(LARGEST_SHAPE, compare_with_shapes);
}

static void check_reference_row(Slice row)
{
    int32_t cells[4];
    for (int i = 0; i < COUNT_OF(cells); i++)
        assert_true(number_parse(slice_take_field(&row, '\t'), &cells[i]));
    assert_int_equal(lie_solver_need(&test_table, (Shape){cells[0], cells[1], cells[2]}), cells[3]);
}

TEST(needs_meet_the_reference_values)
{
    assert_int_equal(for_each_row("data/one-lie.tsv", check_reference_row), 32);
}

static int32_t any_hinted_guess(Rng *rng)
{
    const Advice *advice = review_advice(&test_review);
    const Position hinted = position_within(advice->position, advice->perfect);
    return position_number_at(hinted, rng_draw(rng, (Span){0, position_size(hinted) - 1}));
}

static void make_guess(Host *host, int32_t guess)
{
    add_test_move((Move){guess, host_answer(host, &test_review, guess)});
}

static Outcome follow_hints(Host *host, Rng *rng)
{
    while (round_outcome(&test_round) == ROUND_OPEN)
        make_guess(host, any_hinted_guess(rng));
    return round_outcome(&test_round);
}

TEST(hints_beat_the_liar_within_10_for_every_secret_and_turn)
{
    Rng rng = {4};
    for (int32_t secret = 1; secret <= 100; secret++) {
        for (int32_t turn = 1; turn <= 10; turn++) {
            start_test_round(&liar);
            assert_int_equal(follow_hints(&(Host){.secret = secret, .lie_turn = turn}, &rng),
                             ROUND_WON);
            assert_int_in_range(test_round.count, 1, 10);
        }
    }
}

TEST(hints_beat_the_devil_and_ulam_on_the_last_try)
{
    Rng rng = {5};
    for (uint64_t game = 0; game < 400; game++) {
        const Rules *rules = game % 2 ? &devil : &ulam;
        start_test_round(rules);
        assert_int_equal(follow_hints(&(Host){.rng = {game}}, &rng), ROUND_WON);
        assert_int_equal(test_round.count, rules->tries);
    }
}

/* Too large to search, but a wrong need would show as a round that takes more or fewer than par. */
TEST(perfect_play_against_the_dodge_takes_exactly_par_on_large_ranges)
{
    static const int32_t sizes[] = {1405,   1406,   8949,   8950,    59417,
                                    200000, 775135, 775136, 1000000, MAX_NUMBERS_WITH_A_LIE};
    Rng rng = {6};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Rules rules = {.min = 1, .max = sizes[i], .lies = 1, .evasive = true};
        const int32_t par = rules_par(&rules);
        start_test_round(&rules);
        assert_int_equal(follow_hints(&(Host){0}, &rng), ROUND_WON);
        assert_int_equal(test_round.count, par);
        for (int32_t turn = 0; turn < par; turn++)
            assert_int_equal(test_review.notes[turn].advice.need, par - turn);
    }
    assert_int_equal(test_round.count, 25);
}

static void check_need_after(const Advice *advice, int32_t rank)
{
    const int32_t guess =
        position_number_at(advice->position, clamped(rank, 0, position_size(advice->position) - 1));
    const int32_t need =
        coach_worst_case(&(Coach){&test_table, &(Rules){.lies = 1}, NULL}, advice->position, guess)
            .need;
    assert_int_equal(need, advice->need - span_holds(advice->perfect, guess));
}

/* The definition of need, tried at both edges of the perfect guesses and at others by chance. */
TEST(need_is_one_more_than_after_a_perfect_guess_and_no_guess_does_better)
{
    Rng rng = {15};
    for (int game = 0; game < 8; game++) {
        const Rules rules = {
            .min = 1, .max = rng_draw(&rng, (Span){1000, MAX_NUMBERS_WITH_A_LIE}), .lies = 1};
        Host host = host_start(&rules, (Rng){game});
        for (start_test_round(&rules); round_outcome(&test_round) == ROUND_OPEN;) {
            const Advice *advice = review_advice(&test_review);
            const Span ranks = {0, position_size(advice->position) - 1};
            for (int32_t step = 0; step < 2; step++) {
                check_need_after(
                    advice, position_count_below(advice->position, advice->perfect.first) - step);
                check_need_after(
                    advice, position_count_below(advice->position, advice->perfect.last) + step);
                check_need_after(advice, rng_draw(&rng, ranks));
            }
            make_guess(&host, position_number_at(advice->position, rng_draw(&rng, ranks)));
        }
    }
}

TEST(par_steps_up_exactly_where_the_search_says)
{
    int steps = 0;
    for (int32_t size = 1; size < MAX_NUMBERS_WITH_A_LIE; size++) {
        if (lie_solver_par(size + 1) == lie_solver_par(size))
            continue;
        for (int32_t side = size; side <= size + 1; side++)
            assert_int_equal(lie_solver_need(&test_table, (Shape){.middle = side}),
                             lie_solver_par(side));
        steps++;
    }
    assert_int_equal(steps, 24);
}

TEST(one_imperfect_guess_loses_to_the_devil_and_to_ulam)
{
    Rng rng = {7};
    int slips = 0;
    for (uint64_t game = 0; game < 1000; game++) {
        const Rules *rules = game % 2 ? &devil : &ulam;
        Host host = {.rng = {game}};
        start_test_round(rules);
        for (int32_t turn = rng_draw(&rng, (Span){1, rules->tries}); turn > 1; turn--)
            make_guess(&host, any_hinted_guess(&rng));
        make_guess(&host, rng_draw(&rng, rules_range(rules)));

        const Verdict verdict = test_review.notes[test_round.count - 1].verdict;
        const bool slipped = verdict.grade != GRADE_PERFECT;
        assert_int_equal(verdict.gave_up_certain_win, slipped);
        assert_int_equal(follow_hints(&host, &rng), slipped ? ROUND_LOST : ROUND_WON);
        slips += slipped;
    }
    assert_int_in_range(slips, 500, 999);
}

static int32_t numbers_that_fit(const Conflict *conflict, int32_t left_out)
{
    Position position = position_start(&test_round.rules);
    for (int32_t i = 0; i < conflict->count; i++) {
        if (i != left_out)
            position = position_after(position, test_round.moves[conflict->turns[i]]);
    }
    return position_size(position);
}

TEST(a_conflict_quotes_enough_answers_and_no_more)
{
    Rng rng = {8};
    for (int game = 0; game < 3000; game++) {
        start_test_round(&(Rules){.min = 1, .max = 30, .lies = game % 2});
        while (position_size(round_position(&test_round)) > 0)
            round_add(&test_round, (Move){rng_draw(&rng, (Span){1, 30}),
                                          rng_next(&rng) % 2 ? ANSWER_LOW : ANSWER_HIGH});
        assert_int_equal(span_size(position_extent(round_position(&test_round))), 0);
        const Conflict conflict = round_find_conflict(&test_round);
        assert_int_equal(numbers_that_fit(&conflict, -1), 0);
        for (int32_t i = 0; i < conflict.count; i++)
            assert_true(numbers_that_fit(&conflict, i) > 0);
    }
}

/* The rule as a player would use it: the guess that leaves the heavier side lightest. */
static int32_t heavier_side(Position position, int32_t guess, int32_t weight)
{
    int32_t sides[2] = {0};
    for (int32_t number = 1; number <= 100; number++) {
        const Fit fit = number == guess ? FITS_NOT : position_fit(position, number);
        sides[number > guess] += fit == FITS_EVERY_ANSWER ? weight : fit == FITS_WITH_A_LIE;
    }
    return larger(sides[0], sides[1]);
}

/* Over every line of answers, and either choice where two guesses are as near the middle. */
static int32_t most_guesses_by_weight(Position position, int32_t weight)
{
    int32_t lightest = INT32_MAX;
    int32_t most = 0;
    for (int32_t rank = 0; rank < position_size(position); rank++)
        lightest =
            smaller(lightest, heavier_side(position, position_number_at(position, rank), weight));
    for (int32_t rank = 0; rank < position_size(position); rank++) {
        const int32_t guess = position_number_at(position, rank);
        for (Answer answer = ANSWER_LOW;
             answer <= ANSWER_HIGH && heavier_side(position, guess, weight) == lightest; answer++)
            most = larger(most, 1 + most_guesses_by_weight(
                                        position_after(position, (Move){guess, answer}), weight));
    }
    if (weight == 3 && most > 0)
        assert_int_equal(heavier_side(position, weight_middle(position), weight), lightest);
    return most;
}

TEST(the_rule_of_three_always_beats_ulam_and_a_weight_of_two_does_not)
{
    assert_int_equal(most_guesses_by_weight(position_start(&ulam), 3), 10);
    assert_int_equal(most_guesses_by_weight(position_start(&ulam), 2), 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_need_and_grade_up_to_16_numbers_agrees_with_an_exhaustive_search),
        cmocka_unit_test(every_plan_up_to_80_numbers_agrees_with_a_search_over_shapes),
        cmocka_unit_test(needs_meet_the_reference_values),
        cmocka_unit_test(hints_beat_the_liar_within_10_for_every_secret_and_turn),
        cmocka_unit_test(hints_beat_the_devil_and_ulam_on_the_last_try),
        cmocka_unit_test(perfect_play_against_the_dodge_takes_exactly_par_on_large_ranges),
        cmocka_unit_test(need_is_one_more_than_after_a_perfect_guess_and_no_guess_does_better),
        cmocka_unit_test(par_steps_up_exactly_where_the_search_says),
        cmocka_unit_test(one_imperfect_guess_loses_to_the_devil_and_to_ulam),
        cmocka_unit_test(a_conflict_quotes_enough_answers_and_no_more),
        cmocka_unit_test(the_rule_of_three_always_beats_ulam_and_a_weight_of_two_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
