/* Levels files, as people really save them and as they get them wrong. */
#include <iconv.h>
#include <unistd.h>

#include "hilo/store/store.h"
#include "sandbox.h"

static LevelList list;
static Text why;

static bool parse(Slice text)
{
    list.count = 0;
    text_clear(&why);
    sandbox_write("my.ini", text);
    assert_int_equal(chdir(sandbox_path("").s), 0);
    return levels_load_file(&list, "my.ini", FILE_IS_REQUIRED, &why);
}

static const char clean[] = "[Café]\nmin = -5\nmax = 1000\ntries = 14\nlies = 1\nevasive = yes\n"
                            "about = It’s hard\n\n[Tiny]\nmax = 3\n";

static void assert_reads_as_clean(Slice text)
{
    if (!parse(text))
        fail_msg("%s", why.s);
    assert_int_equal(list.count, 2);
    assert_string_equal(list.levels[0].name, "Café");
    assert_string_equal(list.levels[0].about, "It’s hard");
    assert_true(rules_equal(&list.levels[0].rules, &(Rules){-5, 1000, 14, 1, .evasive = true}));
    assert_string_equal(list.levels[1].name, "Tiny");
    assert_true(rules_equal(&list.levels[1].rules, &(Rules){.min = 1, .max = 3}));
}

TEST(every_way_of_writing_it_gives_the_same_levels)
{
    static const char *const files[] = {
        clean,
        "[Café]\r\nmin = -5\r\nmax = 1000\r\ntries = 14\r\nlies = 1\r\nevasive = yes\r\n"
        "about = It’s hard\r\n\r\n[Tiny]\r\nmax = 3\r\n",
        "[Café]\rmin = -5\rmax = 1000\rtries = 14\rlies = 1\revasive = yes\rabout = It’s hard\r"
        "[Tiny]\rmax = 3",
        BYTE_ORDER_MARK "  [ Café ]\n\tMIN=−5\n    MAX: 1,000\n Tries : 14 \nlies\t=\t1\n"
                        "Evasive = TRUE\nABOUT:It’s hard\n[Tiny]\nmax=3\ntries=Unlimited",
        "; mine\n# all mine\n[Café] ; first\nmin = \"-5\"\nmax = '1000' # top\ntries = 14; no "
        "more\n"
        "lies = “1”\nevasive = on #1\nabout = \"It’s hard\" ; is it?\n[Tiny]#\nmax = 3 ;\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_reads_as_clean(slice_of(files[i]));
}

TEST(a_long_comment_is_never_read_as_a_key)
{
    char *comment = repeated("; max = 7 ", 5000);
    char *file = NULL;
    assert_true(asprintf(&file, "%s\n%s%s", comment, clean, comment) > 0);
    assert_reads_as_clean(slice_of(file));
    free(file);
    free(comment);
}

TEST(notepads_encodings_give_the_same_levels)
{
    static const char *const encodings[][2] = {{"UTF-16LE", BYTE_ORDER_MARK},
                                               {"UTF-16BE", BYTE_ORDER_MARK},
                                               {"UTF-16LE", ""},
                                               {"UTF-16BE", ""},
                                               {"WINDOWS-1252", ""}};
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        Phrase text = phrase("%s%s", encodings[i][1], clean);
        char bytes[512];
        char *in = text.s;
        char *out = bytes;
        iconv_t converter = iconv_open(encodings[i][0], "UTF-8");
        assert_int_equal(
            iconv(converter, &in, &(size_t){strlen(in)}, &out, &(size_t){sizeof bytes}), 0);
        iconv_close(converter);
        assert_reads_as_clean((Slice){bytes, (size_t)(out - bytes)});
    }
}

