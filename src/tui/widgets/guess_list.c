/* The guesses so far, each with its answer and a bar of what that left. The bars are on one scale,
 * so halving draws a funnel. */
#include "widgets.h"

#include "hilo/words/phrases.h"

enum { ANSWER_WIDTH = sizeof "v too high", SHORTEST_BAR = 10 };

AnswerLook look_of_answer(Answer answer)
{
    static const AnswerLook looks[] = {[ANSWER_LOW] = {STYLE_TOO_LOW, STYLE_TITLE, "▲"},
                                       [ANSWER_HIGH] = {STYLE_TOO_HIGH, STYLE_DEARER, "▼"},
                                       [ANSWER_HIT] = {STYLE_GOOD, STYLE_PERFECT, "◆"}};
    return looks[answer];
}

/* The cells of one guess's row. The bar has no space in a narrow window. */
typedef struct {
    Pen turn, guess, answer, bar, left;
} Cells;

static Cells cut_cells(Pen pen, const Round *round, int32_t rows)
{
    const Span range = rules_range(&round->rules);
    const int32_t left =
        larger(digits_for((Span){0, span_size(range) - 1}), 2) + (int32_t)strlen("! left");
    Cells cells;
    cells.turn = pen_take(&pen, digits_for((Span){0, rows}));
    cells.guess = pen_take(&pen, digits_for(range) + 1);
    pen_take(&pen, 1);
    cells.answer = pen_take(&pen, ANSWER_WIDTH);
    cells.bar =
        pen_take(&pen, pen_space(&pen) - left > SHORTEST_BAR ? pen_space(&pen) - left - 1 : 0);
    cells.left = pen_take(&pen, left + 1);
    return cells;
}

/* What is wrong with this turn's answer, or NULL. */
static const char *fault_of(const Play *play, const Conflict *conflict, int32_t turn)
{
    for (int32_t i = 0; i < conflict->count; i++) {
        if (conflict->turns[i] == turn)
            return play_number(play) ? "◄ the lie" : "◄ clash";
    }
    return NULL;
}

static Conflict find_faults(const Play *play)
{
    const Round *round = &play->round;
    if (play_number(play)) {
        const int32_t lie = round_find_lie(round, *play_number(play));
        return (Conflict){lie != NO_LIE, {lie}};
    }
    const bool fits = play->game.kind != GAME_REVERSE || position_size(round_position(round)) > 0;
    return fits ? (Conflict){0} : round_find_conflict(round);
}

static void draw_guess(Cells cells, const Play *play, int32_t turn, const char *fault)
{
    const Round *round = &play->round;
    const Move move = round->moves[turn];
    const AnswerLook look = look_of_answer(move.answer);
    const bool reverse = play->game.kind == GAME_REVERSE;
    const Note *note = &play->review.notes[turn];
    const BarMarks marks = {position_after(note->advice.position, move), SPAN_EMPTY,
                            move.answer == ANSWER_HIT, move.guess};
    pen_write_right(&cells.guess, STYLE_STRONG, phrase("%d", move.guess).s);
    pen_write(&cells.answer, look.style,
              phrase("%s %s", look.glyph,
                     reverse ? reverse_answer_words(move.answer) : answer_words(move.answer))
                  .s);
    draw_range_bar(cells.bar, rules_range(&round->rules), &marks);

    const int32_t left = position_size(marks.position);
    const int32_t room = round_room_after(round, turn);
    const bool is_too_many = room > 0 && left > room && advice_win_is_certain(&note->advice);
    if (fault)
        pen_write_right(&cells.left, STYLE_ALARM, fault);
    else if (move.answer != ANSWER_HIT)
        pen_write_right(&cells.left, is_too_many ? STYLE_ALARM : STYLE_PLAIN,
                        phrase("%d left%s", left, is_too_many ? "!" : " ").s);
}

Viewport draw_guess_list(const Play *play, Rect rect, int32_t scroll, Pen *marks)
{
    const Round *round = &play->round;
    const Span range = rules_range(&round->rules);
    const Conflict faults = find_faults(play);
    const bool goes_on = round_outcome(round) == ROUND_OPEN && faults.count == 0;
    const int32_t wanted = larger(round_full_tries(round), round->count + goes_on);
    if (rect.height > wanted) {
        Pen ends = cut_cells(pen_next_row(&rect), round, wanted).bar;
        if (round->count > 0 && pen_space(&ends) > 2 * digits_for(range)) {
            pen_write(&ends, STYLE_FAINT, phrase("%d", range.first).s);
            pen_write_right(&ends, STYLE_FAINT, phrase("%d", range.last).s);
        }
    }
    const int32_t spacing = rect.height + 1 >= 2 * wanted ? 2 : 1;
    const int32_t in_view = spacing > 1 ? wanted : rect.height;
    /* If there are two rows, one is for the guess to come. */
    const int32_t rows = round->count + (in_view > 1 && goes_on);
    const int32_t first = larger(0, rows - in_view - scroll);

    for (int32_t turn = first; turn < smaller(first + in_view, wanted); turn++) {
        Cells cells = cut_cells(pen_at(rect, (turn - first) * spacing), round, wanted);
        const bool is_next = goes_on && turn == round->count;
        pen_write_right(&cells.turn, is_next ? STYLE_STRONG : STYLE_FAINT,
                        phrase("%d", turn + 1).s);
        if (turn < round->count)
            draw_guess(cells, play, turn, fault_of(play, &faults, turn));
    }
    draw_scroll_marks(marks, first, round->count - first - in_view);
    return (Viewport){.rows = rows, .rows_in_view = in_view};
}
