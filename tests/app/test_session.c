/* From round to round: the menu, the form, leaving, practice, and the daily. */
#include "driver.h"
#include "hilo/app/menu.h"
#include "hilo/app/prompt.h"
#include "hilo/engine/attempt.h"
#include "hilo/words/about_round.h"

TEST(the_menu_moves_wraps_and_jumps)
{
    App *app = open_app((Setup){0});
    app_fit(app, (Viewport){.rows_in_view = 5});
    static const struct {
        Key key;
        int32_t index;
    } steps[] = {{'k', 12},          {K_UP, 11},       {'j', 12},      {'j', 0},       {K_DOWN, 1},
                 {K_PAGE_DOWN, 5},   {K_END, 12},      {K_PAGE_UP, 7}, {'d', 9},       {'9', 8},
                 {'v', 10},          {'w', 11},        {'c', 12},      {'4', 3},       {'0', 3},
                 {'x', 3},           {'7', 6},         {K_DOWN, 9},    {K_DOWN, 7},    {K_END, 12},
                 {K_WHEEL_DOWN, 12}, {K_WHEEL_UP, 11}, {K_HOME, 0},    {K_WHEEL_UP, 0}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(app, steps[i].key);
        assert_int_equal(app->session.menu_index, steps[i].index);
    }
    type(app, "\n");
    assert_string_equal(app->session.play->game.level.name, "Easy");
}

TEST(a_line_chooses_by_number_or_by_name)
{
    App *app = open_app((Setup){0});
    assert_string_equal(enter(app, "14"), "Type a number from 1 to 13, or a name from the menu.");
    assert_contains(enter(app, "HARD"), "Hard: I'm thinking of a number from 1 to 1000.");
    assert_contains(enter(app, "menu 9"), "Even perfect play wins 31% (31 in 101).");
    assert_contains(enter(app, "menu 12"), "You may swap higher and lower once");
    assert_contains(enter(app, "menu daily"), "Daily 2026-03-14, 12 numbers:");
}

TEST(the_menu_opens_on_the_game_that_was_left)
{
    const Rules lying = {.min = 1, .max = 9, .lies = 1};
    assert_int_equal(open_game(game_of("Devil"))->session.menu_index, 3);
    assert_int_equal(open_game(game_reverse(&lying))->session.menu_index, 11);
    assert_int_equal(open_game(game_of_rules(lying))->session.menu_index, 12);
}

TEST(the_form_is_filled_in_by_keys)
{
    App *app = open_app((Setup){0});
    press(app, K_END);
    type(app, "\n500\n\n\n\n\n");
    assert_string_equal(news_of(app), "Cannot start: min (500) is greater than max (100).");
    press(app, K_TAB);
    type(app, "1,000");
    press(app, K_DOWN);
    press(app, K_BACKSPACE);
    press(app, K_DOWN);
    press(app, K_RIGHT);
    press(app, K_DOWN);
    type(app, "xy ");
    press(app, K_DOWN);
    press(app, K_UP);
    type(app, " \n");
    assert_true(rules_equal(&app->session.play->game.level.rules,
                            &(Rules){500, 1000, 0, 1, .evasive = true}));
    assert_string_equal(app->session.play->game.level.name, "Custom");
}

TEST(a_field_past_the_limit_is_refused)
{
    App *app = open_app((Setup){0});
    char *zeros = repeated("0", 2000);
    enter(app, "custom");
    type(app, zeros);
    type(app, "\n\n\n\n\n");
    assert_contains(news_of(app), "min is longer than the limit of 1,024 bytes");
    press(app, K_CTRL_W);
    type(app, "one\n\n\n\n\n");
    assert_contains(news_of(app), "min should be an integer");
    free(zeros);
}

TEST(the_form_is_filled_in_by_lines)
{
    App *app = open_app((Setup){0});
    enter(app, "custom");
    assert_string_equal(prompt_question(app).s, "The lowest number. Min [1]: ");
    assert_contains(enter(app, "low"), "min should be an integer");
    step(app, (Input){INPUT_LINE, .line = slice_of("")});
    assert_contains(enter(app, "50 3 0 yes"), "unless tries is at least 6");
    assert_contains(enter(app, "1 50 3 0 n"), "Custom: I'm thinking of a number from 1 to 50.");
}

