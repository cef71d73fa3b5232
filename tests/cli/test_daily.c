/* The daily, through the real program: one attempt, whatever becomes of the game that holds it. */
#include "sandbox.h"

/* Its board is won by 3, 7, 5 and 6. As a round of Liar, its number was 11. */
#define LEAP_DAY "hilo --daily=2024-02-29"
#define ATTEMPT ".local/state/hilo/daily-2024-02-29"

/* Starts a game that takes its guesses on descriptor 3. await reads its output up to a line with
 * this text, into the file "other", and fails if the game ends first. */
#define OTHER_WINDOW                                                                               \
    "mkfifo guesses said; " LEAP_DAY " <guesses >said & exec 3>guesses 4<said\n"                   \
    "await() { while read -r line <&4 || exit 9; echo \"$line\" >>other; "                         \
    "case $line in *\"$1\"*) false ;; esac; do :; done; }\nawait costs\n"

TEST(a_daily_is_the_same_for_everyone_and_counts_once)
{
    static const char share[] = "hilo 2024-02-29: 10 numbers, solved";
    sandbox_write(OWN_LEVELS, slice_of("[Toll]\nmax=3\n"));
    const Run first = run(LEAP_DAY, "3\n7\n5\n6\nn\n");
    assert_contains(first.out, "Score 1100.");
    assert_contains(first.out, phrase("%s\nPlay again?", share).s);
    assert_contains(first.out, phrase("\nTo share:\n%s\nGoodbye!", share).s);
    assert_lacks(first.out, "practice");

    assert_contains(run(LEAP_DAY, "3\n").out, "this round is practice");
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
    assert_lacks(run(LEAP_DAY " --no-save", "3\n").out, "practice");
}

TEST(a_date_gives_the_same_board_for_good_and_no_seed_gives_it)
{
    static const char monday[] =
        "\n1 costs 2, 2 costs 1, 3 costs 1, 4 costs 4, 5 costs 3, 6 costs 2, 7 costs 5.\n";
    assert_contains(run("hilo --daily=2024-02-26", "").out, monday);
    assert_lacks(run("hilo --tolls --max 7 --seed 2024-02-26", "").out, monday);
    assert_string_equal(run("for day in 04 05 06 07 08 09 10 11; do hilo --daily=2024-03-$day | "
                            "grep -o '[0-9]* numbers'; done | xargs",
                            "")
                            .out,
                        "7 numbers 8 numbers 9 numbers 10 numbers 11 numbers 12 numbers "
                        "13 numbers 7 numbers\n");
}

TEST(the_opening_warns_of_the_one_attempt_only_where_one_is_kept)
{
    assert_contains(run(LEAP_DAY, "").out,
                    "Only your first attempt counts, and one slip ends it. Learn on Toll first.");
    assert_lacks(run(LEAP_DAY " --no-save", "").out, "first attempt");
}

TEST(the_daily_leaves_the_ladder_alone)
{
    run(LEAP_DAY, "3\n7\n5\n6\n");
    assert_contains(run("hilo -l toll", "").out, "Toll, 5 numbers");
}

TEST(a_hint_before_the_first_guess_is_kept)
{
    run(LEAP_DAY, "hint\n");
    assert_contains(run(LEAP_DAY, "3\n7\n5\n6\n").out, ": 10 numbers, solved, 1 hint\n");
    assert_contains(sandbox_read(HISTORY), "\twon\t6\t1\t1000\t");
}

/* These stand for the files that players have. Never edit them. */
TEST(a_stored_daily_with_a_board_opens_whole)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    sandbox_write(ATTEMPT, slice_of(read_file("data/attempt-v3-daily")));
    assert_contains(run(CLOCKED_HILO " --daily", "hint\n7\n5\n6\n").out, "Already paid for.");
    assert_contains(sandbox_read(HISTORY), strstr(read_file("data/history-v2-daily"), "\tDaily"));

    sandbox_write(HISTORY, slice_of(read_file("data/history-v2-daily")));
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "for everyone, solved, 1 day in a row.");
    assert_contains(run("hilo review --daily=2024-02-29 --csv", "").out, "\n2,7,high,7,9,7,");
}

