/* A round, as the controller plays it. */
#include "driver.h"
#include "hilo/app/prompt.h"

static int32_t guesses_made(const App *app)
{
    return app->session.play->round.count;
}

TEST(halving_wins_every_secret_of_every_level_that_allows_par)
{
    static const char *const levels[] = {"Easy", "Classic", "Normal", "Hard"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const Level level = game_of(levels[i]).level;
        for (int32_t secret = level.rules.min; secret <= level.rules.max; secret++) {
            App *app = open_game(game_with_secret(levels[i], secret));
            for (Span left = rules_range(&level.rules); app->view.screen == SCREEN_ROUND;) {
                const int32_t guess = (left.first + left.last) / 2;
                if (strstr(enter(app, phrase("%d", guess).s), "Too low!"))
                    left.first = guess + 1;
                else
                    left.last = guess - 1;
            }
            assert_contains(news_of(app), "Correct!");
            assert_int_in_range(guesses_made(app), 1, level.par);
        }
    }
}

TEST(no_refused_entry_changes_the_round)
{
    static const char *const pieces[] = {"a", "-", ".", "0", "101", ",", "é", "\xff", "%n", "e1"};
    static Play before;
    Rng rng = {9};
    App *app = open_game(game_with_secret("Normal", 85));
    enter(app, "50 hint");
    before = *app->session.play;
    for (int i = 0; i < 2000; i++) {
        Text entry = {0};
        for (int count = rng_draw(&rng, (Span){1, 4}); count > 0; count--)
            text_add(&entry, "%s", pieces[rng_next(&rng) % COUNT_OF(pieces)]);
        assert_contains(enter(app, entry.s), "Invalid input");
        assert_memory_equal(app->session.play, &before, offsetof(Play, round.moves[8]));
    }
}

TEST(a_repeat_is_refused_only_where_it_would_burn_a_try)
{
    App *app = open_game(game_with_secret("Normal", 85));
    assert_string_equal(enter(app, "50 050"), "You already guessed 50.");
    assert_string_equal(enter(app, "10"),
                        "Too low! Go higher: 51 to 100. 5 guesses left. 10 was already ruled out.");

    app = open_game(game_with_secret("Classic", 85));
    enter(app, "50 50");
    assert_int_equal(guesses_made(app), 2);
    app = open_game(game_with_secret("Liar", 85));
    enter(app, "50 50");
    assert_int_equal(guesses_made(app), 2);
}

TEST(either_end_of_the_range_can_be_won_in_one_try)
{
    assert_contains(enter(open_game(game_with_secret("Gamble", 0)), "0"),
                    "Correct! You got it in 1 try.\nScore 1300.");
    assert_contains(enter(open_game(game_with_secret("Gamble", 100)), "100"), "in 1 try.");
    assert_contains(enter(open_game(game_of_rules((Rules){.min = 5, .max = 5})), "5"),
                    "Score 100.");
}

TEST(a_range_with_a_negative_end_is_written_with_to)
{
    App *app = open_game(game_of_rules((Rules){.min = -10, .max = 10}));
    assert_string_equal(prompt_question(app).s, "Guess 1 (-10 to 10): ");
    assert_string_equal(enter(app, "11"), "Invalid input - should be within range -10 to 10.");
}

TEST(an_unlimited_round_ends_as_lost_after_10000_guesses)
{
    App *app = open_game(game_with_secret("Classic", 85));
    for (int i = 0; i < MAX_GUESSES; i++)
        enter(app, "1");
    assert_contains(news_of(app), "Out of guesses. The number was 85. Even an unlimited "
                                  "round ends after 10,000 guesses.");
    assert_int_equal(app->view.screen, SCREEN_RESULT);
}

TEST(an_entry_past_the_limit_is_refused_whole)
{
    App *app = open_game(game_with_secret("Classic", 85));
    char *zeros = repeated("0", MAX_ENTRY_BYTES - 2);
    type(app, zeros);
    type(app, "50   ");
    assert_string_equal(prompt_preview(app).words.s, "too long");
    type(app, "\n");
    assert_contains(news_of(app), "limit is 1,024 bytes");
    assert_int_equal(guesses_made(app), 0);

    type(app, zeros);
    type(app, "50xyz");
    for (int i = 0; i < 3; i++)
        press(app, K_BACKSPACE);
    type(app, "\n");
    assert_contains(news_of(app), "Too low! Go higher: 51 to 100.");
    free(zeros);
}

TEST(the_entry_is_edited_by_characters_and_by_words)
{
    App *app = open_game(game_of("Classic"));
    type(app, "12 ５é");
    press(app, K_BACKSPACE);
    assert_true(slice_matches(entry_text(&app->view.entry), "12 ５"));
    type(app, "0  ");
    press(app, K_CTRL_W);
    assert_true(slice_matches(entry_text(&app->view.entry), "12 "));
    press(app, K_CTRL_U);
    press(app, K_BACKSPACE);
    assert_int_equal(app->view.entry.typed, 0);
}

TEST(the_preview_says_what_the_entry_would_do)
{
    static const char *const cases[][2] = {{"60", "9 below, 14 above"},
                                           {"75", "already guessed, go lower"},
                                           {"80", "ruled out, go lower"},
                                           {"101", "out of range"},
                                           {"hin", ""},
                                           {"", ""}};
    App *app = open_game(game_with_secret("Normal", 60));
    enter(app, "50 75");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        press(app, K_CTRL_U);
        type(app, cases[i][0]);
        assert_string_equal(prompt_preview(app).words.s, cases[i][1]);
    }
}

