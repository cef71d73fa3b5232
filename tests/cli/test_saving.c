/* Rounds with one attempt, when the files fail. */
#include "sandbox.h"

#define LEAP_DAY "hilo --daily=2024-02-29"

TEST(a_daily_that_was_edited_past_use_is_a_damaged_line)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    run(CLOCKED_HILO " --daily; sed -i 's/\\t12\\t1\\t/\\t2\\t1\\t/' " HISTORY, "50\n25\n11\n");
    const Run game = run(CLOCKED_HILO, "menu\ndaily\nstats\n");
    assert_contains(game.out, "Daily 2024-02-29: I'm thinking");
    assert_contains(game.err, "1 damaged line skipped");
}

TEST(with_a_history_that_cannot_be_read_the_daily_is_practice)
{
    sandbox_make_folders_for(HISTORY "/a folder in its place/");
    const Run game = run(LEAP_DAY, "");
    assert_contains(game.out, "it is practice, with another number.\nDaily: I'm thinking");
    assert_contains(game.err, "Is a directory");

    /* The day's number is 11. Another that is drawn at random may be too, but not every time. */
    const char *out = run("for i in 1 2 3 4 5 6; do echo 11 | " LEAP_DAY "; done", "").out;
    assert_occurs(out, "Guess 1 (1-100): 11", 6);
    assert_true(count_in(out, "Correct!") < 6);
}

TEST(the_loss_before_a_retry_is_said)
{
    assert_contains(run("hilo -l devil", "1\nretry\n").out, "You gave up. The number was ");
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily)
{
    sandbox_make_folders_for(".local/state/hilo/daily-2020-01-01/");
    assert_lacks(run(LEAP_DAY, "11\n").out, "practice");
    assert_contains(run("hilo --daily=2020-01-01", "").out, "practice, with another number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_daily_that_was_edited_past_use_is_a_damaged_line),
        sandboxed_test(with_a_history_that_cannot_be_read_the_daily_is_practice),
        sandboxed_test(the_loss_before_a_retry_is_said),
        sandboxed_test(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
