/* The options, and the subcommands that list and grade. */
#include "sandbox.h"

TEST(a_wrong_command_line_names_its_cause)
{
    static const char *const cases[][2] = {
        {"--min 9 --max 3", "min (9) is greater than max (3)"},
        {"--tries 0", "tries should be an integer from 1 to 10,000"},
        {"--max 1e3", "not \"1e3\""},
        {"--min -1000000001", "-1,000,000,000"},
        {"--level nope",
         "\"nope\"; the levels are Easy, Normal, Hard, Devil, Liar, Ulam, Toll, Classic"},
        {"-l daily", "see --daily"},
        {"--lies 1 --max 1000000000", "limited to 1,048,576 numbers"},
        {"-l devil --max 128", "at least 8"},
        {"--secret 101", "range 1-100"},
        {"--secret 5 --evasive", "--secret does not go with --evasive"},
        {"--secret 5 -l ulam", "Ulam, which dodges"},
        {"--reverse -l devil", "Devil, which dodges"},
        {"--reverse --tries 9", "--reverse does not go with --tries"},
        {"--reverse --secret 9", "--reverse does not go with --secret"},
        {"--daily --max 5", "--daily does not go with --max"},
        {"--seed x --daily", "--daily does not go with --seed"},
        {"--daily=2026-02-30", "a date that exists"},
        {"--daily=9999-01-01", "in the future"},
        {"--daily 2024-01-01", "--daily=2024-01-01"},
        {"--max 5 --max 6", "given twice"},
        {"--max", "--max needs a value"},
        {"-l", "--level needs a value"},
        {"--evasive=no", "--evasive takes no value"},
        {"--colour", "ambiguous option --colour"},
        {"-px", "option -x"},
        {"\"$(printf '\\033[2J')\"", "unknown command \"?[2J\""},
        {"--last", "option --last"},
        {"review --last --max 5", "--last does not go with --max"},
        {"review --last 50:low", "goes with no moves"},
        {"--csv", "option --csv"},
        {"levels --no-save", "option --no-save"},
        {"--plain stats", "a command goes before its options: hilo stats"},
        {"stats --level hard", "option --level;"},
        {"--t 3", "ambiguous option --t"},
        {"levels easy", "takes no \"easy\""},
        {"--levels missing.ini", "missing.ini: No such file"},
        {"--levels .", ".: Is a directory"},
        {"--levels /dev/zero", "limit of 1 MB"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_misuse(cases[i][0], cases[i][1]);
}

TEST(help_and_version_go_to_standard_output)
{
    const Run help = run("hilo -h", "");
    assert_contains(help.out, "--daily[=YYYY-MM-DD]");
    assert_int_equal(help.status, 0);
    const char *version = run("hilo --version | tr -d 'hilo \\n'", "").out;
    assert_contains(read_file("../CHANGELOG.md"), phrase("# Changelog\n\n## %s\n", version).s);
}

TEST(changed_rules_are_called_custom)
{
    assert_contains(run("hilo review --tries 3 --csv 50:low", "").out, "1,50,low");
    const Run game = run("hilo -l HARD --min 5 --max 5", "5\n");
    assert_contains(game.out, "Custom: I'm thinking of a number from 5 to 5. You have 10 guesses.");
    assert_contains(game.out, "Custom (5-5, 10 guesses): 100 in 1 guess");
}

TEST(the_players_levels_are_listed_whole_and_aligned)
{
    sandbox_write(OWN_LEVELS,
                  slice_of("[数当てゲーム]\nmax=5\n[Été]\nmin=-5\nmax=5\nabout=%s\033[1m\n"));
    const Run list = run("LC_ALL=C hilo levels", "");
    assert_contains(list.out, "\nHard          1-1000   10 guesses  A thousand");
    assert_contains(list.out, "\n数当てゲーム  1-5      unlimited\n");
    assert_contains(list.out, "\nÉté           -5 to 5  unlimited   %s?[1m\n");
    assert_contains(run("hilo -l éTÉ", "").out, "Été: I'm thinking");

    sandbox_write("elsewhere/hilo/levels.ini", slice_of("[Other]\nmax=5\n"));
    assert_contains(run("XDG_CONFIG_HOME=~/elsewhere hilo levels", "").out, "Other");
    assert_lacks(run("hilo levels --levels elsewhere/hilo/levels.ini", "").out, "Été");
}

TEST(a_broken_levels_file_stops_the_game_but_not_the_history)
{
    sandbox_write(OWN_LEVELS, slice_of("[A]\nmaximum=5\n"));
    assert_misuse("", "/.config/hilo/levels.ini:2: unknown key \"maximum\"");
    assert_int_equal(run("hilo stats", "").status, 0);
}

TEST(review_grades_as_csv)
{
    assert_string_equal(
        run("hilo review --secret 85 --csv 50 75 95", "").out,
        "turn,guess,answer,left,need,best,grade\n"
        "1,50,low,100,7,50,perfect\n2,75,low,50,6,75,perfect\n3,95,high,25,5,88,loose\n");
    assert_contains(
        run("hilo review -l normal --csv 37:low 37:low 60:hit", "").out,
        "1,37,low,100,7,50,perfect\n2,37,low,63,6,69,wasted\n3,60,hit,63,6,69,perfect\n");
    assert_contains(
        run("POSIXLY_CORRECT=1 hilo review --csv --min -10 --max -1 -- -5:high", "").out,
        "1,-5,high,10,4,-6,perfect\n");
    assert_contains(run("hilo review --lies 1 --csv 50:low 50:high", "").out,
                    "1,50,low,100,10,50,perfect\n2,50,high,99,9,71,wasted\n");
}

TEST(review_prints_what_the_game_shows)
{
    const char *review = run("hilo review -l liar --secret 20 50:low 25 20", "").out;
    assert_contains(review,
                    "Guess 1, 50 (too low): perfect. Out of 100 numbers, perfect was 29 to 72.");
    assert_lacks(review, "luck");
    assert_contains(review, "Answer 1 (50 too low) was the lie.");
    assert_lacks(run("hilo review -l liar 50:low", "").out, "lie");
    assert_contains(run("hilo --secret 85", "50\n95\n85\nmore\n").out,
                    run("hilo review 50:low 95:HIGH 85:hit", "").out);
}

TEST(review_without_moves_gives_the_outlook)
{
    assert_string_equal(run("hilo review", "").out,
                        "Classic (1-100, unlimited)\n"
                        "Par is 7. A sure win takes 7 guesses. Perfect play always wins.\n"
                        "It averages 5.80 guesses.\n"
                        "Perfect openings: 37 to 64.\n");
    assert_contains(run("hilo review -l gamble", "").out, "Perfect play wins 31 in 101 (31%).");
    assert_contains(
        run("hilo review --lies 1 --tries 9", "").out,
        "Par is 10. A sure win takes 10 guesses. Even perfect play can lose.\nPerfect openings");
}

TEST(review_names_the_move_that_is_wrong)
{
    static const char *const cases[][2] = {
        {"review 50", "move 1, \"50\", cannot be read"},
        {"review --secret 85 Think", "60:hit, or a bare guess\n"},
        {"review 50:low 60:up", "move 2, \"60:up\", cannot be read"},
        {"review 50:low 40:high", "move 2, \"40:high\", fits no secret"},
        {"review 50:low 40:hit", "move 2, \"40:hit\", fits no secret"},
        {"review --lies 1 50:low 50:hit", "move 2, \"50:hit\", fits no secret"},
        {"review --csv 50:hit 60:low", "move 2, \"60:low\", comes after the end"},
        {"review --tries 1 50:low 60:low", "move 2, \"60:low\", comes after the end"},
        {"review 99999999999:high", "is outside the range 1-100"},
        {"review --secret 20 50:low", "does not fit the secret 20"},
        {"review --min -9 -5:low", "go after --"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_misuse(cases[i][0], cases[i][1]);
}

TEST(tomorrows_puzzle_waits_until_midnight)
{
    sandbox_set_clock("2026-06-30 23:59:59");
    assert_int_equal(run(CLOCKED_HILO " --daily=2026-07-01", "").status, 2);
    sandbox_set_clock("2026-07-01 00:00:00");
    assert_int_equal(run(CLOCKED_HILO " --daily=2026-07-01", "").status, 0);
}

TEST(review_claims_no_best_chance_against_a_lie_and_keeps_praise_from_blame)
{
    const char *out = run("hilo review --max 5 --tries 2 --lies 1 3:low 5:high", "").out;
    assert_lacks(out, "chance");
    assert_contains(out, "safest in the worst case");
    assert_memory_equal(run("hilo review --max 5 --tries 4 --lies 1 5:high 4:hit", "").out,
                        "Guess 1 put the win at risk.", 28);
}

TEST(review_opens_a_round_from_the_history)
{
    Run review = run("hilo review --last", "");
    assert_string_equal(review.err, "hilo: the history has no rounds yet\n");
    assert_int_equal(review.status, 1);

    sandbox_write(HISTORY, slice_of(read_file("data/history-v1")));
    assert_contains(run("hilo review --last", "").out, run("hilo review 50:low 75:hit", "").out);
    assert_contains(run("hilo review --daily=2026-01-06 --csv", "").out,
                    "grade\n1,50,high,100,10,50,perfect\n2,40,hit,");
    assert_contains(run("hilo review --daily=2025-12-31", "").out, "You stopped while");
    sandbox_set_clock("2026-01-06 23:00:00"); /* so the last two rounds had a wrong clock */
    assert_contains(run(CLOCKED_HILO " review --last", "").out, "Guess 2, 40 (correct)");
    assert_contains(run(CLOCKED_HILO " review --daily", "").out, "Guess 2, 40 (correct)");
    assert_contains(run("hilo review --daily=2026-01-05", "").err,
                    "no finished daily of 2026-01-05");

    review = run("sed -i 's/50:low 75:hit/80:low 75:hit/' " HISTORY "; hilo review --last", "");
    assert_contains(review.err, "1 damaged line skipped");
    assert_contains(review.out, "You stopped while");
}

TEST(a_level_is_found_in_any_alphabets_letter_case_and_an_exact_match_wins)
{
    sandbox_write(OWN_LEVELS, slice_of("[Șapte]\nmax=7\n[Ώρα]\nmax=12\n[ώρα]\nmax=24\n"));
    assert_contains(run("hilo -l șapte", "").out, "from 1 to 7.");
    assert_contains(run("hilo -l S\u0326APTE", "").out, "from 1 to 7.");
    assert_contains(run("hilo -l ΏΡΑ", "").out, "from 1 to 12.");
    assert_contains(run("hilo -l ώρα", "").out, "from 1 to 24.");
}

TEST(once_a_sure_win_is_gone_no_guess_is_praised_but_the_csv_keeps_its_grade)
{
    static const char game[] = "-l hard --secret 281 697 585 405 355 144 306 217 296 283 227";
    const char *out = run(phrase("hilo review %s", game).s, "").out;
    assert_contains(out, "A win was certain until guess 1.");
    assert_contains(out, "Guess 8, 296 (too high): lost nothing more. ");
    assert_lacks(strstr(out, "Guess 2, "), "perfect");
    assert_contains(run(phrase("hilo review --csv %s", game).s, "").out,
                    "\n8,296,high,88,7,261,perfect\n");
}

TEST(a_perfect_guess_that_was_ruled_out_is_not_set_against_the_others)
{
    assert_contains(run("hilo review -l ulam 50:high 25:low 37:low 50:low", "").out,
                    "(too low): perfect. It was ruled out, but split the 73 numbers as well as 49, "
                    "or 51 to 53.");
}

TEST(a_path_of_levels_that_goes_round_hangs_no_menu)
{
    sandbox_write(OWN_LEVELS, slice_of("[Easy]\nmax=1\nnext=Easy\n"));
    assert_contains(run("hilo", "menu\n").out, "1. Easy: 1-1, unlimited, up next.");
    assert_lacks(run("hilo -l easy", "1\nmenu\n").out, "up next");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_wrong_command_line_names_its_cause),
        sandboxed_test(help_and_version_go_to_standard_output),
        sandboxed_test(changed_rules_are_called_custom),
        sandboxed_test(the_players_levels_are_listed_whole_and_aligned),
        sandboxed_test(a_broken_levels_file_stops_the_game_but_not_the_history),
        sandboxed_test(review_grades_as_csv),
        sandboxed_test(review_prints_what_the_game_shows),
        sandboxed_test(review_without_moves_gives_the_outlook),
        sandboxed_test(review_names_the_move_that_is_wrong),
        sandboxed_test(tomorrows_puzzle_waits_until_midnight),
        sandboxed_test(review_claims_no_best_chance_against_a_lie_and_keeps_praise_from_blame),
        sandboxed_test(review_opens_a_round_from_the_history),
        sandboxed_test(a_level_is_found_in_any_alphabets_letter_case_and_an_exact_match_wins),
        sandboxed_test(once_a_sure_win_is_gone_no_guess_is_praised_but_the_csv_keeps_its_grade),
        sandboxed_test(a_perfect_guess_that_was_ruled_out_is_not_set_against_the_others),
        sandboxed_test(a_path_of_levels_that_goes_round_hangs_no_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
