/* High scores, streaks and the daily run. */
#include "hilo/engine/tally.h"
#include "testing.h"

static const Rules classic = {.min = 1, .max = 100};

static Record win(int32_t score, int32_t guesses)
{
    static const Move moves[MAX_GUESSES];
    return (Record){.level = "Classic",
                    .rules = classic,
                    .moves = moves,
                    .won = true,
                    .score = score,
                    .guesses = guesses};
}

static const Tally *add(Tallies *tallies, Record record)
{
    const Tally *tally = tallies_add(tallies, &record);
    if (!tally)
        stop_test("out of memory");
    tallies_sort(tallies);
    assert_ptr_equal(tallies->all[0], tally);
    return tally;
}

TEST(the_five_best_stand_in_order_and_of_equals_the_earlier_first)
{
    static const int32_t scores[] = {500, 800, 800, 300, 900, 300, 400};
    static const int32_t places[] = {1, 1, 2, 4, 1, 0, 5};
    static const int32_t order[] = {5, 2, 3, 1, 7};
    Tallies tallies = {0};
    for (int i = 0; i < COUNT_OF(scores); i++)
        assert_int_equal(add(&tallies, win(scores[i], i + 1))->newest_place, places[i]);
    for (int i = 0; i < HIGH_SCORES; i++)
        assert_int_equal(tallies.all[0]->high_scores[i].length, order[i]);
    tallies_clear(&tallies);
}

TEST(practice_stands_below_every_other_win)
{
    Tallies tallies = {0};
    Record practice = win(1300, 1);
    practice.practice = true;
    add(&tallies, practice);
    assert_int_equal(add(&tallies, win(100, 20))->newest_place, 1);
    assert_int_equal(add(&tallies, practice)->newest_place, 3);
    tallies_clear(&tallies);
}

TEST(different_rules_are_never_pooled_and_the_last_played_is_first)
{
    Tallies tallies = {0};
    Record other = win(100, 1);
    other.rules.tries = 9;
    add(&tallies, win(800, 6));
    assert_int_equal(add(&tallies, other)->played, 1);
    assert_int_equal(add(&tallies, win(700, 7))->played, 2);
    assert_int_equal(tallies_find(&tallies, "CLASSIC", &other.rules)->high_scores[0].score, 100);
    assert_null(tallies_find(&tallies, "Normal", &classic));
    tallies_clear(&tallies);
}

TEST(a_loss_ends_the_streak_and_long_wins_share_the_last_bar)
{
    Tallies tallies = {0};
    add(&tallies, win(100, 40));
    add(&tallies, win(100, 9000));
    add(&tallies, (Record){.level = "Classic", .rules = classic, .guesses = 3});
    const Tally *tally = add(&tallies, win(1300, 1));
    assert_int_equal(tally->streak, 1);
    assert_int_equal(tally->best_streak, 2);
    assert_int_equal(tally->guesses_in_wins, 9041);
    assert_int_equal(tally->wins_in[0], 1);
    assert_int_equal(tally->wins_in[HISTOGRAM_BARS - 1], 2);
    tallies_clear(&tallies);
}

static void add_daily(Tallies *tallies, Date date, bool won, bool on_the_day)
{
    Record record = win(1000, 10);
    record.daily = date;
    record.won = won;
    record.on_the_day = on_the_day;
    add(tallies, record);
}

TEST(the_daily_run_counts_consecutive_days_won_on_the_day)
{
    Tallies tallies = {0};
    add_daily(&tallies, (Date){2025, 12, 30}, true, true);
    add_daily(&tallies, (Date){2025, 12, 31}, true, true);
    add_daily(&tallies, (Date){2025, 6, 1}, false, false);
    add_daily(&tallies, (Date){2026, 1, 1}, true, true);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 1, 2}).days, 3);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 1, 3}).days, 0);

    add_daily(&tallies, (Date){2026, 1, 2}, true, false);
    add_daily(&tallies, (Date){2026, 1, 3}, true, true);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 1, 3}).days, 1);
    add_daily(&tallies, (Date){2026, 1, 4}, false, true);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 1, 4}).days, 0);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 9, 9}).best_days, 3);
    tallies_clear(&tallies);
}

TEST(a_day_that_comes_twice_leaves_the_run_as_it_was)
{
    Tallies tallies = {0};
    add_daily(&tallies, (Date){2026, 3, 1}, true, true);
    add_daily(&tallies, (Date){2026, 3, 2}, true, true);
    add_daily(&tallies, (Date){2026, 3, 2}, true, true);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 3, 2}).days, 2);
    assert_int_equal(tallies_daily_run(&tallies, (Date){2026, 3, 3}).days, 2);
    tallies_clear(&tallies);
}

