/* What the coach says of a round, and how figures are worded. */
#include "driver.h"
#include "hilo/words/about_review.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/phrases.h"

static const Review *reviewed(Game game, int32_t lie_turn, const char *lines)
{
    App *app = open_game(game);
    app->session.play->host.lie_turn = lie_turn;
    enter(app, lines);
    return &app->session.play->review;
}

static const char *summary_of(const Review *review)
{
    static Text text;
    text_clear(&text);
    say_summary(&text, review, NULL);
    return text.s;
}

TEST(a_won_round_is_told_in_guesses)
{
    static const char *const costs[] = {
        "", "", "cost 0.24 guesses", "cost 0.16 guesses", "cost 0.14 guesses", ""};
    const Review *review = reviewed(game_with_secret("Classic", 85), 0, "50 75 95 90 80 85");
    for (int turn = 0; turn < COUNT_OF(costs); turn++)
        assert_string_equal(phrase_cost(review, turn).s, costs[turn]);
    assert_string_equal(
        summary_of(review),
        "You won, and the win was never in doubt.\nBalance "
        "78%: how near the middle your guesses were.\nPerfect play averages 5.80 guesses.\nYour "
        "choices added 0.54 to that.\nGood luck saved you 0.34, so you took 6.");
}

TEST(where_the_win_is_at_stake_the_cost_is_a_chance)
{
    const Review *review = reviewed(game_with_secret("Normal", 85), 0, "10 85");
    assert_string_equal(phrase_cost(review, 0).s, "gave away 27% chance");
    review = reviewed(game_with_secret("Gamble", 60), 0, "0 60");
    assert_string_equal(phrase_cost(review, 0).s, "gave away 15% chance");
    review = reviewed(game_with_secret("Classic", 85), 0, "1 menu");
    assert_string_equal(phrase_cost(review, 0).s, "win still certain");
}

TEST(against_a_lie_the_cost_is_certainty)
{
    const Review *review = reviewed(game_with_secret("Liar", 85), 0, "1 2 3 4");
    assert_string_equal(phrase_cost(review, 1).s, "win still certain");
    assert_string_equal(phrase_cost(review, 2).s, "gave up a certain win");
    assert_string_equal(phrase_cost(review, 3).s, "win not certain");
    assert_int_equal(review_length(reviewed(game_of("Devil"), 0, "50 1 2")), 2);
}

