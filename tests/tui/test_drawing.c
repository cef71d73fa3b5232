/* What the views put on the screen, read back from ncurses. */
#include <curses.h>

#include "driver.h"
#include "game_scene.h"
#include "pen.h"
#include "plans.h"
#include "targets.h"
#include "unseen_screen.h"

static const char *painted(App *app)
{
    static char text[1 << 15];
    GameScene game = {.app = app};
    game_scene(&game).draw(&game);
    size_t length = 0;
    for (int row = 0; row < LINES; row++) {
        wchar_t cells[200] = {0};
        mvinnwstr(row, 0, cells, COLS);
        length += (size_t)snprintf(text + length, sizeof text - length, "%ls\n", cells);
    }
    return text;
}

static App *open_on_screen(int columns, int lines, Game game)
{
    resize_term(lines, columns);
    return open_app((Setup){.first_game = game, .source = FROM_THE_FULL_SCREEN, .has_mouse = true});
}

static int row_of(const char *screen, const char *text)
{
    assert_contains(screen, text);
    return count_in(screen, "\n") - count_in(strstr(screen, text), "\n");
}

/* The next figure that has a coin after it. */
static int32_t take_price(const char **text)
{
    const char *coin = strstr(*text, "●");
    if (!coin)
        stop_test("no price in %s", *text);
    const char *digits = coin;
    while (digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    *text = coin + strlen("●");
    return (int32_t)strtol(digits, NULL, 10);
}

/* Reads "guess 5  └ 7● ┘ ◆ └ 9● ┘  1● + 9● = 10●", and returns the side that is dearer. */
static Span check_row(const char *row, const Board *board, Span left)
{
    const int32_t guess = (int32_t)strtol(strchr(row, ' '), NULL, 10);
    const Span sides[] = {{left.first, guess - 1}, {guess + 1, left.last}};
    const int32_t prices[] = {search_every_plan(board, sides[0]).least,
                              search_every_plan(board, sides[1]).least};
    assert_true(span_holds(left, guess));
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (prices[i] > 0)
            assert_int_equal(take_price(&row), prices[i]);
    }
    assert_int_equal(take_price(&row), board->tolls[guess - board->first]);
    assert_int_equal(take_price(&row), larger(prices[0], prices[1]));
    assert_int_equal(take_price(&row),
                     search_every_plan(board, left).by_opening[guess - left.first]);
    return sides[prices[0] == prices[1] ? span_size(sides[1]) >= span_size(sides[0])
                                        : prices[1] > prices[0]];
}

static void check_review(App *app)
{
    const Play *play = app->session.finished;
    const Board *board = &play->round.board;
    const Advice *advice = &play->review.notes[app->view.review_turn].advice;
    for (int i = 0; i < span_size(advice->position.middle); i++, press(app, K_RIGHT)) {
        const char *screen = painted(app);
        const char *row = strstr(screen, "│ guess ") + strlen("│ ");
        const int32_t total =
            search_every_plan(board, advice->position.middle)
                .by_opening[app->view.review_number - advice->position.middle.first];
        assert_contains(screen, phrase("needs %d coin", total).s);
        assert_occurs(screen, "✓ fits", total <= advice->tries_left);
        Span side = check_row(row, board, advice->position.middle);
        while (span_size(side) > 1) {
            row = strstr(row, "│ then ") + strlen("│ ");
            const Bills bills = search_every_plan(board, side);
            assert_int_equal(bills.by_opening[strtol(row + strlen("then"), NULL, 10) - side.first],
                             bills.least);
            side = check_row(row, board, side);
        }
        assert_lacks(row, "│ then ");
    }
}

TEST(every_sum_on_the_screen_agrees_with_the_search_of_all_plans)
{
    Rng rng = {37};
    for (int game_number = 0; game_number < 60; game_number++) {
        const int32_t size = FEWEST_TOLLS + game_number % 3;
        Game game = game_of_rules((Rules){1, size, .evasive = true, .has_tolls = true});
        game.board = board_draw((Span){1, size}, &rng);
        App *app = open_on_screen(100, 40, game);
        const Play *play = app->session.play;
        while (app->view.screen == SCREEN_ROUND) {
            const Span left = play_position(play).middle;
            if (size == FEWEST_TOLLS && rng_next(&rng) % 3 == 0)
                choose(app, rng_draw(&rng, left));
            else
                press(app, K_TAB);
            if (app->view.screen == SCREEN_ROUND)
                check_row(strstr(painted(app), "│ try ") + strlen("│ "), &game.board, left);
            press(app, app->view.screen == SCREEN_ROUND ? K_ENTER : K_ESCAPE);
        }
        type(app, "r");
        press(app, K_HOME);
        for (int32_t turn = 0; turn < review_length(&play->review); turn++, press(app, K_DOWN))
            check_review(app);
    }
}

