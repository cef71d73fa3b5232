/* Toll in line mode, on the command line and in the files. */
#include "sandbox.h"

/* The purse is 9, and only 6 wins. */
#define BOARD "--tolls=2,3,2,4,1,2,5,2,4"

/* Of the newest round in the output. */
static Phrase board_shown(const char *out)
{
    const char *board = NULL;
    for (const char *at = out; (at = strstr(at, "Share this board: hilo ")); at++)
        board = at + strlen("Share this board: hilo ");
    if (!board)
        stop_test("no board in %s", out);
    return phrase("%.*s", (int)strcspn(board, "\n"), board);
}

TEST(the_cheap_middle_loses_by_one_coin_and_what_is_refused_is_free)
{
    assert_string_equal(
        run("hilo " BOARD, "5\n3\n8\n7\nreview\n").out,
        "Toll, 9 numbers: Find my number with 9 coins. Every guess costs its toll, the last one "
        "too.\n"
        "I dodge: my number always moves to the side that costs you more. Type split and a number "
        "to hear its two sides.\n"
        "1 costs 2, 2 costs 3, 3 costs 2, 4 costs 4, 5 costs 1, 6 costs 2, 7 costs 5, 8 costs 2, "
        "9 costs 4.\n"
        "Guess 1 (1-9): 5\nToo low! Go higher: 6 to 9. 8 coins left.\n"
        "6 costs 2, 7 costs 5, 8 costs 2, 9 costs 4.\n"
        "You can no longer win. Type review to give up and see why, or retry to go back to guess "
        "1.\n"
        "Guess 2 (1-9): 3\n3 is ruled out, so nothing was paid. It is 6 to 9.\n"
        "Guess 2 (1-9): 8\nToo high! Go lower: 6 to 7. 6 coins left.\n"
        "6 costs 2, 7 costs 5.\n"
        "You can no longer win. Type review to give up and see why, or retry to go back to guess "
        "1.\n"
        "Guess 3 (1-9): 7\nToo high! Out of guesses. The number was 6.\n"
        "Guess 1 let the win go. The review shows how.\n"
        "Share this board: hilo " BOARD "\n"
        "Play again? (y/n): review\nA win was certain until guess 1.\n"
        "Guess 1, 5 (too low): loose, gave up a certain win.\nYou had 9 coins.\n"
        "The toll of 5 is 1 coin. The side below, 1 to 4, costs 7. The side above, 6 to 9, costs "
        "9. Toll + dearer side: 1 + 9 = 10 coins.\n"
        "The cheapest way through 6 to 9 is to guess 8, and then pay for 6 to 7: 2 + 7 = 9 coins.\n"
        "The cheapest way through 6 to 7 is to guess 6, and then pay for 7: 2 + 5 = 7 coins.\n"
        "The winning guess was 6.\n"
        "The toll of 6 is 2 coins. The side below, 1 to 5, costs 7. The side above, 7 to 9, costs "
        "7. Toll + dearer side: 2 + 7 = 9 coins.\n"
        "Type more for every guess, or retry to go back to guess 1.\n"
        "Play again? (y/n): \nGoodbye!\n");
    assert_contains(run("hilo " BOARD, "5\n7\n9\n8\n").out,
                    "9 costs 4, and you have only 3 coins. Nothing was paid.\nGuess 3 (1-9): 8");
}

TEST(the_words_of_a_round_speak_of_coins)
{
    const char *out = run("hilo " BOARD, "split 7\nhint\n6\nstatus\n").out;
    assert_contains(
        out, "7: costs 5, and leaves 4 coins for either side.\nBelow: 1 costs 2, 2 costs 3, 3 "
             "costs 2, 4 costs 4, 5 costs 1, 6 costs 2.\nAbove: 8 costs 2, 9 costs 4.\n");
    assert_contains(run("hilo " BOARD, "help\n").out, "\nsplit: ");
    assert_contains(
        out, "Hint: the perfect guess is 6. That cost 100 points.\nThe toll of 6 is 2 coins.");
    assert_occurs(out, "dearer side", 1);
    assert_contains(out, "7 coins left.");
    assert_contains(out, "You can still win, and score 900.");
    assert_contains(run("hilo --tolls=1,1,1,1,1", "hint\n").out, "Any of 2 to 4 is perfect.");
    assert_contains(run("hilo --tolls=1,1,2,1,2", "hint\n").out, "Any of 2 or 4 is perfect.");
}