TEST(leaving_after_a_guess_is_a_loss_and_before_one_is_nothing)
{
    App *app = open_game(game_of("Classic"));
    assert_string_equal(enter(app, "menu"), "");
    assert_int_equal(app->session.tallies.count, 0);

    enter(app, "hard");
    const int32_t secret = app->session.play->host.secret;
    enter(app, secret == 1 ? "2" : "1");
    assert_contains(enter(app, "quit"), phrase("The number was %d.", secret).s);
    assert_int_equal(ledger_calls.record, 1);
    assert_true(app->session.has_quit);
    assert_false(play_record(app->session.play, test_clock).won);
    assert_int_equal(play_record(app->session.play, test_clock).score, 0);
}

TEST(the_full_screen_asks_before_giving_up)
{
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Classic", 85), .source = FROM_THE_FULL_SCREEN});
    type(app, "50\n7");
    press(app, K_ESCAPE);
    type(app, "\n");
    assert_string_equal(app->reply.notice.s, "Answer y or n.");
    type(app, "n5\n");
    assert_int_equal(round_last_move(&app->session.play->round)->guess, 75);

    type(app, "quit\n");
    assert_false(app->session.has_quit);
    type(app, "Y");
    assert_true(app->session.has_quit);
    assert_contains(news_of(app), "The number was 85.");
}

TEST(the_end_of_input_records_nothing)
{
    App *app = open_game(game_of("Devil"));
    enter(app, "50");
    step(app, (Input){INPUT_ACTION, .action = ACTION_HANG_UP});
    assert_true(app->session.has_quit);
    assert_int_equal(ledger_calls.record, 0);
    assert_int_equal(app->session.tallies.count, 0);
}

TEST(a_given_secret_is_practice_and_holds_until_the_menu)
{
    App *app = open_game(game_with_secret("Hard", 777));
    assert_contains(enter(app, "777 y 777"), "Correct!");
    assert_int_equal(ledger_calls.record, 0);
    enter(app, "menu hard");
    assert_int_not_equal(app->session.play->host.secret, 777);
    play_perfectly(app);
    assert_int_equal(ledger_calls.record, 1);
    assert_true(app->session.result.place == 1 && app->session.result.is_new_best);
}

TEST(a_seed_gives_each_round_its_secret_however_the_last_was_played)
{
    const Setup setup = {.seed = 42, .seed_is_known = true, .first_game = game_of("Hard")};
    App *app = open_app(setup);
    const int32_t first = app->session.play->host.secret;
    play_perfectly(app);
    assert_int_equal(ledger_calls.record, 0);
    enter(app, "y");
    const int32_t second = app->session.play->host.secret;
    assert_int_not_equal(first, second);

    app = open_app(setup);
    enter(app, "menu devil 50 25 menu hard");
    assert_int_equal(app->session.play->host.secret, second);
}

TEST(a_sixth_equal_win_finds_no_place)
{
    App *app = open_game(game_with_secret("Easy", 1));
    assert_contains(enter(app, "1 y 1 y 1 y 1 y 1"), "5th place");
    assert_lacks(enter(app, "y 1"), "place");
}

TEST(pages_scroll_within_bounds_and_close_onto_what_was_beneath)
{
    App *app = open_game(game_with_secret("Easy", 6));
    type(app, "6\ns?");
    assert_int_equal(app->view.screen, SCREEN_HELP);
    press(app, K_END);
    assert_true(app_fit(app, (Viewport){.rows = 30, .rows_in_view = 10}));
    press(app, K_PAGE_UP);
    press(app, K_UP);
    assert_int_equal(app->view.scroll, 10);
    press(app, K_PAGE_DOWN);
    press(app, K_DOWN);
    assert_false(app_fit(app, (Viewport){.rows = 30, .rows_in_view = 10}));
    press(app, K_HOME);
    assert_int_equal(app->view.scroll, 0);
    press(app, K_ESCAPE);
    assert_int_equal(app->view.screen, SCREEN_SCORES);
    press(app, K_ESCAPE);
    assert_int_equal(app->view.screen, SCREEN_RESULT);

    type(app, "s");
    press(app, K_RIGHT);
    assert_int_equal(ledger_calls.past, 1);
    press(app, K_LEFT);
    assert_int_equal(app->view.screen, SCREEN_SCORES);
}

TEST(a_failure_to_save_is_told_once_and_outlasts_a_double_enter)
{
    App *app = open_game(game_of_rules((Rules){.min = 5, .max = 5}));
    disk_is_full = true;
    type(app, "5\n\n");
    assert_string_equal(app->message.warning.s, "round not saved: disk full");
    type(app, "y5\n");
    assert_string_equal(app->message.warning.s, "");
    assert_true(app->session.saving_failed);
    disk_is_full = false;
    type(app, "y5\n");
    assert_false(app->session.saving_failed);
}

