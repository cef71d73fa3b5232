/* The daily, through the real program: one attempt, whatever becomes of the game that holds it. */
#include "sandbox.h"

/* Its number is 11, and its second answer is the lie. */
#define LEAP_DAY "hilo --daily=2024-02-29"
#define ATTEMPT ".local/state/hilo/daily-2024-02-29"

/* Starts a game that takes its guesses on descriptor 3. await reads its output up to a line with
 * this text, into the file "other", and fails if the game ends first. */
#define OTHER_WINDOW                                                                               \
    "mkfifo guesses said; " LEAP_DAY " <guesses >said & exec 3>guesses 4<said\n"                   \
    "await() { while read -r line <&4 || exit 9; echo \"$line\" >>other; "                         \
    "case $line in *\"$1\"*) false ;; esac; do :; done; }\nawait thinking\n"

TEST(a_daily_is_the_same_for_everyone_and_counts_once)
{
    static const char share[] = "hilo 2024-02-29: 2/12, par 10, 1 of 2 perfect";
    sandbox_write(OWN_LEVELS, slice_of("[Liar]\nmax=3\n"));
    const Run first = run("hilo --daily=2024-02-29", "50\n11\nn\n");
    assert_contains(first.out, phrase("%s\nPlay again?", share).s);
    assert_contains(first.out, phrase("\nTo share:\n%s\nGoodbye!", share).s);
    assert_lacks(first.out, "practice");

    assert_contains(run("hilo --daily=2024-02-29", "11\n").out, "this round is practice");
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
    assert_lacks(run("hilo --daily=2024-02-29 --no-save", "11\n").out, "practice");
}

TEST(of_two_windows_on_one_daily_the_first_to_finish_counts)
{
    const Run faster =
        run(OTHER_WINDOW "echo 11 | hilo --daily=2024-02-29; echo 11 >&3; exec 3>&-; await Goodbye",
            "");
    assert_lacks(faster.out, "practice");
    assert_occurs(sandbox_read("other"), "perfect (practice)", 2);
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
}

TEST(todays_daily_follows_the_local_date)
{
    /* These zones are 26 hours apart, so they never share a date. Midnight may pass meanwhile. */
    const Run dates =
        run("for zone in X-14 X+12; do export TZ=$zone; before=$(date +%F)\n"
            "hilo --daily | grep -c -e \"^Daily $before\" -e \"^Daily $(date -d +9sec +%F)\"\n"
            "done",
            "");
    assert_string_equal(dates.out, "1\n1\n");
}

TEST(an_attempt_goes_on_after_the_end_of_input_with_its_hints_and_its_lie)
{
    run(LEAP_DAY, "50\n25\nhint\n");
    const Run again = run(LEAP_DAY, "hint\n12\n6\n11\n");
    assert_contains(again.out, "going on where you left off, at guess 3.");
    assert_contains(again.out, "Already paid for.");
    assert_contains(again.out, "Answer 2 (25 too low) was the lie.");
    assert_contains(again.out, ": 5/12, par 10, 3 of 5 perfect, 1 hint\n");
    assert_string_equal(sandbox_read(ATTEMPT), "");
}

TEST(an_answer_that_was_shown_outlives_any_signal)
{
    run(OTHER_WINDOW "echo 50 >&3; await 'Too high'; kill -KILL $!; wait", "");
    assert_contains(run(LEAP_DAY, "11\n").out, ": 2/12");
}

/* tests/data/attempt-v1 stands for the files that players have. Never edit it. */
TEST(a_version_1_attempt_opens_whole)
{
    sandbox_write(ATTEMPT, slice_of(read_file("data/attempt-v1")));
    const Run game = run(LEAP_DAY, "hint\n11\n");
    assert_contains(game.out, "Already paid for.");
    assert_string_equal(game.err, "");
    assert_contains(sandbox_read(HISTORY),
                    "\twon\t11\t1\t1600\t3/3\t2024-02-29\t50:high 25:high 11:hit\n");
}

TEST(two_windows_share_one_attempt)
{
    run(OTHER_WINDOW "echo 50 | " LEAP_DAY "; echo 11 >&3; echo 11 >&3; exec 3>&-; await Goodbye",
        "");
    assert_contains(sandbox_read("other"),
                    "Guess 1 (1-100): 11\nDaily 2024-02-29: another window moved first");
    assert_occurs(sandbox_read(HISTORY), "\t50:high 11:hit\n", 1);
}

TEST(a_damaged_attempt_is_a_warning_and_blocks_nothing)
{
    const char *whole = read_file("data/attempt-v1");
    for (size_t length = 0; length < strlen(whole) - 1; length++) {
        sandbox_write(ATTEMPT, (Slice){whole, length});
        const Run game = run(LEAP_DAY, "50\n");
        assert_occurs(game.err, "your attempt starts afresh: it is damaged", 1);
        assert_contains(game.out, "Guess 2 ");
    }
}

