/* Joining a class at a terminal. */
#include <poll.h>
#include <signal.h>

#include "screens.h"
#include "terminal.h"

static Terminal *start_class(const char *options)
{
    Terminal *terminal = terminal_start(80, 24, phrase("exec hilo --class 7b %s", options).s);
    terminal_await(terminal, "Your name:");
    return terminal;
}

static void type_and_await(Terminal *terminal, const char *keys, const char *text)
{
    terminal_type(terminal, keys);
    terminal_await(terminal, text);
}

TEST(a_name_is_edited_as_a_guess_is)
{
    Terminal *terminal = start_class("");
    type_and_await(terminal, "李小龙", "Your name: 李小龙");
    type_and_await(terminal, "\177\177\177Aa", "Your name: Aa");
    terminal_press(terminal, VTERM_KEY_LEFT);
    type_and_await(terminal, "d\r", TITLE("Ada"));
}

TEST(a_name_that_is_taken_is_asked_about_in_either_mode)
{
    static const char *const modes[] = {"", "--plain"};
    run("hilo --class 7b -l devil", "Ada\n50\n");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Terminal *terminal = start_class(modes[i]);
        type_and_await(terminal, "ada\r", "Ada is already in this class.");
        type_and_await(terminal, "562\rn\r", "add an initial");
        type_and_await(terminal, "ada\ryes\r", "at guess 2");
    }
    assert_occurs(sandbox_read("7b/roster"), "\n", 1);
}

TEST(a_change_of_name_frees_the_old_seat)
{
    Terminal *terminal = start_class("");
    type_and_await(terminal, "Adda\rxAda\r", TITLE("Ada"));
    run("hilo --class 7b", "Adda\n");
    terminal_await_repaint(terminal, TITLE("Ada"));
}

TEST(sigterm_leaves_the_terminal_as_it_was)
{
    static const char *const cases[][3] = {{"", "Ad", "Your name: Ad"},
                                           {"", "Ada\r", MENU},
                                           {"--plain", "Bo", "Your name: Bo"},
                                           {"--plain", "Bo\r", MENU}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Terminal *terminal = start_class(cases[i][0]);
        type_and_await(terminal, cases[i][1], cases[i][2]);
        kill(terminal->pid, SIGTERM);
        terminal_await_exit(terminal);
        struct termios modes;
        assert_int_equal(tcgetattr(terminal->master, &modes), 0);
        assert_int_equal(modes.c_lflag, terminal->modes_before.c_lflag);
        assert_int_equal(modes.c_iflag, terminal->modes_before.c_iflag);
        assert_memory_equal(modes.c_cc, terminal->modes_before.c_cc, sizeof modes.c_cc);
        assert_false(terminal->on_alternate_screen);
    }
}

TEST(a_name_that_is_left_before_its_first_guess_is_struck_out)
{
    run("hilo --class 7b -l devil", "Ada\n1\nmenu\n");
    Terminal *terminal = terminal_start(80, 24, "exec hilo --class 7b");
    terminal_await(terminal, "Your name:");
    terminal_type(terminal, "Bp\rxAda\r");
    terminal_await(terminal, "Is that you?");
    terminal_type(terminal, "y\rxBo\r");
    terminal_await(terminal, TITLE("Bo"));
    const Run standings = run("hilo class 7b --csv | cut -d , -f 2", "");
    assert_string_equal(standings.out, "name\nAda\nBo\n");
    assert_string_equal(standings.err, "");
}

TEST(in_a_class_no_key_ends_the_game_but_a_later_page_does)
{
    Terminal *terminal = terminal_start(80, 24, "exec hilo --class 7b --seed race -l devil");
    terminal_await(terminal, "Your name:");
    type_and_await(terminal, "\004\003\r", "Sorry: ");
    type_and_await(terminal, "Ada\r", "Devil, round 1");
    terminal_type(terminal, "50\r?\003\003\032\034");
    terminal_await_repaint(terminal, GIVE_UP);
    terminal_type(terminal, "y\003q");
    terminal_await(terminal, HOW_TO_LEAVE);
    type_and_await(terminal, "4\r50\r", "Guess 2");

    assert_contains(run("hilo --class 7b", "ada\n").out,
                    "Devil, round 2: going on where you left off, at guess 2.");
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_false(terminal->on_alternate_screen);
    assert_contains(terminal_text(terminal), "Your name was opened on another page.");
}

TEST(a_game_that_does_not_leave_its_seat_is_killed)
{
    Terminal *terminal = start_class("");
    type_and_await(terminal, "Ada\r", TITLE("Ada"));
    kill(terminal->pid, SIGSTOP);
    assert_contains(run("hilo --class 7b", "Ada\n").out, MENU);
    assert_int_equal(terminal_await_exit(terminal), SIGKILL);
}

TEST(a_name_that_someone_else_made_is_never_struck_out)
{
    run("hilo --class 7b", "Ada\n");
    Terminal *terminal = start_class("");
    type_and_await(terminal, "Ada\r", "Is that you?");
    type_and_await(terminal, "y\rxAda B\r", TITLE("Ada B"));
    assert_string_equal(run("hilo class 7b --csv | cut -d , -f 2", "").out, "name\nAda\nAda B\n");
}

TEST(a_pages_probe_is_answered_in_either_mode_and_types_nothing)
{
    static const char *const modes[] = {"", "--plain"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Terminal *terminal = start_class(modes[i]);
        type_and_await(terminal, "A", "Your name: A");
        terminal_type(terminal, "\005\177");
        assert_int_equal(poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, 60000), 1);
        type_and_await(terminal, phrase("%d\r", i).s, MENU);
    }
    assert_string_equal(run("cut -f 4 7b/roster", "").out, "A0\nA1\n");
}

TEST(a_hint_is_not_shed_by_leaving_the_name_and_typing_it_again)
{
    const char *out =
        run("hilo --class 7b --seed race -l toll", "Ada\nhint\nmenu\nx\nn\nAda\nstatus\n").out;
    assert_contains(out, "score 900");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(a_name_is_edited_as_a_guess_is),
        terminal_test(a_name_that_is_taken_is_asked_about_in_either_mode),
        terminal_test(a_change_of_name_frees_the_old_seat),
        terminal_test(sigterm_leaves_the_terminal_as_it_was),
        terminal_test(a_name_that_is_left_before_its_first_guess_is_struck_out),
        terminal_test(in_a_class_no_key_ends_the_game_but_a_later_page_does),
        terminal_test(a_game_that_does_not_leave_its_seat_is_killed),
        terminal_test(a_name_that_someone_else_made_is_never_struck_out),
        terminal_test(a_pages_probe_is_answered_in_either_mode_and_types_nothing),
        sandboxed_test(a_hint_is_not_shed_by_leaving_the_name_and_typing_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
