/* The real program in line mode, fed through a pipe. */
#include <signal.h>

#include "sandbox.h"

#define INTEGER_MESSAGE "Invalid input - should be an integer."
#define RANGE_MESSAGE "Invalid input - should be within range 1-100."

static void assert_transcript(const char *command, const char *input, const char *transcript)
{
    const Run game = run(command, input);
    assert_string_equal(game.out, transcript);
    assert_string_equal(game.err, "");
    assert_int_equal(game.status, 0);
}

TEST(classic_with_two_slips)
{
    assert_transcript(
        "hilo --plain --level classic --secret 85", "50\n75\n-1\na\n95\n90\n80\n85\nn\n",
        "Classic: I'm thinking of a number from 1 to 100. Guess as often as you like.\n"
        "Guess 1 (1-100): 50\nToo low! Go higher: 51 to 100.\n"
        "Guess 2 (1-100): 75\nToo low! Go higher: 76 to 100.\n"
        "Guess 3 (1-100): -1\n" RANGE_MESSAGE "\n"
        "Guess 3 (1-100): a\n" INTEGER_MESSAGE "\nType a number, or a word such as help or hint.\n"
        "Guess 3 (1-100): 95\nToo high! Go lower: 76 to 94.\n"
        "Guess 4 (1-100): 90\nToo high! Go lower: 76 to 89.\n"
        "Guess 5 (1-100): 80\nToo low! Go higher: 81 to 89.\n"
        "Guess 6 (1-100): 85\nCorrect! You got it in 6 tries.\nScore 800.\n"
        "Play again? (y/n): n\n"
        "High scores this session\n"
        "Classic: 800 in 6 guesses (practice)\n"
        "Goodbye!\n");
}

TEST(easy_won_and_easy_lost)
{
    assert_contains(run("hilo -l easy --secret 6", "5\n9\n6\n").out,
                    "Guess 3 (1-10): 6\nCorrect! You got it in 3 tries.\nScore 500.\n");
    assert_transcript("hilo -p -l easy --secret 9", "2\n3\n5\n8\nn\n",
                      "Easy: I'm thinking of a number from 1 to 10. You have 4 guesses.\n"
                      "Guess 1 (1-10): 2\nToo low! Go higher: 3 to 10. 3 guesses left.\n"
                      "Guess 2 (1-10): 3\nToo low! Go higher: 4 to 10. 2 guesses left.\n"
                      "Guess 3 (1-10): 5\nToo low! Go higher: 6 to 10. 1 guess left.\n"
                      "Guess 4 (1-10): 8\nToo low! Out of guesses. The number was 9.\nGuess 1 let "
                      "a sure win go. The review shows how.\n"
                      "Play again? (y/n): n\nGoodbye!\n");
}

TEST(gamble_won_on_the_last_try_and_then_lost)
{
    const Run game =
        run("hilo -l gamble --secret 60", "80\n20\n30\n50\n60\nx\nY\n1\n2\n3\n4\n5\nNo\n");
    assert_contains(game.out, "Guess 5 (0-100): 60\nCorrect! You got it in 5 tries.\n");
    assert_contains(game.out,
                    "Play again? (y/n): x\nAnswer y or n.\nPlay again? (y/n): Y\nGamble:");
    assert_contains(game.out,
                    "Guess 1 (0-100): 1\nToo low! Go higher: 2 to 100. 4 guesses left.\n");
    assert_contains(game.out, "Guess 5 (0-100): 5\nToo low! Out of guesses. The number was 60.\n");
    assert_occurs(game.out, "Out of guesses", 1);
    assert_contains(game.out, "\nGoodbye!\n");
    assert_int_equal(game.status, 0);
}

TEST(each_way_of_typing_50_is_the_guess_50)
{
    static const char *const inputs[] = {"50\n", " 50 \n", "+50\n",  "050\n",    "50\r\n",
                                         "50\r", "50",     "５０\n", "\n\n50\n", "\uFEFF50\n"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        const Run game = run("hilo --secret 50", inputs[i]);
        assert_contains(game.out, "in 1 try.");
        assert_occurs(game.out, "Play again", 1);
        assert_lacks(game.out, "Invalid");
    }
    assert_contains(run("hilo --secret 10", "010\n").out, "in 1 try.");
    assert_contains(run("hilo -l hard --secret 1000", "1,000\n").out, "in 1 try.");
    assert_contains(run("hilo --min -10 --max 10 --secret -5", "−5\n").out, "in 1 try.");
}

