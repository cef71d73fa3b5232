/* A round, from its first guess to its result, whoever is guessing. */
#include "views.h"

#include "hilo/words/about_round.h"
#include "hilo/words/phrases.h"
#include "widgets/widgets.h"

enum { ROWS_UNDER_A_FINISHED_BOARD = 10 };

static Pen draw_round_title(const App *app, Rect *frame)
{
    const Play *play = app->session.play;
    const bool is_practice = play->terms.stake == STAKE_PRACTICE && play->game.kind != GAME_REVERSE;
    const char *mark = is_practice                  ? "practice  "
                       : app->session.saving_failed ? "not saving  "
                                                    : "";
    const Phrase sized = phrase("%s%s", play->terms.title.s, phrase_size(" · ", &play->round).s);
    const bool fits = width_of(slice_of(phrase("hilo · %s%s", sized.s, mark).s)) <= frame->width;
    Pen pen = draw_title(frame, fits ? sized.s : play->terms.title.s);
    pen_write(&pen, is_practice ? STYLE_PLAIN : STYLE_BAD, mark);
    return pen;
}

static Viewport draw_result(const App *app, Rect body, int32_t number, Pen *title)
{
    const Board *board = app_board_in_hand(app);
    if (board && body.height >= board_rows(board) + ROWS_UNDER_A_FINISHED_BOARD) {
        rect_take_top(&body, 1);
        draw_board(rect_take_top(&body, board_rows(board)), board,
                   &(BoardMarks){.left = board_numbers(board)});
    }
    const Phrase shown = board ? (Phrase){""} : phrase("%d", number); /* a board hid none */
    const int32_t digits = (int32_t)strlen(shown.s);
    const int32_t rows = message_rows(app, layout_result_message_width(body, digits));
    const Preview preview = prompt_preview(app);
    const int32_t preview_rows = preview_fits_on_prompt(app, &preview, body.width) ? 0 : 1;
    RoundLayout layout =
        layout_result(body, digits, rows, share_rows(app, body.width) + preview_rows);
    const Rect above_prompt = rect_take_bottom(&layout.parts[PART_SHARE], preview_rows);
    const bool is_reverse = app->session.play->game.kind == GAME_REVERSE;
    const bool won = round_outcome(&app->session.play->round) == ROUND_WON;
    draw_big_number(layout.parts[PART_NUMBER], shown, won ? STYLE_GOOD : STYLE_BAD,
                    is_reverse ? " FOUND "
                    : won      ? " YOU WON "
                               : " YOU LOST ");
    draw_message(app, layout.parts[PART_MESSAGE]);
    draw_share(app, layout.parts[PART_SHARE]);
    draw_prompt(app, &preview, layout.parts[PART_PROMPT], above_prompt);
    return draw_guess_list(app, layout.parts[PART_GUESSES], layout.has_panels, title);
}

static void draw_round_board(const App *app, const Preview *preview, Rect rect)
{
    const Play *play = app->session.play;
    const Advice *advice = review_advice(&play->review);
    draw_board(rect, &play->round.board,
               &(BoardMarks){advice->position.middle, play->hints.is_shown ? advice : NULL,
                             preview->has_number, preview->number,
                             app->view.screen == SCREEN_ROUND});
}

static Viewport draw_open_round(const App *app, Rect body, Pen *title)
{
    const Preview preview = prompt_preview(app);
    const int32_t preview_rows = preview_fits_on_prompt(app, &preview, body.width) ? 0 : 1;
    const int32_t rows = message_rows(app, body.width) + preview_rows;
    const Board *board = round_board(&app->session.play->round);
    RoundLayout layout =
        board ? layout_toll(body, rows, board_rows(board)) : layout_round(body, rows);

    if (board)
        draw_round_board(app, &preview, layout.parts[PART_BOARD]);
    else
        draw_round_bars(app, &preview, &layout);
    draw_score_panel(app, layout.parts[PART_SCORE], layout.has_panels);
    const Rect above_prompt = rect_take_bottom(&layout.parts[PART_MESSAGE], preview_rows);
    draw_message(app, layout.parts[PART_MESSAGE]);
    draw_prompt(app, &preview, layout.parts[PART_PROMPT], above_prompt);
    return draw_guess_list(app, layout.parts[PART_GUESSES], layout.has_panels, title);
}

Viewport view_round(const App *app, Rect frame)
{
    const Play *play = app->session.play;
    Pen title = draw_round_title(app, &frame);
    if (play_number(play))
        return draw_result(app, frame, *play_number(play), &title);
    const Viewport viewport = draw_open_round(app, frame, &title);
    pen_write_right(&title, STYLE_PLAIN, phrase_game_rules(play).s);
    return viewport;
}
