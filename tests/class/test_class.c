/* A class, in line mode: the first line is the pupil's name. */
#include "sandbox.h"

#define JOIN "hilo --class 7b --seed race -l hard"

static long number_at_the_end(const char *out)
{
    assert_contains(out, "The number was ");
    return strtol(strstr(out, "The number was ") + strlen("The number was "), NULL, 10);
}

TEST(the_same_name_goes_on_at_the_same_guess_with_the_same_number)
{
    const long number = number_at_the_end(run(JOIN, "Bo\n1\nmenu\n").out);
    assert_contains(run(JOIN, "Ada\n1\nhint\n2\n").out, "Hard, round 1: I'm thinking");
    const char *out = run("hilo --class 7b --seed other", phrase("  aDA \n%ld\ny\n", number).s).out;
    assert_contains(out, "Hard, round 1: going on where you left off, at guess 3.");
    assert_contains(out, "in 3 tries.\nScore 1600.");
    assert_contains(out, "Hard, round 2: I'm thinking");
}

TEST(round_n_of_a_level_is_the_same_for_everyone_and_is_played_once)
{
    const long first = number_at_the_end(run(JOIN, "Ada\n1\nquit\n").out);
    const long second = number_at_the_end(run(JOIN, "Ada\n1\nquit\n").out);
    assert_int_equal(first, 388); /* a teacher's seed must give the same race for good */
    assert_int_not_equal(first, second);
    run(JOIN, "Bo\nmenu\ndevil\n1\nmenu\ndaily\n2\nmenu\nhard\n1\nmenu\nretry\n1\nmenu\n");
    assert_int_equal(number_at_the_end(run(JOIN, "Bo\n1\nquit\n").out), second);
    assert_int_not_equal(number_at_the_end(run(JOIN " --tries 9", "Bo\n1\nquit\n").out), first);
    assert_int_equal(number_at_the_end(run("hilo --seed 'class 7b'", "1\nquit\n").out), 21);
}

TEST(a_host_that_dodges_and_the_daily_go_on_too)
{
    const char *whole =
        strstr(run("hilo --class 7b --seed s -l ulam", "Bo\n50\n75\n42\nstatus\n").out, "Guess 4");
    run("hilo --class 7b --seed s -l ulam", "Ada\n50\n75\n");
    assert_contains(run("hilo --class 7b", "Ada\n42\nstatus\n").out, whole);

    sandbox_set_clock("2024-02-29 12:00:00");
    run(CLOCKED_HILO " --class 7b --daily", "Cy\n3\n");
    const char *out = run(CLOCKED_HILO " --class 7b", "Cy\nmenu\n").out;
    assert_contains(out, "at guess 2");
    assert_contains(out, "hilo 2024-02-29: ");
    assert_contains(run(CLOCKED_HILO " --class 7b --daily", "Cy\nstats\n").out,
                    "this round is practice");
    assert_string_equal(run("ls -A .local", "").out, "");
}

TEST(no_word_quits)
{
    const char *out = run("hilo --class 7b --max 1", "Ada\n1\nn\nq\nquit\nstats\n").out;
    assert_contains(out, "To leave, close the page.");
    assert_contains(out, "Played 1, won 1");
}

TEST(a_name_is_only_text)
{
    const char *out = run(JOIN, "\n\033[2J\n1234567890123456789012345678901\na\tb\n../../x\n").out;
    assert_occurs(out, "Sorry: a name has from 1 to 30 characters.", 2);
    assert_occurs(out, "Sorry: a name is plain text", 2);
    run(JOIN, "--help\n");
    assert_string_equal(run("ls . 7b", "").out,
                        ".:\n7b\nerr\nin\nout\n\n7b:\npupil-1\npupil-2\nroster\n");
    assert_contains(run("hilo class 7b --csv", "").out, "\n1,'--help,0,,");
}

