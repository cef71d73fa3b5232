/* Toll from round to round: the run of wins, retries and the review. */
#include "driver.h"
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

static const char *win(App *app)
{
    play_perfectly(app);
    assert_contains(app->message.text.s, "Score 1000.");
    assert_lacks(app->message.text.s, "Balance");
    return app->message.text.s;
}

TEST(wins_in_a_row_are_counted_until_a_loss_and_a_retry_is_none)
{
    for (int is_seeded = 0; is_seeded <= 1; is_seeded++) {
        App *app = open_toll(is_seeded);
        assert_contains(win(app), "1 win in a row.");
        type(app, "y");
        assert_contains(win(app), "2 wins in a row.");
        type(app, "y");
        assert_contains(enter(app, "5"), "You can no longer win.");
        enter(app, "retry");
        assert_lacks(win(app), "in a row");
        type(app, "y");
        assert_contains(win(app), "1 win in a row.");
    }
}

TEST(a_retry_keeps_the_board_and_the_next_round_deals_another)
{
    App *app = open_toll(false);
    const Phrase first = board_in_hand(app);
    enter(app, "5 retry");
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
    assert_string_equal(prompt_preview(app).words.s, "costs 1, leaves 8");
    type(app, "\n7\n9");
    assert_string_equal(prompt_preview(app).words.s, "costs 4, you have 3");
    assert_true(prompt_preview(app).is_warning);
}

TEST(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too)
{
    for (Source source = FROM_TYPED_LINES; source <= FROM_THE_FULL_SCREEN; source++) {
        App *app = open_app((Setup){.first_game = game_of("Ulam"), .source = source});
        play_perfectly(app);
        assert_contains(app->message.text.s,
                        "Next: Toll. Every guess has a price, so the rule fails");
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
        const int32_t middle = span_midpoint(rules_range(&rules));
        enter(app, phrase("%d review", middle).s);
        const Review *review = &app->session.finished->review;
        check_sum(caption_of_guess(review, 0).reason.s, &review->round->board, middle);
    }
}

TEST(the_help_of_a_review_is_about_the_game_that_is_reviewed)
{
    App *app = open_toll(true);
    win(app);
    type(app, "mr?");
    assert_int_equal(app->view.screen, SCREEN_HELP);
    assert_non_null(app_game_to_explain(app));
    assert_true(app_game_to_explain(app)->level.rules.has_tolls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_in_a_row_are_counted_until_a_loss_and_a_retry_is_none),
        cmocka_unit_test(a_retry_keeps_the_board_and_the_next_round_deals_another),
        cmocka_unit_test(what_is_typed_shows_its_price),
        cmocka_unit_test(a_win_at_ulam_says_that_the_rule_will_fail_in_line_mode_too),
        cmocka_unit_test(the_sum_in_a_review_adds_up_the_tolls_of_the_guesses_that_it_names),
        cmocka_unit_test(the_help_of_a_review_is_about_the_game_that_is_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
