/* The guesses so far, each with its answer and a bar of what that left, and the room of those to
 * come. The bars are on one scale, so halving draws a funnel. */
#include "widgets.h"

#include "hilo/words/phrases.h"

enum { ANSWER_WIDTH = sizeof "v too high", SHORTEST_BAR = 12 };

/* The cells of one guess's row. The bar has no space in a narrow window. */
typedef struct {
    Pen turn, guess, answer, bar, left;
} Cells;

static Cells cut_cells(Pen pen, const Round *round)
{
    const Span range = rules_range(&round->rules);
    const int32_t digits = digits_for((Span){0, span_size(range) - 1});
    const bool has_rooms = round->rules.tries != TRIES_UNLIMITED && round->rules.lies == 0;
    const int32_t left =
        1 + (has_rooms ? larger(2 * digits + (int32_t)strlen(", over "),
                                digits + (int32_t)strlen("room for "))
                       : larger(digits + (int32_t)strlen(" left"), (int32_t)strlen("< the lie")));
    Cells cells;
    cells.turn = pen_take(&pen, larger(2, digits_for((Span){0, round->count + 1})));
    cells.guess = pen_take(&pen, digits_for(range) + 2);
    pen_take(&pen, 1);
    cells.answer = pen_take(&pen, ANSWER_WIDTH);
    cells.bar = pen_take(&pen, pen_space(&pen) - left >= SHORTEST_BAR ? pen_space(&pen) - left : 0);
    cells.left = pen_take(&pen, left);
    return cells;
}

static void draw_guess(Cells cells, const Play *play, int32_t turn, bool is_the_lie)
{
    static const Style styles[] = {
        [ANSWER_LOW] = STYLE_TOO_LOW, [ANSWER_HIGH] = STYLE_TOO_HIGH, [ANSWER_HIT] = STYLE_GOOD};
    static const char *const glyphs[] = {
        [ANSWER_LOW] = "▲", [ANSWER_HIGH] = "▼", [ANSWER_HIT] = "◆"};
    const Round *round = &play->round;
    const Move move = round->moves[turn];
    const bool reverse = play->game.kind == GAME_REVERSE;
    const Advice *before = &play->review.notes[turn].advice;
    const BarMarks marks = {position_after(before->position, move), SPAN_EMPTY,
                            move.answer == ANSWER_HIT, move.guess};
    pen_write_right(&cells.guess, STYLE_STRONG, phrase("%d", move.guess).s);
    pen_write(&cells.answer, styles[move.answer],
              phrase("%s %s", glyphs[move.answer],
                     reverse ? reverse_answer_words(move.answer) : answer_words(move.answer))
                  .s);
    draw_range_bar(cells.bar, rules_range(&round->rules), &marks);

    const int32_t left = position_size(marks.position);
    const int32_t room = round_room_after(round, turn);
    if (round_board(round))
        pen_write_right(&cells.left, STYLE_PLAIN,
                        phrase("paid %d", round_price(round, move.guess)).s);
    else if (move.answer == ANSWER_HIT)
        return;
    else if (is_the_lie)
        pen_write_right(&cells.left, STYLE_BAD, "◄ the lie");
    else if (room > 0 && left > room && advice_win_is_certain(before))
        pen_write_right(&cells.left, STYLE_BAD, phrase("%d, over %d", left, room).s);
    else
        pen_write_right(&cells.left, STYLE_PLAIN, phrase("%d left", left).s);
}

static void draw_room(Cells cells, const Round *round, int32_t turn)
{
    const int32_t room = round_room_after(round, turn);
    if (round_board(round)) {
        pen_repeat(&cells.bar, STYLE_COIN, "●", round_tries_left(round));
        pen_write_right(&cells.left, STYLE_PLAIN, phrase_coins(round_tries_left(round)).s);
    }
    if (room == 0)
        return;
    const int32_t width = span_size(layout_cells((Span){1, span_size(rules_range(&round->rules))},
                                                 pen_space(&cells.bar), (Span){1, room}));
    pen_take(&cells.bar, (pen_space(&cells.bar) - width) / 2);
    pen_repeat(&cells.bar, STYLE_FAINT, "·", width);
    pen_write_right(&cells.left, STYLE_FAINT, phrase("room for %d", room).s);
}

/* On the box's top border, over the ends of the bars. */
static void draw_ends(Pen bar, Span range)
{
    bar.y--;
    if (pen_space(&bar) > 2 * digits_for(range)) {
        pen_write(&bar, STYLE_FAINT, phrase("%d", range.first).s);
        pen_write_right(&bar, STYLE_FAINT, phrase("%d", range.last).s);
    }
}

/* The guesses still to come have their rows too: as many as the tries, or else as par. */
static int32_t rows_wanted(const Play *play)
{
    const Round *round = &play->round;
    if (round_outcome(round) != ROUND_OPEN)
        return round->count;
    if (round_board(round)) /* its par is in coins */
        return round->count + 1;
    return round->rules.tries != TRIES_UNLIMITED
               ? round->rules.tries
               : larger(round_par(&play->round), round->count + 1);
}

Viewport draw_guess_list(const App *app, Rect rect, bool boxed, Pen *title)
{
    const Play *play = app->session.play;
    const Round *round = &play->round;
    const Rect list = boxed ? draw_box(rect, "Guesses") : rect;
    const int32_t wanted = rows_wanted(play);
    const int32_t spacing = clamped((list.height + 1) / larger(wanted, 1), 1, boxed ? 2 : 1);
    const int32_t in_view = spacing > 1 ? wanted : list.height;
    /* If there are two rows, one is for the guess to come. */
    const int32_t rows = round->count + (in_view > 1 && wanted > round->count);
    const int32_t first = larger(0, rows - in_view - app->view.scroll);
    const int32_t lie = play_number(play) ? round_find_lie(round, *play_number(play)) : NO_LIE;

    for (int32_t turn = first; turn < smaller(first + in_view, wanted); turn++) {
        Cells cells = cut_cells(pen_at(list, (turn - first) * spacing), round);
        pen_write_right(&cells.turn, STYLE_FAINT, phrase("%d", turn + 1).s);
        if (turn < round->count)
            draw_guess(cells, play, turn, turn == lie);
        else
            draw_room(cells, round, turn);
    }
    Pen border = pen_at(rect, rect.height - 1);
    border.end -= 2;
    draw_scroll_marks(boxed ? &border : title, first, round->count - first - in_view);
    if (boxed)
        draw_ends(cut_cells(pen_at(list, 0), round).bar, rules_range(&round->rules));
    return (Viewport){.rows = rows, .rows_in_view = in_view};
}
