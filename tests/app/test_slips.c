/* Ordinary slips at the keyboard: none may cost anything, and each gets a reply. */
#include "driver.h"
#include "hilo/app/keymap.h"
#include "hilo/app/prompt.h"

static App *open_full_screen(Game game)
{
    return open_app((Setup){.first_game = game, .source = FROM_THE_FULL_SCREEN});
}

static App *open_result(void)
{
    App *app = open_full_screen((Game){0});
    type(app, "1\n");
    play_perfectly(app);
    return app;
}

static App *open_reverse(int32_t lies)
{
    return open_full_screen(game_reverse(&(Rules){.min = 1, .max = 10, .lies = lies}));
}

static void paste(App *app, const char *text)
{
    step(app, (Input){INPUT_PASTE, .line = slice_of(text)});
}

TEST(esc_stops_at_the_menu)
{
    App *app = open_result();
    type(app, "s");
    for (int i = 0; i < 30; i++)
        press(app, K_ESCAPE);
    assert_false(app->session.has_quit);
    assert_contains(app->reply.notice.s, "Press q to quit");
}

TEST(no_leads_to_the_menu_only_from_a_round_that_was_chosen_there)
{
    App *app = open_result();
    type(app, "n");
    assert_int_equal(app->view.screen, SCREEN_MENU);
    assert_false(app->session.has_quit);
    type(app, "\n");
    assert_int_equal(app->view.screen, SCREEN_ROUND);

    app = open_full_screen(game_with_secret("Easy", 5));
    type(app, "5\nn");
    assert_true(app->session.has_quit);
}

TEST(undo_and_yes_at_the_conflict_take_back_one_answer)
{
    static const char *const words[] = {"undo\n", "yes\n", "y\n"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        App *app = open_reverse(0);
        type(app, "h\nl\nl\n");
        type(app, words[i]);
        assert_string_equal(news_of(app), "Taken back. It is 6 to 7.");
        assert_int_equal(app->view.screen, SCREEN_REVERSE);
    }
}

TEST(pasted_lines_may_be_guesses_but_never_keys_or_words)
{
    App *app = open_full_screen(game_with_secret("Classic", 85));
    static const char *const lines[] = {"50\t", "hint", "quit", "85", "nice game", "y"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        paste(app, lines[i]);
        paste(app, "\n");
    }
    assert_int_equal(app->view.screen, SCREEN_RESULT);
    assert_contains(news_of(app), "in 2 tries.\nScore 1200.");

    app = open_reverse(0);
    paste(app, "yes");
    paste(app, "\n");
    assert_int_equal(app->session.play->round.count, 0);
}

TEST(the_entry_is_edited_at_the_cursor)
{
    static const struct {
        Key key;
        const char *entry;
    } steps[] = {{'5', "5"},      {K_LEFT, "5"},       {'7', "75"},     {K_HOME, "75"},
                 {'-', "-75"},    {K_DELETE, "-5"},    {K_RIGHT, "-5"}, {'0', "-50"},
                 {K_LEFT, "-50"}, {K_BACKSPACE, "-0"}, {K_END, "-0"},   {'1', "-01"}};
    App *app = open_full_screen(game_of("Classic"));
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(app, steps[i].key);
        assert_true(slice_matches(entry_text(&app->view.entry), steps[i].entry));
    }
    type(app, "５");
    press(app, K_LEFT);
    press(app, K_DELETE);
    assert_true(slice_matches(entry_text(&app->view.entry), "-01"));
}

TEST(an_empty_entry_gets_a_prompt_except_from_a_pipe)
{
    App *app = open_full_screen(game_of("Easy"));
    type(app, "  \n");
    assert_string_equal(app->reply.notice.s, "Type a number from 1 to 10.");
    app = open_game(game_of("Easy"));
    step(app, (Input){INPUT_LINE, .line = slice_of(" ")});
    assert_false(app->reply.has_message);
    assert_string_equal(app->reply.notice.s, "");
}

