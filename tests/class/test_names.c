/* Correcting a name, and a name that the roster has twice. */
#include "page.h"
#include "screens.h"
#include "terminal.h"

/* With this seed, the number of Hard's first round is 388. */
#define JOIN "hilo --class 7b --seed race -l hard"

static const char *names_and_rounds(void)
{
    const Run standings = run("hilo class 7b --csv | tail -n +2 | cut -d , -f 2,8 | sort", "");
    assert_string_equal(standings.err, "");
    return standings.out;
}

/* The same page after a reload, if its last game wrote `out`. */
static Run reload(const char *out, const char *input)
{
    return run(phrase(PAGE "HILO_TICKET=%s " JOIN, ticket_in(out).s).s, input);
}

TEST(a_corrected_name_keeps_its_rounds_and_is_dealt_none_again)
{
    Terminal *terminal = terminal_start(40, 12, "exec " JOIN);
    terminal_await(terminal, "Your name:");
    terminal_type(terminal, "Tmo\r388\rmx");
    terminal_await(terminal, "Is Tmo you, mistyped?");
    terminal_type(terminal, "y\rTom\r");
    terminal_await(terminal, "Hard, round 2");
    assert_string_equal(names_and_rounds(), "Tom,Hard: 1\n");
    assert_contains(run(JOIN, "tom\n").out, "Hard, round 2");
}

TEST(a_name_is_corrected_after_a_reload_too_and_as_often_as_need_be)
{
    const char *out = run(PAGE JOIN, "Tmo\n388\n").out;
    reload(out, "menu\nx\ny\ntom\nmenu\nx\ny\nTom\n");
    assert_contains(reload(out, "").out, "Your last result");
    assert_string_equal(names_and_rounds(), "Tom,Hard: 1\n");
}

TEST(a_name_with_no_guess_is_struck_out_after_a_reload_too)
{
    reload(run(PAGE JOIN, "Mria\n").out, "menu\nx\nMaria\n388\n");
    assert_string_equal(names_and_rounds(), "Maria,Hard: 1\n");
}

TEST(a_name_whose_history_cannot_be_read_is_not_struck_out)
{
    const char *out = run(PAGE JOIN, "Ada\n388\n").out;
    run("cd 7b/pupil-1; mv history aside; mkdir history", "");
    assert_contains(reload(out, "menu\nx\nn\nBo\n").out, "Is Ada you, mistyped?");
    run("cd 7b/pupil-1; rmdir history; mv aside history", "");
    assert_string_equal(names_and_rounds(), "Ada,Hard: 1\nBo,\n");
}

TEST(someone_else_starts_afresh_and_leaves_the_rounds_with_their_name)
{
    assert_occurs(run(JOIN, "Ada\n388\nmenu\nx\nn\nBo\n1\n").out, "Hard, round 1:", 2);
    assert_string_equal(names_and_rounds(), "Ada,Hard: 1\nBo,Hard: 1...\n");
}

TEST(escape_leads_from_each_question_back_to_the_menu_and_changes_nothing)
{
    /* The keys that come first, and the question that they lead to. */
    static const char *const steps[][2] = {
        {"x", "Your name:"},
        {"3\r388\rmx", "Correct it?"},
        {"xy\rBo", "Correct name: Bo"},
        {"xn\rBo", "Your name: Bo"},
    };
    Terminal *terminal = terminal_start(80, 24, "exec hilo --class 7b --seed race");
    terminal_await(terminal, "Your name:");
    terminal_type(terminal, "Ada\r");
    terminal_await(terminal, TITLE("Ada"));
    for (int i = 0; i < COUNT_OF(steps); i++) {
        terminal_type(terminal, steps[i][0]);
        terminal_await(terminal, steps[i][1]);
        if (i % 2 == 0)
            terminal_press(terminal, VTERM_KEY_ESCAPE);
        else
            terminal_type(terminal, "\003");
        terminal_await(terminal, MENU);
        terminal_await(terminal, TITLE("Ada"));
    }
    assert_string_equal(names_and_rounds(), "Ada,Hard: 1\n");
}

TEST(in_line_mode_a_name_is_said_back_and_menu_is_no_name)
{
    static const char *const steps[][2] = {
        {"menu\r", "The menu comes after your name."},
        {"Tmo\r", "You are playing as Tmo."},
        {"388\rmenu\rx\r", "Correct it?"},
        {"menu\r", "Level (1-"},
        {"x\ry\rTom\r", "You are playing as Tom."},
    };
    Terminal *terminal = terminal_start(80, 100, "exec " JOIN " --plain");
    terminal_await(terminal, "Your name:");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        terminal_type(terminal, steps[i][0]);
        terminal_await(terminal, steps[i][1]);
    }
    assert_occurs(terminal_text(terminal), "You are playing as Tmo.", 2);
    assert_string_equal(names_and_rounds(), "Tom,Hard: 1\n");
}

