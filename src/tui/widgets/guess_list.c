/* The guesses so far, each with its answer and what that left. */
#include "widgets.h"

#include "hilo/words/phrases.h"

enum { ANSWER_WIDTH = sizeof "v too high ", GAP = 2 };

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

/* The range that is left goes in only if every row would have room for it. */
static void draw_what_is_left(Pen *pen, Position after, Span range)
{
    const int32_t count_width = digits_for((Span){0, span_size(range)}) + (int32_t)strlen(" left");
    const int32_t range_width = 2 * digits_for(range) + (range.first < 0 ? 4 : 1);
    if (!after.lie_allowed && pen_room(pen) >= range_width + GAP + count_width) {
        Pen cell = pen_take(pen, range_width + GAP);
        if (position_size(after) > 1)
            pen_write(&cell, STYLE_PLAIN, phrase_range(after.middle).s);
        else
            pen_write(&cell, STYLE_PLAIN, phrase_numbers(after).s);
    }
    Pen cell = pen_take(pen, count_width);
    pen_write_right(&cell, STYLE_PLAIN, phrase("%d left", position_size(after)).s);
}

static void draw_row(Pen pen, const Play *play, int32_t turn, bool is_the_lie)
{
    const Round *round = play_round(play);
    const Span range = rules_range(&round->rules);
    const Move move = round->moves[turn];
    const bool reverse = play->game.kind == GAME_REVERSE;

    const int32_t turn_digits = larger(2, digits_for((Span){0, round->count}));
    pen_write(&pen, STYLE_FAINT, phrase("%*d", turn_digits, turn + 1).s);
    pen_write(&pen, STYLE_STRONG, phrase("  %*d  ", digits_for(range), move.guess).s);
    Pen cell = pen_take(&pen, ANSWER_WIDTH);
    pen_write(&cell, style_of_answer(move.answer),
              phrase("%s %s", glyph_of_answer(move.answer),
                     reverse ? reverse_answer_words(move.answer) : answer_words(move.answer))
                  .s);

    if (is_the_lie)
        pen_write(&pen, STYLE_BAD, "◄ the lie");
    else if (move.answer != ANSWER_HIT)
        draw_what_is_left(&pen, position_after(play->review.notes[turn].advice.position, move),
                          range);
}

Viewport draw_guess_list(const App *app, Rect rect, bool boxed)
{
    const Play *play = app->play;
    const Round *round = play_round(play);
    const Rect list = boxed ? draw_box(rect, "Guesses") : rect;
    const int32_t first = larger(0, round->count - list.height - app->scroll);
    const int32_t lie = play_number(play) ? round_find_lie(round, *play_number(play)) : NO_LIE;

    for (int32_t row = 0; row < list.height && first + row < round->count; row++)
        draw_row(pen_at(list, row), play, first + row, first + row == lie);
    if (round->count == 0 && boxed) {
        Pen pen = pen_at(list, 0);
        pen_write(&pen, STYLE_FAINT,
                  play->game.kind == GAME_REVERSE ? "Answer with the arrow keys."
                                                  : "Type a number, and press Enter.");
    }
    if (boxed) {
        Pen border = pen_at(list, 0);
        border.y--;
        draw_scroll_marks(&border, first, round->count - first - list.height);
    }
    return (Viewport){round->count, list.height, list.y};
}