TEST(the_number_of_names_is_limited_but_those_on_the_roster_get_in)
{
    run("mkdir 7b; seq 200 | sed 's/.*/v1\\t&\\t2026-01-05T09:00:00+01:00\\tP&/' >7b/roster", "");
    const char *out = run(JOIN, "Late\np200\n").out;
    assert_contains(out, "this class has 200 names, which is the limit");
    assert_contains(out, "Guess 1 ");
    run("printf 'v1\\t201\\t2026-01-05T09:00:00+01:00\\tLate\\n' >>7b/roster", "");
    assert_string_equal(run("hilo class 7b", "").err,
                        "hilo: 7b/roster: 1 name past the limit of 200 skipped\n");
}

TEST(forty_pupils_at_once_lose_nothing)
{
    run("for i in $(seq 40); do printf 'P%d\\n1\\ny\\n1\\ny\\n1\\n' $i | hilo --class 7b --max 1 "
        ">/dev/null & done; wait",
        "");
    const Run standings = run("hilo class 7b --csv", "");
    assert_occurs(standings.out, ",3,3,Custom: 1 1 1,", 40);
    assert_string_equal(standings.err, "");
}

TEST(a_hint_is_still_paid_for_after_another_round)
{
    assert_contains(run(JOIN, "Ada\nhint\nmenu\ndevil\n1\nmenu\nhard\nstatus\n").out,
                    "A win now scores 1800");
}

TEST(letter_case_matters_in_no_alphabet_and_a_name_must_show)
{
    run("for name in Ștefan șTEFAN NGUYỄN Nguyễn ΝΊΚΟΣ Νίκος; do echo $name | LC_ALL=C " JOIN
        "; done",
        "");
    assert_occurs(sandbox_read("7b/roster"), "\n", 3);
    assert_contains(run(JOIN, "\u200B\n").out, "Sorry: ");
}

