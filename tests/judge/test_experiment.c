/* hilo judge finds the guess by how it moves, and gives a verdict only on evidence. */
#include "programs.h"

#define FIXED_FAREWELL "skip  0 of 0  ends on a number that was not seen to change"

static void write_asker(const char *words)
{
    write_halver("p", (Halver){.ask = phrase("n=$((n + 1)); echo \"%s\"; read a", words).s});
}

TEST(the_guess_is_found_among_counters_menus_and_bounds)
{
    static const char *const turns[] = {
        "I say $g.",
        "Is it $g (try $n)?",
        "Try $n (my guess is $g)?",
        "$g, with $((4 - n)) left?",
        "$g?\n1 = up, 2 = down, 3 = done?",
        "$g? It is from $lo to $hi.",
        "Is it $g? Tried: $(seq -s ' ' $n)",
        "Is it $g? $([ $n = 3 ] && echo 0 left!)",
        "$g? $([ $n = 1 ] && echo You have 9 seconds.)",
    };
    for (int i = 0; i < COUNT_OF(turns); i++) {
        write_asker(turns[i]);
        assert_string_equal(judged(""), "p  " ALL_SEVEN);
    }
}

TEST(a_counter_is_not_taken_for_a_guess_that_stands_still)
{
    write_asker("4\nTry $n?");
    assert_contains(judged(""), UNCLEAR);
    assert_contains(judged(CONTRACT), UNCLEAR);
}

TEST(a_bound_fails_no_program_that_only_wants_another_word)
{
    write_halver("p", (Halver){.ask = "echo \"$lo to $hi: $g?\"; read a", .down = "less"});
    assert_contains(judged(""), UNCLEAR);
}

TEST(a_turn_in_other_words_is_no_evidence_against_a_program)
{
    write_halver("p",
                 (Halver){.start = "hi=15", .ask = "echo $g $([ $g = 10 ] && echo or 0); read a"});
    assert_contains(run(JUDGE "--max 15 --with sh p", "").out, UNCLEAR);
    write_halver("p", (Halver){.on_up = "lo=$((g + 1)); [ $g = 6 ] && echo Sure? && read a"});
    assert_contains(judged(""), "skip  0 of 0  waits for input without a guess\n");
}

TEST(against_a_lie_a_program_may_ask_until_two_answers_agree)
{
    write_halver("p", (Halver){.ask = "ask() { echo \"Is it $g, of 7?\"; read a; }\n"
                                      "ask; [ $a = correct ] && exit; b=$a\n"
                                      "ask; [ $a = $b ] || ask"});
    assert_contains(judged("--lies 1"), "p  pass  ");
}

TEST(an_empty_line_is_tried_first_unless_lines_are_given)
{
    write_halver("p", (Halver){.start = "echo 'Pick from 1 to 7, and press Enter'; read a"});
    assert_contains(judged(""), ALL_SEVEN "    It was given an empty line first.");
    write_halver("p", (Halver){.start = "read a; read a"});
    assert_contains(judged("--first go"), "skip");
}

TEST(a_program_that_only_counts_up_passes_if_it_stops)
{
    write_halver("p", (Halver){.ask = "echo $((n += 1)); read a"});
    assert_contains(judged(""), "pass  7 of 7  worst 7");
    write_halver("p", (Halver){.ask = "echo $((n += 1)); read a", .on_hit = ":"});
    assert_contains(judged(""), UNCLEAR);
}

TEST(under_a_contract_a_guess_that_stands_still_fails)
{
    write_halver("p", (Halver){.ask = "echo 4; read a"});
    assert_contains(judged(""), UNCLEAR);
    assert_contains(judged(CONTRACT), "fail  1 of 7  repeats itself");
}

TEST(guesses_that_vary_take_a_hundred_games)
{
    write_halver("p", (Halver){.ask = "echo $((g = lo + " DICE " % (hi - lo + 1))); read a"});
    const char *out = judged(CONTRACT);
    assert_contains(out, "pass  100 of 100");
    assert_contains(out, "vary from run to run");
    assert_contains(judged("--tries 3 " CONTRACT), "fail");
}

TEST(a_program_that_guesses_blindly_is_left_to_the_teacher)
{
    write_halver("p", (Halver){.ask = "echo $((" DICE " % 100 + 1)); read a", .hit = "y"});
    assert_contains(run(JUDGE "--with sh p", "").out, UNCLEAR);
}

TEST(a_skip_gives_a_command_that_shows_a_game)
{
    write_halver("Al's", (Halver){.up = "u", .down = "d", .hit = "y"});
    const Run skipped = run(JUDGE "-l devil --max 7 --first '' --with sh Al*", "");
    assert_int_equal(skipped.status, 1);
    assert_contains(skipped.out, "Its last words: Is it 4?\n");
    assert_contains(skipped.out, "--answers.\n    To see a game: hilo judge");
    const char *shown = run(strstr(skipped.out, "hilo judge"), "").out;
    assert_contains(shown, "program: Is it 4?\n   hilo: lower\n");
    assert_lacks(shown, "Guess 1");
}

TEST(a_pattern_takes_the_place_of_the_search)
{
    write_asker("I say $g. $(seq $n)");
    assert_contains(judged("--guess 'say ([0-9]+)'"), ALL_SEVEN);
}