TEST(each_kind_of_round_has_its_sentence)
{
    static const struct {
        const char *level;
        int32_t secret;
        const char *lines, *sentence;
    } cases[] = {
        {"Classic", 100, "50 75 88 94 97 99 100", "added nothing to that.\nBad luck added 1.20"},
        {"Classic", 85, "50", "not over: a perfect next guess is 69 to 82."},
        {"Classic", 85, "50 menu", "You stopped while a win was still certain"},
        {"Easy", 9, "2 3 5 8", "A win was certain until guess 1."},
        {"Easy", 5, "2 5",
         "2.90 guesses.\nYour choices added 0.43 to that.\nGood luck saved you 1.33, so you took "
         "2."},
        {"Normal", 16, "25 12 24 23 22 21 20", "A win was certain until guess 4."},
        {"Gamble", 60, "50 menu", "You stopped before the end"},
        {"Gamble", 60, "60", "wins only 31 in 101 (31%). You kept every bit"},
        {"Gamble", 60, "1 60", "You won, though no play was sure to."},
        {"Gamble", 0, "50 25 12 6 3", "You lost, but no play was sure to win."},
        {"Liar", 50, "50", "every guess was perfect"},
        {"Liar", 50, "1 50", "never in doubt"},
        {"Liar", 50, "1 2 3 50", "Guess 3 put the win at risk. You won all the same."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(summary_of(reviewed(game_with_secret(cases[i].level, cases[i].secret), 0,
                                            cases[i].lines)),
                        cases[i].sentence);
    assert_contains(summary_of(reviewed(game_of_rules((Rules){.min = 5, .max = 5}), 0, "5")),
                    "Luck made no difference");
    assert_contains(
        summary_of(reviewed(game_of_rules((Rules){1, 100, 1, 1, .evasive = false}), 0, "50")),
        "perfect means only safest in the worst case");
}

TEST(a_small_cost_or_chance_is_never_rounded_to_nothing)
{
    assert_string_equal(phrase_percent(1, 1000).s, "<1%");
    assert_string_equal(phrase_percent(999, 1000).s, ">99%");
    assert_string_equal(phrase_percent(0, 7).s, "0%");
    assert_string_equal(phrase_percent(7, 7).s, "100%");
    Game game = game_of_rules((Rules){.min = 1, .max = 1000});
    game.secret_is_given = true;
    game.secret = 488;
    assert_string_equal(phrase_cost(reviewed(game, 0, "488"), 0).s, "cost under 0.01 guesses");
}

TEST(a_histogram_runs_from_the_shortest_win_to_the_longest)
{
    assert_int_equal(span_size(histogram_bars(&(Tally){0})), 0);
    assert_true(span_equal(histogram_bars(&(Tally){.wins_in = {[2] = 1, [6] = 4}}), (Span){2, 6}));
    assert_string_equal(phrase_histogram_bar(&(Tally){0}, HISTOGRAM_BARS - 1).s,
                        "Won in 40+ guesses");
}

TEST(each_kind_of_guess_has_its_caption)
{
    static const struct {
        const char *level, *lines, *caption;
    } cases[] = {
        {"Normal", "50", "Guess 1 was perfect. It was the middle of what was left."},
        {"Normal", "40", "Guess 1 was perfect. It was off the middle, but no guess was better."},
        {"Normal", "50 75", "Guess 2 was perfect. It was the middle of what was left."},
        {"Normal", "50 60",
         "Guess 2 let a sure win go. It risked leaving 40 numbers. The 5 guesses to go can be sure "
         "of only 31."},
        {"Normal", "50 60 80",
         "Guess 3 lost nothing more. A sure win was gone, and only luck could help."},
        {"Classic", "10",
         "Guess 1 could be better. It risked leaving 90 numbers. The middle leaves 50 at most."},
        {"Classic", "50 10",
         "Guess 2 was already ruled out. It risked leaving 50 numbers. The middle leaves 25 at "
         "most."},
        {"Classic", "87 89 1", "Guess 3 was already ruled out. Only 88 was left."},
        {"Liar", "50 55",
         "Guess 2 could be better. Aim for the middle of the bar, on which shaded numbers count "
         "less."},

    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Review *review = reviewed(game_with_secret(cases[i].level, 88), 0, cases[i].lines);
        const Caption caption = caption_of_guess(review, review->round->count - 1);
        assert_string_equal(phrase("%s %s", caption.finding.s, caption.reason.s).s,
                            cases[i].caption);
    }
}

TEST(a_perfect_guess_that_was_ruled_out_is_captioned_as_both)
{
    const Review *review = reviewed(game_with_secret("Liar", 60), 2, "1 50 25 37 50");
    assert_int_equal(review->notes[4].verdict.grade, GRADE_PERFECT);
    assert_string_equal(caption_of_guess(review, 4).reason.s,
                        "Though ruled out, it split the rest as well as any.");
}

TEST(the_caption_of_a_winning_guess_that_was_loose_says_that_it_was_lucky)
{
    start_test_round(&(Rules){.min = 1, .max = 10, .tries = 4});
    add_test_move((Move){3, ANSWER_LOW});
    add_test_move((Move){10, ANSWER_HIT});
    assert_string_equal(caption_of_guess(&test_review, 1).finding.s, "Guess 2 was lucky.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_won_round_is_told_in_guesses),
        cmocka_unit_test(where_the_win_is_at_stake_the_cost_is_a_chance),
        cmocka_unit_test(against_a_lie_the_cost_is_certainty),
        cmocka_unit_test(each_kind_of_round_has_its_sentence),
        cmocka_unit_test(a_small_cost_or_chance_is_never_rounded_to_nothing),
        cmocka_unit_test(a_histogram_runs_from_the_shortest_win_to_the_longest),
        cmocka_unit_test(each_kind_of_guess_has_its_caption),
        cmocka_unit_test(a_perfect_guess_that_was_ruled_out_is_captioned_as_both),
        cmocka_unit_test(the_caption_of_a_winning_guess_that_was_loose_says_that_it_was_lucky),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
