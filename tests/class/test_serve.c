/* As much of the server as needs no ttyd. browser/ has the rest. */
#include <signal.h>

#include "page.h"
#include "screens.h"
#include "terminal.h"

TEST(a_wrong_command_line_is_refused_before_anything_starts)
{
    static const char *const cases[][2] = {
        {"0", "the port should be from 1 to 65535"},
        {"8080 8081", "takes one port"},
        {"--visitors many", "--visitors should be from 1"},
        {"--class ''", "--class needs a folder"},
        {"--seed x", "option --seed"},
        {"--visitors 4 --visitors 5", "given twice"},
        {"-- --class 7b", "--class goes before --"},
        {"-- --colour", "option --colour"},
        {"-- --version", "should start a game"},
        {"-- $(seq 101)", "the limit of 100"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run refused = run(phrase("hilo serve %s", cases[i][0]).s, "");
        assert_contains(refused.err, cases[i][1]);
        assert_int_equal(refused.status, 2);
    }
    assert_contains(run("hilo serve --listen 127.0.0.1x", "").err, "has no address 127.0.0.1x");
}

TEST(a_ticket_stands_for_a_name_until_that_is_struck_out)
{
    const Phrase ticket = ticket_in(run(PAGE "hilo --class 7b", "Ada\n").out);
    const Phrase again = phrase(PAGE "HILO_TICKET=%s hilo --class 7b", ticket.s);
    assert_lacks(run(again.s, "").out, "Your name:");
    run("true >7b/roster", "");
    assert_contains(run(again.s, "").out, "Your name:");
    assert_lacks(run("hilo --class 7b", "Ada\n").out, "\033");
}

TEST(a_full_server_lets_in_only_the_page_whose_game_has_the_place)
{
    const Phrase page = phrase(PAGE "HILO_TICKET=%s hilo", ticket_in(run(PAGE "hilo", "").out).s);
    Terminal *terminal = terminal_start(80, 24, phrase("exec %s", page.s).s);
    terminal_await(terminal, MENU);
    const Run other = run(PAGE "hilo", "");
    assert_contains(other.out, NO_PLACE);
    assert_int_equal(other.status, 1);
    assert_contains(run(PAGE "hilo --class 7b", "Ada\n").out, NO_PLACE);
    assert_contains(run(page.s, "").out, "this is a new game");
    assert_int_equal(terminal_await_exit(terminal), SIGTERM);
}

TEST(a_full_server_says_when_it_tried_and_in_no_programs_name)
{
    terminal_await(terminal_start(80, 24, "exec " PAGE "hilo"), MENU);
    for (int second = 7; second <= 8; second++) {
        sandbox_set_clock(phrase("2026-01-05 09:30:0%d", second).s);
        const Run refused = run(PAGE CLOCKED_HILO, "");
        assert_contains(refused.out, phrase("I tried at 09:30:0%d.", second).s);
        assert_lacks(refused.out, "hilo:");
        assert_string_equal(refused.err, "");
    }
}

TEST(a_page_that_was_left_behind_cannot_take_the_seat_back)
{
    const Phrase old = ticket_in(run(PAGE "hilo --class 7b", "Ada\n").out);
    const Phrase new = ticket_in(run(PAGE "hilo --class 7b", "Ada\n").out);
    assert_contains(run(phrase(PAGE "HILO_TICKET=%s hilo --class 7b", old.s).s, "").out,
                    "Your name:");
    for (int cut = 0; cut < 2; cut++)
        assert_lacks(run(phrase(PAGE "HILO_TICKET=%s hilo --class 7b", new.s).s, "").out,
                     "Your name:");
}

TEST(a_page_that_comes_back_between_rounds_is_told_how_the_last_one_ended)
{
    const Phrase ticket = ticket_in(run(PAGE "hilo --class 7b", "Ada\n").out);
    const Phrase back = phrase(PAGE "HILO_TICKET=%s hilo --class 7b --seed race", ticket.s);
    assert_contains(run(back.s, "menu\nhard\n500\n").out,
                    "The link was lost or the page reloaded, before your first guess.");
    const char *in_a_round = run(back.s, "388\n").out;
    assert_contains(in_a_round, "at guess 2");
    assert_lacks(in_a_round, "The link");
    assert_contains(run(back.s, "menu\nhard\n1\nmenu\n").out,
                    "Your last result: Hard, won in 2 guesses. Score 1800.");
    assert_contains(run(back.s, "").out, "Your last result: Hard, lost after 1 guess. Score 0.");
    assert_lacks(run(PAGE "hilo --class 7b", "Ada\n").out, "The link");
}

TEST(a_pupil_who_has_waited_for_a_place_is_told_of_no_cut)
{
    Terminal *terminal = terminal_start(80, 24, "exec " PAGE "hilo --no-save");
    terminal_await(terminal, MENU);
    Run visit = run(PAGE "hilo --class 7b", "Ada\n");
    visit = run(phrase(PAGE "HILO_TICKET=%s hilo --class 7b", ticket_in(visit.out).s).s, "");
    assert_contains(visit.out, NO_PLACE);
    kill(terminal->pid, SIGTERM);
    terminal_await_exit(terminal);

    visit = run(phrase(PAGE "HILO_TICKET=%s hilo --class 7b", ticket_in(visit.out).s).s, "");
    assert_contains(visit.out, "Guess 1");
    assert_lacks(visit.out, "The link");
    visit = run(phrase(PAGE "HILO_TICKET=%s hilo --class 7b", ticket_in(visit.out).s).s, "");
    assert_contains(visit.out, "The link");
}

TEST(a_page_that_comes_back_between_rounds_has_the_menu_on_its_level)
{
    run("hilo --class 7b --seed race -l easy", "Ada\n8\n");
    const Phrase ticket =
        ticket_in(run(PAGE "hilo --class 7b --seed race -l hard", "Ada\n388\n").out);
    Terminal *terminal =
        terminal_start(80, 24, phrase("exec " PAGE "HILO_TICKET=%s hilo --class 7b", ticket.s).s);
    terminal_await(terminal, "Your last result");
    terminal_type(terminal, "\r");
    terminal_await(terminal, "Hard, round 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_wrong_command_line_is_refused_before_anything_starts),
        sandboxed_test(a_ticket_stands_for_a_name_until_that_is_struck_out),
        terminal_test(a_full_server_lets_in_only_the_page_whose_game_has_the_place),
        terminal_test(a_full_server_says_when_it_tried_and_in_no_programs_name),
        sandboxed_test(a_page_that_was_left_behind_cannot_take_the_seat_back),
        sandboxed_test(a_page_that_comes_back_between_rounds_is_told_how_the_last_one_ended),
        terminal_test(a_pupil_who_has_waited_for_a_place_is_told_of_no_cut),
        terminal_test(a_page_that_comes_back_between_rounds_has_the_menu_on_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
