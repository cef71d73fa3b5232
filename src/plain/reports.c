/* Prints the review and the all-time figures, as sentences. */
#include "hilo/plain/plain.h"

#include <stdio.h>

#include "hilo/words/about_tallies.h"
#include "hilo/words/about_tolls.h"

static void print_note(const Review *review, int32_t turn)
{
    Text text = {0};
    text_add(&text, "%s", phrase_graded_guess(review, turn).s);
    text_add(&text, review->notes[turn].verdict.grade == GRADE_PERFECT ? " " : "\n");
    say_why(&text, review, turn);
    puts(text.s);
}

void plain_print_review(const Review *review, const int32_t *number, ReviewExtent extent)
{
    Text text = {0};
    say_summary(&text, review, number);
    puts(text.s);

    bool needs_the_rule = review->round->rules.lies > 0;
    for (int32_t turn = 0; turn < review_length(review); turn++) {
        const bool is_mistake = review->notes[turn].verdict.grade != GRADE_PERFECT;
        const bool opens_a_board = turn == 0 && review->coach.board && review_is_flawless(review);
        if (is_mistake || opens_a_board || extent == REVIEW_EVERY_GUESS)
            print_note(review, turn);
        if (is_mistake && needs_the_rule &&
            span_size(review->notes[turn].advice.position.middle) > 0) {
            text_clear(&text);
            say_how_it_counts(&text, review, turn);
            puts(text.s);
            needs_the_rule = false;
        }
    }
    if (extent == REVIEW_EVERY_GUESS && review_length(review) < review->round->count)
        puts("No later guess could win.");
}

static void print_tally(const Tally *tally)
{
    Text text = {0};
    say_tally_title(&text, tally);
    text_add(&text, "\n");
    say_tally_figures(&text, tally);
    printf("\n%s\n", text.s);
    const Span bars = histogram_bars(tally);
    for (int32_t bar = bars.first; bar <= bars.last; bar++) {
        if (tally->wins_in[bar] > 0)
            printf("%s: %s.\n", phrase_histogram_bar(tally, bar).s,
                   phrase_count(tally->wins_in[bar], "round", "rounds").s);
    }
}

void plain_print_all_time(const Tallies *tallies, bool keeps_history, Date today)
{
    if (tallies->count == 0 || !keeps_history) {
        puts(no_history_words(keeps_history));
        return;
    }
    Text heading = {0};
    say_daily_run(&heading, tallies, today);
    printf("All-time figures\n%s%s", heading.s, heading.length > 0 ? "\n" : "");
    for (size_t i = 0; i < tallies->count; i++)
        print_tally(tallies->all[i]);
}

void plain_complain(const char *message)
{
    fflush(stdout); /* so that the two stay in order where they share a terminal or a pipe */
    fprintf(stderr, "hilo: %s\n", message);
}