TEST(a_stored_daily_of_liar_counts_apart_but_in_the_same_run_of_days)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    sandbox_write(ATTEMPT, slice_of(read_file("data/attempt-v1")));
    assert_contains(run(CLOCKED_HILO " --daily", "11\n").out,
                    "\nhilo 2024-02-29: 100 numbers, solved, 1 hint\n");
    assert_contains(run(CLOCKED_HILO " --daily", "").out, "this round is practice");
    assert_contains(run("hilo review --daily=2024-02-29", "").out, "Guess 2, 25 (too high)");

    sandbox_set_clock("2024-03-01 12:00:00");
    const char *won = run("for turn in 1 2 3 4 5 6 7 8; do guess=$(echo hint | " CLOCKED_HILO
                          " --daily | grep -om1 'Hint: [^.]*' | grep -o '[0-9]*$')\n"
                          "echo $guess | " CLOCKED_HILO " --daily | grep row && break; done",
                          "")
                          .out;
    assert_contains(won, "2 days in a row.");
    const char *figures = run(CLOCKED_HILO " stats", "").out;
    assert_occurs(figures, "Played 1, won 1", 2);
    assert_contains(figures, "2 days in a row");
    assert_lacks(figures, "treak");
}

TEST(of_two_windows_on_one_daily_the_first_to_finish_counts)
{
    const Run faster = run(
        OTHER_WINDOW "cat in | " LEAP_DAY "; cat in >&3; exec 3>&-; await Goodbye", "3\n7\n5\n6\n");
    assert_lacks(faster.out, "practice");
    assert_occurs(sandbox_read("other"), "solved (practice)", 2);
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

TEST(an_attempt_goes_on_after_the_end_of_input_with_its_hints)
{
    run(LEAP_DAY, "3\n7\nhint\n");
    const Run again = run(LEAP_DAY, "hint\n5\n6\n");
    assert_contains(again.out, "going on where you left off, at guess 3.");
    assert_contains(again.out, "Already paid for.");
    assert_contains(again.out, ": 10 numbers, solved, 1 hint\n");
    assert_string_equal(sandbox_read(ATTEMPT), "");
}

TEST(an_answer_that_was_shown_outlives_any_signal)
{
    run(OTHER_WINDOW "echo 3 >&3; await 'Too low'; kill -KILL $!; wait", "");
    assert_contains(run(LEAP_DAY, "").out, "left off, at guess 2");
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
    run(OTHER_WINDOW "echo 3 | " LEAP_DAY "; cat in >&3; exec 3>&-; await Goodbye", "1\n7\n5\n6\n");
    assert_contains(sandbox_read("other"),
                    "Guess 1 (1-10): 1\nDaily 2024-02-29: another window moved first");
    assert_occurs(sandbox_read(HISTORY), "\t3:low 7:high 5:low 6:hit\n", 1);
}

TEST(a_damaged_attempt_is_a_warning_and_blocks_nothing)
{
    const char *whole = read_file("data/attempt-v3-daily");
    for (size_t length = 0; length < strlen(whole) - 1; length++) {
        sandbox_write(ATTEMPT, (Slice){whole, length});
        const Run game = run(LEAP_DAY, "3\n");
        assert_occurs(game.err, "your attempt starts afresh: it is damaged", 1);
        assert_contains(game.out, "Guess 2 ");
    }
}

TEST(a_round_that_could_not_be_saved_gives_no_second_attempt)
{
    sandbox_make_folders_for(HISTORY);
    run("ln -s /dev/full " HISTORY "; " LEAP_DAY "; rm " HISTORY, "3\nquit\n");
    sandbox_set_clock("2024-02-29 12:00:00");
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "not solved");
    assert_contains(run(LEAP_DAY, "").out, "You gave up.");
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(no_save_keeps_no_attempt_and_reads_none)
{
    run(LEAP_DAY " --no-save", "3\n");
    assert_string_equal(run("ls -A", "").out, "err\nin\nout\n");
    run("XDG_STATE_HOME=~/state " LEAP_DAY, "3\n");
    assert_contains(sandbox_read("state/hilo/daily-2024-02-29"), "\t3:low\n");
    assert_lacks(run("XDG_STATE_HOME=~/state " LEAP_DAY " --no-save", "").out, "Guess 2");
    assert_lacks(run("hilo --no-save", "menu\n").out, "first attempt");
}

TEST(an_attempt_left_overnight_is_finished_with_its_date_and_the_menu_remembers)
{
    sandbox_set_clock("2024-02-29 23:00:00");
    run(CLOCKED_HILO " --daily", "3\n");
    assert_contains(run(CLOCKED_HILO, "menu\n").out, "10 numbers, the same for everyone, begun.");
    sandbox_set_clock("2024-03-01 07:00:00");
    assert_contains(run(CLOCKED_HILO, "menu\n").out,
                    "To finish yesterday's: hilo --daily=2024-02-29");
    assert_contains(run(CLOCKED_HILO " --daily=2024-02-29", "7\n5\n6\n").out,
                    "Score 1100.\nThe week so far: Monday not played, Tuesday not played, "
                    "Wednesday not played, Thursday solved.\n");
    assert_contains(run(CLOCKED_HILO, "menu\n").out,
                    "11 numbers, the same for everyone, new today, 1 day in a row.");
    assert_contains(run(CLOCKED_HILO " --daily", "1\nmenu\n").out, "not solved.");

    sandbox_write(HISTORY, slice_of(read_file("data/history-v1")));
    assert_contains(run("hilo", "menu\n").out, "8. Classic: 1-100, unlimited, won, best 1200.\n");
}

TEST(an_attempt_that_could_not_have_been_played_is_damaged)
{
    static const char *const edits[] = {"25:high/250:hit",
                                        "25:high/250:high",
                                        "50:high 25:high/50:low 25:low",
                                        "50:high/11:hit",
                                        "\\t12\\t/\\t1\\t",
                                        "29\\t./29\\t0",
                                        "0\\t2\\t50:high 25:high/1\\t1\\t11:hit",
                                        "1\\t1\\t0\\t2/4\\t1\\t0\\t2",
                                        "1\\t1\\t0\\t2/0\\t1\\t0\\t2",
                                        "^v1/v2\\t1"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        sandbox_write(ATTEMPT, slice_of(read_file("data/attempt-v1")));
        const Run game =
            run(phrase("sed -i 's/%s/' " ATTEMPT "; timeout 20 " LEAP_DAY, edits[i]).s, "3\n");
        assert_occurs(game.err, "your attempt starts afresh: it is damaged", 1);
        assert_contains(game.out, "Too low!");
    }
}

TEST(yesterdays_unfinished_daily_is_found_among_other_attempts)
{
    run("for day in 1 2 3; do echo hint | hilo --daily=2024-03-0$day; done", "");
    for (int day = 1; day <= 3; day++) {
        sandbox_set_clock(phrase("2024-03-0%d 12:00:00", day + 1).s);
        assert_contains(run(CLOCKED_HILO, "menu\n").out, phrase("--daily=2024-03-0%d", day).s);
    }
}

TEST(the_figures_show_the_week_of_dailies_and_no_bars_or_records_of_their_sizes)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-of-a-player")));
    sandbox_set_clock("2026-12-30 12:00:00");
    const char *out = run(CLOCKED_HILO " stats", "").out;
    assert_contains(out, "The week so far: Monday solved, Tuesday solved, Wednesday not played.\n");
    assert_contains(out, "Daily (every guess costs)\nPlayed 2, won 2 (100%).\n\n");
    assert_lacks(run(CLOCKED_HILO " --daily", "3\n5\n7\n6\n").out, "beats");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_daily_is_the_same_for_everyone_and_counts_once),
        sandboxed_test(a_date_gives_the_same_board_for_good_and_no_seed_gives_it),
        sandboxed_test(the_opening_warns_of_the_one_attempt_only_where_one_is_kept),
        sandboxed_test(the_daily_leaves_the_ladder_alone),
        sandboxed_test(a_hint_before_the_first_guess_is_kept),
        sandboxed_test(a_stored_daily_with_a_board_opens_whole),
        sandboxed_test(a_stored_daily_of_liar_counts_apart_but_in_the_same_run_of_days),
        sandboxed_test(of_two_windows_on_one_daily_the_first_to_finish_counts),
        sandboxed_test(todays_daily_follows_the_local_date),
        sandboxed_test(an_attempt_goes_on_after_the_end_of_input_with_its_hints),
        sandboxed_test(an_answer_that_was_shown_outlives_any_signal),
        sandboxed_test(a_version_1_attempt_opens_whole),
        sandboxed_test(two_windows_share_one_attempt),
        sandboxed_test(a_damaged_attempt_is_a_warning_and_blocks_nothing),
        sandboxed_test(a_round_that_could_not_be_saved_gives_no_second_attempt),
        sandboxed_test(no_save_keeps_no_attempt_and_reads_none),
        sandboxed_test(an_attempt_left_overnight_is_finished_with_its_date_and_the_menu_remembers),
        sandboxed_test(an_attempt_that_could_not_have_been_played_is_damaged),
        sandboxed_test(yesterdays_unfinished_daily_is_found_among_other_attempts),
        sandboxed_test(the_figures_show_the_week_of_dailies_and_no_bars_or_records_of_their_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
