/* Which of a program's words are guesses. */
#include "../../src/judge/listener.h"
#include "testing.h"

static Phrase guesses_in(const char *output, const regex_t *pattern)
{
    Listener listener = {.pattern = pattern};
    Phrase heard = {""};
    for (int32_t guess = 0; *output; output++) {
        if (listener_hear(&listener, *output, &guess))
            heard = phrase("%s%d ", heard.s, guess);
    }
    return heard;
}

TEST(a_guess_is_a_bare_integer_or_the_last_before_a_question_mark)
{
    static const char *const cases[][2] = {
        {"50\n 75 \r\n-3\n", "50 75 -3 "},
        {"5", ""},
        {"Think of a number from 1 to 100.\nIs your secret number50?", "50 "},
        {"Guess 1: Is it 51? Guess 2: Is it 76? ", "51 76 "},
        {"Is 5 too high (H), too low (L), or correct (C)??\n", "5 "},
        {"Ready?\nGame 1\n", ""},
        {"Is it -7? Is it 1-100? Is it 1,024? Of 1,2,3?", "-7 100 1024 3 "},
        {"Is it 50.5?\n50.5\n", ""},
        {"Is it \033[1;32m50\033[0m?\033[1m7\033[m\n", "50 7 "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(guesses_in(cases[i][0], NULL).s, cases[i][1]);

    char *long_line = repeated("blah ", 1000);
    memcpy(long_line + 4990, "42?", sizeof "42?");
    assert_string_equal(guesses_in(long_line, NULL).s, "42 ");
    free(long_line);
}

TEST(a_pattern_never_takes_half_a_number)
{
    regex_t pattern;
    assert_int_equal(regcomp(&pattern, "I say ([0-9]+)", REG_EXTENDED), 0);
    assert_string_equal(guesses_in("Try 1: I say 50\nIs it 9? I say 125. I say 7", &pattern).s,
                        "50 125 ");
    regfree(&pattern);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guess_is_a_bare_integer_or_the_last_before_a_question_mark),
        cmocka_unit_test(a_pattern_never_takes_half_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