TEST(names_that_look_alike_are_one_pupil)
{
    static const char *const names[] = {"Zoë O'Neil",
                                        "Zoë  O'Neil",
                                        "Zoë O’Neil",
                                        "Zoe\u0308 O'Neil",
                                        "Zoë \u200F O'Neil\u200F",
                                        "zoë\u00A0o'neil"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_lacks(run(JOIN, names[i]).out, "Sorry");
    assert_occurs(run(JOIN, "\u3164\n\u3164 \u3164\n\u2800\n").out, "Sorry: ", 3);
    assert_occurs(sandbox_read("7b/roster"), "\n", 1);
}

#define JOINED "\t2026-01-05T09:00:00+01:00\t"

static void write_roster(const char *lines)
{
    run("mkdir -p 7b", "");
    sandbox_write("7b/roster", slice_of(lines));
}

TEST(an_older_roster_keeps_both_of_two_names_that_look_alike)
{
    write_roster("v1\t1" JOINED "Zoë\nv1\t2" JOINED "Zoe\u0308\nv1\t3" JOINED "A b\nv1\t4" JOINED
                 "A  b\n");
    run(JOIN, "Zoe\u0308\n1\n");
    run(JOIN, "a  B\n1\n");
    assert_string_equal(run("ls 7b", "").out, "pupil-2\npupil-4\nroster\n");
    assert_occurs(run("hilo class 7b --csv", "").out, "\n", 5);
}

TEST(a_new_number_is_past_the_highest_and_a_repeated_one_is_damage)
{
    write_roster("v1\t7" JOINED "Ada\nv1\t2" JOINED "Bo\nv1\t7" JOINED "Cy");
    run(JOIN, "Di\n");
    assert_contains(sandbox_read("7b/roster"), "\tCy\nv1\t8\t");
    const Run standings = run("hilo class 7b", "");
    assert_contains(standings.err, "roster: 1 damaged line skipped");
    assert_contains(standings.out, "Ada");
    assert_lacks(standings.out, "Cy");
}

TEST(a_pipe_is_asked_only_the_name)
{
    run(JOIN, "Ada\n");
    assert_contains(run(JOIN, "\nAda\n").out,
                    "you go on where you were.\n\nYour name: Sorry: a name has from 1 to 30 "
                    "characters.\nYour name: Hard, round 1");
}

TEST(a_wrong_command_line_names_its_cause)
{
    static const char *const cases[][2] = {
        {"class", "takes one folder"},
        {"--class x --secret 5", "--class does not go with --secret"},
        {"stats --class x", "option --class"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_misuse(cases[i][0], cases[i][1]);
}

TEST(the_options_are_in_the_help_of_their_own_subcommands)
{
    assert_contains(run("hilo class --help", "").out, "--rounds");
    assert_contains(run("hilo serve --help", "").out, "--class");
    assert_lacks(run("hilo --help", "").out, "--class");
}

/* Teachers rely on these: never change them. */
TEST(a_seed_gives_the_same_numbers_for_good)
{
    static const char *const rounds[][2] = {
        {"-l easy", "\tlost\t8\t"},
        {"-l easy", "\tlost\t4\t"},
        {"-l liar", "\tlost\t34\t"},
        {"-l liar", "\tlost\t37\t"},
    };
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        run(phrase("hilo --class 7b --seed race %s", rounds[i][0]).s, "Ada\n1\nmenu\n");
        assert_contains(run("tail -n 1 7b/pupil-1/history", "").out, rounds[i][1]);
    }
}

TEST(everyone_is_dealt_the_same_boards_in_the_same_order)
{
    run("for name in Ada Bo; do for level in '-l toll' '-l toll' '-l toll' '--tolls --max 12'; do "
        "printf '%s\\n1\\nmenu\\n' $name | hilo --class 7b --seed race $level; done; "
        "grep -oE '[1-9](,[1-9]){8,}' 7b/pupil-*/history -h >$name; done",
        "");
    assert_string_equal(sandbox_read("Ada"), "5,2,5,1,1,5,3,4,5\n"
                                             "1,5,5,2,3,5,5,3,3\n"
                                             "1,1,3,5,5,4,1,4,2\n"
                                             "3,5,3,4,1,1,1,5,2,1,2,4\n");
    assert_string_equal(run("cat Ada Ada", "").out, sandbox_read("Bo"));
}

/* It would be taken for the place in the race. */
TEST(no_place_in_the_session_is_claimed)
{
    const char *out = run("hilo --class 7b --max 1", "Ada\n1\ny\n1\n").out;
    assert_occurs(out, "Correct!", 2);
    assert_lacks(out, "place");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_same_name_goes_on_at_the_same_guess_with_the_same_number),
        sandboxed_test(round_n_of_a_level_is_the_same_for_everyone_and_is_played_once),
        sandboxed_test(a_host_that_dodges_and_the_daily_go_on_too),
        sandboxed_test(no_word_quits),
        sandboxed_test(a_name_is_only_text),
        sandboxed_test(the_number_of_names_is_limited_but_those_on_the_roster_get_in),
        sandboxed_test(forty_pupils_at_once_lose_nothing),
        sandboxed_test(a_hint_is_still_paid_for_after_another_round),
        sandboxed_test(letter_case_matters_in_no_alphabet_and_a_name_must_show),
        sandboxed_test(names_that_look_alike_are_one_pupil),
        sandboxed_test(an_older_roster_keeps_both_of_two_names_that_look_alike),
        sandboxed_test(a_new_number_is_past_the_highest_and_a_repeated_one_is_damage),
        sandboxed_test(a_pipe_is_asked_only_the_name),
        sandboxed_test(a_wrong_command_line_names_its_cause),
        sandboxed_test(the_options_are_in_the_help_of_their_own_subcommands),
        sandboxed_test(a_seed_gives_the_same_numbers_for_good),
        sandboxed_test(everyone_is_dealt_the_same_boards_in_the_same_order),
        sandboxed_test(no_place_in_the_session_is_claimed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