TEST(a_seed_always_deals_the_same_boards)
{
    static const char *const boards[] = {"3,1,3,4,2,5,2,2,2", "5,2,1,3,3,2,1,5,3",
                                         "1,1,1,3,4,1,3,2,2"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const char *out = run(phrase("hilo -l toll --seed %d", i + 1).s, "5\nquit\n").out;
        assert_string_equal(board_shown(out).s, phrase("--tolls=%s", boards[i]).s);
    }
}

TEST(the_option_on_a_result_plays_its_board_as_practice)
{
    const char *dealt = run("hilo --tolls --min -3 --max 11", "0\nquit\n").out;
    const char *given = run(phrase("hilo %s", board_shown(dealt).s).s, "0\nquit\n").out;
    assert_memory_equal(dealt, given, strstr(dealt, "Guess 1") - dealt);
    assert_string_equal(board_shown(given).s, board_shown(dealt).s);
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
}

TEST(review_takes_a_board_and_names_a_move_that_could_not_be_played)
{
    const char *out = run("hilo review " BOARD " 5:low", "").out;
    assert_contains(out, "2 + 5 = 7 coins.\nThe winning guess was 6.");
    assert_lacks(out, "alance");
    assert_misuse("review -l toll 5:low", "needs its board");
    assert_misuse("review " BOARD " 5:low 3:low", "was ruled out");
    assert_misuse("review " BOARD " 5:low 7:low 9:high", "costs 4, and the purse had 3");
}

TEST(what_does_not_go_with_tolls_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"--tolls --lies 1", "a lie"},
        {"-l toll --tries 4", "a limit on tries"},
        {"-l hard --tolls", "a limit on tries"},
        {"-l toll --secret 3", "--secret does not go with Toll, which dodges"},
        {"--tolls --reverse", "--reverse does not go with Custom, which dodges"},
        {"--tolls --daily", "--daily does not go with --tolls"},
        {"--tolls --max 4", "5 to 15 numbers, and this has 4"},
        {"--tolls --max 16", "5 to 15 numbers, and this has 16"},
        {"--tolls=1,2,3,4", "5 to 15 tolls, and this has 4"},
        {"--tolls=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "5 to 15 tolls, and this has 16"},
        {"--tolls=1,2,3,4,10", "from 1 to 9, as in 2,3,2,4,1, not \"10\""},
        {"--tolls=1,2,0,4,1", "not \"0\""},
        {"--tolls=1,2,3,4,5 --max 7", "5 tolls for 7 numbers"},
        {"--tolls=1,2,3,4,5 --min 999999999", "max should be"},
        {"--tolls 1,2,3,4,5", "after an equals sign"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_misuse(cases[i][0], cases[i][1]);
}

TEST(toll_has_a_number_among_the_levels_and_custom_asks_nothing_about_tolls)
{
    const char *out = run("hilo", "menu\n7\nmenu\n13\n1\n9\n4\n0\nno\n").out;
    assert_contains(out, "\n7. Toll: coins, every guess costs, 5 numbers.\n");
    assert_contains(out, "Toll, 5 numbers: Find my number");
    assert_contains(out, "Custom: I'm thinking of a number from 1 to 9.");
}

TEST(a_levels_file_may_ask_for_tolls_or_take_the_name)
{
    sandbox_write(OWN_LEVELS, slice_of("[Toll]\nmax = 20\n[Long]\nmax = 12\ntolls = yes\n"));
    assert_contains(run("hilo -l toll", "").out, "I'm thinking of a number from 1 to 20.");
    assert_contains(run("hilo -l long", "").out, ", 12 costs ");
    assert_occurs(run("hilo", "menu\n").out, ". Toll: ", 1);
    assert_contains(run("hilo --tolls", "").out, "Guess 1 (1-9)");
    sandbox_write(OWN_LEVELS, slice_of("[Fair]\nmax = 9\ntolls = yes\nevasive = no\n"));
    assert_contains(run("hilo levels", "").err, "tolls need a host that dodges");
}

TEST(only_a_round_with_tolls_is_stored_as_version_2)
{
    const Phrase board = board_shown(run("hilo -l toll", "3\nmenu\ndevil\n5\nquit\n").out);
    const char *tolls = board.s + strlen("--tolls=");
    assert_memory_equal(sandbox_read(HISTORY), "v2\t", 3);
    assert_contains(sandbox_read(HISTORY), phrase("\tyes\t%s\tlost\t", tolls).s);
    assert_contains(sandbox_read(HISTORY), "\nv1\t");
    assert_contains(run("hilo history --csv", "").out, phrase(",\"%s\"\n", tolls).s);
}

TEST(a_stored_board_of_nine_moves_the_ladder_and_is_pooled_with_the_other_sizes)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-v2")));
    assert_contains(run("hilo", "menu\n").out, "every guess costs, 10 numbers, best: 9 numbers");
    assert_contains(run("hilo -l toll", "1\n").out, "Toll, 10 numbers: ");
    assert_contains(run("hilo -l toll", "").out, "Toll, 9 numbers: ");
    assert_contains(run("hilo stats", "").out,
                    "Toll (every guess costs)\n"
                    "Played 3, won 1 (33%). Streak 0, best streak 1.\n"
                    "Largest board solved with no hint: 9 numbers. Best score 1000.\n"
                    "Won on 9 numbers: 1 round.\n");
    assert_occurs(run("hilo history", "").out, "balance", 1);
}

