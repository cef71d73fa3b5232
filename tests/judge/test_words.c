/* With no --answers, hilo judge finds the words that a program wants. */
#include "programs.h"

TEST(each_listed_vocabulary_is_found_both_ways_round)
{
    static const char *const lists[][3] = {
        {"h", "l", "c"},
        {"h", "l", "y"},
        {"high", "low", "correct"},
        {"too high", "too low", "correct"},
        {">", "<", "="},
        {"1", "2", "3"},
    };
    for (int i = 0; i < 2 * COUNT_OF(lists); i++) {
        const char *up = lists[i / 2][i % 2];
        const char *down = lists[i / 2][1 - i % 2];
        const char *hit = lists[i / 2][2];
        write_halver(
            "p", (Halver){.up = phrase("'%s'", up).s, .down = phrase("'%s'", down).s, .hit = hit});
        assert_contains(judged(""),
                        phrase(ALL_SEVEN "    It was answered with %s,%s,%s (", up, down, hit).s);
    }
}

TEST(given_words_are_the_only_ones_tried)
{
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "c"});
    assert_contains(judged("--answers higher,lower,correct"), UNCLEAR);
}

TEST(a_wrong_program_is_judged_in_its_own_words)
{
    write_halver("p", (Halver){.up = "l", .down = "h", .hit = "c", .on_up = "lo=$g"});
    const char *out = judged("");
    assert_contains(out, "fail  5 of 7  repeats itself when the number is 3: 4 2 2 2");
    assert_contains(out, "answered with l,h,c");
}

TEST(the_wrong_word_for_a_hit_neither_hides_a_crash_nor_causes_one)
{
    static const char crash[] = "kill -SEGV $$";
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "y", .on_hit = crash});
    assert_contains(judged(""), "crashes after the right guess");
    write_halver("p",
                 (Halver){.up = "h", .down = "l", .hit = "c", .on_hit = crash, .on_other = "exit"});
    assert_contains(judged(""), "crashes after the right guess");
    write_halver("p", (Halver){.up = "h*", .down = "l*", .on_hit = crash});
    assert_contains(judged(""), "crashes after the right guess");
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "y", .on_other = crash});
    assert_contains(judged(""), ALL_SEVEN);
    write_halver("p", (Halver){.up = "h", .down = "[!y]", .hit = "y", .on_hit = crash});
    assert_contains(judged(""), "crashes after the right guess");
}

/* As scanf(" %c") does. To it, "higher" is two answers. */
TEST(a_program_that_reads_letter_by_letter_is_given_letters)
{
    write_halver(
        "p",
        (Halver){.ask = "echo $g; a=$(dd bs=1 count=1 2>&-)", .up = "h", .down = "l", .hit = "c"});
    assert_contains(judged(""), ALL_SEVEN "    It was answered with h,l,c");
}

TEST(the_default_words_are_not_swapped_to_hide_a_mistake)
{
    write_halver("p", (Halver){.up = "lower", .down = "higher"});
    assert_contains(judged(""), UNCLEAR);
    assert_contains(judged(CONTRACT),
                    "fail  1 of 7  goes the wrong way when the number is 1: 4 6\n");
}

TEST(the_word_for_a_hit_is_the_one_that_stops_the_asking)
{
    write_halver("p", (Halver){.hit = "yes"});
    assert_contains(judged(""), ALL_SEVEN "    It was answered with higher,lower,yes");
    write_halver("p", (Halver){.hit = "done"});
    assert_contains(judged(""), GOES_ON);
    write_halver("p", (Halver){.hit = "done", .on_other = "[ $g = 1 ] && kill -SEGV $$"});
    assert_contains(judged(""), UNCLEAR);
    write_halver("p", (Halver){.hit = "done", .on_other = "kill -SEGV $$"});
    assert_contains(judged(""), UNCLEAR);
}

TEST(words_that_were_searched_for_fail_a_program_only_if_they_win_most_games)
{
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "c"});
    assert_contains(judged("--tries 2"), UNCLEAR);
    assert_contains(judged("--tries 2 --answers h,l,c"), "fail  3 of 7  runs out of tries");
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "c", .on_up = "lo=$g"});
    assert_contains(judged("--secret 7"), "fail  0 of 1  repeats itself");
}

TEST(a_skip_suggests_answers_and_claims_no_words_that_only_seemed_to_work)
{
    /* To it, 2,1,3 are up, down and down again. */
    write_halver("p", (Halver){.up = "[u2]", .down = "[!y]*", .hit = "yay"});
    const char *out = judged("");
    assert_contains(out, "  skip  ");
    assert_contains(out, "\n    If it wants other words, give them with --answers.\n");
    assert_lacks(out, "answered with");
    assert_contains(judged("--answers u,d,yay"), ALL_SEVEN);
    assert_lacks(judged("--answers u,d,x"), "give them with");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_listed_vocabulary_is_found_both_ways_round),
        sandboxed_test(given_words_are_the_only_ones_tried),
        sandboxed_test(a_wrong_program_is_judged_in_its_own_words),
        sandboxed_test(the_wrong_word_for_a_hit_neither_hides_a_crash_nor_causes_one),
        sandboxed_test(a_program_that_reads_letter_by_letter_is_given_letters),
        sandboxed_test(the_default_words_are_not_swapped_to_hide_a_mistake),
        sandboxed_test(the_word_for_a_hit_is_the_one_that_stops_the_asking),
        sandboxed_test(words_that_were_searched_for_fail_a_program_only_if_they_win_most_games),
        sandboxed_test(a_skip_suggests_answers_and_claims_no_words_that_only_seemed_to_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
