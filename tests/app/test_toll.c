/* Toll from round to round: the ladder, the run of wins, hints, retries and the review. */
#include "driver.h"
#include "hilo/app/keymap.h"
#include "hilo/app/prompt.h"
#include "hilo/words/about_round.h"
#include "hilo/words/about_tolls.h"

static App *open_toll(bool seed_is_known)
{
    return open_app((Setup){.first_game = game_of("Toll"),
                            .source = FROM_THE_FULL_SCREEN,
                            .seed_is_known = seed_is_known});
}

static Phrase board_in_hand(const App *app)
{
    return board_format(&app->session.play->round.board);
}

static int32_t size_in_hand(const App *app)
{
    return app->session.play->round.board.count;
}

static const char *win(App *app)
{
    play_perfectly(app);
    assert_contains(news_of(app), "Solved with ");
    assert_lacks(news_of(app), "Balance");
    return news_of(app);
}

/* No board that is dealt is won from an end. */
static void slip(App *app)
{
    assert_contains(enter(app, "1"), "You can no longer win.");
}

static const char *lose(App *app)
{
    slip(app);
    press(app, K_TAB);
    press(app, K_ESCAPE);
    assert_int_equal(app->view.screen, SCREEN_RESULT);
    return news_of(app);
}

TEST(a_win_climbs_up_to_15_and_a_loss_goes_down_to_5)
{
    App *app = open_toll(false);
    for (int32_t size = 5; size <= 16; size++) {
        assert_int_equal(size_in_hand(app), smaller(size, 15));
        assert_contains(win(app), phrase("Score %d.", 100 * (smaller(size, 15) + 1)).s);
        assert_occurs(news_of(app),
                      phrase("Your best yet! The next board has %d numbers", size + 1).s,
                      size < 15);
        assert_occurs(news_of(app), "You have climbed the whole ladder", size == 15);
        assert_occurs(news_of(app), "another board of 15", size == 16);
        assert_occurs(news_of(app), "next board has", size < 15);
        assert_lacks(news_of(app), "Daily");
        type(app, "y");
    }
    for (int32_t size = 15; size >= 4; size--) {
        assert_int_equal(size_in_hand(app), larger(size, 5));
        assert_contains(lose(app), phrase("board has %d numbers", larger(size - 1, 5)).s);
        type(app, "y");
    }
    press(app, K_ESCAPE);
    const int32_t row = app->session.menu_index;
    assert_string_equal(app_menu_record(app, row).state.s, "climbed");
    assert_int_equal(app_menu_record(app, row).standing.ladder.best, 15);
}

TEST(a_hint_keeps_the_size_and_a_retry_changes_nothing)
{
    App *app = open_toll(false);
    win(app);
    type(app, "y");
    press(app, K_TAB);
    assert_contains(win(app), "Score 600. You used 1 hint. 2 wins in a row.\nA hint stops the "
                              "climb. The next board has 6");
    type(app, "y");
    slip(app);
    enter(app, "retry");
    assert_contains(win(app), "A retry is practice. The next board has 5");
    assert_string_equal(
        keymap_meaning(app, keymap_next_binding(app, SCREEN_RESULT, NULL), IN_FULL).s,
        "next board");
    type(app, "ymenu\n");
    assert_int_equal(app_menu_record(app, app->session.menu_index).standing.ladder.best, 5);
}

TEST(with_a_seed_every_board_has_nine_numbers)
{
    App *app = open_toll(true);
    assert_lacks(win(app), "next board");
    type(app, "y");
    assert_int_equal(size_in_hand(app), 9);
}

TEST(one_key_leads_from_a_slip_to_its_sum_and_one_more_to_a_retry_or_the_next_board)
{
    for (int retries = 0; retries <= 1; retries++) {
        App *app = open_toll(true);
        const Phrase first = board_in_hand(app);
        slip(app);
        enter(app, phrase("%d", review_advice(&app->session.play->review)->best).s);
        press(app, K_TAB);
        assert_int_equal(app->view.screen, SCREEN_REVIEW);
        press(app, K_DOWN); /* the second guess came too late to have a page */
        assert_int_equal(app->view.review_turn, 0);
        type(app, retries ? "\n" : "y");
        assert_int_equal(app->view.screen, SCREEN_ROUND);
        assert_int_equal(strcmp(board_in_hand(app).s, first.s) == 0, retries);
    }
}

TEST(a_hint_stays_with_its_board_through_the_menu_and_other_levels)
{
    App *app = open_toll(false);
    const Phrase board = board_in_hand(app);
    enter(app, "hint menu easy hint menu toll");
    assert_string_equal(board_in_hand(app).s, board.s);
    assert_int_equal(ledger_calls.record, 0);
    assert_contains(enter(app, "hint"), "Already paid for.");
    assert_contains(win(app), "Score 500.");
    type(app, "y");
    assert_int_equal(app->session.play->hints.taken, 0);
}