TEST(an_aim_on_a_larger_board_shows_no_price)
{
    App *app =
        open_on_screen(80, 24, game_of_rules((Rules){1, 6, .evasive = true, .has_tolls = true}));
    type(app, "3");
    assert_occurs(painted(app), " ? ", 4); /* the help and the caption have one each */
    assert_lacks(painted(app), " = ");
}

TEST(one_message_stands_by_the_prompt)
{
    App *app = open_on_screen(80, 24, game_with_secret("Normal", 7));
    type(app, "50\n101\n");
    assert_contains(painted(app), "Invalid input");
    type(app, "\n");
    assert_contains(painted(app), "Type a number from 1 to 100.");
    assert_lacks(painted(app), "Invalid input");
    press(app, K_ESCAPE);
    assert_contains(painted(app), "Give up this round?");
    assert_lacks(painted(app), "Invalid input");
}

TEST(a_notice_stands_by_the_keys_and_leaves_the_title)
{
    static const char *const ways[] = {"z", "c\n\n\n\nz", "sz"};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        App *app = open_on_screen(i % 2 ? 40 : 80, i % 2 ? 12 : 19, (Game){0});
        type(app, ways[i / 2]);
        const char *screen = painted(app);
        const char *keys = strchr(strstr(screen, "does nothing here"), '\n') + 1;
        assert_true(memchr(keys, '?', strcspn(keys, "\n")));
        assert_int_equal(row_of(screen, "hilo"), 0);
    }
}

TEST(a_win_keeps_the_panel_and_a_small_window_the_best_ever)
{
    App *app = open_on_screen(80, 24, game_of("Devil"));
    const int panel = row_of(painted(app), "┌ Score ");
    play_perfectly(app);
    assert_int_equal(row_of(painted(app), "┌ Score "), panel);
    assert_contains(painted(app), "1  new best");
    test_past.tallies.all[0]->high_scores[0].score = 900;
    type(app, "y");
    resize_term(12, 40);
    assert_contains(painted(app), "Best 900");
    resize_term(24, 80);
    play_perfectly(app);
    assert_lacks(painted(app), "new best");
}

TEST(a_click_on_the_thin_bar_aims_at_the_nearest_number_that_is_left)
{
    App *app = open_on_screen(80, 24, game_with_secret("Normal", 7));
    type(app, "50\n");
    const int row = row_of(painted(app), " 1 ▄▄");
    assert_int_equal(targets_resolve((Point){row, 3}).choice, 1);
    assert_int_equal(targets_resolve((Point){row, 21}).choice, 26);
    assert_int_equal(targets_resolve((Point){row, 70}).choice, 49);
}

TEST(reverse_has_no_row_past_par_and_marks_the_answers_that_clash)
{
    App *app = open_on_screen(80, 24, game_reverse(&(Rules){.min = 1, .max = 100}));
    type(app, "h\nh\nh\nh\nh\nh\n");
    assert_contains(painted(app), "│ 7 ");
    type(app, "l\n");
    assert_lacks(painted(app), "│ 8 ");
    assert_occurs(painted(app), "clash", 2);
}

TEST(a_purse_is_drawn_whole_or_only_as_its_figure)
{
    Game game = game_of_rules((Rules){1, 5, .evasive = true, .has_tolls = true});
    assert_true(board_parse(&game.board, 1, slice_of("5,5,5,5,5"), &(Text){0}));
    App *app = open_on_screen(44, 40, game);
    assert_occurs(painted(app), "●", 5 * 5 + 15);
    assert_true(board_parse(&game.board, 1, slice_of("9,9,9,9,9"), &(Text){0}));
    assert_occurs(painted(open_on_screen(44, 40, game)), "●", 5 * 9);
}

TEST(on_a_phone_each_of_15_numbers_has_three_cells)
{
    App *app =
        open_on_screen(47, 40, game_of_rules((Rules){1, 15, .evasive = true, .has_tolls = true}));
    const int row = row_of(painted(app), "  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15");
    for (int column = 1; column <= 45; column++)
        assert_int_equal(targets_resolve((Point){row, column}).choice, (column + 2) / 3);
}

