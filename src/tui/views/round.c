/* A round, from its first guess to its result, whoever is guessing. The frame stays, and what it
 * says changes. */
#include "views.h"

#include "hilo/words/about_round.h"
#include "hilo/words/notices.h"

enum { ROWS_UNDER_A_BOARD = 7, FEWEST_ROWS_UNDER_STACKS = 3, NARROWEST_OUTCOME = 48 };
enum { FEWEST_ROWS_TO_AIM = 6 }; /* the score, tolls, numbers, brackets, a sum and the prompt */

static RoundShape shape_of(const Round *round)
{
    const Arrangement arrangement = window_arrangement();
    const int32_t tries = round_full_tries(round);
    if (round_board(round))
        return (RoundShape){arrangement, true, board_rows(&round->board) + ROWS_UNDER_A_BOARD};
    const bool may_be_spaced = arrangement != UNBOXED && tries <= (arrangement == STACKED ? 4 : 7);
    return (RoundShape){arrangement, false, may_be_spaced ? 2 * tries : tries + 1};
}

/* The aim or, while there is none, a hint. False if there is neither. */
static bool find_aim(const Play *play, const Preview *preview, BoardRow *row)
{
    if (round_outcome(&play->round) != ROUND_OPEN)
        return false;
    const Advice *advice = review_advice(&play->review);
    const int32_t guess = preview->has_number ? preview->number : advice->best;
    if (!(preview->has_number || play->hints.is_shown) ||
        !span_holds(advice->position.middle, guess))
        return false;
    *row = (BoardRow){
        play_shows_sum(play, guess) ? ROW_PRICED : ROW_UNPRICED, phrase("try %d", guess),
        board_sum(&play->round.board, advice->position.middle, guess), .coins = advice->tries_left};
    return true;
}

static int32_t draw_rows(Rect rect, const Play *play, const BoardColumns *columns,
                         const BoardRow *aim)
{
    const Round *round = &play->round;
    const int32_t top = rect.y;
    for (int32_t turn = 0; turn < round->count; turn++) {
        const Move move = round->moves[turn];
        const Sum sum =
            board_sum(&round->board, play->review.notes[turn].advice.position.middle, move.guess);
        draw_board_row(&rect, columns,
                       &(BoardRow){ROW_PAID, phrase("%s", answer_words(move.answer)), sum,
                                   .answer = move.answer});
    }
    if (aim)
        draw_board_row(&rect, columns, aim);
    return rect.y - top;
}

static void explain_rows(Pen pen, const BoardColumns *columns, const BoardRow *aim, int32_t rows)
{
    if (aim && aim->kind == ROW_PRICED) {
        pen.x = columns->sum_x + 1;
        pen_write(&pen, STYLE_FAINT,
                  pen_fitting(&pen, "toll + the side that costs more", "toll + dearer side"));
    } else if (aim && aim->sum.dearer.need > 0) {
        pen_write(&pen, STYLE_FAINT, "Work out what each ? will cost.");
    } else if (rows > 0 && columns->label_width == 0) {
        pen_write(&pen, STYLE_FAINT, "▲ too low  ▼ too high  └─┘ left");
    }
}

/* `spare_rows` go by the window alone, so that the numbers keep their place whatever is said. */
static Viewport draw_round_board(const App *app, const Preview *preview, Rect rect,
                                 int32_t spare_rows, Pen *scroll_marks)
{
    const Play *play = app->session.play;
    const Board *board = &play->round.board;
    BoardRow aim = {0};
    const bool has_aim = find_aim(play, preview, &aim);
    const BoardMarks marks = {board,
                              round_position(&play->round).middle,
                              has_aim,
                              aim.sum.guess,
                              .has_stacks = spare_rows >= FEWEST_ROWS_UNDER_STACKS &&
                                            rect.height > board_rows(board),

                              .takes_clicks = app->view.screen == SCREEN_ROUND};
    rect_take_top(&rect, spare_rows >= ROWS_UNDER_A_BOARD && marks.has_stacks);
    const BoardColumns columns = draw_board(&rect, &marks);

    /* The newest rows are in view, so they are counted first, out of sight. */
    Rect all = {rect.y, rect.x, 2 * MOST_TOLLS, rect.width};
    pen_clip((Rect){0});
    const int32_t rows = draw_rows(all, play, &columns, has_aim ? &aim : NULL);
    const int32_t first = larger(0, rows - rect.height - app->view.scroll);
    all.y -= first;
    pen_clip(rect);
    draw_rows(all, play, &columns, has_aim ? &aim : NULL);
    pen_unclip();
    explain_rows(pen_at(rect, rows), &columns, has_aim ? &aim : NULL, rows);
    draw_scroll_marks(scroll_marks, first, rows - first - rect.height);
    return (Viewport){.rows = rows, .rows_in_view = rect.height};
}