TEST(the_full_screen_speaks_of_coins_and_of_no_secret)
{
    Game game = game_of("Toll");
    assert_true(board_parse(&game.board, 1, slice_of("4,1,2,2,1,5,3,3,5"), &(Text){0}));
    App *app =
        open_app((Setup){.first_game = game, .source = FROM_THE_FULL_SCREEN, .is_kiosk = true});
    assert_string_equal(enter(app, "5 7 8"),
                        "Too low! Too few coins are left. Guess 1 let the win go.");
    assert_lacks(enter(app, "y 6 menu y"), "The number was");
    enter(app, "retry");
    assert_string_equal(win(app), "Solved with 11 coins. Score 1000.");
}

TEST(typed_lines_are_asked_before_a_board_that_can_be_won_is_given_up)
{
    App *app = open_app((Setup){.first_game = game_of("Toll"), .source = FROM_TYPED_LINES});
    enter(app, phrase("%d q", review_advice(&app->session.play->review)->best).s);
    assert_int_equal(app->view.screen, SCREEN_GIVE_UP);
    enter(app, "y");
    app = open_app((Setup){.first_game = game_of("Toll"), .source = FROM_TYPED_LINES});
    enter(app, "1 q");
    assert_true(app->session.has_quit);
}

TEST(wins_in_a_row_are_counted_until_a_loss_names_the_run_and_a_retry_is_none)
{
    for (int is_seeded = 0; is_seeded <= 1; is_seeded++) {
        App *app = open_toll(is_seeded);
        win(app);
        type(app, "y");
        assert_contains(win(app), "2 wins in a row.");
        type(app, "y");
        assert_contains(lose(app), "That ends a run of 2 wins.");
        enter(app, "retry");
        assert_lacks(win(app), "in a row");
        type(app, "y");
        assert_lacks(win(app), "in a row");
    }
}

TEST(a_retry_keeps_the_board_and_the_next_round_deals_another)
{
    App *app = open_toll(false);
    const Phrase first = board_in_hand(app);
    enter(app, "1 retry");
    assert_true(app->session.play->is_redrawn);
    assert_string_equal(board_in_hand(app).s, first.s);
    win(app);
    type(app, "y");
    assert_string_not_equal(board_in_hand(app).s, first.s);
}

TEST(what_is_typed_shows_its_price)
{
    Game game = game_of("Toll");
    assert_true(board_parse(&game.board, 1, slice_of("2,3,2,4,1,2,5,2,4"), &(Text){0}));
    App *app = open_app((Setup){.first_game = game, .source = FROM_THE_FULL_SCREEN});
    type(app, "5");
    assert_string_equal(prompt_preview(app).words.s, "leaves 8 coins for either side");
    type(app, "\n7\n9");
    assert_string_equal(prompt_preview(app).words.s, "costs 4, and you have 3 coins");
    assert_true(prompt_preview(app).is_warning);
}

TEST(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too)
{
    for (Source source = FROM_TYPED_LINES; source <= FROM_THE_FULL_SCREEN; source++) {
        App *app = open_app((Setup){.first_game = game_of("Ulam"), .source = source});
        play_perfectly(app);
        assert_contains(news_of(app),
                        "Next: Toll. Each guess has a price, so halving is no longer enough.");
    }
}

TEST(the_help_of_a_review_is_about_the_game_that_is_reviewed)
{
    App *app = open_toll(true);
    win(app);
    type(app, "mr?");
    assert_int_equal(app->view.screen, SCREEN_HELP);
    assert_non_null(app_play_to_explain(app));
    assert_true(app_play_to_explain(app)->round.rules.has_tolls);
}

TEST(a_hint_goes_to_no_other_board_and_ends_with_its_round)
{
    Game game = game_of("Toll");
    assert_true(board_parse(&game.board, 1, slice_of("2,3,2,4,1"), &(Text){0}));
    game.level.rules.max = 5;
    App *app = open_app((Setup){.first_game = game, .source = FROM_THE_FULL_SCREEN});
    enter(app, "hint menu toll");
    assert_int_equal(app->session.play->hints.taken, 0);

    enter(app, "menu daily hint");
    win(app);
    type(app, "y");
    assert_int_equal(app->session.play->hints.taken, 0);
}

TEST(only_the_first_rung_and_a_practice_board_of_five_do_the_sums)
{
    App *app = open_toll(false);
    for (int32_t size = 5; size <= 7; size++) {
        assert_occurs(news_of(app), "Two numbers cost both tolls.", size == 6);
        step(app, (Input){INPUT_LINE, .line = slice_of("split 2")});
        assert_occurs(news_of(app), "Toll + dearer side", size == 5);
        win(app);
        type(app, "y");
    }
    const Game five = game_of_rules((Rules){1, 5, .evasive = true, .has_tolls = true});
    assert_false(play_shows_sum(open_game(five)->session.play, 2));
    assert_true(play_shows_sum(
        open_app((Setup){.first_game = five, .seed_is_known = true})->session.play, 2));
}