TEST(a_round_that_could_not_be_saved_gives_no_second_attempt)
{
    sandbox_make_folders_for(HISTORY);
    run("ln -s /dev/full " HISTORY "; " LEAP_DAY "; rm " HISTORY, "50\nquit\n");
    sandbox_set_clock("2024-02-29 12:00:00");
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "done: X/12");
    assert_contains(run(LEAP_DAY, "").out, "You gave up.");
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(no_save_keeps_no_attempt_and_reads_none)
{
    run(LEAP_DAY " --no-save", "50\n");
    assert_string_equal(run("ls -A", "").out, "err\nin\nout\n");
    run("XDG_STATE_HOME=~/state " LEAP_DAY, "50\n");
    assert_contains(sandbox_read("state/hilo/daily-2024-02-29"), "\t50:high\n");
    assert_lacks(run("XDG_STATE_HOME=~/state " LEAP_DAY " --no-save", "").out, "Guess 2");
    assert_lacks(run("hilo --no-save", "menu\n").out, "first attempt");
}

TEST(an_attempt_left_overnight_is_finished_with_its_date_and_the_menu_remembers)
{
    sandbox_set_clock("2024-02-29 23:00:00");
    run(CLOCKED_HILO " --daily", "50\n");
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "begun: at guess 2.");
    sandbox_set_clock("2024-03-01 07:00:00");
    assert_contains(run(CLOCKED_HILO, "menu\n").out,
                    "To finish yesterday's: hilo --daily=2024-02-29");
    assert_contains(run(CLOCKED_HILO " --daily=2024-02-29", "11\n").out,
                    "Balance 66%. 1 day in a row.");
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "1 day in a row so far.");
    assert_contains(run(CLOCKED_HILO " --daily", "1\nmenu\n").out, "done: X/12.");

    sandbox_write(HISTORY, slice_of(read_file("data/history-v1")));
    assert_contains(
        run("hilo", "menu\n").out,
        "1. Easy: 1-10, 4 guesses, up next.\n2. Classic: 1-100, unlimited, won, best 1200.\n");
}

TEST(an_attempt_that_could_not_have_been_played_is_damaged)
{
    static const char *const edits[] = {"25:high/250:hit",
                                        "25:high/250:high",
                                        "50:high 25:high/50:low 25:low",
                                        "50:high/11:hit",
                                        "\\t12\\t/\\t13\\t",
                                        "29\\t./29\\t0",
                                        "0\\t2\\t50:high 25:high/1\\t1\\t11:hit",
                                        "1\\t1\\t0\\t2/4\\t1\\t0\\t2",
                                        "1\\t1\\t0\\t2/0\\t1\\t0\\t2",
                                        "^v1/v2\\t1"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        sandbox_write(ATTEMPT, slice_of(read_file("data/attempt-v1")));
        const Run game =
            run(phrase("sed -i 's/%s/' " ATTEMPT "; timeout 20 " LEAP_DAY, edits[i]).s, "50\n");
        assert_occurs(game.err, "your attempt starts afresh: it is damaged", 1);
        assert_contains(game.out, "Too high!");
    }
}

TEST(yesterdays_unfinished_daily_is_found_among_other_attempts)
{
    run("for day in 1 2 3; do echo 1 | hilo --daily=2024-03-0$day; done", "");
    for (int day = 1; day <= 3; day++) {
        sandbox_set_clock(phrase("2024-03-0%d 12:00:00", day + 1).s);
        assert_contains(run(CLOCKED_HILO, "menu\n").out, phrase("--daily=2024-03-0%d", day).s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_daily_is_the_same_for_everyone_and_counts_once),
        sandboxed_test(of_two_windows_on_one_daily_the_first_to_finish_counts),
        sandboxed_test(todays_daily_follows_the_local_date),
        sandboxed_test(an_attempt_goes_on_after_the_end_of_input_with_its_hints_and_its_lie),
        sandboxed_test(an_answer_that_was_shown_outlives_any_signal),
        sandboxed_test(a_version_1_attempt_opens_whole),
        sandboxed_test(two_windows_share_one_attempt),
        sandboxed_test(a_damaged_attempt_is_a_warning_and_blocks_nothing),
        sandboxed_test(a_round_that_could_not_be_saved_gives_no_second_attempt),
        sandboxed_test(no_save_keeps_no_attempt_and_reads_none),
        sandboxed_test(an_attempt_left_overnight_is_finished_with_its_date_and_the_menu_remembers),
        sandboxed_test(an_attempt_that_could_not_have_been_played_is_damaged),
        sandboxed_test(yesterdays_unfinished_daily_is_found_among_other_attempts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
