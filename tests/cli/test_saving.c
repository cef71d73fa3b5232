/* Rounds with one attempt, when the files fail. */
#include "sandbox.h"

#define LEAP_DAY "hilo --daily=2024-02-29"

TEST(a_daily_that_was_edited_past_use_is_a_damaged_line)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    run(CLOCKED_HILO " --daily; sed -i 's/\\t4,5,1,/\\t4,1,/' " HISTORY, "3\n7\n5\n6\n");
    const Run game = run(CLOCKED_HILO, "menu\ndaily\nstats\n");
    assert_contains(game.out, "Daily 2024-02-29, 10 numbers: Find my number");
    assert_contains(game.err, "1 damaged line skipped");
}

TEST(with_a_history_that_cannot_be_read_the_daily_is_practice)
{
    sandbox_make_folders_for(HISTORY "/a folder in its place/");
    const Run game = run(LEAP_DAY, "");
    assert_contains(game.out, "so it is practice.\nDaily, 10 numbers: Find my number");
    assert_contains(game.err, "Is a directory");
}

TEST(the_loss_before_a_retry_is_said)
{
    assert_contains(run("hilo -l devil", "1\nretry\n").out, "That round was lost. The number was ");
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily)
{
    sandbox_make_folders_for(".local/state/hilo/daily-2020-01-01/");
    assert_lacks(run(LEAP_DAY, "3\n").out, "practice");
    assert_contains(run("hilo --daily=2020-01-01", "").out, "so it is practice");
}

TEST(the_ladder_moves_though_the_disk_is_full)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-v2")));
    const Run game = run("(ulimit -f 0; hilo -l toll) 2>&1 | cat", "1\nretry\nmenu\ntoll\n");
    assert_contains(game.out, "Toll, 10 numbers");
    assert_contains(game.out, "Toll, 9 numbers");
}

TEST(a_round_that_is_resumed_past_saving_says_so)
{
    sandbox_write(".local/state/hilo/daily-2024-02-29",
                  slice_of("v3\t0\tDaily\t1\t10\tunlimited\t0\tyes\t4,5,1,2,4,4,1,2,4,2\t2024-02-29"
                           "\tc1a76de90c148771\t0\t0\t0\t1\t1:low\n"));
    assert_contains(run(LEAP_DAY, "").out, "You can no longer win.");
}

TEST(with_a_history_that_cannot_be_read_the_ladder_is_practice)
{
    sandbox_make_folders_for(HISTORY "/a folder in its place/");
    const Run game = run("hilo -l toll", "1\nretry\n");
    assert_contains(game.out, "so it is practice.\nToll, ");
    assert_contains(game.err, "Is a directory");
    assert_lacks(game.out, "next board");
}

TEST(a_loss_from_a_wrong_clock_counts_only_when_its_day_comes)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-of-a-player")));
    sandbox_set_clock("2030-01-01 12:00:00");
    assert_contains(run(CLOCKED_HILO " -l toll", "1\nquit\n").out, "The next board has 7 numbers");
    assert_contains(run(CLOCKED_HILO " -l toll", "").out, "Toll, 7 numbers");
    sandbox_set_clock("2027-01-01 12:00:00");
    assert_contains(run(CLOCKED_HILO " -l toll", "").out, "Toll, 8 numbers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_daily_that_was_edited_past_use_is_a_damaged_line),
        sandboxed_test(with_a_history_that_cannot_be_read_the_daily_is_practice),
        sandboxed_test(the_loss_before_a_retry_is_said),
        sandboxed_test(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily),
        sandboxed_test(the_ladder_moves_though_the_disk_is_full),
        sandboxed_test(a_round_that_is_resumed_past_saving_says_so),
        sandboxed_test(with_a_history_that_cannot_be_read_the_ladder_is_practice),
        sandboxed_test(a_loss_from_a_wrong_clock_counts_only_when_its_day_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
