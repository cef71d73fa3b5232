/* From Easy to the daily, one win at a time. */
#include "driver.h"

static const char *marked_row(const App *app)
{
    const char *name = "";
    for (int32_t i = 0; i < menu_row_count(app->setup.levels); i++) {
        if (app_menu_record(app, i).is_next) {
            assert_string_equal(name, "");
            name = menu_row(app->setup.levels, i, test_clock.date).name;
        }
    }
    return name;
}

TEST(each_win_names_the_next_level_and_one_key_starts_it)
{
    static const char *const path[] = {"Easy", "Classic", "Normal", "Devil",
                                       "Liar", "Ulam",    "Daily"};
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    app->setup.keeps_history = false; /* so that the menu goes by this session */
    assert_int_equal(app->session.menu_index, 1);
    type(app, "1\n");
    for (int i = 0; i + 1 < COUNT_OF(path); i++) {
        assert_string_equal(marked_row(app), path[i]);
        assert_string_equal(app->session.play->game.level.name, path[i]);
        play_perfectly(app);
        assert_contains(app->message.text.s, phrase("\nNext: %s. ", path[i + 1]).s);
        type(app, "g");
    }
    assert_true(date_is_set(app->session.play->daily));
    play_perfectly(app);
    assert_lacks(app->message.text.s, "Next");
}

TEST(practice_leads_on_too_but_a_loss_and_line_mode_do_not)
{
    Setup setup = {.first_game = game_with_secret("Easy", 9), .source = FROM_THE_FULL_SCREEN};
    App *app = open_app(setup);
    assert_contains(enter(app, "9"), "Next: Classic.");
    assert_lacks(enter(app, "y 1 2 3 4"), "Next");
    type(app, "g");
    assert_int_equal(app->view.screen, SCREEN_RESULT);
    setup.source = FROM_TYPED_LINES;
    assert_lacks(enter(open_app(setup), "9"), "Next");
}

TEST(the_rule_is_given_at_each_guess_until_a_lie_has_been_beaten)
{
    static const char rule[] = "Guess the middle of the thick bar";
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Liar", 9), .source = FROM_THE_FULL_SCREEN});
    assert_contains(app->message.text.s, rule);
    assert_contains(enter(app, "50"), rule);
    assert_lacks(enter(app, "9 y 50"), rule);
    assert_contains(open_game(game_of("Liar"))->message.text.s, "guess the middle");
}

TEST(practice_earns_no_tick)
{
    App *app = open_app((Setup){.first_game = game_with_secret("Easy", 9)});
    app->setup.keeps_history = false;
    assert_contains(enter(app, "9"), "Correct!");
    assert_false(app_menu_record(app, 0).was_won);
    assert_string_equal(marked_row(app), "Easy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_win_names_the_next_level_and_one_key_starts_it),
        cmocka_unit_test(practice_leads_on_too_but_a_loss_and_line_mode_do_not),
        cmocka_unit_test(the_rule_is_given_at_each_guess_until_a_lie_has_been_beaten),
        cmocka_unit_test(practice_earns_no_tick),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