TEST(there_is_no_result_to_show_until_the_round_is_saved)
{
    App *app = open_game(game_of_rules((Rules){.min = 5, .max = 5}));
    assert_contains(enter(app, "5"), "Correct!");
    assert_int_equal(ledger_calls.record, 1);
    assert_lacks(shown_while_saving.s, "Correct");
}

TEST(a_daily_counts_once_and_the_next_day_brings_another)
{
    App *app = open_game(game_daily());
    assert_int_equal(ledger_calls.look, 1);
    enter(app, "hint");
    test_clock.date.day++; /* midnight passes */
    play_perfectly(app);
    assert_int_equal(ledger_calls.record, 1);
    assert_true(app->session.play->terms.on_the_day);
    assert_string_equal(app->session.lines_to_share.s,
                        "hilo 2026-03-14: 12 numbers, solved, 1 hint\n");

    assert_contains(enter(app, "y"), "Daily 2026-03-15");
    assert_false(app->session.play->terms.stake == STAKE_PRACTICE);
    play_perfectly(app);
    assert_contains(enter(app, "y"), "this round is practice");
    play_perfectly(app);
    assert_int_equal(ledger_calls.record, 2);
    assert_contains(app_line_to_share(app).s, "13 numbers, solved (practice)");
    assert_occurs(app->session.lines_to_share.s, "hilo ", 2);
}

TEST(a_past_daily_is_not_on_the_day_and_a_loss_is_shared_too)
{
    Game leap_day = game_daily();
    leap_day.date = (Date){2024, 2, 29};
    App *app = open_game(leap_day);
    enter(app, "1 menu");
    assert_false(play_record(app->session.play, test_clock).on_the_day);
    assert_string_equal(phrase_to_share(app->session.play).s,
                        "hilo 2024-02-29: 10 numbers, not solved");
}

TEST(a_seeded_liar_lies_as_often_as_any)
{
    int untold = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        App *app =
            open_app((Setup){.seed = seed, .seed_is_known = true, .first_game = game_of("Liar")});
        play_perfectly(app);
        untold += strstr(news_of(app), "There was no lie.") != NULL;
    }
    assert_int_in_range(untold, 10, 75);
}

TEST(a_daily_that_the_files_have_forgotten_is_still_played_only_once)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    enter(app, "daily");
    play_perfectly(app);
    assert_contains(enter(app, "menu daily"), "this round is practice");
}

TEST(a_step_that_cannot_be_kept_is_answered_only_in_practice)
{
    int same_numbers = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        App *app = open_app((Setup){.seed = seed});
        deals_one_attempt = true;
        enter(app, "hard");
        const int32_t secret = app->session.play->host.secret;
        disk_is_full = true;
        assert_contains(enter(app, "1"), "it is practice, with another number.\nToo low!");
        same_numbers += app->session.play->host.secret == secret;
        play_perfectly(app);
        assert_int_equal(ledger_calls.keep, 1);
        assert_int_equal(ledger_calls.record, 0);
    }
    assert_int_equal(same_numbers, 0);
}

TEST(a_kiosk_says_that_it_remembers_no_daily)
{
    App *app = open_app((Setup){.is_kiosk = true});
    assert_lacks(enter(app, "daily"), "remembers nothing");
    app->setup.keeps_history = false;
    assert_contains(enter(app, "menu daily"), "This page remembers nothing");
}

TEST(a_winning_guess_that_came_second_finishes_nothing)
{
    static Attempt attempt;
    App *app = open_game(game_with_secret("Easy", 5));
    deals_one_attempt = true;
    enter(app, "5 menu hard");
    const int recorded = ledger_calls.record;
    play_foresee(app->session.play, (Step){STEP_HINT, 0}, &attempt);
    other_window = &attempt;
    assert_contains(enter(app, phrase("%d", app->session.play->host.secret).s),
                    "another window moved first");
    assert_int_equal(app->view.screen, SCREEN_ROUND);
    assert_string_equal(app->session.finished->game.level.name, "Easy");
    assert_int_equal(ledger_calls.record, recorded);
}

TEST(a_lost_daily_names_the_run_that_it_ends)
{
    App *app = open_game(game_daily());
    for (int day = 0; day < 2; day++) {
        play_perfectly(app);
        test_clock.date.day++;
        enter(app, "y");
    }
    assert_contains(enter(app, "1 menu"), "That ends a run of 2 days.");
}