TEST(a_hint_aims_at_the_winning_number_and_prices_that_alone)
{
    App *app = open_toll(true);
    const int32_t winner = review_advice(&app->session.play->review)->best;
    press(app, K_TAB);
    assert_int_equal(prompt_preview(app).number, winner);
    for (int32_t number = 1; number <= 9; number++)
        assert_int_equal(play_shows_sum(app->session.play, number), number == winner);
    press(app, K_ENTER);
    for (int32_t number = 1; number <= 9; number++)
        assert_false(play_shows_sum(app->session.play, number));
}

static Phrase hint_button(const App *app, Detail detail)
{
    const Binding *row = keymap_next_binding(app, SCREEN_ROUND, NULL);
    while (row->action != ACTION_HINT)
        row = keymap_next_binding(app, SCREEN_ROUND, row);
    return keymap_meaning(app, row, detail);
}

TEST(the_button_says_beforehand_that_a_hint_stops_the_climb)
{
    const App *app = open_toll(false);
    assert_string_equal(hint_button(app, IN_FULL).s, "hint (100 points, stops the climb)");
    assert_contains(hint_button(app, IN_BRIEF).s, "no climb");
    assert_string_equal(hint_button(open_toll(true), IN_FULL).s, "hint (100 points)");
}

TEST(the_review_opens_on_the_slip_and_tries_every_number_that_was_left)
{
    App *app = open_toll(true);
    enter(app, phrase("%d", review_advice(&app->session.play->review)->best).s);
    const Advice advice = *review_advice(&app->session.play->review);
    const Span left = advice.position.middle;
    const int32_t slip = advice_is_perfect(&advice, left.first) ? left.last : left.first;
    enter(app, phrase("%d review", slip).s);
    assert_true(app->view.review_turn == 1 && app->view.review_number == slip);
    choose(app, left.first);
    for (int32_t number = left.first; number <= left.last; number++) {
        assert_int_equal(app->view.review_number, number);
        press(app, K_RIGHT);
    }
    press(app, K_LEFT);
    assert_int_equal(app->view.review_number, left.last);
    press(app, K_UP);
    assert_int_equal(app->view.review_number, app->session.finished->round.moves[0].guess);
}

TEST(a_ladder_whose_history_cannot_be_read_is_practice_and_says_why)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    test_past.is_unreadable = true;
    text_add(&test_past.warning, "Permission denied");
    type(app, "7\n");
    assert_contains(news_of(app), "so it is practice");
    assert_contains(app->message.warning.s, "Permission denied");
    assert_lacks(win(app), "next board");
    assert_int_equal(ledger_calls.record, 0);
}

TEST(no_other_level_has_the_tolls_of_the_ladders_next_board)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game other = game_of_rules((Rules){11, 15, .evasive = true, .has_tolls = true});
        App *app = open_app((Setup){.first_game = other, .seed = seed});
        const Phrase tolls = board_in_hand(app);
        enter(app, "menu toll");
        assert_string_not_equal(board_in_hand(app).s, tolls.s);
    }
}

TEST(the_menu_names_no_best_board_after_a_win_with_a_hint)
{
    App *app = open_toll(false);
    press(app, K_TAB);
    win(app);
    const MenuRecord record = app_menu_record(app, menu_find(app->setup.levels, slice_of("Toll")));
    assert_string_equal(phrase_best(&record.standing).s, "best 500");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_climbs_up_to_15_and_a_loss_goes_down_to_5),
        cmocka_unit_test(a_hint_keeps_the_size_and_a_retry_changes_nothing),
        cmocka_unit_test(with_a_seed_every_board_has_nine_numbers),
        cmocka_unit_test(
            one_key_leads_from_a_slip_to_its_sum_and_one_more_to_a_retry_or_the_next_board),
        cmocka_unit_test(a_hint_stays_with_its_board_through_the_menu_and_other_levels),
        cmocka_unit_test(the_full_screen_speaks_of_coins_and_of_no_secret),
        cmocka_unit_test(typed_lines_are_asked_before_a_board_that_can_be_won_is_given_up),
        cmocka_unit_test(wins_in_a_row_are_counted_until_a_loss_names_the_run_and_a_retry_is_none),
        cmocka_unit_test(a_retry_keeps_the_board_and_the_next_round_deals_another),
        cmocka_unit_test(what_is_typed_shows_its_price),
        cmocka_unit_test(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too),
        cmocka_unit_test(the_help_of_a_review_is_about_the_game_that_is_reviewed),
        cmocka_unit_test(a_hint_goes_to_no_other_board_and_ends_with_its_round),
        cmocka_unit_test(only_the_first_rung_and_a_practice_board_of_five_do_the_sums),
        cmocka_unit_test(a_hint_aims_at_the_winning_number_and_prices_that_alone),
        cmocka_unit_test(the_button_says_beforehand_that_a_hint_stops_the_climb),
        cmocka_unit_test(the_review_opens_on_the_slip_and_tries_every_number_that_was_left),
        cmocka_unit_test(a_ladder_whose_history_cannot_be_read_is_practice_and_says_why),
        cmocka_unit_test(no_other_level_has_the_tolls_of_the_ladders_next_board),
        cmocka_unit_test(the_menu_names_no_best_board_after_a_win_with_a_hint),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
