/* The judge on a terminal. */
#include <signal.h>

#include "terminal.h"

TEST(the_judge_shows_its_progress)
{
    sandbox_write("p", slice_of("test -e seen && exec sleep 600; touch seen; echo 1"));
    Terminal *terminal = terminal_start(80, 24, "exec hilo judge --timeout 600 --with sh p");
    terminal_await(terminal, "game 1 of 100");
    kill(terminal->pid, SIGTERM); /* after which it ends its workers */
    assert_int_equal(terminal_await_exit(terminal), SIGTERM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(the_judge_shows_its_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