TEST(many_sets_of_rules_spread_evenly_over_the_table)
{
    Tallies tallies = {0};
    Record record = win(100, 1);
    for (record.rules.max = 1; record.rules.max <= 40000; record.rules.max++)
        assert_non_null(tallies_add(&tallies, &record));
    assert_int_equal(tallies.count, 40000);
    for (size_t i = 0; i < tallies.capacity; i++) {
        int chain = 0;
        for (const Tally *tally = tallies.buckets[i]; tally; tally = tally->next_in_bucket)
            chain++;
        assert_int_in_range(chain, 0, 10);
    }
    tallies_clear(&tallies);
}

TEST(custom_rounds_with_tolls_and_without_are_not_pooled)
{
    Tallies tallies = {0};
    Record record = win(100, 1);
    record.level = CUSTOM_NAME;
    record.rules = (Rules){.min = 1, .max = 9, .evasive = true};
    add(&tallies, record);
    record.rules.has_tolls = true;
    assert_int_equal(add(&tallies, record)->played, 1);
    tallies_clear(&tallies);
}

static Ladder climb(Tallies *tallies, int32_t size, bool won, int32_t hints, Date date)
{
    const Record record = {{.date = date},
                           "Toll",
                           {1, size, .evasive = true, .has_tolls = true},
                           {.first = 1, .count = (uint8_t)size},
                           .won = won,
                           .guesses = 3,
                           .hints = hints};
    return add(tallies, record)->ladder;
}

TEST(only_a_win_with_no_hint_lifts_the_ladder_and_only_a_loss_on_its_rung_lowers_it)
{
    static const struct {
        int32_t size;
        bool won;
        int32_t hints, next, best;
    } rounds[] = {{5, false, 0, 5, 0},   {5, true, 1, 5, 0},    {9, true, 0, 10, 9},
                  {6, false, 0, 10, 9},  {6, true, 0, 10, 9},   {12, false, 0, 10, 9},
                  {10, false, 1, 9, 9},  {15, true, 0, 15, 15}, {6, false, 0, 15, 15},
                  {15, false, 0, 14, 15}};
    Tallies tallies = {0};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        const Ladder ladder =
            climb(&tallies, rounds[i].size, rounds[i].won, rounds[i].hints, (Date){2026, 1, 1});
        assert_int_equal(ladder_size(ladder), rounds[i].next);
        assert_int_equal(ladder.best, rounds[i].best);
        assert_int_equal(ladder_is_climbed(ladder), i >= 7);
    }
    tallies_clear(&tallies);
}

TEST(a_round_from_the_future_moves_no_ladder)
{
    Tallies tallies = {.today = {2026, 1, 1}};
    climb(&tallies, 8, true, 0, (Date){2026, 1, 1});
    assert_int_equal(ladder_size(climb(&tallies, 9, false, 0, (Date){2026, 1, 2})), 9);
    assert_int_equal(ladder_size(climb(&tallies, 12, true, 0, (Date){2030, 1, 1})), 9);
    tallies_clear(&tallies);
}

TEST(a_week_runs_from_monday_and_has_the_dailies_that_were_played_late_too)
{
    static const DayMark marks[] = {DAY_SOLVED,     DAY_NOT_SOLVED, DAY_NOT_PLAYED, DAY_SOLVED,
                                    DAY_NOT_PLAYED, DAY_NOT_PLAYED, DAY_NOT_PLAYED};
    Tallies tallies = {0};
    add_daily(&tallies, (Date){2026, 12, 27}, true, true);
    add_daily(&tallies, (Date){2026, 12, 28}, true, true);
    add_daily(&tallies, (Date){2026, 12, 29}, false, true);
    add_daily(&tallies, (Date){2026, 12, 31}, true, false);
    const Week week = tallies_week(&tallies, (Date){2027, 1, 1});
    assert_memory_equal(week.days, marks, sizeof marks);
    assert_int_equal(week.weekday, 4);
    tallies_clear(&tallies);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_best_stand_in_order_and_of_equals_the_earlier_first),
        cmocka_unit_test(practice_stands_below_every_other_win),
        cmocka_unit_test(different_rules_are_never_pooled_and_the_last_played_is_first),
        cmocka_unit_test(a_loss_ends_the_streak_and_long_wins_share_the_last_bar),
        cmocka_unit_test(the_daily_run_counts_consecutive_days_won_on_the_day),
        cmocka_unit_test(a_day_that_comes_twice_leaves_the_run_as_it_was),
        cmocka_unit_test(many_sets_of_rules_spread_evenly_over_the_table),
        cmocka_unit_test(custom_rounds_with_tolls_and_without_are_not_pooled),
        cmocka_unit_test(
            only_a_win_with_no_hint_lifts_the_ladder_and_only_a_loss_on_its_rung_lowers_it),
        cmocka_unit_test(a_round_from_the_future_moves_no_ladder),
        cmocka_unit_test(a_week_runs_from_monday_and_has_the_dailies_that_were_played_late_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
