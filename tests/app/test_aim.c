/* Trying a number on: by a click, by the arrows, and by the word split. */
#include "driver.h"
#include "hilo/app/prompt.h"

static Phrase entry_of(const App *app)
{
    return phrase_quoting(entry_text(&app->view.entry));
}

static App *open_liar(void)
{
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Liar", 30), .source = FROM_THE_FULL_SCREEN});
    app->session.play->host.lie_turn = 0;
    type(app, "50\n25\n");
    return app;
}

TEST(the_arrows_start_from_an_end_of_what_is_left_and_step_by_one)
{
    static const struct {
        Key key;
        const char *entry;
    } steps[] = {{K_UP, "51"},       {K_UP, "52"},    {K_DOWN, "51"}, {K_DOWN, "50"},
                 {K_CTRL_U, ""},     {K_DOWN, "100"}, {K_UP, "100"},  {K_DOWN, "99"},
                 {K_WHEEL_UP, "99"}, {'9', "9"},      {K_DOWN, "8"}};
    App *app = open_game(game_with_secret("Normal", 60));
    enter(app, "50");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(app, steps[i].key);
        assert_string_equal(entry_of(app).s, steps[i].entry);
    }
}

static const char *split(App *app, const char *line)
{
    step(app, (Input){INPUT_LINE, .line = slice_of(line)});
    return news_of(app);
}

TEST(the_split_costs_no_guess_and_with_a_lie_is_shares_on_the_full_screen)
{
    App *app = open_liar();
    type(app, "42");
    assert_string_equal(prompt_preview(app).words.s, "49% below, 49% above");
    app->setup.source = FROM_TYPED_LINES;
    assert_string_equal(split(app, "Split  42"), "42: 72 below, 71 above.");
    assert_string_equal(split(app, "split 50"), "50: already guessed.");
    assert_string_equal(split(app, "split"), "split takes a number from 1 to 100.");
    assert_string_equal(split(app, "split 101"), "split takes a number from 1 to 100.");
    assert_int_equal(app->session.play->round.count, 2);
}

TEST(a_number_that_is_ruled_out_says_which_way_to_go)
{
    App *app = open_game(game_with_secret("Normal", 30));
    enter(app, "50 20");
    assert_string_equal(split(app, "split 56"), "56: ruled out, go lower.");
    assert_string_equal(split(app, "split 20"), "20: already guessed, go higher.");
}

TEST(a_click_aims_and_a_second_on_the_same_number_guesses)
{
    App *app = open_liar();
    choose(app, 40);
    choose(app, 42);
    assert_string_equal(entry_of(app).s, "42");
    assert_int_equal(app->session.play->round.count, 2);
    choose(app, 42);
    assert_int_equal(round_last_move(&app->session.play->round)->guess, 42);
    assert_string_equal(entry_of(app).s, "");
}

TEST(typing_replaces_an_aim)
{
    App *app = open_liar();
    choose(app, 50);
    type(app, "40");
    assert_string_equal(entry_of(app).s, "40");
}

TEST(left_and_right_stride_along_the_bar_until_something_is_typed)
{
    App *app = open_game(game_of("Normal"));
    for (int i = 0; i < 5; i++)
        press(app, K_RIGHT);
    assert_string_equal(entry_of(app).s, "50");
    press(app, K_UP);
    press(app, K_LEFT);
    assert_string_equal(entry_of(app).s, "50");
    type(app, "7");
    press(app, K_LEFT);
    type(app, "3");
    assert_string_equal(entry_of(app).s, "37");

    app = open_game(game_of("Easy"));
    for (int number = 10; number >= 1; number--) {
        press(app, K_LEFT);
        assert_string_equal(entry_of(app).s, phrase("%d", number).s);
    }
    press(app, K_LEFT);
    assert_string_equal(app->reply.notice.s, "There is no more that way.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_start_from_an_end_of_what_is_left_and_step_by_one),
        cmocka_unit_test(the_split_costs_no_guess_and_with_a_lie_is_shares_on_the_full_screen),
        cmocka_unit_test(a_number_that_is_ruled_out_says_which_way_to_go),
        cmocka_unit_test(a_click_aims_and_a_second_on_the_same_number_guesses),
        cmocka_unit_test(typing_replaces_an_aim),
        cmocka_unit_test(left_and_right_stride_along_the_bar_until_something_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
