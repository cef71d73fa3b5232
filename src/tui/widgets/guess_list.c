/* The guesses so far, each with its answer and a bar of what that left. The bars are on one scale,
 * so halving draws a funnel. */
#include "widgets.h"

#include "hilo/words/phrases.h"

enum {
    ANSWER_WIDTH = sizeof "v too high ",
    LIE_WIDTH = sizeof "< the lie" - 1,
    SHORTEST_BAR = 12,
    WIDE = 80
};

Style style_of_answer(Answer answer)
{
    static const Style styles[] = {
        [ANSWER_LOW] = STYLE_TOO_LOW, [ANSWER_HIGH] = STYLE_TOO_HIGH, [ANSWER_HIT] = STYLE_GOOD};
    return styles[answer];
}

const char *glyph_of_answer(Answer answer)
{
    static const char *const glyphs[] = {
        [ANSWER_LOW] = "▲", [ANSWER_HIGH] = "▼", [ANSWER_HIT] = "◆"};
    return glyphs[answer];
}

/* The cells of one guess's row. The bar has no room in a narrow window. */
typedef struct {
    Pen turn, guess, answer, bar, left;
} Cells;

static Cells cut_cells(Pen pen, const Round *round)
{
    const Span range = rules_range(&round->rules);
    const int32_t left = larger(digits_for((Span){0, span_size(range)}) + (int32_t)strlen(" left"),
                                round->rules.lies > 0 ? LIE_WIDTH : 0) +
                         1;
    Cells cells;
    cells.turn = pen_take(&pen, larger(2, digits_for((Span){0, round->count + 1})));
    cells.guess = pen_take(&pen, digits_for(range) + 2);
    pen_take(&pen, 1);
    cells.answer = pen_take(&pen, ANSWER_WIDTH);
    cells.bar = pen_take(&pen, pen_room(&pen) - left >= SHORTEST_BAR ? pen_room(&pen) - left : 0);
    cells.left = pen_take(&pen, left);
    return cells;
}

static void draw_guess(Cells cells, int32_t rows, const Play *play, int32_t turn, bool is_the_lie)
{
    const Move move = play_round(play)->moves[turn];
    const bool reverse = play->game.kind == GAME_REVERSE;
    const BarMarks marks = {position_after(play->review.notes[turn].advice.position, move),
                            SPAN_EMPTY, move.answer == ANSWER_HIT, move.guess, rows == 1};
    pen_write_right(&cells.guess, STYLE_STRONG, phrase("%d", move.guess).s);
    pen_write(&cells.answer, style_of_answer(move.answer),
              phrase("%s %s", glyph_of_answer(move.answer),
                     reverse ? reverse_answer_words(move.answer) : answer_words(move.answer))
                  .s);
    /* With more rows, the last stays empty to keep the bars apart. */
    for (int32_t row = 0; row < (marks.has_marker ? 1 : larger(1, rows - 1)); row++, cells.bar.y++)
        draw_bar(cells.bar, rules_range(&play_round(play)->rules), &marks);
    if (is_the_lie)
        pen_write_right(&cells.left, STYLE_BAD, "◄ the lie");
    else if (move.answer != ANSWER_HIT)
        pen_write_right(&cells.left, STYLE_PLAIN,
                        phrase("%d left", position_size(marks.position)).s);
}

/* The guesses still to come have their rows too: as many as the tries, or else as par. */
static int32_t rows_wanted(const Play *play)
{
    const Round *round = play_round(play);
    if (round_outcome(round) != ROUND_OPEN)
        return round->count;
    return round->rules.tries != TRIES_UNLIMITED ? round->rules.tries
                                                 : larger(play->game.level.par, round->count + 1);
}

Viewport draw_guess_list(const App *app, Rect rect, bool boxed)
{
    const Play *play = app->session.play;
    const Round *round = play_round(play);
    const Rect list = boxed ? draw_box(rect, "Guesses") : rect;
    const int32_t wanted = rows_wanted(play);
    const int32_t rows =
        boxed ? clamped((list.height + 1) / wanted, 1, list.width >= WIDE ? 3 : 2) : 1;
    const int32_t in_view = rows > 1 ? wanted : list.height;
    const int32_t first = larger(0, round->count - in_view - app->view.scroll);
    const int32_t lie = play_number(play) ? round_find_lie(round, *play_number(play)) : NO_LIE;

    for (int32_t turn = first;
         turn < smaller(first + in_view, boxed ? wanted : larger(1, round->count)); turn++) {
        Pen pen = pen_at(list, (turn - first) * rows);
        Cells cells = cut_cells(pen, round);
        pen_write_right(&cells.turn, STYLE_FAINT, phrase("%d", turn + 1).s);
        pen.x = cells.guess.x + 2;
        if (turn < round->count)
            draw_guess(cells, rows, play, turn, turn == lie);
        else if (turn > 0)
            pen_repeat(&cells.bar, STYLE_FAINT, "·", pen_room(&cells.bar));
        else
            pen_write(&pen, STYLE_PLAIN,
                      play->game.kind == GAME_REVERSE ? "Press an arrow, or type h, l or y."
                                                      : "Type a number, hint, help or menu.");
    }
    if (boxed) {
        Pen border = pen_at(list, 0);
        border.y--;
        draw_scroll_marks(&border, first, round->count - first - in_view);
    }
    return (Viewport){round->count, in_view, list.y};
}