TEST(each_bad_entry_gets_one_message_and_costs_no_guess)
{
    Run game = run_with("hilo --secret 50",
                        BYTES("a\n12abc\n5.5\n50.0\n5e1\n0x32\n50 60\n1,0\n-\né\n%s%n\n50\0\n"
                              "\xff"
                              "50\n\033[2J\nreview\n0\n101\n-1\n99999999999999999999999\n50\n"));
    assert_occurs(game.out, INTEGER_MESSAGE, 14);
    assert_occurs(game.out, RANGE_MESSAGE, 4);
    assert_contains(game.out, "in 1 try.");
    assert_lacks(game.out, "\033");

    game =
        run("printf '9%0999d\\n%01024d\\n%01025d\\n%0100000d\\n50\\n' 0 7 50 50 | hilo --secret 50",
            "");
    assert_occurs(game.out, RANGE_MESSAGE, 1);
    assert_occurs(game.out, "too long: the limit is 1,024 bytes", 2);
    assert_contains(game.out, "in 2 tries.");
    assert_int_in_range(strlen(game.out), 1, 1000);
}

TEST(a_line_without_end_is_refused_at_once)
{
    /* The writer holds the line open until the refusal has come. */
    assert_contains(run("mkfifo refused; { head -c 2000 /dev/zero; cat refused; } | hilo | "
                        "{ grep -m 1 'too long'; : >refused; }",
                        "")
                        .out,
                    "too long");
}

TEST(the_input_may_end_at_any_prompt)
{
    static const char *const inputs[] = {"",
                                         "1\n",
                                         "50\n",
                                         "menu\n",
                                         "menu\ncustom\n",
                                         "menu\nreverse\n",
                                         "menu\nreverse\nl\nl\nl\nl\nl\nl\n"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        const Run game = run("hilo --secret 50", inputs[i]);
        assert_int_equal(game.status, 0);
        assert_lacks(game.out, "The number was");
    }
    run("hilo -l devil", "50\n");
    assert_string_equal(sandbox_read(HISTORY), "");
}

TEST(a_reader_that_leaves_ends_the_game_quietly)
{
    static const char *const commands[] = {"yes help 2>&- | hilo --plain | head -1",
                                           "trap '' PIPE; yes help 2>&- | hilo --plain | head -1"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Run game = run(commands[i], "");
        assert_occurs(game.out, "\n", 1);
        assert_string_equal(game.err, "");
    }
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    const Run game = run("hilo levels >/dev/full", "");
    assert_int_equal(game.status, 1);
    assert_string_equal(game.err, "hilo: cannot write the output: No space left on device\n");
}

TEST(launches_within_one_second_have_independent_secrets)
{
    const Run games = run("for i in 1 2 3 4 5 6 7 8; do hilo --max 1000000000 --tries 1 <in; done |"
                          "grep -o 'was [0-9]*' | sort -u",
                          "1\n");
    assert_int_in_range(count_in(games.out, "was"), 7, 8);
}

TEST(a_seed_gives_its_pinned_secrets_as_practice)
{
    const Run game = run("hilo --seed 'class 7b'", "21\ny\n63\ny\n12\nn\n");
    assert_occurs(game.out, "1300 in 1 guess (practice)", 3);
    assert_string_equal(sandbox_read(HISTORY), "");
}

TEST(the_words_work_and_cost_no_guess)
{
    const Run game =
        run("hilo --secret 85", "help\nstatus\nscores\nhint\n85\nreview\nscores\nmenu\n9x\nq\n");
    assert_contains(game.out, "hint: name the perfect guesses, for 100 points.\n");
    assert_lacks(game.out, "\nUlam: ");
    assert_contains(game.out, "No wins yet");
    assert_contains(game.out, "Correct! You got it in 1 try.\nScore 1200.");
    assert_contains(game.out, "Guess 1, 85 (correct): loose, cost 0.37 guesses.\n");
    assert_occurs(game.out, "Classic: 1200 in 1 guess, 1 hint (practice)\n", 2);
    assert_occurs(game.out, "9. Gamble: 0-100, 5 guesses, perfect play wins 31% (31 in 101).\n", 1);
    assert_lacks(game.out, "Too ");
    assert_occurs(game.out, "Goodbye!", 1);
}