TEST(options_keep_their_fixed_sizes_and_custom_its_own_figures)
{
    static const char *const cases[][2] = {{"--tolls", "(1-9)"},
                                           {"-l toll --max 9", "(1-9)"},
                                           {"-l toll --min 3", "(3-9)"},
                                           {"-l toll --max 12", "(1-12)"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run game = run(phrase("hilo %s", cases[i][0]).s, "6\nmenu\n");
        assert_contains(game.out, cases[i][1]);
        assert_memory_equal(game.out, "Toll, ", strlen("Toll, "));
        assert_lacks(game.out, "next board");
    }
    assert_occurs(run("hilo stats", "").out, "Toll (", 3);
    assert_occurs(sandbox_read(HISTORY), "\tCustom\t", COUNT_OF(cases));
}

TEST(a_level_of_ones_own_may_be_a_ladder_with_no_range)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-v2")));
    sandbox_write(OWN_LEVELS, slice_of("[Mine]\ntolls = Ladder\n"));
    assert_contains(run("hilo -l mine", "1\n").out, "Mine, 5 numbers: ");
    assert_contains(sandbox_read(HISTORY), "\tMine\t1\t5\tunlimited\t0\tyes\t");
    sandbox_write(OWN_LEVELS, slice_of("[Mine]\nmax = 9\ntolls = ladder\n"));
    assert_misuse("levels", "takes no min or max");
    sandbox_write(OWN_LEVELS, slice_of("[Mine]\ntolls = lader\n"));
    assert_misuse("levels", "yes, no or ladder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_cheap_middle_loses_by_one_coin_and_what_is_refused_is_free),
        sandboxed_test(the_words_of_a_round_speak_of_coins),
        sandboxed_test(a_seed_always_deals_the_same_boards),
        sandboxed_test(the_option_on_a_result_plays_its_board_as_practice),
        sandboxed_test(review_takes_a_board_and_names_a_move_that_could_not_be_played),
        sandboxed_test(what_does_not_go_with_tolls_is_refused_by_name),
        sandboxed_test(toll_has_a_number_among_the_levels_and_custom_asks_nothing_about_tolls),
        sandboxed_test(a_levels_file_may_ask_for_tolls_or_take_the_name),
        sandboxed_test(only_a_round_with_tolls_is_stored_as_version_2),
        sandboxed_test(a_stored_board_of_nine_moves_the_ladder_and_is_pooled_with_the_other_sizes),
        sandboxed_test(options_keep_their_fixed_sizes_and_custom_its_own_figures),
        sandboxed_test(a_level_of_ones_own_may_be_a_ladder_with_no_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
