/* Players who have no keyboard. */
#include "terminal.h"

static const struct {
    int columns, lines;
} sizes[] = {{80, 24}, {40, 12}};

static Terminal *start_in(int size, const char *arguments)
{
    Terminal *terminal =
        terminal_start(sizes[size].columns, sizes[size].lines, phrase("exec hilo %s", arguments).s);
    terminal_await(terminal, "?");
    terminal_await_rest(terminal);
    return terminal;
}

static void click_and_await(Terminal *terminal, const char *text, const char *awaited)
{
    terminal_click_on(terminal, text);
    terminal_await(terminal, awaited);
}

static void guess_at(Terminal *terminal, Bar bar, int column)
{
    terminal_click(terminal, bar.row, column);
    terminal_click(terminal, bar.row, column);
}

static long aim_at(Terminal *terminal, Bar bar, int column)
{
    terminal_type(terminal, "\025");
    terminal_click(terminal, bar.row, column);
    terminal_await(terminal, " below, ");
    return strtol(strstr(terminal_text(terminal), "): ") + 3, NULL, 10);
}

TEST(clicks_alone_lead_from_the_first_menu_to_a_win_at_ulam)
{
    static const char *const path[] = {"Easy", "Normal", "Devil", "Liar", "Ulam"};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        Terminal *terminal = start_in(size, "--no-save");
        terminal_click_on(terminal, "play");
        for (int i = 0; i < COUNT_OF(path); i++) {
            terminal_await(terminal, phrase("hilo · %s", path[i]).s);
            for (int guess = 1; !strstr(terminal_text(terminal), "Play again?"); guess++) {
                const Bar bar = terminal_find_bar(terminal);
                guess_at(terminal, bar, span_midpoint(bar.columns) + guess % 2);
                terminal_await_either(terminal, phrase("Guess %d (", guess + 1).s, "Play again?");
            }
            assert_contains(terminal_text(terminal), "YOU WON");
            terminal_click_on(terminal, "go to");
        }
    }
}

TEST(a_click_on_a_toll_aims_at_its_number_and_a_second_guesses_it)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        Terminal *terminal = start_in(size, "--tolls=2,3,2,4,1,2,5,2,4");
        click_and_await(terminal, "1  2  3", "leaves 7 coins");
        assert_contains(terminal_text(terminal), "Guess 1 (1-9): 1");
        terminal_click_on(terminal, "◆");
        terminal_await(terminal, "no longer win");
    }
}

TEST(a_cell_enters_the_number_that_is_painted_there_and_no_cell_beside_the_bar_does)
{
    Terminal *terminal = start_in(0, "--max 13");
    const Bar bar = terminal_find_bar(terminal);
    for (int cell = 0; cell < 78; cell++)
        assert_int_equal(aim_at(terminal, bar, bar.columns.first + cell), cell / 6 + 1);
    terminal_click(terminal, bar.row, bar.columns.last + 1);
    terminal_await(terminal, "Click the bar to aim");
    assert_contains(terminal_text(terminal), "Guess 1 (1-13): 13");
}

TEST(a_star_enters_a_perfect_guess_and_the_middle_cells_the_true_middle)
{
    Terminal *terminal = start_in(0, "-l hard --secret 1");
    terminal_type(terminal, "512\r\t");
    terminal_await(terminal, "Hint");
    Bar bar = terminal_find_bar(terminal);
    const char *star = strstr(terminal_text(terminal), "█*");
    int column = bar.columns.first + 1;
    for (; star[-1] != ' '; star -= strlen("█"))
        column++;
    assert_int_equal(aim_at(terminal, bar, column), 256);

    terminal = start_in(1, "-l hard");
    bar = terminal_find_bar(terminal);
    for (column = 19; column <= 20; column++)
        assert_int_equal(aim_at(terminal, bar, column), 500);
}

