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
    assert_contains(judged("--answers higher,lower,correct"), "fail  1 of 7  repeats itself");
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

TEST(a_hit_that_is_not_taken_is_pointed_out)
{
    write_halver("p", (Halver){.hit = "yes"});
    assert_contains(judged(""), ALL_SEVEN "    After the right guess it asks the same again");
    write_halver("p", (Halver){.on_hit = "lo=1 hi=7"});
    assert_string_equal(judged(""), "p  " ALL_SEVEN);
    write_halver("p", (Halver){.up = "h", .down = "l", .hit = "y", .on_up = "lo=$g"});
    assert_contains(judged(""), "answered with h,l,y");
}

/* As scanf(" %c") does. To it, "higher" is two answers. */
TEST(a_program_that_reads_letter_by_letter_is_given_letters)
{
    write_halver(
        "p",
        (Halver){.ask = "echo $g; a=$(dd bs=1 count=1 2>&-)", .up = "h", .down = "l", .hit = "c"});
    assert_contains(judged(""), ALL_SEVEN "    It was answered with h,l,c");
}

TEST(a_program_that_follows_no_words_fails_even_if_it_comes_upon_every_number)
{
    write_halver(
        "p",
        (Halver){.ask = "echo $(((n += 3) % 7 + 1)); read a", .up = "u", .down = "d", .hit = "y"});
    const char *out = judged("");
    assert_contains(out, "ignores the answers");
    assert_contains(out, "give --answers");
}

TEST(the_default_words_are_not_swapped_to_hide_a_mistake)
{
    write_halver("p", (Halver){.up = "lower", .down = "higher"});
    assert_contains(judged(""), "wrong way round");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_listed_vocabulary_is_found_both_ways_round),
        sandboxed_test(given_words_are_the_only_ones_tried),
        sandboxed_test(a_wrong_program_is_judged_in_its_own_words),
        sandboxed_test(the_wrong_word_for_a_hit_neither_hides_a_crash_nor_causes_one),
        sandboxed_test(a_hit_that_is_not_taken_is_pointed_out),
        sandboxed_test(a_program_that_reads_letter_by_letter_is_given_letters),
        sandboxed_test(a_program_that_follows_no_words_fails_even_if_it_comes_upon_every_number),
        sandboxed_test(the_default_words_are_not_swapped_to_hide_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
