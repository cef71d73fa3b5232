/* From Easy to the daily, one win at a time. */
#include "driver.h"
#include "hilo/app/keymap.h"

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
    static const char *const path[] = {"Easy", "Normal", "Devil", "Liar", "Ulam", "Toll"};
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    type(app, "\n");
    for (int i = 0; i + 1 < COUNT_OF(path); i++) {
        assert_string_equal(marked_row(app), path[i]);
        assert_string_equal(app->session.play->game.level.name, path[i]);
        play_perfectly(app);
        assert_contains(news_of(app), phrase("\nNext: %s. ", path[i + 1]).s);
        assert_string_equal(
            keymap_meaning(app, keymap_next_binding(app, SCREEN_RESULT, NULL), IN_FULL).s,
            phrase("go to %s", path[i + 1]).s);
        type(app, "g");
    }
    play_perfectly(app);
    assert_lacks(news_of(app), "Next");
    assert_string_equal(marked_row(app), "Daily");
}

TEST(practice_leads_on_too_but_a_loss_and_a_pipe_do_not)
{
    Setup setup = {.first_game = game_with_secret("Easy", 9), .source = FROM_THE_FULL_SCREEN};
    App *app = open_app(setup);
    assert_contains(enter(app, "9"), "Next: Normal.");
    assert_lacks(enter(app, "y 1 2 3 4"), "Next");
    type(app, "g");
    assert_int_equal(app->view.screen, SCREEN_RESULT);
    setup.source = FROM_A_PIPE;
    assert_lacks(enter(open_app(setup), "9"), "Next");
}

TEST(the_rule_is_given_at_each_guess_until_a_lie_has_been_beaten)
{
    static const char rule[] = "thick bar";
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Liar", 9), .source = FROM_THE_FULL_SCREEN});
    assert_contains(news_of(app), rule);
    assert_contains(enter(app, "50"), "Its shaded part needs a lie");
    assert_lacks(enter(app, "9 y 50"), rule);
    assert_contains(open_game(game_of("Liar"))->message.text.s, "guess the middle");
}

TEST(practice_earns_no_tick)
{
    App *app = open_app((Setup){.first_game = game_with_secret("Easy", 9)});
    assert_contains(enter(app, "9"), "Correct!");
    assert_false(app_menu_record(app, 0).was_won);
    assert_string_equal(marked_row(app), "Easy");
}

TEST(classic_is_off_the_path_and_leads_to_normal)
{
    App *app = open_app((Setup){.first_game = game_of("Classic"), .source = FROM_THE_FULL_SCREEN});
    play_perfectly(app);
    assert_contains(news_of(app), "Next: Normal.");
    assert_string_equal(marked_row(app), "Easy");
}

TEST(the_cursor_goes_to_the_level_that_is_up_next)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    type(app, "\n");
    play_perfectly(app);
    type(app, "m\n");
    assert_string_equal(app->session.play->game.level.name, "Normal");
}

static void win_by_retry(App *app)
{
    type(app, "1\nretry\n");
    assert_true(app->session.play->is_redrawn);
    play_perfectly(app);
}

TEST(a_win_by_retry_says_to_win_from_the_start_and_offers_that_first)
{
    App *app = open_app((Setup){.first_game = game_of("Devil"), .source = FROM_THE_FULL_SCREEN});
    win_by_retry(app);
    assert_contains(news_of(app), "win Devil from the start");
    assert_lacks(news_of(app), "Next");
    assert_string_equal(keymap_next_binding(app, SCREEN_RESULT, NULL)->meaning, "from the start");

    type(app, "y");
    play_perfectly(app);
    type(app, "y");
    win_by_retry(app);
    assert_contains(news_of(app), "Next: Liar.");
}

TEST(the_menu_never_scrolls_to_before_its_first_row)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    type(app, "5");
    press(app, K_HOME);
    assert_int_equal(app->view.screen, SCREEN_MENU);
    assert_int_equal(app->view.scroll, 0);
}

TEST(the_cursor_stays_on_the_level_in_hand_when_the_history_is_read)
{
    App *app = open_app((Setup){.first_game = game_of("Hard"), .source = FROM_THE_FULL_SCREEN});
    const Record win = {.level = "Easy",
                        .rules = game_of("Easy").level.rules,
                        .won = true,
                        .score = 700,
                        .guesses = 1,
                        .moves = &(Move){5, ANSWER_HIT}};
    tallies_add(&test_past.tallies, &win);
    step(app, (Input){.kind = INPUT_START});
    assert_string_equal(marked_row(app), "Normal");
    press(app, K_ESCAPE);
    type(app, "\n");
    assert_string_equal(app->session.play->game.level.name, "Hard");
}

TEST(where_all_is_practice_a_retry_is_not_told_that_it_earns_no_tick)
{
    App *app = open_app((Setup){
        .first_game = game_of("Devil"), .source = FROM_THE_FULL_SCREEN, .seed_is_known = true});
    win_by_retry(app);
    assert_lacks(news_of(app), "tick");
    assert_contains(news_of(app), "Next: Liar.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_win_names_the_next_level_and_one_key_starts_it),
        cmocka_unit_test(practice_leads_on_too_but_a_loss_and_a_pipe_do_not),
        cmocka_unit_test(the_rule_is_given_at_each_guess_until_a_lie_has_been_beaten),
        cmocka_unit_test(practice_earns_no_tick),
        cmocka_unit_test(classic_is_off_the_path_and_leads_to_normal),
        cmocka_unit_test(the_cursor_goes_to_the_level_that_is_up_next),
        cmocka_unit_test(a_win_by_retry_says_to_win_from_the_start_and_offers_that_first),
        cmocka_unit_test(the_menu_never_scrolls_to_before_its_first_row),
        cmocka_unit_test(the_cursor_stays_on_the_level_in_hand_when_the_history_is_read),
        cmocka_unit_test(where_all_is_practice_a_retry_is_not_told_that_it_earns_no_tick),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
