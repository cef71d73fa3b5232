/* A page on a server with no class, in line mode. */
#include <signal.h>

#include "page.h"
#include "terminal.h"

#define GUEST PAGE "HILO_GUESTS=$PWD/guests "
#define FORGETS "A reload will forget your rounds: "
#define GIVE_UP_THE_DAILY "menu\ndaily\n1\nmenu\n"

static Phrase new_tab(void)
{
    return ticket_in(run("mkdir -p guests; " GUEST "hilo", "").out);
}

/* What the tab is shown, if its game has these options and this input. */
static const char *visit(Phrase ticket, const char *options, const char *input)
{
    return run(phrase(GUEST "HILO_TICKET='%s' hilo %s 2>&1", ticket.s, options).s, input).out;
}

static void assert_forgets(const char *out, const char *cause)
{
    assert_contains(out, phrase(FORGETS "%s.", cause).s);
    assert_contains(out, "not solved (practice)");
}

TEST(a_tab_keeps_its_figures_and_a_new_tab_has_none)
{
    const Phrase tab = new_tab();
    visit(tab, "--max 1", "1\ny\n1\n");
    const char *out = visit(tab, "", "stats\n");
    assert_contains(out, "All but practice is kept.");
    assert_contains(out, "Played 2, won 2");
    assert_string_equal(ticket_in(out).s, tab.s);
    assert_lacks(visit(new_tab(), "", "stats\n"), "Played");
    assert_string_equal(run("ls -A .local", "").out, "");
    assert_string_equal(run("stat -c %a guests/*", "").out, "700\n700\n");
}

TEST(a_daily_goes_on_after_a_reload_and_counts_once)
{
    const Phrase tab = new_tab();
    const char *const daily = "--daily=2024-02-29";
    assert_contains(visit(tab, daily, "hint\n"), "Only your first attempt counts");
    const char *out = visit(tab, daily, "1\nmenu\n");
    assert_contains(out, "not solved, 1 hint\n");
    assert_contains(visit(tab, daily, "1\nmenu\n"), "not solved (practice)");
    assert_contains(visit(new_tab(), daily, "1\nmenu\n"), "not solved\n");
}

TEST(a_round_that_is_past_saving_is_lost_when_the_next_link_ends_its_game)
{
    const Phrase tab = new_tab();
    Terminal *terminal =
        terminal_start(80, 24, phrase("exec " GUEST "HILO_TICKET=%s hilo -l devil", tab.s).s);
    terminal_await(terminal, "Guess 1");
    terminal_type(terminal, "1\r");
    terminal_await(terminal, "Guess 2");
    assert_contains(run(GUEST "hilo", "").out, NO_PLACE);
    assert_contains(visit(tab, "", "stats\n"), "Played 1, won 0");
    assert_int_equal(terminal_await_exit(terminal), SIGTERM);
}

TEST(a_ticket_that_was_not_given_out_names_no_folder)
{
    const Phrase other = new_tab();
    visit(other, "--max 1", "1\n");
    const Phrase tickets[] = {
        {"."},
        {".."},
        {"../guests"},
        {"0123456789abcdef0123456789abcdef"},
        phrase("%s/", other.s),
        phrase("./%s", other.s),
        phrase("%.31s", other.s),
    };
    for (int i = 0; i < COUNT_OF(tickets); i++) {
        const char *out = visit(tickets[i], "--max 1", "stats\n1\n");
        assert_lacks(out, "Played");
        assert_string_not_equal(ticket_in(out).s, tickets[i].s);
    }
    assert_occurs(run("find . -name history", "").out, "\n", COUNT_OF(tickets) + 1);
    assert_occurs(run("ls guests/*/history | grep -E '/[0-9a-f]{32}/'", "").out, "\n",
                  COUNT_OF(tickets) + 1);
}

TEST(a_tab_from_before_a_restart_is_told_that_it_starts_afresh)
{
    const Phrase tab = new_tab();
    run("rm -r guests/*", "");
    const char *out = visit(tab, "", "");
    assert_contains(out, "this is a new game");
    assert_contains(visit(ticket_in(out), "", ""), "All but practice is kept.");
}

TEST(past_the_limit_of_tabs_a_new_one_plays_unkept_and_an_old_one_is_kept)
{
    run("mkdir guests; cd guests; mkdir $(seq 1999)", "");
    const Phrase last = new_tab();
    const Phrase late = new_tab();
    assert_forgets(visit(late, "", GIVE_UP_THE_DAILY),
                   "the server has had its limit of 2,000 tabs");
    assert_contains(visit(last, "", GIVE_UP_THE_DAILY), "not solved\n");
    assert_string_equal(run("ls guests | wc -l", "").out, "2000\n");
}

TEST(a_folder_grows_to_its_limit_and_then_play_goes_on_unkept)
{
    const Phrase tab = new_tab();
    run("{ yes '1\ny' | head -n 4000; printf '" GIVE_UP_THE_DAILY "'; } >typed", "");
    const Run filling = run(
        phrase(GUEST "HILO_TICKET=%s hilo --max 1 <typed | grep -E 'Correct|solved'", tab.s).s, "");
    assert_occurs(filling.out, "Correct!", 2000);
    assert_contains(filling.out, "not solved (practice)");
    assert_string_equal(
        filling.err, "hilo: round not saved: this tab has used up its space, so open a new one\n");
    assert_int_in_range(strtol(run("cat guests/*/* | wc -c", "").out, NULL, 10), 127 * 1024,
                        128 * 1024);
    assert_forgets(visit(tab, "", GIVE_UP_THE_DAILY),
                   "this tab has used up its space, so open a new one");
}

TEST(where_nothing_can_be_kept_the_page_says_why_and_the_daily_is_practice)
{
    static const char *const cases[][2] = {
        {GUEST "hilo", "No such file or directory"},
        {"mkdir guests; " GUEST "HILO_NO_STORAGE=yes hilo", "the browser blocks site data"},
        {GUEST "hilo --no-save", "the server saves nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_forgets(run(cases[i][0], GIVE_UP_THE_DAILY).out, cases[i][1]);
    assert_string_equal(run("ls -A guests; find . -name history", "").out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_tab_keeps_its_figures_and_a_new_tab_has_none),
        sandboxed_test(a_daily_goes_on_after_a_reload_and_counts_once),
        terminal_test(a_round_that_is_past_saving_is_lost_when_the_next_link_ends_its_game),
        sandboxed_test(a_ticket_that_was_not_given_out_names_no_folder),
        sandboxed_test(a_tab_from_before_a_restart_is_told_that_it_starts_afresh),
        sandboxed_test(past_the_limit_of_tabs_a_new_one_plays_unkept_and_an_old_one_is_kept),
        sandboxed_test(a_folder_grows_to_its_limit_and_then_play_goes_on_unkept),
        sandboxed_test(where_nothing_can_be_kept_the_page_says_why_and_the_daily_is_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
