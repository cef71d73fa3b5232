/* A player who does no sums: they find the lower bar among the painted cells, and click near its
 * middle. */
#include "hilo/base/rng.h"
#include "terminal.h"

enum { ROUNDS = 100 };

static int rounds_won(const char *level, int columns, int lines)
{
    Terminal *terminal =
        terminal_start(columns, lines, phrase("exec hilo -l %s --seed eye", level).s);
    terminal_await(terminal, "Guess 1");
    Rng hand = {17};
    int won = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int guess = 1; !strstr(terminal_text(terminal), "Play again?"); guess++) {
            const Bar bar = terminal_find_bar(terminal);
            /* The middle lies between two cells: either of those, or the one beyond. */
            const int column = span_midpoint(bar.columns) + rng_draw(&hand, (Span){-1, 2});
            terminal_click(terminal, bar.row, column);
            terminal_click(terminal, bar.row, column);
            terminal_await_either(terminal, phrase("Guess %d (", guess + 1).s, "Play again?");
        }
        won += strstr(terminal_text(terminal), "YOU WON") != NULL;
        terminal_type(terminal, "y");
        terminal_await(terminal, "Guess 1 (");
    }
    print_message("%s at %dx%d: %d of %d won\n", level, columns, lines, won, ROUNDS);
    return won;
}

TEST(the_middle_of_the_bar_beats_devil_and_ulam)
{
    assert_int_equal(rounds_won("devil", 80, 24), ROUNDS);
    assert_int_equal(rounds_won("ulam", 80, 24), ROUNDS);
}

TEST(it_mostly_does_so_in_the_smallest_window_too)
{
    assert_true(rounds_won("devil", 40, 12) > ROUNDS * 8 / 10);
    assert_true(rounds_won("ulam", 40, 12) > ROUNDS * 8 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(the_middle_of_the_bar_beats_devil_and_ulam),
        terminal_test(it_mostly_does_so_in_the_smallest_window_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
