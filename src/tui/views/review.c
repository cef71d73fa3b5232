/* The review: each guess beside the perfect ones, and a word on skill and luck. */
#include "views.h"

#include "hilo/tui/width.h"
#include "hilo/words/about_review.h"
#include "hilo/words/phrases.h"
#include "widgets/pager.h"
#include "widgets/widgets.h"

enum { GAP = 2, GRADE_WIDTH = 7, SHORTEST_BAR = 10, LONGEST_BAR = 30 };

/* The widths of a table with one row for each guess. */
typedef struct {
    int32_t turn, guess, left, need, bar, perfect, cost;
} Columns;

static Style style_of_grade(Grade grade)
{
    static const Style styles[] = {
        [GRADE_PERFECT] = STYLE_GOOD, [GRADE_LOOSE] = STYLE_DOUBTFUL, [GRADE_WASTED] = STYLE_BAD};
    return styles[grade];
}

static BarMarks marks_of(const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    return (BarMarks){advice->position, advice->perfect, true, review->round.moves[turn].guess};
}

/* Each bar spans only the numbers that were left, and the guess, so the last is as clear as the
 * first. */
static void draw_small_bar(Pen pen, const Review *review, int32_t turn)
{
    const BarMarks marks = marks_of(review, turn);
    const Span left = position_extent(marks.position);
    draw_bar(pen, (Span){smaller(left.first, marks.marker), larger(left.last, marks.marker)},
             &marks);
}

static Columns measure_columns(const Review *review, int32_t width)
{
    const Round *round = &review->round;
    const Span range = rules_range(&round->rules);
    Columns columns = {.turn = digits_for((Span){0, round->count}),
                       .guess = larger(3, digits_for(range)),
                       .left = larger(4, digits_for((Span){0, span_size(range)})),
                       .need = rules_have_odds(&round->rules) ? 0 : (int32_t)strlen(" Need"),
                       .perfect = (int32_t)strlen("Perfect")};
    for (int32_t turn = 0; turn < round->count; turn++) {
        const Phrase perfect = phrase_perfect_guesses(&review->notes[turn].advice);
        columns.perfect = larger(columns.perfect, width_of(slice_of(perfect.s)));
        columns.cost = larger(columns.cost, width_of(slice_of(phrase_cost(review, turn).s)));
    }
    const int32_t used = columns.turn + columns.guess + 2 + columns.left + columns.need +
                         columns.perfect + GRADE_WIDTH + columns.cost + 6 * GAP;
    columns.bar = width - used;
    if (columns.bar < SHORTEST_BAR) { /* the costs move to rows of their own */
        columns.bar += columns.cost + GAP;
        columns.cost = 0;
    }
    columns.bar = smaller(columns.bar, LONGEST_BAR);
    return columns;
}

static void draw_heading(Pen pen, const Columns *columns)
{
    pen_write(&pen, STYLE_FAINT,
              phrase("%*s  %*s  %*s%s  %*s  %-*s  Grade", columns->turn, "#", columns->guess + 2,
                     "Guess", columns->left, "Left", columns->need ? " Need" : "", columns->bar, "",
                     columns->perfect, "Perfect")
                  .s);
}

static void draw_table_row(Pager *pager, const Review *review, int32_t turn, const Columns *columns)
{
    Pen pen = pager_row(pager);
    const Move move = review->round.moves[turn];
    const Note *note = &review->notes[turn];
    pen_write(&pen, STYLE_FAINT, phrase("%*d  ", columns->turn, turn + 1).s);
    pen_write(&pen, STYLE_STRONG, phrase("%*d ", columns->guess, move.guess).s);
    pen_write(&pen, style_of_answer(move.answer), glyph_of_answer(move.answer));
    pen_write(&pen, STYLE_PLAIN,
              phrase("  %*d", columns->left, position_size(note->advice.position)).s);
    if (columns->need > 0)
        pen_write(&pen, STYLE_PLAIN, phrase("%*d", columns->need, note->advice.need).s);
    pen_take(&pen, GAP);
    draw_small_bar(pen_take(&pen, columns->bar), review, turn);
    pen_write(&pen, STYLE_PLAIN,
              phrase("  %-*s  ", columns->perfect, phrase_perfect_guesses(&note->advice).s).s);
    Pen cell = pen_take(&pen, GRADE_WIDTH + GAP);
    pen_write(&cell, style_of_grade(note->verdict.grade), grade_name(note->verdict.grade));

    const Phrase cost = phrase_cost(review, turn);
    if (columns->cost > 0) {
        pen_write(&pen, STYLE_PLAIN, cost.s);
    } else if (cost.s[0] != '\0') {
        pen = pager_row(pager);
        pen.end = cell.end;
        pen_write_right(&pen, STYLE_PLAIN, cost.s);
    }
}

/* Where the table has no room, each guess takes a few rows. */
static void draw_stacked(Pager *pager, const Review *review, int32_t turn)
{
    const Move move = review->round.moves[turn];
    const Note *note = &review->notes[turn];
    Pen pen = pager_row(pager);
    pen_write(&pen, STYLE_STRONG, phrase("%d. %d ", turn + 1, move.guess).s);
    pen_write(&pen, STYLE_PLAIN, phrase("%s: ", answer_words(move.answer)).s);
    pen_write(&pen, style_of_grade(note->verdict.grade), grade_name(note->verdict.grade));

    Text details = {0};
    text_add(&details, "%d left, ", position_size(note->advice.position));
    if (!rules_have_odds(&review->round.rules))
        text_add(&details, "need %d, ", note->advice.need);
    text_add(&details, "perfect was %s\n%s", phrase_perfect_guesses(&note->advice).s,
             phrase_cost(review, turn).s);
    pen = pager_row(pager);
    draw_small_bar(pen_take(&pen, SHORTEST_BAR), review, turn);
    pager_continue(pager, pen, SHORTEST_BAR + 1, STYLE_PLAIN, details.s);
}

Viewport view_review(const App *app, Rect frame)
{
    const Review *review = &app->finished->review;
    Pager pager = pager_open(app, frame, phrase("Review of %s", app->finished->game.level.name).s);
    const Columns columns = measure_columns(review, pager.rect.width);
    const bool as_table = columns.bar >= SHORTEST_BAR;
    if (as_table)
        draw_heading(pager_row(&pager), &columns);
    for (int32_t turn = 0; turn < review->round.count; turn++) {
        if (as_table)
            draw_table_row(&pager, review, turn, &columns);
        else
            draw_stacked(&pager, review, turn);
    }
    const BarMarks marks = marks_of(review, 0);
    pager_gap(&pager);
    draw_bar_legend(pager_row(&pager), &marks, "your guess");

    Text text = {0};
    pager_gap(&pager);
    say_accuracy(&text, review);
    say_the_lie(&text, &review->round, play_number(app->finished));
    pager_paragraph(&pager, 0, STYLE_STRONG, text.s);
    text_clear(&text);
    say_summary(&text, review);
    pager_paragraph(&pager, 0, STYLE_PLAIN, text.s);
    return pager_close(&pager);
}