TEST(the_path_only_moves_down_the_menu_and_the_other_games_stand_apart)
{
    static const char *const path[] = {"Easy", "Normal", "Devil", "Liar", "Ulam", "Toll", "Daily"};
    static const int lines[] = {1, 2, 4, 5, 6, 8, 9};
    const LevelList *levels = built_in_levels();
    for (int row = 0, i = 0; i < COUNT_OF(path); i++) {
        assert_string_equal(menu_row(levels, row, test_clock.date).name, path[i]);
        assert_int_equal(menu_line_of(levels, menu_place_of(levels, row)), lines[i]);
        if (menu_level(levels, row))
            row = menu_find_next(levels, menu_level(levels, row));
    }
    assert_int_equal(menu_row_at(levels, 8), menu_find_name(levels, slice_of("Classic")));
    assert_string_equal(menu_heading_at(levels, 8), "More");
}

TEST(a_result_says_when_the_score_to_beat_is_beaten)
{
    const Game game = game_of_rules((Rules){.min = 1, .max = 7, .evasive = true});
    App *app = open_app((Setup){.first_game = game, .source = FROM_TYPED_LINES});
    assert_int_equal(app_standing(app).count + app_standing(app).best_ever, 0);
    assert_lacks(enter(app, "1 2 3 4 5 6 7"), "beats");
    assert_contains(enter(app, "y 1 2 3 4 5 6 7"), "2nd place this session.");
    enter(app, "y hint");
    play_perfectly(app);
    assert_contains(news_of(app), "That beats your best ever, 100.");
    enter(app, "y 1 menu");
    app_start_game(app, &game);
    const Standing scores = app_standing(app);
    assert_true(scores.count == 3 && scores.best[0].score == 200 && scores.best[2].score == 100);
    assert_true(scores.won == 3 && scores.played == 4 && scores.best_ever == 200);

    tallies_find(&test_past.tallies, CUSTOM_NAME, &game.level.rules)->high_scores[0].score = 300;
    play_perfectly(app);
    assert_contains(news_of(app), "That beats this session's best, 200.");
    app_start_game(app, &(Game){.kind = GAME_LEVEL, .level = game_of("Easy").level});
    assert_int_equal(app_standing(app).played, 0);
}

TEST(a_retry_beats_nothing_and_is_no_score_to_beat)
{
    App *app = open_app((Setup){.first_game = game_of("Devil"), .source = FROM_TYPED_LINES});
    enter(app, "hint");
    play_perfectly(app);
    enter(app, "y 1 retry");
    play_perfectly(app);
    assert_contains(news_of(app), "Score 700.");
    assert_lacks(news_of(app), "beats");
    enter(app, "y");
    const Standing scores = app_standing(app);
    assert_true(scores.count == 1 && scores.best[0].score == 600 && scores.best_ever == 600);
    assert_true(scores.won == 1 && scores.played == 2);
}

TEST(a_kiosk_offers_no_command_line_and_no_drag_with_shift)
{
    for (int is_kiosk = 0; is_kiosk <= 1; is_kiosk++) {
        App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN, .is_kiosk = is_kiosk});
        test_past.yesterday_is_unfinished = true;
        assert_occurs(app_menu_record(app, 9).remark.s, "--daily=", !is_kiosk);
        type(app, "d\n");
        play_perfectly(app);
        for (int can_copy = 0; can_copy <= 1; can_copy++) {
            app->setup.can_copy = can_copy;
            type(app, "c");
            assert_occurs(app->reply.notice.s, "Copied", can_copy);
            assert_occurs(app->reply.notice.s, "Shift", !is_kiosk);
        }
    }
}

TEST(a_result_names_a_hint_and_go_is_the_word_of_its_key)
{
    App *app = open_app(
        (Setup){.first_game = game_with_secret("Easy", 5), .source = FROM_THE_FULL_SCREEN});
    assert_contains(enter(app, "hint 5"), "Score 600. You used 1 hint.");
    type(app, "go\n");
    assert_string_equal(app->session.play->game.level.name, "Normal");
    assert_lacks(news_of(app), "Invalid");
    assert_int_equal(app->view.entry.typed, 0);
}

TEST(a_round_that_was_past_saving_was_lost_and_not_given_up)
{
    App *app = open_app((Setup){.first_game = game_of("Devil"), .source = FROM_THE_FULL_SCREEN});
    type(app, "50\n51\n");
    press(app, K_TAB);
    assert_contains(news_of(app), "That round was lost.");
    assert_contains(news_of(app), "Guess 2 let the win go.");
    assert_lacks(news_of(app), "gave up");
}

