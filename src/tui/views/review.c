/* The review: a guess beside a better one, and on a page of their own, the figures. */
#include "views.h"

#include "hilo/words/about_tolls.h"
#include "hilo/words/notices.h"
#include "widgets/pager.h"
#include "widgets/widgets.h"

enum { TALL = 19 };

static void draw_guess(Rect *frame, const char *name, Style style, Position position, int32_t guess)
{
    const BarMarks marks = {position, SPAN_EMPTY, true, guess};
    Pen heading = pen_at(rect_take_top(frame, 1), 0);
    pen_write(&heading, style, phrase("%s %d ", name, guess).s);
    pen_write_right(&heading, STYLE_PLAIN, phrase_split(position, guess, IN_BRIEF).s);
    draw_weighted_bar(pen_at(rect_take_top(frame, 1), 0), &marks);
    draw_bar_labels(pen_at(rect_take_top(frame, 1), 0), &marks);
}

static void draw_bars(Rect *frame, const Review *review, int32_t turn, int32_t gap)
{
    const Advice *advice = &review->notes[turn].advice;
    draw_guess(frame, "Yours ", STYLE_STRONG, advice->position, review->round->moves[turn].guess);
    if (review->notes[turn].verdict.grade != GRADE_PERFECT) {
        rect_take_top(frame, gap);
        draw_guess(frame, "Better", STYLE_PERFECT, advice->position, advice_example(advice));
    }
}

static void draw_tolls(Rect *frame, const Review *review, int32_t turn, bool is_tall)
{
    const Board *board = &review->round->board;
    draw_board(rect_take_top(frame, is_tall ? board_rows(board) : SMALL_BOARD_ROWS), board,
               &(BoardMarks){.left = review->notes[turn].advice.position.middle,
                             .has_marker = true,
                             .marker = review->round->moves[turn].guess});
}

Viewport view_review(const App *app, Rect frame)
{
    const Play *play = app->session.finished;
    const Review *review = &play->review;
    const int32_t turn = app->view.review_turn;
    const Advice *advice = &review->notes[turn].advice;
    const Caption caption = caption_of_guess(review, turn);
    const int32_t gap = frame.height >= TALL;

    Pen title = draw_title(&frame, phrase("Review of %s", play->game.level.name).s);
    pen_write_right(&title, STYLE_PLAIN, phrase("%d of %d", turn + 1, review_length(review)).s);
    rect_take_top(&frame, 2 * gap);
    pen_paragraph(&frame, STYLE_STRONG, slice_of(caption.finding.s));
    rect_take_top(&frame, gap);
    if (round_board(review->round))
        draw_tolls(&frame, review, turn, gap > 0);
    else
        draw_bars(&frame, review, turn, gap);
    rect_take_top(&frame, gap);
    pen_paragraph(&frame, STYLE_PLAIN, slice_of(caption.reason.s));
    if (app->session.next_board > 0)
        pen_paragraph(
            &frame, STYLE_PLAIN,
            slice_of(phrase("%s" NOTICE_NEXT_BOARD, gap ? "\n" : "", app->session.next_board).s));
    draw_bar_legend(pen_at(frame, gap),
                    &(BarMarks){.position = advice->position, .perfect = SPAN_EMPTY});
    return (Viewport){0};
}

Viewport view_figures(const App *app, Rect frame)
{
    const Review *review = &app->session.finished->review;
    Pager pager = pager_open(app, frame, names_under(&review->round->rules)->details_title);
    Text text = {0};
    say_summary(&text, review, play_number(app->session.finished));
    pager_paragraph(&pager, 0, STYLE_PLAIN, text.s);
    pager_gap(&pager);
    for (int32_t turn = 0; turn < review_length(review); turn++) {
        const bool is_chosen = turn == app->view.review_turn;
        pager_paragraph(&pager, 0, is_chosen ? STYLE_STRONG : STYLE_PLAIN,
                        phrase_graded_guess(review, turn).s);
        text_clear(&text);
        if (is_chosen) {
            say_why(&text, review, turn);
            say_what_won(&text, review, turn);
        }
        pager_paragraph(&pager, 2, STYLE_PLAIN, text.s);
    }
    return pager_close(&pager);
}
