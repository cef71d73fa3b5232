/* The files that each release wrote, and the CSV that it printed of them. Never edit those. */
#include "sandbox.h"

static const char *const releases[] = {"533aa7d", "1fe7265", "b7a7b5f", "d00acc2", "c22e0a4"};

static void copy(const char *release, const char *file, const char *to)
{
    const char *bytes = read_file(phrase("data/release-%s/%s", release, file).s);
    assert_string_not_equal(bytes, "");
    sandbox_write(to, slice_of(bytes));
}

TEST(every_history_has_the_rounds_that_its_release_saw)
{
    for (int i = 0; i < COUNT_OF(releases); i++) {
        copy(releases[i], "history", HISTORY);
        copy(releases[i], "history.csv", "released.csv");
        const Run csv =
            run(phrase("hilo history --csv | cut -d , -f 1-%s", i < 3 ? "15" : "").s, "");
        assert_string_equal(csv.out, sandbox_read("released.csv"));
        assert_string_equal(csv.err, "");
    }
}

TEST(every_levels_file_has_its_levels)
{
    for (int i = 0; i < COUNT_OF(releases); i++) {
        copy(releases[i], "levels.ini", OWN_LEVELS);
        assert_contains(run("hilo -l thermometer", "").out, "from -40 to 50. You have 7 guesses.");
        assert_contains(run("hilo -l easy", "").out, "from 1 to 1.");
    }
    assert_contains(run("hilo -l long", "").out, ", 12 costs ");
}

/* The first release kept no attempts. This one's number is 63, and its lie has been told. */
TEST(every_unfinished_daily_of_liar_goes_on_to_its_number_with_no_second_lie)
{
    for (int i = 1; i <= 3; i++) {
        copy(releases[i], "daily-2026-12-27", ".local/state/hilo/daily-2026-12-27");
        sandbox_set_clock("2026-12-27 12:00:00");
        const Run game = run("rm -f " HISTORY "; " CLOCKED_HILO " --daily", "62\n64\n63\n");
        assert_contains(game.out, "Guess 10 (1-100): 62\nToo low!");
        assert_contains(game.out, "Guess 11 (1-100): 64\nToo high!");
        assert_contains(game.out, "Correct! You got it in 12 tries.");
        assert_string_equal(game.err, "");
    }
}

TEST(a_ladder_and_an_unfinished_daily_of_the_old_dealer_go_on_with_their_own_boards)
{
    static const char tolls[] =
        "1 costs 3, 2 costs 5, 3 costs 5, 4 costs 1, 5 costs 4, 6 costs 2, 7 costs 2";
    sandbox_set_clock("2026-12-27 12:00:00");
    assert_lacks(run(CLOCKED_HILO " --daily --no-save", "").out, tolls);
    copy("c22e0a4", "history", HISTORY);
    copy("c22e0a4", "daily-2026-12-27", ".local/state/hilo/daily-2026-12-27");
    assert_contains(run(CLOCKED_HILO " -l toll", "").out, "Toll, 7 numbers");
    const Run game = run(CLOCKED_HILO " --daily", "quit\n");
    assert_contains(game.out, "at guess 2. It is 1 to 7. 11 coins left.");
    assert_contains(game.out, tolls);
    assert_contains(sandbox_read(HISTORY), "\t3,5,5,1,4,2,2,4,5,5,5,1,1\tlost\t");
    assert_string_equal(game.err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_history_has_the_rounds_that_its_release_saw),
        sandboxed_test(every_levels_file_has_its_levels),
        sandboxed_test(every_unfinished_daily_of_liar_goes_on_to_its_number_with_no_second_lie),
        sandboxed_test(
            a_ladder_and_an_unfinished_daily_of_the_old_dealer_go_on_with_their_own_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
