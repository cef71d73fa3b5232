/* Whole games on the full screen, from the first key to the goodbye. */
#include <signal.h>
#include <sys/wait.h>

#include "terminal.h"

static void enter_and_await(Terminal *terminal, const char *entry, const char *text)
{
    terminal_type(terminal, entry);
    terminal_press(terminal, VTERM_KEY_ENTER);
    terminal_await(terminal, text);
}

static Terminal *start_game(const char *arguments)
{
    Terminal *terminal = terminal_start(80, 24, phrase("exec hilo %s", arguments).s);
    terminal_await(terminal, "? help");
    return terminal;
}

static void await_goodbye(Terminal *terminal)
{
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_false(terminal->on_alternate_screen);
    assert_contains(terminal_text(terminal), "Goodbye!\n");
}

TEST(classic_with_two_slips)
{
    Terminal *terminal = start_game("--level classic --secret 85");
    enter_and_await(terminal, "50", "Too low! Go higher.");
    enter_and_await(terminal, "75", "Too low! Go higher.\n\n Guess 3");
    enter_and_await(terminal, "-1", "Invalid input - should be within range 1-100.");
    enter_and_await(terminal, "a", "Invalid input - should be an integer.");
    terminal_await(terminal, "Guess 3 (1-100):\n");
    enter_and_await(terminal, "95", "Too high! Go lower.\n\n Guess 4");
    enter_and_await(terminal, "90", "Too high! Go lower.\n\n Guess 5");
    enter_and_await(terminal, "80", "Too low! Go higher.\n\n Guess 6");
    enter_and_await(terminal, "85", "Correct! You got it in 6 tries.");
    terminal_type(terminal, "n");
    await_goodbye(terminal);
    assert_contains(terminal_text(terminal),
                    "High scores this session\nClassic: 800 in 6 guesses (practice)");
}

TEST(easy_won_and_easy_lost)
{
    Terminal *terminal = start_game("-l easy --secret 6");
    enter_and_await(terminal, "5", "Too low!");
    enter_and_await(terminal, "9", "Too high!");
    enter_and_await(terminal, "6", "Correct! You got it in 3 tries.");

    terminal = start_game("-l easy --secret 9");
    enter_and_await(terminal, "2\r3\r5\r8", "Out of guesses. The number was 9.");
    assert_contains(terminal_text(terminal), "YOU LOST");
}

TEST(gamble_won_on_the_last_try_and_then_lost)
{
    Terminal *terminal = start_game("-l gamble --secret 60");
    enter_and_await(terminal, "80\r20\r30\r50\r60", "Correct! You got it in 5 tries.");
    terminal_await(terminal, "Play again? (y/n)");
    assert_lacks(terminal_text(terminal), "Out of guesses");
    enter_and_await(terminal, "x", "Answer y or n.");
    assert_contains(terminal_text(terminal), "Correct!");
    terminal_type(terminal, "y");
    terminal_await(terminal, "Guess 1 (0-100):");
    enter_and_await(terminal, "1\r2\r3\r4\r5", "Out of guesses. The number was 60.");
    terminal_type(terminal, "n");
    await_goodbye(terminal);
}

TEST(a_level_is_picked_with_the_arrows_and_given_up)
{
    Terminal *terminal = start_game("--seed 'class 7b'");
    terminal_press(terminal, VTERM_KEY_DOWN);
    enter_and_await(terminal, "", "hilo · Normal");
    enter_and_await(terminal, "50", "Too high!");
    terminal_press(terminal, VTERM_KEY_ESCAPE);
    terminal_await(terminal, "Give up this round?");
    terminal_type(terminal, "y");
    terminal_await(terminal, "The number was 21.");

    enter_and_await(terminal, "2\r50\rquit", "Give up this round?");
    terminal_type(terminal, "y");
    await_goodbye(terminal);
    assert_contains(terminal_text(terminal), "The number was 63.");
}

TEST(a_daily_is_shared_on_leaving_and_its_replay_is_practice)
{
    Terminal *terminal = start_game("--daily=2024-02-29");
    enter_and_await(terminal, "3\r7\r5\r6", "Solved with");
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
    terminal_type(terminal, "q");
    await_goodbye(terminal);
    assert_contains(terminal_text(terminal), "hilo 2024-02-29: 10 numbers, solved\nGoodbye!");
    terminal_await(start_game("--daily=2024-02-29"), "this round is practice");
}

TEST(a_full_disk_is_shown_and_play_goes_on)
{
    sandbox_make_folders_for(HISTORY);
    Terminal *terminal = terminal_start(80, 24, "ln -s /dev/full " HISTORY "; exec hilo --max 1");
    terminal_await(terminal, "Guess 1");
    enter_and_await(terminal, "1", "Warning: round not saved: No space left on device");
    enter_and_await(terminal, "y1", "2nd place");
    terminal_await(terminal, "not saving");
    assert_lacks(terminal_text(terminal), "Warning");
}

TEST(the_guesses_scroll_and_follow_the_newest)
{
    Terminal *terminal = start_game("--secret 100");
    for (int guess = 1; guess <= 30; guess++)
        terminal_type(terminal, phrase("%d\r", guess).s);
    terminal_await(terminal, "30  30 ▲");
    terminal_press(terminal, VTERM_KEY_PAGEUP);
    terminal_await(terminal, "│ 13  13 ▲");
    terminal_type(terminal, "\033[<64;9;9M"); /* the wheel */
    terminal_await(terminal, "│ 12  12 ▲");
    enter_and_await(terminal, "31", "31  31 ▲");
}

