/* A player who does no sums: they find the thick bar among the painted cells, and click near its
 * middle. */
#include "hilo/base/rng.h"
#include "terminal.h"

enum { ROUNDS = 100 };

typedef struct {
    int row;
    Span columns;
} Bar;

/* The longest run of solid and shaded cells. */
static Bar find_bar(const Terminal *terminal)
{
    Bar bar = {0, SPAN_EMPTY};
    VTermPos size;
    vterm_get_size(terminal->vterm, &size.row, &size.col);
    for (int row = 0; row < size.row; row++) {
        for (int first = 0, column = 0; column < size.col; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm), (VTermPos){row, column},
                                  &cell);
            if (cell.chars[0] != U'█' && cell.chars[0] != U'▒')
                first = column + 1;
            else if (column - first + 1 > span_size(bar.columns))
                bar = (Bar){row, {first, column}};
        }
    }
    assert_int_equal(span_size(bar.columns), size.col - 2);
    return bar;
}

static int rounds_won(const char *level, int columns, int lines)
{
    Terminal *terminal =
        terminal_start(columns, lines, phrase("exec hilo -l %s --seed eye", level).s);
    terminal_await(terminal, "Guess 1");
    Rng hand = {17};
    int won = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int guess = 1; !strstr(terminal_text(terminal), "Play again?"); guess++) {
            const Bar bar = find_bar(terminal);
            /* The middle lies between two cells: either of those, or the one beyond. */
            const int column = span_midpoint(bar.columns) + rng_draw(&hand, (Span){-1, 2});
            assert_true(terminal->reports_mouse);
            vterm_mouse_move(terminal->vterm, bar.row, column, VTERM_MOD_NONE);
            vterm_mouse_button(terminal->vterm, 1, true, VTERM_MOD_NONE);
            vterm_mouse_button(terminal->vterm, 1, false, VTERM_MOD_NONE);
            terminal_send_made(terminal);
            terminal_await(terminal, "◆");
            terminal_type(terminal, "\r");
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
