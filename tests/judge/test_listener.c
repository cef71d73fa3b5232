/* Which of a program's words is its guess. */
#include "../../src/extras/judge/listener.h"
#include "../../src/extras/judge/output.h"
#include "testing.h"

/* Byte by byte, which is the worst way that a read can cut it. */
static const Output *printed(const char *text)
{
    static Output output;
    output = (Output){0};
    for (; *text; text++)
        output_add(&output, (Slice){text, 1});
    return &output;
}

static Phrase number_in(const char *text, const char *pattern, int32_t place)
{
    const Listener listener = {.pattern = pattern, .range = {-10, 2000}};
    const Guess guess = listener_find(&listener, output_text(printed(text)), place);
    if (guess.written.length == 0)
        return phrase("none");
    return guess.is_whole ? phrase("%d", guess.value) : phrase_quoting(guess.written);
}

TEST(numbers_are_counted_from_the_end)
{
    static const char *const cases[][3] = {
        {"50\n 75 \r\n-3\n", "-3", "75"},
        {"5", "5", "none"},
        {"Ready?", "none", "none"},
        {"Guess 1: is your number50?", "50", "1"},
        {"Is it 1-100?", "100", "1"},
        {"Is it 1,024?", "1024", "none"},
        {"[51,100]", "100", "51"},
        {"Of 1,2,3?", "3", "2"},
        {"50ですか？", "50", "none"},
        {"Is it 50.5, or 50.0?", "50", "50.5"},
        {"Is it \033[1;32m50\033[0m?", "50", "none"},
        {"\033[1m7\033(B\033[m\017\n", "7", "none"},
        {"8\033]0;Is it 9?\a\033]2;6?\033\\\n", "8", "none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(number_in(cases[i][0], NULL, 0).s, cases[i][1]);
        assert_string_equal(number_in(cases[i][0], NULL, 1).s, cases[i][2]);
    }
}

TEST(a_pattern_never_takes_half_a_number)
{
    static const char pattern[] = "I say ([0-9]+)";
    assert_string_equal(number_in("Try 1: I say 50\nIs it 9? I say 125. Is it 8?", pattern, 0).s,
                        "125");
    char *long_line = repeated("blah ", 1000);
    memcpy(long_line + 4990, "I say 42", sizeof "I say 42");
    assert_string_equal(number_in(long_line, pattern, 0).s, "42");
    free(long_line);
}

TEST(mentions_are_counted_line_by_line)
{
    const Slice text = slice_of("From 7 to 7.\n9-9\nIt is 9 (after 6 tries).\n2.5 s");
    const Listener listener = {.range = {1, 100}};
    for (int32_t number = 0; number < 10; number++)
        assert_int_equal(listener_find_mention(&listener, text, number).count,
                         number == 7 ? 2 : number == 6 || number == 9);
}

TEST(last_words_are_cut_between_letters_and_leave_out_the_stack)
{
    char *line = repeated("я", 100);
    for (int shift = 0; shift < 2; shift++) {
        const Phrase words = output_last_words(printed(phrase("%.*s%.150s", shift, "x", line).s));
        assert_contains(words.s, "яя...");
        assert_lacks(words.s, "?");
    }
    free(line);
    assert_string_equal(
        output_last_words(printed("a\nb\nc\nc\n  ^^\n7\nError\n\tat f\n    at g {\n}\nv20\n")).s,
        "b | c | Error");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_counted_from_the_end),
        cmocka_unit_test(a_pattern_never_takes_half_a_number),
        cmocka_unit_test(mentions_are_counted_line_by_line),
        cmocka_unit_test(last_words_are_cut_between_letters_and_leave_out_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