TEST(a_lost_round_is_reviewed_and_retried)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        Terminal *terminal = start_in(size, "-l devil");
        const Bar bar = terminal_find_bar(terminal);
        terminal_click(terminal, bar.row, bar.columns.first);
        click_and_await(terminal, "guess ", "no longer win");
        guess_at(terminal, terminal_find_bar(terminal), 20);
        click_and_await(terminal, "review", "Guess 1 let");
        click_and_await(terminal, "figures", "Figures");
        click_and_await(terminal, "back", "Guess 1 let");
        click_and_await(terminal, "retry", "Again from guess 1");
    }
}

TEST(the_menu_scrolls_to_the_form_and_to_reverse)
{
    Terminal *terminal = start_in(1, "");
    while (!strstr(terminal_text(terminal), "Custom"))
        terminal_click_on(terminal, "↓ more");
    terminal_click_on(terminal, "c Custom");
    if (!strstr(terminal_text(terminal), "Lies"))
        terminal_click_on(terminal, "c Custom");
    click_and_await(terminal, "Lies", "► Lies");
    click_and_await(terminal, "0 ►", "A sure win takes 10 guesses.");
    click_and_await(terminal, "menu", "v Reverse");

    terminal_click_on(terminal, "v Reverse");
    click_and_await(terminal, "play", "Is it 50?");
    click_and_await(terminal, "higher]", "Is it 75?");
    click_and_await(terminal, "lower]", "Is it 62?");
    click_and_await(terminal, "undo", "Is it 75?");
    click_and_await(terminal, "yes", "Your number is 75.");
    click_and_await(terminal, "again", "Is it 50?");
}

TEST(the_pages_and_the_guesses_scroll)
{
    Terminal *terminal = start_in(1, "--secret 100");
    terminal_type(terminal, "1\r2\r3\r4\r5\r6\r7\r");
    click_and_await(terminal, "↑ more", "↓ more");
    terminal = start_in(1, "");
    click_and_await(terminal, "scores", "[All time]");
    click_and_await(terminal, "All time", "[This session]");
    terminal_click_on(terminal, "back");
    click_and_await(terminal, "help", "The game");
    click_and_await(terminal, "↓ more", "↑ more");
}

TEST(a_narrow_key_line_names_no_key_that_a_phone_lacks)
{
    const char *screen = terminal_text(start_in(1, "-l easy"));
    assert_contains(screen, " guess ");
    assert_contains(screen, "[menu]");
    assert_lacks(screen, "Tab");
    assert_lacks(screen, "Esc");
}

TEST(a_daily_that_is_not_saved_still_has_its_result_while_the_game_runs)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    Terminal *terminal = terminal_start(80, 24, "exec " CLOCKED_HILO " --daily --no-save");
    terminal_await(terminal, "Guess 1");
    terminal_type(terminal, "3\r7\r5\r6\rmd");
    terminal_await(terminal, "► d Daily");
    click_and_await(terminal, "play", "hilo 2024-02-29: 10 numbers, solved");
    assert_lacks(terminal_text(terminal), "days in a row");
    click_and_await(terminal, "copy", "Copied?");
}

TEST(a_click_that_arrives_with_an_enter_lands_on_the_new_screen)
{
    Terminal *terminal = start_in(0, "");
    terminal_type(terminal, "\r\033[<0;2;5M");
    terminal_await(terminal, "Guess 1 (1-10): 1");
}

TEST(a_tap_just_below_a_button_presses_it)
{
    Terminal *terminal = terminal_start(80, 40, "exec hilo");
    terminal_await(terminal, "Enter play");
    const char *screen = terminal_text(terminal);
    const int row = count_in(screen, "\n") - count_in(strstr(screen, "Enter play"), "\n");
    terminal_click(terminal, row + 1, 3);
    terminal_await(terminal, "Guess 1");
}

TEST(each_of_15_numbers_can_be_told_and_tapped_in_the_smallest_window)
{
    static const char numbers[] = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
    Terminal *terminal = start_in(1, "--tolls --max 15");
    const char *row = strstr(terminal_text(terminal), numbers);
    assert_non_null(row);
    int column = 0;
    while (row[-column - 1] != '\n')
        column++;
    for (int number = 1; number <= 15; number++) {
        terminal_click(terminal, 2, column);
        terminal_await(terminal, phrase("(1-15): %d\n", number).s);
        column += number < 10 ? 2 : 3;
    }
}