TEST(a_hint_costs_once_for_each_position)
{
    App *app = open_game(game_with_secret("Classic", 85));
    assert_string_equal(
        enter(app, "hint"),
        "Hint: guess the middle, 50. Any of 37 to 64 is perfect. That cost 100 points.");
    assert_contains(enter(app, "HINT"), "Already paid for.");
    assert_contains(enter(app, "50 hint"), "69 to 82 is perfect. That cost 100 points.");
    assert_contains(enter(app, "10 hint"), "Already paid for.");
    assert_contains(enter(app, "85"), "Score 900.");
    assert_int_equal(app->session.tallies.all[0]->high_scores[0].hints, 2);

    /* The same numbers are left after a wasted guess, but with fewer tries other guesses do. */
    app = open_game(game_with_secret("Gamble", 60));
    assert_contains(enter(app, "20 hint 10 hint"), "That cost 100 points.");
}

TEST(a_win_never_scores_less_than_100)
{
    App *app = open_game(game_with_secret("Classic", 85));
    assert_contains(enter(app, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 hint"), "That was free.");
    assert_contains(enter(app, "85"), "Score 100.");
}

TEST(what_the_liar_says_gives_nothing_away)
{
    App *app = open_game(game_with_secret("Liar", 20));
    app->session.play->host.lie_turn = 1;
    const char *told =
        "Too low! Solid, if all answers are true: 51 to 100. Shaded, if one is a lie: 1 to 49. "
        "11 guesses left.";
    assert_string_equal(enter(app, "50"), told);
    assert_contains(enter(app, "50"),
                    "Too high! The lie has been told, so every answer from here is true. Only "
                    "shaded numbers are left: 1 to 49, or 51 to 100.");
    assert_contains(enter(app, "20"), "Answer 1 (50 too low) was the lie.");

    app = open_game(game_with_secret("Liar", 80));
    app->session.play->host.lie_turn = 9;
    assert_string_equal(enter(app, "50"), told);
    assert_contains(enter(app, "80"), "There was no lie.");
}

TEST(status_costs_no_guess_and_gives_the_odds)
{
    App *app = open_game(game_with_secret("Gamble", 60));
    assert_string_equal(
        enter(app, "80 status"),
        "Gamble (0-100, 5 guesses): 1 guess made. 4 guesses left. 80 numbers are "
        "left. It is 0 to 79. A win now scores 1200. Your best chance is 15 in 80 (19%).");
    assert_contains(enter(app, "60 status"), "2 guesses made. The round is over.");
    assert_string_equal(enter(app, "menu status"), "No round is under way.");

    app = open_game(game_of("Ulam"));
    assert_contains(news_of(app), "dodge");
    assert_contains(enter(app, "status"), "needs 10 guesses more, so a win is still certain.");
    assert_contains(enter(app, "1"), "You can no longer win.");
    assert_contains(enter(app, "status"), "so the round cannot be won.");
    assert_contains(enter(open_game(game_with_secret("Liar", 50)), "1 2 3 status"),
                    "a win is not certain.");
}

TEST(only_a_score_that_can_be_reached_is_promised)
{
    App *app = open_game(game_of("Devil"));
    assert_int_equal(play_score(app->session.play), 700);
    assert_contains(enter(app, "hint status"), "A win scores at most 600.");
    play_perfectly(app);
    assert_contains(news_of(app), "Score 600. You used 1 hint.");
}

TEST(each_turn_has_its_room_where_tries_are_limited_and_there_is_no_lie)
{
    static const int32_t rooms[] = {63, 31, 15, 7, 3, 1, 0};
    static Round round;
    for (int turn = 0; turn < COUNT_OF(rooms); turn++) {
        round.rules = game_of("Normal").level.rules;
        assert_int_equal(round_room_after(&round, turn), rooms[turn]);
        round.rules.lies = 1;
        assert_int_equal(round_room_after(&round, turn), 0);
        round.rules = game_of("Classic").level.rules;
        assert_int_equal(round_room_after(&round, turn), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_wins_every_secret_of_every_level_that_allows_par),
        cmocka_unit_test(no_refused_entry_changes_the_round),
        cmocka_unit_test(a_repeat_is_refused_only_where_it_would_burn_a_try),
        cmocka_unit_test(either_end_of_the_range_can_be_won_in_one_try),
        cmocka_unit_test(a_range_with_a_negative_end_is_written_with_to),
        cmocka_unit_test(an_unlimited_round_ends_as_lost_after_10000_guesses),
        cmocka_unit_test(an_entry_past_the_limit_is_refused_whole),
        cmocka_unit_test(the_entry_is_edited_by_characters_and_by_words),
        cmocka_unit_test(the_preview_says_what_the_entry_would_do),
        cmocka_unit_test(a_hint_costs_once_for_each_position),
        cmocka_unit_test(a_win_never_scores_less_than_100),
        cmocka_unit_test(what_the_liar_says_gives_nothing_away),
        cmocka_unit_test(status_costs_no_guess_and_gives_the_odds),
        cmocka_unit_test(only_a_score_that_can_be_reached_is_promised),
        cmocka_unit_test(each_turn_has_its_room_where_tries_are_limited_and_there_is_no_lie),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
