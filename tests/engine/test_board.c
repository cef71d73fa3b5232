/* Toll's solver, its dealer and its host. */
#include "hilo/base/slice.h"
#include "hilo/engine/play.h"
#include "plans.h"
#include "testing.h"

static Play play;

static Board board_of(Slice tolls)
{
    Board board;
    assert_true(board_parse(&board, 1, tolls, &(Text){0}));
    return board;
}

static Board any_board(Rng *rng, int32_t count)
{
    Board board = {.first = rng_draw(rng, (Span){-20, 20}), .count = (uint8_t)count};
    for (int32_t i = 0; i < count; i++)
        board.tolls[i] = (uint8_t)rng_draw(rng, (Span){1, DEAREST_TOLL});
    board_solve(&board);
    return board;
}

static void start(Board board, uint64_t seed)
{
    const Span numbers = board_numbers(&board);
    const Rules rules = {numbers.first, numbers.last, .evasive = true, .has_tolls = true};
    const Game game = {GAME_LEVEL, level_make(CUSTOM_NAME, &rules), .board = board};
    play_start(&play, &test_table, &game, terms_of_practice(&game, (Rng){seed}));
}

static void check_against_every_plan(const Board *board)
{
    const Span all = board_numbers(board);
    const Bills bills = search_every_plan(board, all);
    for (int32_t i = 0; i < board->count; i++)
        assert_int_equal(board_sum(board, all, all.first + i).total, bills.by_opening[i]);
    assert_int_equal(board_need(board, all), bills.least);
    assert_int_equal(bills.by_opening[board_best(board, all) - all.first], bills.least);
}

TEST(the_solver_agrees_with_a_search_of_every_plan)
{
    Rng rng = {1};
    for (int32_t count = 1; count <= 9; count++) {
        for (int i = 0; i < (count < 8 ? 40 : 3); i++) {
            const Board board = any_board(&rng, count);
            check_against_every_plan(&board);
        }
    }
}

static void check_reference_row(Slice row)
{
    const Board board = board_of(slice_take_field(&row, '\t'));
    start(board, 1);
    const Advice *advice = review_advice(&play.review);
    Text openings = {0};
    for (int32_t guess = 1; guess <= board.count; guess++) {
        if (advice_is_perfect(advice, guess))
            text_add(&openings, "%s%d", openings.length > 0 ? " " : "", guess);
    }
    const Phrase found = phrase("%d\t%s", round_tries_left(&play.round), openings.s);
    assert_string_equal(found.s, phrase("%.*s", (int)slice_trim(row).length, row.bytes).s);
}

TEST(the_purse_and_the_openings_meet_the_reference_values)
{
    assert_int_equal(for_each_row("data/tolls.tsv", check_reference_row), 20);
}

static int32_t any_guess_that_counts(Rng *rng)
{
    const Round *round = &play.round;
    int32_t guess = 0;
    do
        guess = rng_draw(rng, rules_range(&round->rules));
    while (round_check_guess(round, guess) != GUESS_COUNTS);
    return guess;
}

TEST(a_round_is_won_with_the_last_coin_if_every_guess_is_perfect_and_is_otherwise_lost)
{
    Rng rng = {2};
    int wins = 0;
    for (uint64_t game = 0; game < 2000; game++) {
        start(any_board(&rng, rng_draw(&rng, (Span){FEWEST_TOLLS, MOST_TOLLS})), game);
        bool has_slipped = false;
        while (round_outcome(&play.round) == ROUND_OPEN) {
            assert_int_equal(play_is_hopeless(&play), has_slipped);
            const Advice *advice = review_advice(&play.review);
            const int32_t guess = rng_next(&rng) % 4 ? advice->best : any_guess_that_counts(&rng);
            const Round *round = &play.round;
            if (round_check_guess(round, guess) != GUESS_COUNTS)
                continue;
            has_slipped |= !advice_is_perfect(advice, guess);
            play_take_step(&play, (Step){STEP_GUESS, guess});
        }
        const Record record = play_record(&play, (Moment){0});
        assert_true(record_is_sound(&record));
        assert_int_equal(record.score, has_slipped ? 0 : 100 * (record.board.count + 1));
        assert_true(has_slipped || round_tries_left(&play.round) == 0);
        wins += record.won;
    }
    assert_int_in_range(wins, 500, 1500);
}

static int32_t only_winner(const Board *board)
{
    const Span all = board_numbers(board);
    int32_t winners = 0;
    for (int32_t guess = all.first; guess <= all.last; guess++) {
        assert_int_in_range(board_toll(board, guess), 1, 5);
        winners += board_sum(board, all, guess).total == board_need(board, all);
    }
    assert_int_equal(winners, 1);
    return board_best(board, all);
}

TEST(every_inner_number_wins_as_often_and_none_is_given_away_by_its_toll)
{
    enum { EACH = 60 };
    for (int32_t size = FEWEST_TOLLS; size <= MOST_TOLLS; size++) {
        const Span inner = size <= 7 ? (Span){2, size - 1} : (Span){3, size - 2};
        int wins[MOST_TOLLS + 1] = {0};
        for (int seed = 0; seed < EACH * span_size(inner); seed++) {
            const Board board = board_deal((Span){1, size}, rng_for_round(7, (uint64_t)seed));
            const int32_t winner = only_winner(&board);
            int as_cheap = 0;
            for (int32_t number = inner.first; number <= inner.last; number++)
                as_cheap += board_toll(&board, number) <= board_toll(&board, winner);
            assert_true(span_holds(inner, winner) && as_cheap > 1);
            wins[winner]++;
        }
        for (int32_t number = inner.first; number <= inner.last; number++)
            assert_int_in_range(wins[number], EACH / 2, EACH * 3 / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_a_search_of_every_plan),
        cmocka_unit_test(the_purse_and_the_openings_meet_the_reference_values),
        cmocka_unit_test(
            a_round_is_won_with_the_last_coin_if_every_guess_is_perfect_and_is_otherwise_lost),
        cmocka_unit_test(every_inner_number_wins_as_often_and_none_is_given_away_by_its_toll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