static Viewport draw_main(const App *app, const Preview *preview, RoundShape shape, Rect rect,
                          Window *window)
{
    const Play *play = app->session.play;
    const int32_t spare_rows = layout_round(window->body, shape, false, 0).parts[PART_MAIN].height -
                               2 - board_rows(&play->round.board);
    Pen border = pen_at(rect, rect.height - 1);
    border.end -= 2;
    const bool is_boxed = shape.arrangement != UNBOXED &&
                          rect.width - 4 >= NARROWEST_COLUMN * play->round.board.count;
    if (is_boxed)
        rect = draw_box(rect, shape.has_board ? "Board" : "Guesses");
    else if (shape.arrangement != UNBOXED)
        draw_heading(pen_next_row(&rect), "Board");
    Pen *marks = is_boxed ? &border : &window->title;
    return shape.has_board ? draw_round_board(app, preview, rect, spare_rows, marks)
                           : draw_guess_list(play, rect, app->view.scroll, marks);
}

/* What takes the place of the bars. */
typedef struct {
    Phrase number;
    const char *badge;
    bool is_good;
    Text words;
} Ending;

/* The question whether to give up leaves the screen as it is. */
static Screen screen_drawn(const App *app)
{
    return app->view.screen == SCREEN_GIVE_UP ? app_screen_beneath(app) : app->view.screen;
}

static Ending ending_of(const App *app)
{
    const Play *play = app->session.play;
    if (screen_drawn(app) == SCREEN_CONFLICT)
        return (Ending){.badge = "NO NUMBER FITS", .words = app->message.text};
    Ending ending = {play_number(play) ? phrase("%d", *play_number(play)) : (Phrase){""},
                     outcome_words(play, &app->session.result),
                     .is_good = round_outcome(&play->round) == ROUND_WON};
    say_outcome(&ending.words, play, &app->session.result, IN_BRIEF);
    return ending;
}

static void draw_ending(const Ending *ending, bool has_words, Rect rect)
{
    const int32_t width = lettering_width(ending->number.s);
    if (width > 0 &&
        rect.width - width > (has_words ? NARROWEST_OUTCOME : (int32_t)strlen(ending->badge) + 6)) {
        Rect digits = rect_take_left(&rect, width + 4);
        rect_take_left(&digits, 2);
        rect_take_top(&digits, rect.height > LETTER_ROWS);
        draw_lettering(&digits, ending->is_good ? STYLE_GOOD : STYLE_BAD, ending->number.s);
    }
    rect_take_top(&rect, has_words   ? wrap_count_lines(slice_of(ending->words.s), rect.width) < 3
                         : width > 0 ? rect.height / 2
                                     : rect.height - 1);
    Pen pen = pen_next_row(&rect);
    pen_write(&pen, ending->is_good ? STYLE_WON : STYLE_LOST, phrase(" %s ", ending->badge).s);
    if (has_words)
        pen_headed_paragraph(&rect, STYLE_STRONG, slice_of(ending->words.s));
}

/* One message stands by the prompt: a notice, or a question's reason, or else the last that was
 * said. The words of an ending come first, if the head has no space for them. */
