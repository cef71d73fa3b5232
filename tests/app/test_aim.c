/* Trying a number on: by a click, by the arrows, and by the word split. */
#include "../../src/tui/layout.h"
#include "driver.h"
#include "hilo/app/prompt.h"
#include "hilo/engine/balance.h"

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

TEST(a_click_enters_the_number_that_is_painted_there)
{
    App *app = open_liar();
    const Position position = play_position(app->session.play);
    for (int32_t cells = 38; cells <= 156; cells++) {
        app_fit(app, (Viewport){.bar_rows = {4, 5}, .bar_columns = {1, cells}});
        for (int32_t cell = 0; cell < cells; cell++) {
            step(app, (Input){INPUT_CLICK, .click = {4, 1 + cell}});
            const Split split = weight_split(position, prompt_preview(app).number);
            const Span all = {0, weight_of(position) - 1};
            assert_true(span_holds(
                layout_cells(all, cells, (Span){split.below, all.last - split.above}), cell));
        }
    }
    static const Point beside[] = {{6, 20}, {4, 0}, {4, 157}};
    for (int i = 0; i < COUNT_OF(beside); i++) {
        step(app, (Input){INPUT_CLICK, .click = beside[i]});
        assert_string_equal(entry_of(app).s, "100");
        assert_contains(app->reply.notice.s, "To aim");
    }
    assert_int_equal(play_round(app->session.play)->count, 2);
}

TEST(the_arrows_start_from_an_end_of_what_is_left_and_step_by_one)
{
    static const struct {
        Key key;
        const char *entry;
    } steps[] = {{K_UP, "51"},       {K_UP, "52"},    {K_DOWN, "51"}, {K_DOWN, "50"},
                 {K_CTRL_U, ""},     {K_DOWN, "100"}, {K_UP, "100"},  {K_DOWN, "99"},
                 {K_WHEEL_UP, "99"}, {'9', "999"},    {K_DOWN, "100"}};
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
    return app->message.text.s;
}

TEST(the_split_is_two_weighted_totals_and_costs_no_guess)
{
    App *app = open_liar();
    type(app, "42");
    assert_string_equal(prompt_preview(app).words.s, "72 below, 71 above");
    assert_string_equal(split(app, "Split  42"), "42: 72 below, 71 above.");
    assert_string_equal(split(app, "split 50"), "50: already guessed.");
    assert_string_equal(split(app, "split"), "split takes a number from 1 to 100.");
    assert_string_equal(split(app, "split 101"), "split takes a number from 1 to 100.");
    assert_int_equal(play_round(app->session.play)->count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_enters_the_number_that_is_painted_there),
        cmocka_unit_test(the_arrows_start_from_an_end_of_what_is_left_and_step_by_one),
        cmocka_unit_test(the_split_is_two_weighted_totals_and_costs_no_guess),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
