/* The review: the verdict, a row for each guess, and why the chosen one was as it was. */
#include "views.h"

#include "hilo/base/width.h"
#include "hilo/words/about_guess.h"
#include "hilo/words/about_review.h"
#include "hilo/words/phrases.h"
#include "widgets/widgets.h"

enum {
    GRADE_WIDTH = sizeof "too late",
    COST_WIDTH = sizeof "cost under 0.01 guesses",
    WIDE = 70,
    TALL = 19
};

/* The list keeps its height whichever guess is chosen, as long as the reason fits in so many rows.
 */
enum { USUAL_WHY_ROWS = 7 };

static Style style_of_grade(Grade grade)
{
    static const Style styles[] = {
        [GRADE_PERFECT] = STYLE_GOOD, [GRADE_LOOSE] = STYLE_TOO_HIGH, [GRADE_WASTED] = STYLE_BAD};
    return styles[grade];
}

static BarMarks marks_of(const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const Span perfect = review_was_past_saving(review, turn) ? SPAN_EMPTY : advice->perfect;
    return (BarMarks){advice->position, perfect, true, review->round.moves[turn].guess, true};
}

static void draw_row(Pen pen, const Review *review, int32_t turn, bool is_chosen)
{
    const Move move = review->round.moves[turn];
    const Grade grade = review->notes[turn].verdict.grade;
    const bool is_wide = pen_room(&pen) >= WIDE;
    pen_write(&pen, STYLE_TITLE, is_chosen ? "►" : " ");
    pen_write(&pen, is_chosen ? STYLE_TITLE : STYLE_FAINT,
              phrase(" %*d", digits_for((Span){0, review->round.count}), turn + 1).s);
    pen_write(&pen, STYLE_STRONG,
              phrase(" %*d ", digits_for(rules_range(&review->round.rules)), move.guess).s);
    pen_write(&pen, style_of_answer(move.answer),
              phrase("%s %-*s", glyph_of_answer(move.answer), is_wide ? 10 : 0,
                     is_wide ? answer_words(move.answer) : "")
                  .s);

    /* Each bar spans only the guess and what was left, so the last is as clear as the first. */
    const BarMarks marks = marks_of(review, turn);
    const Span left = position_extent(marks.position);
    draw_bar(pen_take(&pen, pen_room(&pen) - 1 - GRADE_WIDTH - (is_wide ? COST_WIDTH - 1 : 0)),
             (Span){smaller(left.first, move.guess), larger(left.last, move.guess)}, &marks);
    pen_take(&pen, 1);
    Pen cell = pen_take(&pen, GRADE_WIDTH);
    if (review_was_past_saving(review, turn))
        pen_write(&cell, STYLE_FAINT, "too late");
    else
        pen_write(&cell, style_of_grade(grade), grade_name(grade));
    pen_write(&pen, STYLE_PLAIN, phrase_cost(review, turn).s);
}

/* In a small window the summary has no room at the top, and is the list's last row. */
typedef struct {
    Text verdict, summary, why;
} Texts;

static void word_review(Texts *texts, const App *app, bool is_roomy)
{
    const Review *review = &app->session.finished->review;
    const bool is_on_a_guess = app->view.review_turn < review->round.count;
    say_verdict(&texts->verdict, review);
    if (is_on_a_guess)
        say_why(&texts->why, review, app->view.review_turn, is_roomy ? WHY_IN_FULL : WHY_IN_BRIEF);
    if (is_on_a_guess && !is_roomy)
        return;
    Text *summary = is_roomy ? &texts->summary : &texts->why;
    say_accuracy(summary, review);
    say_the_lie(summary, &review->round, play_number(app->session.finished));
    say_skill_and_luck(summary, review);
}

Viewport view_review(const App *app, Rect frame)
{
    const Review *review = &app->session.finished->review;
    Pen title =
        draw_title(&frame, phrase("Review of %s", app->session.finished->game.level.name).s);
    const bool is_roomy = frame.height >= TALL && frame.width >= WIDE;
    const int32_t count = review->round.count + !is_roomy;
    Texts texts = {0};
    word_review(&texts, app, is_roomy);
    const int32_t why_rows = wrap_count_lines(slice_of(texts.why.s), frame.width);
    pen_paragraph(&frame, STYLE_STRONG, slice_of(texts.verdict.s));
    pen_paragraph(&frame, STYLE_PLAIN, slice_of(texts.summary.s));

    rect_take_top(&frame, is_roomy);
    const int32_t rows_below = is_roomy ? 2 + larger(why_rows, USUAL_WHY_ROWS) : why_rows;
    const Rect list = rect_take_top(&frame, clamped(frame.height - rows_below, 1, count));
    for (int32_t turn = app->view.scroll; turn < smaller(count, app->view.scroll + list.height);
         turn++) {
        Pen pen = pen_at(list, turn - app->view.scroll);
        if (turn < review->round.count)
            draw_row(pen, review, turn, turn == app->view.review_turn);
        else
            pen_write(&pen, turn == app->view.review_turn ? STYLE_TITLE : STYLE_PLAIN,
                      turn == app->view.review_turn ? "► Summary" : "  Summary");
    }
    draw_scroll_marks(&title, app->view.scroll, count - app->view.scroll - list.height);

    const BarMarks marks = marks_of(review, 0);
    Pen legend = pen_at(rect_take_top(&frame, is_roomy ? 2 : 0), 0);
    pen_take(&legend, 2);
    draw_bar_legend(legend, &marks, "your guess");
    pen_paragraph(&frame, STYLE_PLAIN, slice_of(texts.why.s));
    return (Viewport){count, list.height, list.y};
}