static Remarks remarks_of_round(const App *app, const Ending *ending)
{
    const Session *session = &app->session;
    const Screen screen = app->view.screen;
    Remarks remarks = {.style = STYLE_STRONG};
    if (ending)
        text_add(&remarks.text, "%s\n", ending->words.s);
    if (app->reply.notice.s[0] != '\0') {
        remarks.style = ending ? STYLE_STRONG : STYLE_DEARER;
        text_add(&remarks.text, "%s", app->reply.notice.s);
    } else if (screen == SCREEN_GIVE_UP) {
        text_add(&remarks.text, "%s",
                 session->play->terms.stake == STAKE_PRACTICE
                     ? "Leaving now ends this round."
                     : "Leaving now ends this round as a loss.");
    } else if (screen != SCREEN_CONFLICT) {
        const Remarks said = remarks_of_message(app);
        remarks.style = ending ? STYLE_STRONG : said.style;
        remarks.warning = said.warning;
        text_add(&remarks.text, "%s", said.text.s);
        if (screen == SCREEN_RESULT)
            say_what_follows(&remarks.text, session->play, &session->result);
    }
    /* With nothing beside it, so that a drag selects only that. */
    if (app_line_to_share(app).s[0] != '\0') {
        if (app->reply.notice.s[0] == '\0')
            text_add(&remarks.text, "%s" NOTICE_TO_SHARE,
                     session->result.size_tomorrow > 0 ? " " : "");
        text_start_line(&remarks.text);
        text_add(&remarks.text, "%s", app_line_to_share(app).s);
    }
    return remarks;
}

static void draw_rest_of_title(const App *app, Pen *title)
{
    const Play *play = app->session.play;
    if (play->terms.stake == STAKE_PRACTICE && play->game.kind != GAME_REVERSE)
        pen_write(title, STYLE_PLAIN, "practice  ");
    else if (app->session.saving_failed)
        pen_write(title, STYLE_BAD, "not saving  ");
}

Viewport view_round(const App *app)
{
    const Play *play = app->session.play;
    const RoundShape shape = shape_of(&play->round);
    Window window = window_open(app, layout_round_rows(shape), play->terms.title.s);
    draw_rest_of_title(app, &window.title);

    const bool has_ended = !screen_has_entry(screen_drawn(app));
    const bool has_head = !shape.has_board && shape.arrangement != UNBOXED;
    const bool head_has_words = has_head && shape.arrangement == SIDE_BY_SIDE;
    const Ending ending = has_ended ? ending_of(app) : (Ending){0};
    Remarks remarks = remarks_of_round(app, has_ended && !head_has_words ? &ending : NULL);
    if (has_ended && !has_head)
        remarks_add_badge(&remarks, ending.badge, ending.is_good ? STYLE_WON : STYLE_LOST);

    const Preview preview = prompt_preview(app);
    const int32_t preview_rows = !preview_fits_on_prompt(app, &preview, window.body.width);
    int32_t rows = remarks_rows(&remarks, window.body.width) + preview_rows;
    /* In a small window, a board's aim is worth more than all but the first line. */
    if (shape.has_board && preview.has_number && window.body.height - rows < FEWEST_ROWS_TO_AIM) {
        remarks.text.s[strcspn(remarks.text.s, "\n")] = '\0';
        rows = remarks_rows(&remarks, window.body.width) + preview_rows;
    }
    RoundLayout layout = layout_round(window.body, shape, !has_ended && !shape.has_board, rows);
    Rect *parts = layout.parts;
    if (has_head && has_ended)
        draw_ending(&ending, head_has_words, parts[PART_HEAD]);
    else if (!has_ended && !shape.has_board)
        draw_round_bars(app, &preview, parts[PART_HEAD]);
    draw_score_panel(app, parts[PART_SCORE]);
    draw_prompt(app, &preview, parts[PART_PROMPT],
                rect_take_bottom(&parts[PART_MESSAGE], preview_rows));
    draw_remarks(&remarks, parts[PART_MESSAGE]);
    const Viewport viewport = draw_main(app, &preview, shape, parts[PART_MAIN], &window);
    pen_write_right(&window.title, STYLE_FAINT, phrase_game_rules(play).s);
    return viewport;
}