TEST(custom_is_filled_in_and_left_with_letters_digits_and_enter)
{
    App *app = open_full_screen((Game){0});
    type(app, "c\n-50\n");
    assert_int_equal(app->view.screen, SCREEN_FORM);
    type(app, "menu\n");
    assert_int_equal(app->view.screen, SCREEN_MENU);
    type(app, "\n\n50\nunlimited\n1\nyes\n");
    assert_true(rules_equal(&app->session.play->game.level.rules,
                            &(Rules){-50, 50, 0, 1, .evasive = true}));
}

TEST(a_level_past_the_ninth_has_a_number_for_its_key)
{
    static LevelList levels;
    for (int i = 1; i <= 30; i++)
        levels.levels[levels.count++] = level_make(phrase("L%d", i).s, &(Rules){.max = i});
    App *app = open_full_screen((Game){0});
    app->setup.levels = &levels;
    assert_string_equal(menu_row(&levels, 26, test_clock.date).key.s, "27");
    type(app, "27");
    assert_int_equal(app->session.menu_index, 26);
    type(app, "4");
    assert_int_equal(app->session.menu_index, 3);
}

TEST(a_click_chooses_a_row_and_a_second_plays_it)
{
    App *app = open_full_screen((Game){0});
    choose(app, 3);
    assert_int_equal(app->view.screen, SCREEN_MENU);
    choose(app, 3);
    assert_string_equal(app->session.play->game.level.name, "Devil");
}

TEST(the_finished_round_can_be_reviewed_after_another_was_begun)
{
    App *app = open_result();
    const int32_t guesses = app->session.play->round.count;
    for (int i = 0; i < 3; i++) {
        type(app, i == 0 ? "y" : "\n");
        press(app, K_ESCAPE);
    }
    type(app, "r");
    assert_int_equal(app->view.screen, SCREEN_REVIEW);
    assert_int_equal(app->session.finished->round.count, guesses);
    type(app, "?");
    assert_int_equal(app_screen_beneath(app), SCREEN_REVIEW);
}

TEST(reverse_forgives_a_space_a_wrong_yes_and_an_esc)
{
    App *app = open_reverse(1);
    assert_contains(enter(app, "status"), "Reverse Liar (1-10, at most 6 guesses, one lie)");
    type(app, " ");
    press(app, K_UP);
    press(app, K_RIGHT);
    press(app, K_LEFT);
    assert_int_equal(app->session.play->round.count, 1);
    press(app, K_ESCAPE);
    press(app, K_ESCAPE);
    assert_int_equal(app->view.screen, SCREEN_REVERSE);
    assert_int_equal(app->session.play->round.count, 1);
}

TEST(typed_lines_are_asked_about_only_before_giving_up_the_one_attempt)
{
    App *app = open_app((Setup){.first_game = game_daily(), .source = FROM_TYPED_LINES});
    enter(app, phrase("%d quit quit", review_advice(&app->session.play->review)->best).s);
    assert_string_equal(prompt_question(app).s, "Give up this round? (y/n): ");
    assert_contains(enter(app, "no menu yes"), "You gave up.");
    enter(app, "devil 50 quit");
    assert_true(app->session.has_quit);

    app = open_app((Setup){.source = FROM_TYPED_LINES});
    deals_one_attempt = true;
    enter(app, "devil 50 q");
    assert_int_equal(app->view.screen, SCREEN_GIVE_UP);
}

static Phrase what_shows(const App *app)
{
    const Entry *field = &app->session.form.values[app->session.form.focus];
    return phrase("%d %d %d %d %zu %zu %d %.*s %zu %d", app->view.screen, app->session.has_quit,
                  app->view.scroll, app->session.menu_index, app->view.entry.typed,
                  app->view.entry.after_cursor, app->session.form.focus, (int)field->typed,
                  field->bytes, field->after_cursor, app->session.form.untouched);
}

/* To every screen, from the menu. */
static const char *const all_ways[] = {"",
                                       "c\n",
                                       "c\n\n\n\n",
                                       "4\n",
                                       "4\n50\n",
                                       "4\n50\nmenu\n",
                                       "v\n",
                                       "v\ny\n",
                                       "v\nh\nh\nh\nh\nh\nh\nh\n",
                                       "s",
                                       "sa",
                                       "?",
                                       "4\n50\nmenu\nyr",
                                       "4\n1\n"};