TEST(a_flawless_review_is_one_page)
{
    App *app = open_on_screen(80, 24, game_with_secret("Normal", 12));
    type(app, "50\n25\n12\nr");
    assert_contains(painted(app), "every guess was perfect");
    assert_lacks(painted(app), "later");
}

TEST(a_second_click_in_the_same_place_guesses_what_the_first_aimed_at)
{
    static const Point sizes[] = {{24, 80}, {12, 40}, {40, 44}, {22, 47}, {16, 40}, {19, 72}};
    static const char *const rows[] = {"2\n", "5\n", "7\n", "d\n"};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(rows); i++) {
        const Point size = sizes[i % COUNT_OF(sizes)];
        for (Point point = {0, 20}; point.row < size.row; point.row++) {
            App *app = open_on_screen(size.column, size.row, (Game){0});
            type(app, rows[i / COUNT_OF(sizes)]);
            painted(app);
            const Input first = targets_resolve(point);
            if (first.action != ACTION_CHOOSE)
                continue;
            step(app, first);
            painted(app);
            assert_int_equal(targets_resolve(point).choice, first.choice);
        }
    }
}

TEST(asking_to_leave_a_conflict_draws_no_bar)
{
    App *app = open_on_screen(80, 24, game_reverse(&(Rules){.min = 1, .max = 3}));
    type(app, "h\nh\n");
    press(app, K_ESCAPE);
    assert_contains(painted(app), "Give up this round?");
    assert_contains(painted(app), "NO NUMBER FITS");
    assert_lacks(painted(app), "██");
}

TEST(down_scrolls_a_review_that_has_no_later_guess)
{
    App *app =
        open_on_screen(40, 12, game_of_rules((Rules){1, 9, .evasive = true, .has_tolls = true}));
    type(app, "1\nreview\n");
    assert_contains(painted(app), "↓ more");
    assert_lacks(painted(app), " ↑ ");
    press(app, K_DOWN);
    assert_contains(painted(app), " ↑ ");
}

TEST(a_round_that_was_not_won_can_be_retried_however_good_its_guesses)
{
    App *app = open_on_screen(80, 24, game_with_secret("Normal", 99));
    type(app, "50\nmenu\nyr");
    assert_lacks(painted(app), "PERFECT PLAY");
    type(app, "\n");
    assert_contains(painted(app), "Again from guess 1");
}

TEST(a_lost_board_keeps_its_frame)
{
    App *app = open_on_screen(80, 24, game_of("Toll"));
    const int bottom = row_of(painted(app), "┘ └");
    for (int guess = 1; app->view.screen == SCREEN_ROUND && guess <= FEWEST_TOLLS; guess++)
        enter(app, phrase("%d", guess).s);
    assert_contains(painted(app), "YOU LOST");
    assert_int_equal(row_of(painted(app), "┘ └"), bottom);
}

TEST(tolls_card_promises_no_ladder_where_every_board_has_nine)
{
    resize_term(24, 80);
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN, .seed_is_known = true});
    type(app, "7");
    assert_contains(painted(app), "9 numbers, and just enough coins");
    assert_lacks(painted(app), "adder");
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sum_on_the_screen_agrees_with_the_search_of_all_plans),
        cmocka_unit_test(an_aim_on_a_larger_board_shows_no_price),
        cmocka_unit_test(one_message_stands_by_the_prompt),
        cmocka_unit_test(a_notice_stands_by_the_keys_and_leaves_the_title),
        cmocka_unit_test(a_win_keeps_the_panel_and_a_small_window_the_best_ever),
        cmocka_unit_test(a_click_on_the_thin_bar_aims_at_the_nearest_number_that_is_left),
        cmocka_unit_test(reverse_has_no_row_past_par_and_marks_the_answers_that_clash),
        cmocka_unit_test(a_purse_is_drawn_whole_or_only_as_its_figure),
        cmocka_unit_test(on_a_phone_each_of_15_numbers_has_three_cells),
        cmocka_unit_test(a_flawless_review_is_one_page),
        cmocka_unit_test(a_second_click_in_the_same_place_guesses_what_the_first_aimed_at),
        cmocka_unit_test(asking_to_leave_a_conflict_draws_no_bar),
        cmocka_unit_test(down_scrolls_a_review_that_has_no_later_guess),
        cmocka_unit_test(a_round_that_was_not_won_can_be_retried_however_good_its_guesses),
        cmocka_unit_test(a_lost_board_keeps_its_frame),
        cmocka_unit_test(tolls_card_promises_no_ladder_where_every_board_has_nine),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}

int main(void)
{
    return run_on_an_unseen_screen(run_all);
}