TEST(a_lost_daily_is_not_up_next_and_leaves_c_to_custom)
{
    App *app = open_app((Setup){.first_game = game_daily(), .source = FROM_THE_FULL_SCREEN});
    const int32_t daily = menu_find(app->setup.levels, slice_of("Daily"));
    enter(app, "1 menu");
    type(app, "c");
    assert_int_equal(app->session.menu_index, menu_find(app->setup.levels, slice_of("Custom")));
    app->session.row_up_next = daily;
    assert_true(app_menu_record(app, daily).is_next);
    test_past.daily_stage = DAILY_LOST;
    assert_false(app_menu_record(app, daily).is_next);
}

TEST(only_a_daily_that_counts_on_its_day_speaks_of_the_run_or_of_one_attempt)
{
    App *app = open_app((Setup){.first_game = game_daily(), .source = FROM_TYPED_LINES});
    for (int32_t day = 14; day <= 15; day++) {
        assert_contains(news_of(app), "first attempt");
        play_perfectly(app);
        assert_occurs(news_of(app), "2 days in a row", day == 15);
        assert_lacks(news_of(app), "beats");
        test_clock.date.day = 15;
        assert_occurs(enter(app, "y"), "first attempt", day == 14);
    }
    Game past = game_daily();
    past.date = (Date){2024, 2, 29};
    app_start_game(app, &past);
    play_perfectly(app);
    assert_lacks(news_of(app), "in a row");
    assert_lacks(news_of(app), "Tomorrow");
}

TEST(a_click_on_the_field_in_focus_has_typing_replace_it)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    type(app, "c\n7");
    choose(app, RULE_MIN);
    type(app, "1");
    assert_true(slice_equals(entry_text(&app->session.form.values[RULE_MIN]), "1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_moves_wraps_and_jumps),
        cmocka_unit_test(a_line_chooses_by_number_or_by_name),
        cmocka_unit_test(the_menu_opens_on_the_game_that_was_left),
        cmocka_unit_test(the_form_is_filled_in_by_keys),
        cmocka_unit_test(a_field_past_the_limit_is_refused),
        cmocka_unit_test(the_form_is_filled_in_by_lines),
        cmocka_unit_test(leaving_after_a_guess_is_a_loss_and_before_one_is_nothing),
        cmocka_unit_test(the_full_screen_asks_before_giving_up),
        cmocka_unit_test(the_end_of_input_records_nothing),
        cmocka_unit_test(a_given_secret_is_practice_and_holds_until_the_menu),
        cmocka_unit_test(a_seed_gives_each_round_its_secret_however_the_last_was_played),
        cmocka_unit_test(a_sixth_equal_win_finds_no_place),
        cmocka_unit_test(pages_scroll_within_bounds_and_close_onto_what_was_beneath),
        cmocka_unit_test(a_failure_to_save_is_told_once_and_outlasts_a_double_enter),
        cmocka_unit_test(there_is_no_result_to_show_until_the_round_is_saved),
        cmocka_unit_test(a_daily_counts_once_and_the_next_day_brings_another),
        cmocka_unit_test(a_past_daily_is_not_on_the_day_and_a_loss_is_shared_too),
        cmocka_unit_test(a_seeded_liar_lies_as_often_as_any),
        cmocka_unit_test(a_daily_that_the_files_have_forgotten_is_still_played_only_once),
        cmocka_unit_test(a_step_that_cannot_be_kept_is_answered_only_in_practice),
        cmocka_unit_test(a_kiosk_says_that_it_remembers_no_daily),
        cmocka_unit_test(a_winning_guess_that_came_second_finishes_nothing),
        cmocka_unit_test(a_lost_daily_names_the_run_that_it_ends),
        cmocka_unit_test(the_path_only_moves_down_the_menu_and_the_other_games_stand_apart),
        cmocka_unit_test(a_result_says_when_the_score_to_beat_is_beaten),
        cmocka_unit_test(a_retry_beats_nothing_and_is_no_score_to_beat),
        cmocka_unit_test(a_kiosk_offers_no_command_line_and_no_drag_with_shift),
        cmocka_unit_test(a_result_names_a_hint_and_go_is_the_word_of_its_key),
        cmocka_unit_test(a_round_that_was_past_saving_was_lost_and_not_given_up),
        cmocka_unit_test(a_lost_daily_is_not_up_next_and_leaves_c_to_custom),
        cmocka_unit_test(only_a_daily_that_counts_on_its_day_speaks_of_the_run_or_of_one_attempt),
        cmocka_unit_test(a_click_on_the_field_in_focus_has_typing_replace_it),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
