/* Reading numbers, dates and UTF-8, and making text harmless. */
#include "hilo/base/date.h"
#include "hilo/base/slice.h"
#include "hilo/base/span.h"
#include "hilo/base/text.h"
#include "testing.h"

TEST(numbers_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        int32_t number;
    } cases[] = {
        {"50", 50},
        {" 50 ", 50},
        {"+50", 50},
        {"050", 50},
        {"50\r", 50},
        {"\t50", 50},
        {"010", 10},
        {"1,000", 1000},
        {"５０", 50},
        {"\u3000５０\u00A0", 50},
        {"−5", -5},
        {"－５", -5},
        {"-0", 0},
        {"-1,000,000,000", -1000000000},
        {"4294967346", NUMBER_HUGE},
        {"-99999999999999999999999", -NUMBER_HUGE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int32_t number = 7;
        assert_true(number_parse(slice_of(cases[i].text), &number));
        assert_int_equal(number, cases[i].number);
    }
}

TEST(nothing_else_is_a_number)
{
    static const char *const cases[] = {
        "",  "a",    "12abc", "5.5", "50.0", "5e1",  "0x32", "50 60",  "1,0",   "-",
        "é", "%s%n", "5\xff", "--5", "+-5",  ",100", "1,",   "1,0000", "0,050", "1000,000"};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_false(number_parse(slice_of(cases[i]), &(int32_t){0}));
    assert_false(number_parse(BYTES("50\0"), &(int32_t){0}));
}

TEST(broken_utf8_is_taken_a_byte_at_a_time)
{
    static const char *const cases[] = {"\x80",         "\xC0\xB5",         "\xE2\x88",
                                        "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF8\x88\x80\x80",
                                        "\xC3("};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Slice text = slice_of(cases[i]);
        assert_int_equal(slice_take_character(&text), BROKEN_UTF8);
        assert_int_equal(text.length, strlen(cases[i]) - 1);
    }
    assert_int_equal(slice_take_character(&BYTES("🎲")), 0x1F3B2);
}

TEST(names_match_in_any_letter_case)
{
    assert_true(slice_matches(slice_of("cLaSsIc"), "Classic"));
    assert_true(slice_matches(slice_of("ÉTÉ ŁÓDŹ ΑΒΓ ЁЖ"), "été łódź αβγ ёж"));
    assert_true(slice_matches(slice_of("Ｕｎｌｉｍｉｔｅｄ"), "unlimited"));
    assert_false(slice_matches(slice_of("×"), "÷"));
    assert_false(slice_matches(slice_of("Eas"), "Easy"));
    assert_false(slice_matches(slice_of("["), "{"));
}

TEST(quoted_input_is_harmless_and_short)
{
    assert_string_equal(phrase_quoting(BYTES("a\033[2J\0\x9b\xC2\x9b\tb\u2028é%s")).s,
                        "a?[2J??? b?é%s");
    char *long_text = repeated("é", 3000);
    assert_int_equal(strlen(phrase_quoting(slice_of(long_text)).s), 40 * 2 + 3);

    Text text = {0};
    text_add(&text, "x");
    text_add_harmless(&text, slice_of(long_text));
    assert_int_equal(text.length, sizeof text.s - 1);
    text_add(&text, "%s", long_text);
    assert_int_equal(strlen(text.s), sizeof text.s - 1);
    free(long_text);
}

TEST(only_days_that_exist_are_dates)
{
    static const char *const wrong[] = {"2026-02-29", "1900-02-29",  "2026-13-01",
                                        "2026-04-31", "2026-00-10",  "0000-01-01",
                                        "2026-1-1",   "2026-01-01x", "2026/01/01"};
    Date date;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(date_parse(slice_of(wrong[i]), &date));
    assert_true(date_parse(slice_of("2000-02-29"), &date));
    assert_int_equal(date_number((Date){2000, 3, 1}), date_number(date) + 1);
    assert_int_equal(date_number((Date){2026, 12, 25}) - date_number((Date){1970, 1, 1}), 20812);
}

TEST(a_moment_keeps_its_offset)
{
    static const char *const moments[] = {"2026-12-25T09:30:05+05:45", "2026-01-01T23:59:60-00:30"};
    Moment moment;
    for (int i = 0; i < COUNT_OF(moments); i++) {
        assert_true(moment_parse(slice_of(moments[i]), &moment));
        assert_string_equal(moment_format(moment).s, moments[i]);
    }
    assert_false(moment_parse(slice_of("2026-12-25T24:00:00+00:00"), &moment));
}

TEST(a_century_is_a_leap_year_only_every_400_years)
{
    assert_true(date_parse(slice_of("2000-02-29"), &(Date){0}));
    assert_false(date_parse(slice_of("2100-02-29"), &(Date){0}));
    assert_false(date_parse(slice_of("2200-02-29"), &(Date){0}));
}

TEST(no_character_that_turns_text_round_is_shown)
{
    static const char *const starts[] = {"\xE2\x80", "\xE2\x81"}; /* U+2028-202E, U+2066-2069 */
    static const Span last_bytes[] = {{0xA8, 0xAE}, {0xA6, 0xA9}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        for (int last = last_bytes[i].first; last <= last_bytes[i].last; last++)
            assert_string_equal(phrase_quoting(slice_of(phrase("%s%c", starts[i], last).s)).s, "?");
    }
}

TEST(a_name_is_as_wide_as_a_terminal_makes_it)
{
    assert_int_equal(width_of(slice_of("राहुल")), 4); /* one vowel sign takes room, and one none */
    assert_int_equal(width_of(slice_of("கமலா")), 4);
    assert_int_equal(width_of(slice_of("Zoe\u0308")), 3);
    assert_int_equal(width_of(slice_of("\uBBFC")), 2);
    assert_int_equal(width_of(slice_of("\u1106\u1175\u11AB")), 2); /* the same, letter by letter */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_people_type_them),
        cmocka_unit_test(nothing_else_is_a_number),
        cmocka_unit_test(broken_utf8_is_taken_a_byte_at_a_time),
        cmocka_unit_test(names_match_in_any_letter_case),
        cmocka_unit_test(quoted_input_is_harmless_and_short),
        cmocka_unit_test(only_days_that_exist_are_dates),
        cmocka_unit_test(a_moment_keeps_its_offset),
        cmocka_unit_test(a_century_is_a_leap_year_only_every_400_years),
        cmocka_unit_test(no_character_that_turns_text_round_is_shown),
        cmocka_unit_test(a_name_is_as_wide_as_a_terminal_makes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
