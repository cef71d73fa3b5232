/* The review: a guess beside a better one, or a board's sums; and on a page of their own, the
 * figures. */
#include "views.h"

#include "hilo/words/about_tolls.h"

static Style style_of_turn(const Review *review, int32_t turn)
{
    const Verdict *verdict = &review->notes[turn].verdict;
    return verdict->grade == GRADE_PERFECT ? STYLE_PERFECT
           : verdict->gave_up_certain_win  ? STYLE_ALARM
                                           : STYLE_DEARER;
}

static const char *mark_of_turn(const Review *review, int32_t turn)
{
    return review->notes[turn].verdict.grade == GRADE_PERFECT ? "✓"
           : review->round->moves[turn].answer == ANSWER_HIT  ? "◆"
                                                              : "✗";
}

/* As many as fit round the chosen one, each a button. */
static void write_turns(Page *page, const Review *review, int32_t chosen)
{
    enum { MOST_ROWS = 3 };
    Page box = page_open_box(page);
    const int32_t length = review_length(review);
    const int32_t width = digits_for(rules_range(&review->round->rules)) + 4;
    const int32_t count = smaller(length, MOST_ROWS * (box.rect.width / width));
    const int32_t first = clamped(chosen - count / 2, 0, length - count);
    Pen pen = {0};
    for (int32_t turn = first; turn < first + count; turn++) {
        pen = pen_space(&pen) < width ? pen_next_row(&box.rect) : pen;
        Pen cell = pen_take(&pen, width);
        target_add_choice(pen_rect(&cell), turn);
        pen_write(
            &cell, turn == chosen ? STYLE_CHOSEN : style_of_turn(review, turn),
            phrase(" %d %s ", review->round->moves[turn].guess, mark_of_turn(review, turn)).s);
    }
    page_close_box(page, &box,
                   count == length ? "Your guesses"
                                   : phrase("Guesses %d to %d", first + 1, first + count).s);
}

static void write_bar(Page *page, const char *name, Position position, int32_t guess)
{
    const BarMarks marks = {position, SPAN_EMPTY, span_holds(position_extent(position), guess),
                            guess};
    Page box = page_open_box(page);
    draw_weighted_bar(pen_next_row(&box.rect), &marks);
    draw_bar_labels(pen_next_row(&box.rect), &marks);
    page_close_box(page, &box,
                   phrase("%s %d: %s", name, guess, phrase_split(position, guess, IN_BRIEF).s).s);
}

static void write_guess(Page *page, const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const Caption caption = caption_of_guess(review, turn);
    if (page->is_roomy)
        write_turns(page, review, turn);
    page_gap(page);
    page_write(page, style_of_turn(review, turn), caption.finding.s);
    page_write(page, STYLE_PLAIN, caption.reason.s);
    page_gap(page);
    write_bar(page, "Your guess,", advice->position, review->round->moves[turn].guess);
    if (review->notes[turn].verdict.grade != GRADE_PERFECT)
        write_bar(page, "Better,", advice->position, advice_example(advice));
    if (position_size(advice->position) > span_size(advice->position.middle))
        draw_bar_legend(pen_next_row(&page->rect),
                        &(BarMarks){advice->position, .perfect = SPAN_EMPTY});
    page_gap(page);
    if (page->is_roomy)
        page_write(page, STYLE_FAINT,
                   "✓ perfect   ✗ could be better   ◆ lucky\nRetry plays on from this guess, as "
                   "practice.");
}

static void write_flawless_round(Page *page, const Play *play)
{
    Text verdict = {0};
    say_verdict(&verdict, &play->review);
    Pen pen = pen_next_row(&page->rect);
    pen_write(&pen, STYLE_WON, " PERFECT PLAY ");
    page_gap(page);
    page_write(page, STYLE_STRONG, verdict.s);
    page_write(page, STYLE_PLAIN, "No other guess would have been better, at any turn.");
    page_gap(page);
    Page box = page_open_box(page);
    draw_guess_list(play, rect_take_top(&box.rect, play->round.count), 0, &(Pen){0});
    page_close_box(page, &box, "Guesses");
    page_write(
        page, STYLE_FAINT,
        phrase("Par is %d: the most guesses that perfect play can need.", round_par(&play->round))
            .s);
}

