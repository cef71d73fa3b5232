/* The completion, in a real bash with a real Tab. */
#include "terminal.h"

static Terminal *start_bash(void)
{
    sandbox_write("completion", slice_of(read_file("../data/hilo.bash")));
    sandbox_write("my levels",
                  slice_of("[Maths: week 1]\nmax=9\n[Two  spaces]\nmin=-5\nmax=9\nabout=x  y\n[Go "
                           "$(touch ran)]\nmax=9\n"));
    Terminal *terminal = terminal_start(120, 24, "PS1='ready> ' exec bash --norc -i");
    terminal_await(terminal, "ready>");
    terminal_type(terminal, ". ./completion; echo $((6 * 7))!\r");
    terminal_await(terminal, "42!\nready>");
    return terminal;
}

TEST(tab_completes_what_the_command_takes_and_nothing_else)
{
    static const char *const cases[][2] = {
        {"hilo --level=ul", "--level=Ulam |"},
        {"hilo re", "review |"},
        {"hilo -p re", "-p re|"},
        {"hilo -l to", "-l Toll |"},
        {"hilo stats re", "stats re|"},
        {"hilo --ev", "--evasive |"},
        {"hilo stats --ev", "stats --ev|"},
        {"hilo --daily=re", "--daily=re|"},
        {"hilo judge --fe", "--feedback |"},
        {"hilo class 7b --r", "--rounds |"},
        {"hilo serve --vi", "--visitors |"},
        {"hilo serve 8080 --see", "8080 --see|"},
        {"hilo serve 8080 -- --see", "-- --seed |"},
        {"hilo --tries ", "--tries unlimited |"},
        {"hilo --levels 'my levels' -l tw", "-l Two\\ \\ spaces |"},
        {"hilo --levels=\"my levels\" -l \"tw", "-l \"Two  spaces\" |"},
        {"hilo --levels my\\ levels -l ma", "-l Maths:\\ week\\ 1 |"},
        {"hilo --levels ~/my\\ levels -l Maths:", "-l Maths:\\ week\\ 1 |"},
        {"hilo --levels 'my levels' --level=Maths:\\ w", "=Maths:\\ week\\ 1 |"},
        {"hilo --levels 'my levels' -l go", "-l Go\\ \\$\\(touch\\ ran\\) |"},
    };
    Terminal *terminal = start_bash();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        terminal_type(terminal, phrase("\025%s\t|", cases[i][0]).s);
        terminal_await(terminal, cases[i][1]);
    }
    assert_lacks(run("ls", "").out, "ran");
}

TEST(it_uses_nothing_that_came_after_bash_3)
{
    static const char *const newer[] = {"mapfile",  "readarray",  ",,}",  "^^}",
                                        "local -n", "declare -A", "[-1]", ";&"};
    for (int i = 0; i < COUNT_OF(newer); i++)
        assert_lacks(read_file("../data/hilo.bash"), newer[i]);
}

/* Bash 3.2 replaces only what follows = or :, as later ones do, but splits no word there. */
TEST(it_completes_words_that_are_split_as_in_bash_3)
{
    Terminal *terminal = start_bash();
    terminal_type(terminal, "old() { COMP_WORDS=($COMP_LINE) COMP_CWORD=1; _hilo \"$@\"; }; "
                            "complete -F old hilo\r");
    terminal_type(terminal, "hilo --level=ha\t|");
    terminal_await(terminal, "--level=Hard |");
    terminal_type(terminal, "\025hilo --tries=\t|");
    terminal_await(terminal, "--tries=unlimited |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(tab_completes_what_the_command_takes_and_nothing_else),
        terminal_test(it_uses_nothing_that_came_after_bash_3),
        terminal_test(it_completes_words_that_are_split_as_in_bash_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