TEST(a_farewell_that_happens_to_hold_the_missed_number_passes_nothing)
{
    static const char *const asks[] = {"[ $g = 1 ] && echo Type 1 to go on && read a && exit",
                                       "echo Low is $lo; [ $lo = $hi ] && exit"};
    for (int i = 0; i < COUNT_OF(asks); i++) {
        write_halver("p", (Halver){.ask = phrase("%s; echo $g; read a", asks[i]).s});
        assert_contains(judged(""), "skip  0 of 0");
    }
    write_halver(
        "p", (Halver){.ask = "[ $g = 7 ] && echo It cannot be over 7. && exit; echo $g; read a"});
    assert_contains(judged(""), FIXED_FAREWELL);
    write_halver(
        "p",
        (Halver){
            .ask = "[ $lo = $hi ] && echo $g! It took $n. && exit; n=$((n + 1)); echo $g; read a"});
    assert_contains(judged(""), ALL_SEVEN);
}

TEST(a_farewell_counts_only_if_its_number_changes_with_the_secret)
{
    static const char *const excuses[] = {"echo It must be from 1 to 7.",
                                          "[ $g = 1 ] && echo 1 is too few || echo 7 is too many"};
    for (int i = 0; i < COUNT_OF(excuses); i++) {
        const Phrase ask = phrase("case $g in 1 | 7) %s; exit; esac; echo $g; read a", excuses[i]);
        write_halver("p", (Halver){.ask = ask.s});
        assert_contains(judged(""), FIXED_FAREWELL);
        assert_contains(judged("--secret 7"), FIXED_FAREWELL);
    }
    write_halver("p", (Halver){.ask = "[ $lo = $hi ] && echo It is $g. && exit; echo $g; read a"});
    assert_contains(judged("--secret 7"), "pass  1 of 1");
    /* Its games are not counted as won beside a failure either. */
    write_halver("p", (Halver){.ask = "[ $g = 7 ] && echo Not over 7. && exit; [ $g = 1 ] && exit\n"
                                      "echo $g; read a"});
    assert_contains(judged(""), "fail  5 of 7  ends too soon");
}

TEST(the_numbers_of_a_crash_are_no_guesses)
{
    write_halver("p",
                 (Halver){.up = "1",
                          .down = "2",
                          .hit = "3",
                          .on_other = "[ $a = higher ] && echo Error 6 || echo Error 2; exit 1"});
    assert_contains(judged(""), ALL_SEVEN "    It was answered with 1,2,3");
    assert_contains(judged(CONTRACT), UNCLEAR);
}

/* Each opening leaves enough tries, but the judge cannot know that there are no others. */
TEST(guesses_that_vary_prove_nothing_within_a_limit)
{
    static const char *const openings[] = {DICE " % 2", "$(date +%s) % 7"};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        const Phrase ask = phrase("[ $a ] || g=$((1 + %s)); echo $g; read a", openings[i]);
        write_halver("p", (Halver){.ask = ask.s});
        assert_contains(judged("--tries 4 " CONTRACT), "skip  0 of 0  won every game, but luck");
    }
}

/* It takes "h" as well as "higher", so the search could give it a second chance. */
TEST(a_lost_game_is_never_played_again_to_excuse_it)
{
    write_halver("p", (Halver){.start = "hi=15",
                               .up = "h*",
                               .down = "l*",
                               .hit = "c*",
                               .ask = "[ $g = 9 ] && mkdir $XDG_CACHE_HOME/once 2>&- && g=10\n"
                                      "echo $g; read a"});
    assert_contains(run(JUDGE "--max 15 --tries 4 --with sh p", "").out,
                    "fail  14 of 15  runs out of tries when the number is 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_guess_is_found_among_counters_menus_and_bounds),
        sandboxed_test(a_counter_is_not_taken_for_a_guess_that_stands_still),
        sandboxed_test(a_bound_fails_no_program_that_only_wants_another_word),
        sandboxed_test(a_turn_in_other_words_is_no_evidence_against_a_program),
        sandboxed_test(against_a_lie_a_program_may_ask_until_two_answers_agree),
        sandboxed_test(an_empty_line_is_tried_first_unless_lines_are_given),
        sandboxed_test(a_program_that_only_counts_up_passes_if_it_stops),
        sandboxed_test(under_a_contract_a_guess_that_stands_still_fails),
        sandboxed_test(guesses_that_vary_take_a_hundred_games),
        sandboxed_test(a_program_that_guesses_blindly_is_left_to_the_teacher),
        sandboxed_test(a_skip_gives_a_command_that_shows_a_game),
        sandboxed_test(a_pattern_takes_the_place_of_the_search),
        sandboxed_test(a_farewell_that_happens_to_hold_the_missed_number_passes_nothing),
        sandboxed_test(a_farewell_counts_only_if_its_number_changes_with_the_secret),
        sandboxed_test(the_numbers_of_a_crash_are_no_guesses),
        sandboxed_test(guesses_that_vary_prove_nothing_within_a_limit),
        sandboxed_test(a_lost_game_is_never_played_again_to_excuse_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
