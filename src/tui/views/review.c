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
    return review->notes[turn].verdict.grade == GRADE_PERFECT ? "✓" : "✗";
}

/* As many as fit round the chosen one, each a button. */
static void write_turns(Page *page, const Review *review, int32_t chosen)
{
    Page box = page_open_box(page);
    Pen pen = pen_next_row(&box.rect);
    const int32_t width = digits_for(rules_range(&review->round->rules)) + 4;
    const int32_t count = smaller(review_length(review), pen_space(&pen) / width);
    const int32_t first = clamped(chosen - count / 2, 0, review_length(review) - count);
    for (int32_t turn = first; turn < first + count; turn++) {
        Pen cell = pen_take(&pen, width);
        target_add_choice(pen_rect(&cell), turn);
        pen_write(
            &cell, turn == chosen ? STYLE_CHOSEN : style_of_turn(review, turn),
            phrase(" %d %s ", review->round->moves[turn].guess, mark_of_turn(review, turn)).s);
    }
    page_close_box(page, &box, "Your guesses");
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
                   "✓ no guess was better, ✗ one was. Retry plays on from here, as practice.");
}

static void write_flawless_round(Page *page, const Play *play)
{
    Text verdict = {0};
    say_verdict(&verdict, &play->review);
    Pen pen = pen_next_row(&page->rect);
    pen_write(&pen, STYLE_WON, " PERFECT PLAY ");
    page_gap(page);
    page_write(page, STYLE_STRONG, verdict.s);
    page_write(page, STYLE_PLAIN, "No guess of yours had a better one.");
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
    page_write(page, STYLE_FAINT, "Choose any number to try it in the first row.");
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

void write_figures(const App *app, Page *page)
{
    const Review *review = &app->session.finished->review;
    Text text = {0};
    page->title = phrase("Figures");
    say_summary(&text, review, play_number(app->session.finished));
    Page box = page_open_box(page);
    pen_headed_paragraph(&box.rect, STYLE_STRONG, slice_of(text.s));
    page_close_box(page, &box, "The round");

    box = page_open_box(page);
    Rect marks = rect_take_left(&box.rect, 2);
    for (int32_t turn = 0; turn < review_length(review); turn++) {
        const bool is_chosen = turn == app->view.review_turn;
        Pen mark = pen_at(marks, box.rect.y - marks.y);
        pen_write(&mark, style_of_turn(review, turn), mark_of_turn(review, turn));
        page_write(&box, is_chosen ? STYLE_STRONG : STYLE_PLAIN,
                   phrase_graded_guess(review, turn).s);
        text_clear(&text);
        if (is_chosen)
            say_why(&text, review, turn);
        page_write(&box, STYLE_FAINT, text.s);
    }
    page_close_box(page, &box, "Each guess");
}
