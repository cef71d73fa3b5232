/* The review's sentences, read back and checked against a search that shares nothing with the
 * coach. */
#include "hilo/engine/play.h"
#include "hilo/words/about_review.h"
#include "testing.h"

enum { MOST_NUMBERS = 12, OUT = 2 };

/* How many answers speak against each number from 0 up; OUT if too many do. */
typedef struct {
    int against[MOST_NUMBERS];
} State;

static State after(State state, int guess, bool too_low)
{
    for (int number = 0; number < MOST_NUMBERS; number++)
        state.against[number] =
            number == guess ? OUT
                            : smaller(OUT, state.against[number] + ((number < guess) == too_low));
    return state;
}

static int size_of(State state)
{
    int size = 0;
    for (int number = 0; number < MOST_NUMBERS; number++)
        size += state.against[number] < OUT;
    return size;
}

static int need_of(State state);

static int worst_need(State state, int guess)
{
    return larger(need_of(after(state, guess, true)), need_of(after(state, guess, false)));
}

static int need_of(State state)
{
    static uint8_t needs[531441]; /* 3 to the 12th */
    int key = 0;
    for (int number = 0; number < MOST_NUMBERS; number++)
        key = 3 * key + state.against[number];
    if (needs[key] == 0 && size_of(state) > 0) {
        int best = needs[key] = 99; /* so a guess that may change nothing is never the best */
        for (int guess = 0; guess < MOST_NUMBERS; guess++)
            best = smaller(best, 1 + worst_need(state, guess));
        needs[key] = (uint8_t)best;
    }
    return needs[key];
}

static int number_after(const char *text, const char *label)
{
    const char *at = strstr(text, label);
    if (!at)
        stop_test("no %s in %s", label, text);
    return (int)strtol(at + strlen(label), NULL, 10);
}

/* Returns the guess that the sentence is about. */
static int check_worst_case(const char *sentence, State state)
{
    if (strncmp(sentence, "After ", 6) != 0) {
        assert_int_equal(size_of(state), 1);
        assert_int_not_equal(state.against[number_after(sentence, "")], OUT);
        return number_after(sentence, "");
    }
    const int guess = number_after(sentence, "After ");
    const State worst = after(state, guess, strncmp(strchr(sentence, '"'), "\"too low", 8) == 0);
    assert_int_equal(need_of(worst), worst_need(state, guess));
    assert_int_equal(number_after(sentence, "leaves "), size_of(worst));
    assert_int_equal(strtol(strchr(strstr(sentence, "need"), ' '), NULL, 10), need_of(worst));
    int solid = 0;
    for (int number = 0; number < MOST_NUMBERS; number++)
        solid += worst.against[number] == 0;
    if (strstr(sentence, " solid)"))
        assert_int_equal(number_after(sentence, " ("), solid);
    return guess;
}

static int mistakes_checked;

static void check_why(const Review *review, int turn, State state)
{
    Text why = {0};
    const int tries = review->round->rules.tries - turn;
    say_why(&why, review, turn);
    if (review->round->rules.evasive && need_of(state) > tries) {
        assert_true(turn >= review_length(review));
        return;
    }
    if (review->notes[turn].verdict.grade == GRADE_PERFECT) {
        assert_int_equal(number_after(why.s, strstr(why.s, "ruled out") ? "split the " : "Out of "),
                         size_of(state));
        return;
    }
    assert_int_equal(check_worst_case(why.s, state), review->round->moves[turn].guess);
    assert_int_equal(number_after(why.s, "You had "), tries - 1);
    const int perfect = check_worst_case(strchr(why.s, '\n') + 1, state);
    assert_int_equal(worst_need(state, perfect), need_of(state) - 1);
    mistakes_checked++;
}

static void check_verdict(const Review *review, int last_slip)
{
    Text text = {0};
    say_summary(&text, review, NULL);
    const bool won = round_outcome(review->round) == ROUND_WON;
    assert_occurs(text.s, "certain until", last_slip > 0 && !won);
    const bool was_lucky = won && last_slip == review->round->count;
    assert_occurs(text.s, "at risk", last_slip > 0 && won && !was_lucky);
    assert_occurs(text.s, "was lucky", was_lucky);
    if (last_slip > 0) {
        assert_int_equal(number_after(text.s, won ? "uess " : "until guess "), last_slip);
        assert_int_equal(review_key_turn(review) + 1, last_slip);
    }
    if (!won || !rules_have_odds(&review->round->rules) || !review_began_certain(review))
        return;
    static const char *const labels[] = {"averages ", "choices added ", "Bad luck added ",
                                         "saved you "};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const char *at = strstr(text.s, labels[i]);
        sum += at ? strtod(at + strlen(labels[i]), NULL) * (i == 3 ? -1 : 1) : 0;
    }
    assert_int_equal((int)(100 * sum + 0.5), 100 * review->round->count);
}

TEST(every_figure_in_the_reviews_of_random_rounds_is_true)
{
    static Play play;
    Rng rng = {14};
    for (int game = 0; game < 3000; game++) {
        Rules rules = {0, rng_draw(&rng, (Span){0, MOST_NUMBERS - 1}), 0, game % 2,
                       .evasive = game % 6 < 2};
        rules.tries =
            larger(1, rules_par(&rules) + rng_draw(&rng, (Span){rules.evasive ? 0 : -2, 1}));
        const Game test = {.kind = GAME_LEVEL, .level = level_make("Test", &rules)};
        play_start(&play, &test_table, &test, terms_of_practice(&test, (Rng){game}));
        State now;
        for (int number = 0; number < MOST_NUMBERS; number++)
            now.against[number] = number > rules.max ? OUT : 1 - rules.lies;

        int last_slip = 0;
        for (int turn = 0; round_outcome(&play.round) == ROUND_OPEN; turn++) {
            const int guess = rng_next(&rng) % 3 ? review_advice(&play.review)->best
                                                 : rng_draw(&rng, rules_range(&rules));
            play_take_step(&play, (Step){STEP_GUESS, guess});
            if (need_of(now) <= rules.tries - turn && worst_need(now, guess) >= rules.tries - turn)
                last_slip = turn + 1;
            check_why(&play.review, turn, now);
            now = after(now, guess, round_last_move(&play.round)->answer == ANSWER_LOW);
        }
        check_verdict(&play.review, last_slip);
    }
    assert_true(mistakes_checked > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_in_the_reviews_of_random_rounds_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
