/* Reverse, with the test as the player who has a number in mind. */
#include "driver.h"
#include "hilo/app/prompt.h"

static App *open_reverse(int32_t min, int32_t max, int32_t lies)
{
    return open_game(game_reverse(&(Rules){.min = min, .max = max, .lies = lies}));
}

/* Returns how many guesses it took. */
static int32_t answer_for(App *app, int32_t secret, int32_t lie_turn)
{
    int32_t turn = 0;
    while (app->view.screen == SCREEN_REVERSE) {
        const long guess = strtol(prompt_question(app).s + strlen("Is it "), NULL, 10);
        const bool says_higher = (secret > guess) != (++turn == lie_turn);
        enter(app, guess == secret ? "yes" : says_higher ? "higher" : "lower");
    }
    assert_contains(news_of(app), phrase("Your number is %d.", secret).s);
    assert_int_equal(ledger_calls.record, 0);
    assert_int_equal(app->session.tallies.count, 0);
    return turn;
}

TEST(every_secret_is_found_within_7)
{
    for (int32_t secret = 1; secret <= 100; secret++)
        assert_int_in_range(answer_for(open_reverse(1, 100, 0), secret, 0), 1, 7);
}

TEST(every_placing_of_a_lie_is_named_and_takes_at_most_10)
{
    for (int32_t secret = 1; secret <= 100; secret++) {
        for (int32_t lie_turn = 1; lie_turn <= 10; lie_turn++) {
            App *app = open_reverse(1, 100, 1);
            const int32_t guesses = answer_for(app, secret, lie_turn);
            assert_int_in_range(guesses, 1, 10);
            const Phrase named = phrase("\nAnswer %d (", lie_turn);
            assert_contains(news_of(app), lie_turn < guesses ? named.s : "There was no lie.");
        }
    }
}

TEST(the_widest_range_takes_at_most_31)
{
    assert_int_equal(answer_for(open_reverse(-MAX_MAGNITUDE, MAX_MAGNITUDE, 0), MAX_MAGNITUDE, 0),
                     31);
}

TEST(a_conflict_quotes_the_answers_and_offers_the_last_back)
{
    App *app = open_reverse(1, 10, 0);
    assert_string_equal(enter(app, "h - L"),
                        "No number from 1 to 10 fits: you said higher than 5 and lower than 6.\nIf "
                        "an earlier answer was the slip, take this one back and then undo more.");
    enter(app, "maybe");
    assert_string_equal(app->reply.notice.s, "Answer y or n.");
    assert_contains(enter(app, "status"), "No number fits");
    assert_string_equal(enter(app, "y"), "Taken back. It is 6 to 7.");
    assert_string_equal(prompt_question(app).s, "Is it 6? ");
    assert_contains(enter(app, "+ + undo ="), "Your number is 7.\nI found it in 4 guesses");
}

TEST(with_a_lie_a_conflict_repeats_the_rule)
{
    App *app = open_reverse(1, 1, 1);
    assert_string_equal(enter(app, "h"),
                        "No number from 1 to 1 fits, even with a lie: you said higher than 1. You "
                        "may swap higher and lower once, but must say yes to the right number.");
    assert_contains(enter(app, "n"), "we stop here");
    assert_null(app->session.finished);
    assert_null(play_number(app->session.play));
    assert_contains(enter(app, "y"), "think of a number");
}

TEST(arrows_answer_only_while_the_entry_is_empty)
{
    App *app = open_reverse(1, 100, 0);
    assert_contains(enter(app, "undo"), "no answer to take back");
    assert_contains(enter(app, "50"), "Answer higher (h), lower (l) or yes (y), or undo.");
    press(app, K_UP);
    press(app, K_UP);
    press(app, K_LEFT);
    press(app, K_DOWN);
    type(app, "x");
    press(app, K_RIGHT);
    assert_string_equal(prompt_question(app).s, "Is it 62? ");
    assert_int_equal(prompt_preview(app).number, 62);
    press(app, K_BACKSPACE);
    press(app, K_RIGHT);
    assert_contains(news_of(app), "Your number is 62.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_secret_is_found_within_7),
        cmocka_unit_test(every_placing_of_a_lie_is_named_and_takes_at_most_10),
        cmocka_unit_test(the_widest_range_takes_at_most_31),
        cmocka_unit_test(a_conflict_quotes_the_answers_and_offers_the_last_back),
        cmocka_unit_test(with_a_lie_a_conflict_repeats_the_rule),
        cmocka_unit_test(arrows_answer_only_while_the_entry_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