TEST(a_double_click_on_again_presses_nothing_in_the_next_round)
{
    Terminal *terminal = start_in(0, "--max 1");
    terminal_type(terminal, "1\r");
    terminal_await(terminal, "y again");
    terminal_type(terminal, "\033[<0;3;24M\033[<0;3;24m\033[<0;3;24M\033[<0;3;24m");
    terminal_await(terminal, "Guess 1");
    terminal_await_rest(terminal);
    assert_lacks(terminal_text(terminal), "Type a number");
}

TEST(custom_is_played_from_any_field_and_a_fault_selects_its_own)
{
    static const struct {
        const char *keys, *selected;
    } faults[] = {{"\tx\t", "► Max"},
                  {"200\t\t", "► Max"},
                  {"\t\t0\t", "► Tries"},
                  {"\t\t3\t\t ", "► Tries"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Terminal *terminal = start_in(i % 2, "");
        terminal_type(terminal, phrase("c\r%s", faults[i].keys).s);
        terminal_await(terminal, "Not yet");
        terminal_await_rest(terminal);
        click_and_await(terminal, "play", "Cannot start");
        assert_contains(terminal_text(terminal), faults[i].selected);
    }
    Terminal *terminal = start_in(0, "");
    terminal_type(terminal, "c\r");
    click_and_await(terminal, "◄ no", "► Dodges  ◄ yes");
    terminal_type(terminal, "\t");
    terminal_await(terminal, "► Min");
    click_and_await(terminal, "play", "I dodge");
}

TEST(a_click_past_column_223_lands_where_it_was_made)
{
    Terminal *terminal = terminal_start(340, 24, "TERM=tmux-256color exec hilo -l normal");
    terminal_await(terminal, "Guess 1");
    terminal_await_rest(terminal);
    vterm_mouse_move(terminal->vterm, 4, (340 + 98) / 2 - 1, VTERM_MOD_NONE); /* the bar's end */
    vterm_mouse_button(terminal->vterm, 1, true, VTERM_MOD_NONE);
    terminal_send_made(terminal);
    terminal_await(terminal, "(1-100): 100");
}

TEST(no_click_is_invited_where_none_can_arrive)
{
    static const char *const types[] = {"vt220", "linux", "xterm"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        const int invitations = strcmp(types[i], "xterm") == 0;
        Terminal *terminal =
            terminal_start(100, 40, phrase("TERM=%s exec hilo -l easy", types[i]).s);
        terminal_await(terminal, "? help");
        assert_occurs(terminal_text(terminal), "click", invitations);
        terminal_type(terminal, "?");
        terminal_await(terminal, "Ctrl-L");
        assert_occurs(terminal_text(terminal), "Click", invitations);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(clicks_alone_lead_from_the_first_menu_to_a_win_at_ulam),
        terminal_test(a_click_on_a_toll_aims_at_its_number_and_a_second_guesses_it),
        terminal_test(
            a_cell_enters_the_number_that_is_painted_there_and_no_cell_beside_the_bar_does),
        terminal_test(a_star_enters_a_perfect_guess_and_the_middle_cells_the_true_middle),
        terminal_test(a_lost_round_is_reviewed_and_retried),
        terminal_test(the_menu_scrolls_to_the_form_and_to_reverse),
        terminal_test(the_pages_and_the_guesses_scroll),
        terminal_test(a_narrow_key_line_names_no_key_that_a_phone_lacks),
        terminal_test(a_daily_that_is_not_saved_still_has_its_result_while_the_game_runs),
        terminal_test(a_click_that_arrives_with_an_enter_lands_on_the_new_screen),
        terminal_test(a_tap_just_below_a_button_presses_it),
        terminal_test(each_of_15_numbers_can_be_told_and_tapped_in_the_smallest_window),
        terminal_test(a_double_click_on_again_presses_nothing_in_the_next_round),
        terminal_test(custom_is_played_from_any_field_and_a_fault_selects_its_own),
        terminal_test(a_click_past_column_223_lands_where_it_was_made),
        terminal_test(no_click_is_invited_where_none_can_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