TEST(prose_keeps_its_punctuation_and_loses_its_control_characters)
{
    static const char *const cases[][2] = {
        {"Quick; fun, too", "Quick; fun, too"},
        {"Level #1 in C# ; a comment", "Level #1 in C#"},
        {"\"Hard\" is relative # a comment", "\"Hard\" is relative"},
        {"\"a ; b\"", "a ; b"},
        {"=1+1 %s%n x: y = z", "=1+1 %s%n x: y = z"},
        {"\033[2Jred\a\tbell", "?[2Jred? bell"},
        {"\"Hot\" or \"cold\"", "\"Hot\" or \"cold\""},
        {"'It's hard'", "It's hard"},
        {"; nothing", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(parse(slice_of(phrase("[a\033]0;b]\nmax=9\nabout = %s", cases[i][0]).s)));
        assert_string_equal(list.levels[0].about, cases[i][1]);
        assert_string_equal(list.levels[0].name, "a?]0;b");
    }
}

TEST(a_mistake_is_named_with_its_file_line_and_cause)
{
    const struct {
        Slice file;
        const char *message;
    } cases[] = {
        {BYTES("[A]\r\nmax=9\r\ncolour=red"),
         "my.ini:3: unknown key \"colour\"; the keys are min,"},
        {BYTES("[A]\nmax=9\n\nMAX=8"), "my.ini:4: max is set twice, first on line 2"},
        {BYTES(";\nmax=9"), "my.ini:2: the key \"max\" comes before any [section]"},
        {BYTES("\n[A]\nmin=1\n[B]\nmax=2"), "my.ini:2: in [A], max is missing"},
        {BYTES("[A]\nmax=1e3"), "my.ini:2: max should be an integer"},
        {BYTES("[A]\nmax="), "my.ini:2: max is empty"},
        {BYTES("[A]\nmax=1000000001"), "my.ini:2: max should be an integer from -1,000,000,000 to"},
        {BYTES("[A]\nmax=9\ntries=10001"), "my.ini:3: tries should be an integer from 1 to 10,000"},
        {BYTES("[A]\nmax=9\nlies=2"), "my.ini:3: lies should be 0 or 1, not \"2\""},
        {BYTES("[A]\nmax=9\nevasive=maybe"), "my.ini:3: evasive should be yes or no"},
        {BYTES("[A]\nmin=9\nmax=3"), "my.ini:1: in [A], min (9) is greater than max (3)"},
        {BYTES("[A]\nmax=1048577\nlies=1"),
         "my.ini:1: in [A], a range with a lie is limited to 1,048,576"},
        {BYTES("[A]\nmax=100\ntries=6\nevasive=yes"),
         "my.ini:1: in [A], a host that dodges cannot"},
        {BYTES("[daily]\nmax=9"), "my.ini:1: the name daily is reserved"},
        {BYTES("[A]\nmax=9\n[a]\nmax=8"), "my.ini:3: [a] is there twice, first on line 1"},
        {BYTES("[ ]\nmax=9"), "my.ini:1: a level needs a name"},
        {BYTES("[A: b\nmax=9"), "my.ini:1: expected [name] or key = value, not \"[A: b\""},
        {BYTES("[A]\nmax=9\n\0\1\2"), "my.ini:3: these bytes are not text"},
        {BYTES("[é]\nmax=9\nabout=\xff"), "my.ini:3: these bytes are not text"},
        {BYTES("\0"), "my.ini:1: these bytes are not text"},
        {BYTES("[A]\n\x81"), "my.ini:2: these bytes are not text"},
        {BYTES("\xFF\xFE[\0A"), "my.ini:1: these bytes are not text"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(parse(cases[i].file));
        assert_contains(why.s, cases[i].message);
    }
}

TEST(limits_are_named)
{
    Text file = {0};
    for (int i = 0; i < MAX_LEVELS_PER_FILE; i++)
        text_add(&file, "[L%d]\nmax=9\n", i);
    assert_true(parse(slice_of(file.s)));
    text_add(&file, "[One more]\nmax=9\n");
    assert_false(parse(slice_of(file.s)));
    assert_string_equal(why.s, "my.ini:201: more levels than the limit of 100");

    assert_true(parse(slice_of(phrase("[%0120d]\nmax=9", 0).s)));
    assert_false(parse(slice_of(phrase("[%0121d]\nmax=9", 0).s)));
    assert_contains(why.s, "the name is longer than the limit of 120 bytes");

    char *blank_lines = repeated("\n", MAX_LEVELS_FILE_BYTES + 1);
    sandbox_write("big", slice_of(blank_lines + 1));
    assert_true(levels_load_file(&list, sandbox_path("big").s, FILE_IS_REQUIRED, &why));
    sandbox_write("big", slice_of(blank_lines));
    assert_false(levels_load_file(&list, sandbox_path("big").s, FILE_IS_REQUIRED, &why));
    assert_contains(why.s, "big: the file is larger than the limit of 1 MB");
    free(blank_lines);
}

TEST(a_players_level_replaces_its_namesake_in_place)
{
    list.count = 0;
    assert_true(levels_load_built_in(&list, &why));
    assert_true(levels_parse(&list, slice_of("[New]\nmax=5\n[EASY]\nmax=20"), "my.ini", &why));
    assert_int_equal(list.count, 10);
    assert_true(rules_equal(&list.levels[0].rules, &(Rules){.min = 1, .max = 20}));
    assert_string_equal(list.levels[9].name, "New");
}

TEST(next_names_any_level_or_the_daily_and_is_inherited)
{
    assert_true(parse(slice_of("[A]\nmax=9\nNext = b\n[B]\nmax=9\nnext: daily\n")));
    assert_true(levels_parse(&list, slice_of("[a]\nmax=5\n[B]\nmax=5\nnext=\n"), "own.ini", &why));
    assert_string_equal(list.levels[0].next, "b");
    assert_string_equal(list.levels[1].next, "");
    assert_false(parse(slice_of("[A]\nnext = C\nmax=9\n[B]\nmax=9\n")));
    assert_string_equal(why.s, "my.ini:2: next should be a level or Daily, not \"C\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_way_of_writing_it_gives_the_same_levels),
        sandboxed_test(a_long_comment_is_never_read_as_a_key),
        sandboxed_test(notepads_encodings_give_the_same_levels),
        sandboxed_test(prose_keeps_its_punctuation_and_loses_its_control_characters),
        sandboxed_test(a_mistake_is_named_with_its_file_line_and_cause),
        sandboxed_test(limits_are_named),
        sandboxed_test(a_players_level_replaces_its_namesake_in_place),
        sandboxed_test(next_names_any_level_or_the_daily_and_is_inherited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