TEST(every_key_on_every_screen_gets_a_reply)
{
    for (int i = 0; i < COUNT_OF(all_ways); i++) {
        for (Key key = 0; key <= K_WHEEL_DOWN; key += key == 0x80 ? 0x80 : 1) {
            App *app = open_full_screen((Game){0});
            type(app, all_ways[i]);
            app->reply.word = NULL;
            app_fit(app, (Viewport){.rows = 12, .rows_in_view = 12});
            const Phrase before = what_shows(app);
            const bool names_the_chosen_row = i == 0 && key == '1';
            press(app, key);
            app_fit(app, (Viewport){.rows = 12, .rows_in_view = 12});
            const bool replied =
                app->reply.notice.s[0] || (app->reply.has_message && app->message.text.length > 0);
            const bool names_the_value = i == 2 && key == '0';
            if (!replied && !names_the_chosen_row && !names_the_value &&
                strcmp(before.s, what_shows(app).s) == 0)
                stop_test("way %d, key %d", i, key);
        }
    }
}

TEST(any_other_key_ends_the_word_and_acts)
{
    App *app = open_result();
    type(app, "ye5s");
    assert_true(slice_equals(entry_text(&app->view.entry), "5s"));

    app = open_result();
    type(app, "ty");
    assert_int_equal(app->view.screen, SCREEN_ROUND);

    app = open_full_screen((Game){0});
    type(app, "hjjj");
    assert_int_equal(app->session.menu_index, 3);
    type(app, "harf");
    assert_string_equal(app->reply.notice.s, "That key does nothing here. ? is help.");
}

TEST(no_key_that_goes_back_quits_when_pressed_again)
{
    static const char *const ways[] = {"r", "s", "?", "mc\n", "ms", "m?"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        for (Key key = ' '; key <= K_WHEEL_DOWN; key += key == '~' ? K_NONE - '~' : 1) {
            App *app = open_result();
            type(app, ways[i]);
            press(app, key);
            press(app, key);
            assert_false(app->session.has_quit);
        }
    }
}

TEST(a_digit_that_names_no_row_starts_nothing)
{
    App *app = open_full_screen((Game){0});
    type(app, "0\n");
    assert_int_equal(app->view.screen, SCREEN_MENU);
    assert_string_equal(app->reply.notice.s, "There is no such row.");
    type(app, "\n");
    assert_int_equal(app->view.screen, SCREEN_ROUND);
}

TEST(where_nothing_quits_ctrl_c_leads_to_the_menu_and_x_to_another_name)
{
    App *app = open_app((Setup){.first_game = game_of("Easy"),
                                .source = FROM_THE_FULL_SCREEN,
                                .is_kiosk = true,
                                .name = "Ada"});
    type(app, "\034\003q");
    assert_int_equal(app->view.screen, SCREEN_MENU);
    assert_false(app->session.has_quit);
    type(app, "x");
    assert_true(app->session.has_quit && app->session.wants_another_name);

    app = open_app((Setup){.source = FROM_TYPED_LINES, .is_kiosk = true, .name = "Ada"});
    enter(app, "x");
    assert_true(app->session.has_quit && app->session.wants_another_name);
}

TEST(the_rest_of_a_keys_own_word_and_its_enter_get_a_notice)
{
    static const struct {
        const char *word;
        Screen screen;
    } cases[] = {{"yes\n", SCREEN_ROUND},    {"YES\n", SCREEN_ROUND}, {"ye", SCREEN_ROUND},
                 {"no\n", SCREEN_MENU},      {"menu\n", SCREEN_MENU}, {"review\n", SCREEN_REVIEW},
                 {"scores\n", SCREEN_SCORES}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        App *app = open_result();
        type(app, cases[i].word);
        assert_int_equal(app->view.screen, cases[i].screen);
        assert_contains(app->reply.notice.s, " is enough for ");
        assert_int_equal(app->view.entry.typed, 0);
    }
}

