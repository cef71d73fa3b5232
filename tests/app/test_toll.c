/* Toll from round to round: the ladder, the run of wins, hints, retries and the review. */
#include "driver.h"
#include "hilo/app/keymap.h"
#include "hilo/app/prompt.h"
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
    assert_contains(app->message.text.s, "Solved with ");
    assert_lacks(app->message.text.s, "Balance");
    return app->message.text.s;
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
    return app->message.text.s;
}

TEST(a_win_climbs_up_to_15_and_a_loss_goes_down_to_5)
{
    App *app = open_toll(false);
    for (int32_t size = 5; size <= 16; size++) {
        assert_int_equal(size_in_hand(app), smaller(size, 15));
        assert_contains(win(app), phrase("Score %d.", 100 * (smaller(size, 15) + 1)).s);
        assert_contains(app->message.text.s,
                        phrase("board has %d numbers", smaller(size + 1, 15)).s);
        assert_occurs(app->message.text.s, "Your best yet", size > 5 && size < 16);
        assert_lacks(app->message.text.s, "Daily");
        type(app, "y");
    }
    for (int32_t size = 15; size >= 4; size--) {
        assert_int_equal(size_in_hand(app), larger(size, 5));
        assert_contains(lose(app), phrase("board has %d numbers", larger(size - 1, 5)).s);
        type(app, "y");
    }
    press(app, K_ESCAPE);
    const int32_t row = app->session.menu_index;
    assert_string_equal(app_menu_row(app, row).range.s, "1-5");
    assert_string_equal(app_menu_record(app, row).figures.s, "best: 15 numbers");
}

TEST(a_hint_keeps_the_size_and_a_retry_changes_nothing)
{
    App *app = open_toll(false);
    win(app);
    type(app, "y");
    press(app, K_TAB);
    assert_contains(win(app),
                    "Score 600. 2 wins in a row.\nA hint keeps the size. The next board has 6");
    type(app, "y");
    slip(app);
    enter(app, "retry");
    assert_contains(win(app), "A retry is practice. The next board has 5");
    assert_string_equal(keymap_meaning(app, keymap_next_binding(app, SCREEN_RESULT, NULL)).s,
                        "next board");
    type(app, "ymenu\n");
    assert_string_equal(app_menu_record(app, app->session.menu_index).figures.s, "best: 5 numbers");
}

TEST(with_a_seed_every_board_has_nine_numbers)
{
    App *app = open_toll(true);
    assert_lacks(win(app), "next board");
    type(app, "y");
    assert_int_equal(size_in_hand(app), 9);
}

TEST(the_method_stands_under_the_two_smallest_boards_and_the_others_point_to_it)
{
    App *app = open_toll(false);
    for (int32_t size = 5; size <= 7; size++) {
        assert_occurs(app->message.text.s, TOLL_METHOD, size < 7);
        assert_occurs(app->message.text.s, "The help has the method.", size == 7);
        enter(app, phrase("%d", review_advice(&app->session.play->review)->best).s);
        assert_occurs(app->message.text.s, TOLL_METHOD, size < 7);
        win(app);
        type(app, "y");
    }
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
    assert_string_equal(enter(app, "5 7 8"), "Too low!\nGuess 1 let the win go. At the end you had "
                                             "4 coins for the number 9, which needs 5.");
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
    assert_string_equal(prompt_preview(app).words.s, "costs 1; each side must then fit in 8");
    type(app, "\n7\n9");
    assert_string_equal(prompt_preview(app).words.s, "costs 4, and you have 3");
    assert_true(prompt_preview(app).is_warning);
}

TEST(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too)
{
    for (Source source = FROM_TYPED_LINES; source <= FROM_THE_FULL_SCREEN; source++) {
        App *app = open_app((Setup){.first_game = game_of("Ulam"), .source = source});
        play_perfectly(app);
        assert_contains(app->message.text.s,
                        "Next: Toll. Each number has a price, so the middle no longer wins.");
    }
}

/* "... pay for 8, 6 and 7.\n1 + 2 + 2 + 5 = 10 coins, and you had 9." */
static void check_sum(const char *words, const Board *board, int32_t opening)
{
    char *guesses = strstr(words, "pay for ") + strlen("pay for ");
    char *terms = strchr(guesses, '\n');
    long total = strtol(terms, &terms, 10);
    assert_int_equal(total, board_toll(board, opening));
    while (terms[1] == '+') {
        guesses += strcspn(guesses, "-0123456789");
        const long toll = strtol(terms + 2, &terms, 10);
        assert_int_equal(toll, board_toll(board, (int32_t)strtol(guesses, &guesses, 10)));
        total += toll;
    }
    assert_int_equal(*guesses, '.');
    assert_true(total > board_need(board, board_numbers(board)));
    assert_string_equal(
        terms,
        phrase(" = %ld coins, and you had %d.", total, board_need(board, board_numbers(board))).s);
}

TEST(the_sum_in_a_review_adds_up_the_tolls_of_the_guesses_that_it_names)
{
    for (uint64_t seed = 0; seed < 110; seed++) {
        const int32_t min = seed % 2 ? 1 : -MAX_MAGNITUDE;
        const Rules rules = {min, min + FEWEST_TOLLS - 1 + (int32_t)(seed % 11), .evasive = true,
                             .has_tolls = true};
        App *app = open_app((Setup){.first_game = game_of_rules(rules), .seed = seed});
        enter(app, phrase("%d review", min).s);
        const Review *review = &app->session.finished->review;
        check_sum(caption_of_guess(review, 0).reason.s, &review->round->board, min);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_climbs_up_to_15_and_a_loss_goes_down_to_5),
        cmocka_unit_test(a_hint_keeps_the_size_and_a_retry_changes_nothing),
        cmocka_unit_test(with_a_seed_every_board_has_nine_numbers),
        cmocka_unit_test(
            the_method_stands_under_the_two_smallest_boards_and_the_others_point_to_it),
        cmocka_unit_test(
            one_key_leads_from_a_slip_to_its_sum_and_one_more_to_a_retry_or_the_next_board),
        cmocka_unit_test(a_hint_stays_with_its_board_through_the_menu_and_other_levels),
        cmocka_unit_test(the_full_screen_speaks_of_coins_and_of_no_secret),
        cmocka_unit_test(typed_lines_are_asked_before_a_board_that_can_be_won_is_given_up),
        cmocka_unit_test(wins_in_a_row_are_counted_until_a_loss_names_the_run_and_a_retry_is_none),
        cmocka_unit_test(a_retry_keeps_the_board_and_the_next_round_deals_another),
        cmocka_unit_test(what_is_typed_shows_its_price),
        cmocka_unit_test(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too),
        cmocka_unit_test(the_sum_in_a_review_adds_up_the_tolls_of_the_guesses_that_it_names),
        cmocka_unit_test(the_help_of_a_review_is_about_the_game_that_is_reviewed),
        cmocka_unit_test(a_hint_goes_to_no_other_board_and_ends_with_its_round),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