static void write_sums(Page *page, const Review *review, int32_t turn, int32_t guess)
{
    const Advice *advice = &review->notes[turn].advice;
    const bool wins = advice_is_perfect(advice, guess);
    Text verdict = {0};
    text_add(&verdict, "%s", phrase_trial(review, turn, guess).s);
    if (!wins)
        text_add(&verdict, " The winning guess was %s.", phrase_perfect_guesses(advice).s);
    pen_headed_paragraph(&page->rect, wins ? STYLE_PERFECT : STYLE_ALARM, slice_of(verdict.s));
    page_gap(page);
    /* A box would leave a large board no space for its columns. */
    Page box = page_open_box(page);
    const bool is_boxed =
        page->is_roomy && box.rect.width >= NARROWEST_COLUMN * review->round->board.count;
    draw_unfolded_sum(is_boxed ? &box : page,
                      (BoardMarks){&review->round->board, advice->position.middle, .marker = guess,
                                   .takes_clicks = true},
                      advice->tries_left);
    if (is_boxed)
        page_close_box(page, &box, phrase("Guess %d", turn + 1).s);
    page_write(
        page, STYLE_PLAIN,
        "Each row is a guess: its toll + its dearer side. The next row is the cheapest guess "
        "within that side, and its total is that side's price.");
    page_write(page, STYLE_FAINT, "← → or a click tries another number in the first row.");
}

void write_review(const App *app, Page *page)
{
    const Play *play = app->session.finished;
    page->title = phrase("Review of %s", level_title(play->game.level.name, &play->round.rules));
    if (round_board(&play->round))
        write_sums(page, &play->review, app->view.review_turn, app->view.review_number);
    else if (app_review_is_one_page(app))
        write_flawless_round(page, play);
    else
        write_guess(page, &play->review, app->view.review_turn);
}

static void write_graded_guess(Page *page, const Review *review, int32_t turn)
{
    const Move move = review->round->moves[turn];
    const AnswerLook look = look_of_answer(move.answer);
    const Phrase cost = phrase_cost(review, turn);
    Pen pen = pen_next_row(&page->rect);
    pen_write(&pen, STYLE_FAINT,
              phrase("%*d ", digits_for((Span){0, review->round->count}), turn + 1).s);
    pen_write(&pen, STYLE_STRONG,
              phrase("%*d ", digits_for(rules_range(&review->round->rules)), move.guess).s);
    pen_write(&pen, look.style, phrase("%s %-9s", look.glyph, answer_words(move.answer)).s);
    pen_write(&pen, style_of_turn(review, turn),
              phrase("%s %s", mark_of_turn(review, turn), grade_words(review, turn)).s);
    pen_take(&pen, 1);
    if (!pen_write_right(&pen, STYLE_PLAIN, cost.s)) {
        pen = pen_next_row(&page->rect);
        pen_write_right(&pen, STYLE_PLAIN, cost.s);
    }
}

void write_figures(const App *app, Page *page)
{
    const Review *review = &app->session.finished->review;
    Text text = {0};
    page->title = phrase("Figures");
    say_summary(&text, review, play_number(app->session.finished));
    Page box = page_open_box(page);
    pen_headed_paragraph(&box.rect, STYLE_STRONG, slice_of(text.s));
    page_close_box(page, &box, "Skill and luck");

    box = page_open_box(page);
    for (int32_t turn = 0; turn < review_length(review); turn++)
        write_graded_guess(&box, review, turn);
    page_close_box(page, &box, "Each guess");

    text_clear(&text);
    say_why(&text, review, app->view.review_turn);
    box = page_open_box(page);
    page_write(&box, STYLE_PLAIN, text.s);
    page_close_box(page, &box, phrase("Guess %d", app->view.review_turn + 1).s);
    page_write(page, STYLE_FAINT,
               "Loose: another guess was better. Wasted: the number was ruled out already. "
               "A cost is how much longer such a guess makes a round, on average.");
}