TEST(each_round_is_stamped_with_the_time_of_its_last_key)
{
    sandbox_set_clock("2026-05-01 10:00:30");
    Terminal *terminal = terminal_start(80, 24, "exec " CLOCKED_HILO " --max 1");
    terminal_await(terminal, "Guess 1");
    sandbox_set_clock("2026-05-02 11:07:09");
    enter_and_await(terminal, "1", "Correct!");
    assert_contains(sandbox_read(HISTORY), "\t2026-05-02T11:07:09+00:00\t");
}

TEST(a_finished_daily_is_opened_again_from_the_menu_and_copied)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    run(CLOCKED_HILO " --daily", "3\n7\n5\n6\n");
    Terminal *terminal = terminal_start(80, 24, "exec " CLOCKED_HILO);
    terminal_await(terminal, "solved ✓");
    enter_and_await(terminal, "d", "Days in a row        1");
    terminal_type(terminal, "c");
    terminal_await(terminal, "If not, drag with Shift.");
    const char *sent = terminal->system_command.s;
    assert_memory_equal(sent, "]52;c;", 6);
    assert_string_equal(run("base64 -d", sent + 6).out, "hilo 2024-02-29: 10 numbers, solved");
    terminal_type(terminal, "r");
    terminal_await(terminal, "Review of Daily");
    assert_occurs(sandbox_read(HISTORY), "\n", 1);

    terminal = terminal_start(80, 24, "TERM=vt100 exec " CLOCKED_HILO " --daily");
    terminal_await(terminal, "hilo 2024-02-29: 10 numbers, solved");
    terminal_type(terminal, "c");
    terminal_await(terminal, "No copying here");
}

TEST(the_lines_to_share_have_their_rows_to_themselves_and_a_lost_dailys_is_copied_too)
{
    static const char lines[] = "\n hilo 2024-02-29: 10 numbers, solved\n";
    Terminal *terminal = start_game("--daily=2024-02-29 --no-save");
    enter_and_await(terminal, "3\r7\r5\r6", lines);

    sandbox_set_clock("2024-02-29 12:00:00");
    terminal = terminal_start(80, 24, "exec " CLOCKED_HILO " --daily --no-save");
    terminal_await(terminal, "Guess 1");
    terminal_type(terminal, "3\rmenu\ryd\rc");
    terminal_await(terminal, "If not, drag");
    assert_contains(terminal_text(terminal), "\n hilo 2024-02-29: 10 numbers, not solved\n");
    assert_memory_equal(terminal->system_command.s, "]52;c;", 6);
}

TEST(two_labels_under_the_bar_never_read_as_one_number)
{
    Terminal *terminal = start_game("-l classic");
    terminal_type(terminal, "3");
    terminal_await(terminal, "2 below");
    assert_lacks(terminal_text(terminal), "\n 13 ");
}

TEST(ctrl_c_records_a_round_that_is_lost_already_and_no_other)
{
    static const char *const games[] = {"-l toll", "-l toll --plain"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Terminal *terminal = terminal_start(80, 24, phrase("exec hilo %s", games[i]).s);
        terminal_await(terminal, "Guess 1");
        enter_and_await(terminal, "1", "You can no longer win.");
        terminal_type(terminal, "\003");
        assert_int_equal(terminal_await_exit(terminal), SIGINT);
        assert_occurs(sandbox_read(HISTORY), "\tlost\t", i + 1);
    }
    Terminal *terminal = start_game("-l devil");
    enter_and_await(terminal, "50", "Guess 2");
    terminal_type(terminal, "\003");
    assert_int_equal(terminal_await_exit(terminal), SIGINT);
    assert_lacks(sandbox_read(HISTORY), "Devil");
}

TEST(a_notice_stands_by_the_prompt_and_leaves_the_title)
{
    Terminal *terminal = terminal_start(80, 24, "exec hilo -l classic");
    terminal_await(terminal, "Guess 1");
    enter_and_await(terminal, "101\r", "Type a number from 1 to 100.\n\n Guess 1");
    assert_contains(terminal_text(terminal), "hilo · Classic");

    terminal = terminal_start(40, 12, "exec hilo --max 1");
    terminal_await(terminal, "Guess 1");
    enter_and_await(terminal, "1", "Play again?");
    terminal_press(terminal, VTERM_KEY_UP);
    terminal_await(terminal, "There is no more that way.\n Play again?");
}

TEST(a_guess_is_blamed_only_if_another_would_have_kept_within_the_room)
{
    Terminal *terminal =
        terminal_start(80, 24, "exec hilo --min -50 --max 50 --tries 6 --secret 50");
    terminal_await(terminal, "Guess 1");
    enter_and_await(terminal, "0\r25", "25 left");
    assert_lacks(terminal_text(terminal), "left!");
    assert_lacks(terminal_text(terminal), "That leaves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(classic_with_two_slips),
        terminal_test(easy_won_and_easy_lost),
        terminal_test(gamble_won_on_the_last_try_and_then_lost),
        terminal_test(a_level_is_picked_with_the_arrows_and_given_up),
        terminal_test(a_daily_is_shared_on_leaving_and_its_replay_is_practice),
        terminal_test(a_full_disk_is_shown_and_play_goes_on),
        terminal_test(the_guesses_scroll_and_follow_the_newest),
        terminal_test(each_round_is_stamped_with_the_time_of_its_last_key),
        terminal_test(a_finished_daily_is_opened_again_from_the_menu_and_copied),
        terminal_test(
            the_lines_to_share_have_their_rows_to_themselves_and_a_lost_dailys_is_copied_too),
        terminal_test(two_labels_under_the_bar_never_read_as_one_number),
        terminal_test(ctrl_c_records_a_round_that_is_lost_already_and_no_other),
        terminal_test(a_notice_stands_by_the_prompt_and_leaves_the_title),
        terminal_test(a_guess_is_blamed_only_if_another_would_have_kept_within_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