TEST(giving_up_shows_the_number_once_wherever_it_lands)
{
    assert_occurs(run("hilo --secret 85", "1\nquit\n").out, "The number was 85.", 1);
    assert_occurs(run("hilo --secret 85", "1\nmenu\nhelp\nreview\nq\n").out, "The number was 85.",
                  1);
}

TEST(reverse_is_played_by_words_and_signs)
{
    assert_transcript("hilo --reverse --max 10", "h\n-\nyes\nn\n",
                      "Reverse: think of a number from 1 to 10. I need at most 4 guesses. Answer "
                      "higher, lower or yes.\n"
                      "Is it 5? h\nIt is 6 to 10.\nIs it 8? -\nIt is 6 to 7.\nIs it 6? yes\n"
                      "Your number is 6.\nI found it in 3 guesses, and never need more than 4.\n"
                      "Play again? (y/n): n\nGoodbye!\n");
    assert_contains(run("hilo --reverse -l liar", "help\n").out, "higher, h or +: ");
}

TEST(the_help_is_about_the_game_in_hand_and_at_the_menu_about_all)
{
    static const char *const cases[][3] = {{"hilo -l ulam", "?\nUlam: It dodges", "\nDaily: "},
                                           {"hilo --daily", "?\nToll: Each", "\nDevil: "},
                                           {"hilo --reverse", "\nReverse: You", "\nPoints: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run game = run(cases[i][0], "?\n");
        assert_contains(game.out, cases[i][1]);
        assert_lacks(game.out, cases[i][2]);
        assert_contains(run(cases[i][0], "menu\nhelp\n").out, cases[i][2]);
    }
}

TEST(input_that_cannot_be_read_is_a_failure)
{
    const Run game = run("hilo </", "");
    assert_int_equal(game.status, 1);
    assert_string_equal(game.err, "hilo: cannot read the input\n");
}

TEST(other_keyboards_digits_and_minus_are_read)
{
    assert_occurs(run("hilo --secret 50", "٥٠\ny\n۵۰\ny\n५०\n").out, "in 1 try.", 3);
    assert_contains(run("hilo --min -9 --secret -3", "ー３\n").out, "in 1 try.");
}

TEST(a_listener_can_have_the_guesses_the_last_message_and_the_figures_again)
{
    const char *out = run("hilo --secret 85", "guesses\n50\n90\nguesses\nrepeat\nstats\n").out;
    assert_contains(out, "guesses\nNo guesses yet.\nGuess 1");
    assert_contains(out, "guesses\nGuess 1 was 50: too low.\nGuess 2 was 90: too high.\nGuess 3");
    assert_contains(out, "repeat\nToo high! Go lower: 51 to 89.\n");
    assert_contains(out, "stats\nNo rounds in the history yet.");
    assert_contains(run("hilo", "menu\nrepeat\n").out, "There is no message to repeat.");

    sandbox_write(OWN_LEVELS, slice_of("[Stats]\nmax=5\n"));
    assert_contains(run("hilo", "menu\n10\n").out, "Stats: I'm thinking");
}

TEST(the_menu_is_read_once_and_then_only_when_asked_for)
{
    const char *out = run("hilo", "menu\n1\nmenu\nhelp\nmenu\n").out;
    assert_occurs(out, "6. Ulam", 2);
    assert_contains(out,
                    "menu\nChoose a level, or type menu to hear them again.\nLevel (1-13): help");
}

TEST(the_review_is_the_verdict_and_the_mistakes_and_a_word_reads_the_rest)
{
    const char *out = run("hilo -l ulam --seed 1", "50\n25\n70\n2\nreview\n").out;
    assert_contains(out, "A win was certain until guess 3.\n");
    assert_contains(
        out, "\nGuess 3, 70 (too high): loose, gave up a certain win.\n"
             "After 70, the worse answer, \"too high\", leaves 67 numbers (24 solid), which need 8 "
             "guesses. "
             "You had 7 more.\n"
             "After 42, the worse answer, \"too low\", leaves 73 numbers (7 solid), which need 7 "
             "guesses. "
             "That is perfect, as is any of 35 to 46.\n"
             "Count each solid number as three shaded ones, and guess the middle. Here 24 solid "
             "and 74 shaded count as 146, and the middle is 42, with 72 below it and 71 above.\n"
             "Type more for every guess, or retry to go back to guess 3.\nPlay again?");
    assert_lacks(out, "Guess 1, 50");
    assert_contains(run("hilo -l ulam --seed 1", "50\n25\n70\nreview\nmore\n").out, "Guess 1, 50");
}

TEST(the_answers_with_a_lie_use_the_words_that_the_opening_taught)
{
    const char *out = run("hilo -l ulam --seed 1", "hint\n50\n").out;
    assert_contains(out, "A solid number fits every answer, and a shaded one");
    assert_contains(out,
                    "Solid, if all answers are true: 1 to 49. Shaded, if one is a lie: 51 to 100.");
    assert_contains(out, "Hint: guess the middle, 50. Any of 29 to 72");
}

TEST(the_review_gives_the_rule_once_and_calls_a_lucky_hit_lucky)
{
    const char *out =
        run("hilo review -l liar 50:high 25:low 75:high 12:low 88:high 62:low 37:low 6:low", "")
            .out;
    assert_occurs(out, "as three shaded ones", 1);
    assert_lacks(out, "weight");
    assert_contains(run("hilo review -l easy --secret 10 3 10", "").out, "guess 2 was lucky");
}

TEST(balance_is_the_one_figure_for_skill_and_a_round_that_was_given_up_has_none)
{
    const char *out = run("hilo --max 1", "1\nreview\nmore\nscores\n").out;
    assert_contains(out, "Balance 100%");
    assert_lacks(out, "ccuracy");
    assert_lacks(run("hilo -l devil", "50\nmenu\nreview\n").out, "alance");
    assert_occurs(run("hilo history", "").out, "balance", 1);
}

TEST(a_round_that_is_lost_already_is_recorded_however_the_game_ends)
{
    static const char *const endings[] = {"exec 3>&-", "kill -TERM $!", "kill -HUP $!"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const Run game =
            run(phrase("rm -f to from; mkfifo to from; hilo -l devil <to >from & exec 3>to 4<from\n"
                       "echo 1 >&3; grep -q 'no longer win' <&4; %s; wait $!",
                       endings[i])
                    .s,
                "");
        assert_int_equal(game.status, i == 0 ? 0 : i == 1 ? 128 + SIGTERM : 128 + SIGHUP);
        assert_occurs(sandbox_read(HISTORY), "\tlost\t", i + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(classic_with_two_slips),
        sandboxed_test(easy_won_and_easy_lost),
        sandboxed_test(gamble_won_on_the_last_try_and_then_lost),
        sandboxed_test(each_way_of_typing_50_is_the_guess_50),
        sandboxed_test(each_bad_entry_gets_one_message_and_costs_no_guess),
        sandboxed_test(a_line_without_end_is_refused_at_once),
        sandboxed_test(the_input_may_end_at_any_prompt),
        sandboxed_test(a_reader_that_leaves_ends_the_game_quietly),
        sandboxed_test(output_that_cannot_be_written_is_a_failure),
        sandboxed_test(launches_within_one_second_have_independent_secrets),
        sandboxed_test(a_seed_gives_its_pinned_secrets_as_practice),
        sandboxed_test(the_words_work_and_cost_no_guess),
        sandboxed_test(giving_up_shows_the_number_once_wherever_it_lands),
        sandboxed_test(reverse_is_played_by_words_and_signs),
        sandboxed_test(the_help_is_about_the_game_in_hand_and_at_the_menu_about_all),
        sandboxed_test(input_that_cannot_be_read_is_a_failure),
        sandboxed_test(other_keyboards_digits_and_minus_are_read),
        sandboxed_test(a_listener_can_have_the_guesses_the_last_message_and_the_figures_again),
        sandboxed_test(the_menu_is_read_once_and_then_only_when_asked_for),
        sandboxed_test(the_review_is_the_verdict_and_the_mistakes_and_a_word_reads_the_rest),
        sandboxed_test(the_answers_with_a_lie_use_the_words_that_the_opening_taught),
        sandboxed_test(the_review_gives_the_rule_once_and_calls_a_lucky_hit_lucky),
        sandboxed_test(balance_is_the_one_figure_for_skill_and_a_round_that_was_given_up_has_none),
        sandboxed_test(a_round_that_is_lost_already_is_recorded_however_the_game_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