TEST(a_correction_takes_no_other_pupils_name_and_may_be_left)
{
    run(JOIN, "Tom\n1\n");
    const char *out = run(JOIN, "Tmo\n388\nmenu\nx\ny\n TOM\na\tb\n\u200B\n\n").out;
    assert_contains(out, "Sorry: Tom is already in this class");
    assert_occurs(out, "Sorry: ", 3);
    assert_contains(strstr(out, "Sorry: "), "Level (1-");
    assert_string_equal(names_and_rounds(), "Tmo,Hard: 1\nTom,Hard: 1...\n");
}

TEST(a_correction_takes_no_other_pupils_rounds)
{
    run(JOIN, "Ada\n388\n");
    for (int is_older_folder = 0; is_older_folder < 2; is_older_folder++) {
        assert_contains(run(JOIN, "Ada\nmenu\nx\nEve\n").out, "only your teacher");
        assert_string_equal(names_and_rounds(), "Ada,Hard: 1\nEve,\n");
        run("rm 7b/pupil-1/seat", "");
    }
}

TEST(a_correction_does_not_undo_what_the_teacher_has_edited)
{
    Terminal *terminal = terminal_start(80, 24, "exec " JOIN);
    terminal_await(terminal, "Your name:");
    terminal_type(terminal, "Tmo\r388\rmxy\r");
    terminal_await(terminal, "Correct name:");
    run("sed -i s/Tmo/Thomas/ 7b/roster", "");
    terminal_type(terminal, "Tom\r");
    terminal_await(terminal, "the roster has been edited");
    assert_string_equal(names_and_rounds(), "Thomas,Hard: 1\n");
}

TEST(a_correction_that_cannot_be_written_loses_nothing)
{
    const char *out = run(PAGE JOIN, "Tmo\n388\n").out;
    run("printf '%1000s\\n' '' >>7b/roster", "");
    const Phrase limited =
        phrase("(ulimit -f 1; " PAGE "HILO_TICKET=%s " JOIN ") | cat", ticket_in(out).s);
    assert_contains(run(limited.s, "menu\nx\ny\nTom\n").out, "Sorry: 7b: File too large");
    assert_string_equal(names_and_rounds(), "Tmo,Hard: 1\n");
}

TEST(a_name_on_two_lines_is_reported_and_is_dealt_nothing_twice)
{
    const char *first = run(PAGE JOIN, "Tmo\nmenu\neasy\n1\nmenu\n").out;
    run(JOIN, "tom\n388\n");
    run("sed -i s/Tmo/Tom/ 7b/roster", "");
    assert_contains(run("hilo class 7b", "").err, "7b/roster: tom is on more than one line");
    const char *outs[] = {run(JOIN, "Tom\n").out, reload(first, "Tom\n").out};
    for (int i = 0; i < COUNT_OF(outs); i++) {
        assert_contains(outs[i], "Sorry: Tom is on two lines");
        assert_lacks(outs[i], "Hard, round");
    }
    run("sed -i 1d 7b/roster", "");
    assert_contains(run(JOIN, "Tom\n").out, "Hard, round 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(a_corrected_name_keeps_its_rounds_and_is_dealt_none_again),
        terminal_test(a_name_is_corrected_after_a_reload_too_and_as_often_as_need_be),
        terminal_test(a_name_with_no_guess_is_struck_out_after_a_reload_too),
        terminal_test(a_name_whose_history_cannot_be_read_is_not_struck_out),
        terminal_test(someone_else_starts_afresh_and_leaves_the_rounds_with_their_name),
        terminal_test(escape_leads_from_each_question_back_to_the_menu_and_changes_nothing),
        terminal_test(in_line_mode_a_name_is_said_back_and_menu_is_no_name),
        terminal_test(a_correction_takes_no_other_pupils_name_and_may_be_left),
        terminal_test(a_correction_takes_no_other_pupils_rounds),
        terminal_test(a_correction_does_not_undo_what_the_teacher_has_edited),
        terminal_test(a_correction_that_cannot_be_written_loses_nothing),
        terminal_test(a_name_on_two_lines_is_reported_and_is_dealt_nothing_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