TEST(enter_after_one_key_acts_unless_it_would_send_a_guess)
{
    App *app = open_full_screen(game_of("Devil"));
    type(app, "50\n25");
    press(app, K_ESCAPE);
    type(app, "n\n");
    assert_string_equal(app->reply.notice.s, "To send this, press Enter again.");
    assert_int_equal(app->session.play->round.count, 1);
    type(app, "\n");
    assert_int_equal(app->session.play->round.count, 2);

    press(app, K_ESCAPE);
    type(app, "y\n");
    assert_contains(news_of(app), "I dodge");
}

TEST(what_was_typed_in_one_round_is_gone_in_the_next)
{
    App *app = open_full_screen(game_of("Classic"));
    type(app, "42");
    press(app, K_ESCAPE);
    type(app, "\n");
    assert_int_equal(app->view.screen, SCREEN_ROUND);
    assert_int_equal(app->view.entry.typed, 0);
}

TEST(every_button_does_what_its_key_does_and_none_gives_up_a_round_that_can_be_won)
{
    int buttons = 0;
    for (int i = 0; i < COUNT_OF(all_ways); i++) {
        for (const Binding *row = NULL;;) {
            App *app = open_full_screen((Game){0});
            type(app, all_ways[i]);
            const Screen screen = app->view.screen;
            if (!(row = keymap_next_binding(app, screen, row)))
                break;
            if (row->listing == ONLY_IN_HELP)
                continue;
            buttons++;
            const bool was_lost = app_round_is_lost(app);
            if (row->label)
                assert_int_equal(keymap_action_of_key(app, row->keys[0]), row->action);
            step(app, (Input){INPUT_ACTION, .action = row->action});
            assert_false(screen == SCREEN_ROUND && !was_lost && app->session.play->round.given_up);
        }
    }
    assert_true(buttons > 50);
}

TEST(a_word_for_after_the_round_says_when_it_works)
{
    App *app = open_game(game_of("Classic"));
    assert_string_equal(enter(app, "review"),
                        "review works once the round is over, or can no longer be won.");
    assert_contains(enter(app, "retry"), "retry works once");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(esc_stops_at_the_menu),
        cmocka_unit_test(no_leads_to_the_menu_only_from_a_round_that_was_chosen_there),
        cmocka_unit_test(undo_and_yes_at_the_conflict_take_back_one_answer),
        cmocka_unit_test(pasted_lines_may_be_guesses_but_never_keys_or_words),
        cmocka_unit_test(the_entry_is_edited_at_the_cursor),
        cmocka_unit_test(an_empty_entry_gets_a_prompt_except_from_a_pipe),
        cmocka_unit_test(custom_is_filled_in_and_left_with_letters_digits_and_enter),
        cmocka_unit_test(a_level_past_the_ninth_has_a_number_for_its_key),
        cmocka_unit_test(a_click_chooses_a_row_and_a_second_plays_it),
        cmocka_unit_test(the_finished_round_can_be_reviewed_after_another_was_begun),
        cmocka_unit_test(reverse_forgives_a_space_a_wrong_yes_and_an_esc),
        cmocka_unit_test(typed_lines_are_asked_about_only_before_giving_up_the_one_attempt),
        cmocka_unit_test(every_key_on_every_screen_gets_a_reply),
        cmocka_unit_test(any_other_key_ends_the_word_and_acts),
        cmocka_unit_test(no_key_that_goes_back_quits_when_pressed_again),
        cmocka_unit_test(a_digit_that_names_no_row_starts_nothing),
        cmocka_unit_test(where_nothing_quits_ctrl_c_leads_to_the_menu_and_x_to_another_name),
        cmocka_unit_test(the_rest_of_a_keys_own_word_and_its_enter_get_a_notice),
        cmocka_unit_test(enter_after_one_key_acts_unless_it_would_send_a_guess),
        cmocka_unit_test(what_was_typed_in_one_round_is_gone_in_the_next),
        cmocka_unit_test(
            every_button_does_what_its_key_does_and_none_gives_up_a_round_that_can_be_won),
        cmocka_unit_test(a_word_for_after_the_round_says_when_it_works),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
