/* From a lost round to its review, and back into the round. */
#include "driver.h"
#include "hilo/app/prompt.h"
#include "hilo/engine/balance.h"

TEST(the_review_opens_on_the_slip_and_enter_replays_from_just_before_a_guess)
{
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Normal", 16), .source = FROM_THE_FULL_SCREEN});
    type(app, "25\n12\n24\n23\n22\n21\n20\nr");
    assert_int_equal(app->view.review_turn, 3);
    type(app, "k");
    press(app, K_ENTER);
    assert_string_equal(news_of(app), "Again from guess 3, as practice, with a new number.");
    assert_string_equal(prompt_question(app).s, "Guess 3 (1-100): ");
    press(app, K_ESCAPE); /* with no guess of its own, there is nothing to give up */
    assert_int_equal(app->view.screen, SCREEN_MENU);
    assert_int_equal(app->session.finished->round.count, 7);
}

TEST(the_new_number_is_any_that_fits_and_the_host_lies_at_most_once_in_all)
{
    App *app = open_game(game_of("Liar"));
    app->session.play->host = (Host){.secret = 60};
    enter(app, "50 75 60");
    bool drawn[101] = {0};
    for (int i = 0; i < 1000; i++) {
        step(app, (Input){INPUT_LINE, .line = slice_of("retry 3")});
        const int32_t secret = app->session.play->host.secret;
        drawn[secret] = true;
        play_perfectly(app);
        const Round *round = &app->session.play->round;
        int lies = 0;
        for (int turn = 0; turn < round->count; turn++)
            lies += round->moves[turn].answer != true_answer(round->moves[turn].guess, secret);
        assert_int_in_range(lies, 0, 1);
        assert_int_equal(round_outcome(round), ROUND_WON);
    }
    for (int number = 1; number <= 100; number++)
        assert_int_equal(drawn[number], number != 50 && number != 75);
    assert_int_equal(ledger_calls.record, 1); /* the first round, and no retry */
}

TEST(a_hopeless_round_goes_on_until_review_or_retry_ends_it)
{
    App *app = open_game(game_of("Ulam"));
    assert_contains(enter(app, "50 retry"), "retry works once");
    assert_contains(enter(app, "1"), "You can no longer win. Type review to give up and see why, "
                                     "or retry to go back to guess 2.");
    assert_contains(enter(app, "2 hint"), "Type review");
    assert_int_equal(app->session.play->hints.taken, 0);
    step(app, (Input){INPUT_LINE, .line = slice_of("retry 9")});
    assert_contains(app->reply.notice.s, "from 1 to 3");
    assert_int_equal(ledger_calls.record, 0);

    assert_contains(enter(app, "retry"), ".\nAgain from guess 2, as practice. ");
    assert_contains(news_of(app), "That round was lost. The number was ");
    assert_int_equal(ledger_calls.record, 1);
    play_perfectly(app);
    assert_contains(news_of(app), "You got it in 10 tries.");

    enter(app, "y 1 2 review");
    assert_int_equal(app->view.screen, SCREEN_REVIEW);
    assert_int_equal(ledger_calls.record, 2);
    press(app, K_DOWN);
    press(app, K_ENTER); /* that guess came too late, so it is back to the one that lost */
    assert_contains(news_of(app), "Again from guess 1,");
}

TEST(a_retry_changes_no_later_round_of_a_seed_and_is_no_daily)
{
    const Setup setup = {.seed = 42, .seed_is_known = true, .first_game = game_of("Hard")};
    App *app = open_app(setup);
    play_perfectly(app);
    enter(app, "y");
    const int32_t second = app->session.play->host.secret;
    app = open_app(setup);
    play_perfectly(app);
    enter(app, "retry");
    play_perfectly(app);
    enter(app, "y");
    assert_int_equal(app->session.play->host.secret, second);

    app = open_game(game_daily());
    play_perfectly(app);
    enter(app, "retry");
    play_perfectly(app);
    assert_string_equal(app_line_to_share(app).s, "");
}

TEST(a_retry_shows_no_number_that_the_seed_has_in_store)
{
    const Game vast = game_of_rules((Rules){.min = 1, .max = MAX_MAGNITUDE});
    App *app = open_app((Setup){.seed = 42, .seed_is_known = true, .first_game = vast});
    enter(app, "1 menu");
    for (uint64_t round = 1; round <= 5; round++) {
        enter(app, "retry");
        const Rng draw = rng_for_round(42, round);
        assert_int_not_equal(app->session.play->host.secret,
                             host_start(&vast.level.rules, draw).secret);
        enter(app, "menu");
    }
}

TEST(beyond_100_numbers_the_rule_of_three_is_a_rule_of_thumb)
{
    App *app = open_game(game_of_rules((Rules){1, 1000, 14, 1, .evasive = true}));
    assert_contains(enter(app, "1 retry"), "A rule of thumb: count");
}

TEST(the_screen_gives_the_rule_only_while_the_middle_keeps_the_win)
{
    int warnings = 0;
    for (int32_t opening = 29; opening <= 72; opening++) {
        App *app = open_app((Setup){.first_game = game_of("Ulam"),
                                    .source = FROM_THE_FULL_SCREEN,
                                    .seed = (uint64_t)opening});
        for (int32_t guess = opening; !strstr(enter(app, phrase("%d", guess).s), "Correct!");) {
            const Advice *advice = review_advice(&app->session.play->review);
            const bool is_warned = strstr(news_of(app), "halving is not safe");
            const bool lie_is_told = span_size(advice->position.middle) == 0;
            assert_occurs(news_of(app), "The lie has been told", lie_is_told);
            assert_occurs(news_of(app), "Guess the middle", !is_warned && !lie_is_told);
            assert_false(is_warned && opening == 50);
            warnings += is_warned;
            guess = is_warned ? advice->best : weight_middle(advice->position);
        }
    }
    assert_true(warnings > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_review_opens_on_the_slip_and_enter_replays_from_just_before_a_guess),
        cmocka_unit_test(the_new_number_is_any_that_fits_and_the_host_lies_at_most_once_in_all),
        cmocka_unit_test(a_hopeless_round_goes_on_until_review_or_retry_ends_it),
        cmocka_unit_test(a_retry_changes_no_later_round_of_a_seed_and_is_no_daily),
        cmocka_unit_test(a_retry_shows_no_number_that_the_seed_has_in_store),
        cmocka_unit_test(beyond_100_numbers_the_rule_of_three_is_a_rule_of_thumb),
        cmocka_unit_test(the_screen_gives_the_rule_only_while_the_middle_keeps_the_win),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
