/* Toll's board. A toll is a stack of coins where there is space, so that no one types it for the
 * number. */
#include "widgets.h"

enum { NAME_WIDTH = sizeof "toll" - 1, WIDEST_COLUMN = 7, ROWS_UNDER_THE_TOLLS = 2 };

int32_t board_rows(const Board *board)
{
    int32_t tallest = DEAREST_DEALT_TOLL;
    for (int32_t i = 0; i < board->count; i++)
        tallest = larger(tallest, board->tolls[i]);
    return tallest + ROWS_UNDER_THE_TOLLS;
}

static void draw_toll(Rect stack, int32_t toll)
{
    Pen pen = pen_at(stack, 0);
    if (stack.height == 1)
        pen_write(&pen, STYLE_COIN, phrase("%d", toll).s);
    else
        pen_fill(rect_take_bottom(&stack, toll), STYLE_COIN, "●");
}

/* It ends under its toll. Where numbers would touch, every other one is left out. */
static void draw_number(Pen *row, int32_t column, Style style, Phrase digits)
{
    const int32_t start = column + 1 - width_of(slice_of(digits.s));
    if (start < row->x)
        return;
    row->x = start;
    pen_write(row, style, digits.s);
    pen_take(row, 1);
}

void draw_board(Rect rect, const Board *board, const BoardMarks *marks)
{
    const int32_t width = smaller((rect.width - NAME_WIDTH) / board->count, WIDEST_COLUMN);
    const int32_t margin = (rect.width - NAME_WIDTH - width * board->count) / 2;
    Rect rows = rect;
    const Rect tolls = rect_take_top(
        &rows, rect.height >= board_rows(board) ? rect.height - ROWS_UNDER_THE_TOLLS : 1);
    Pen name = pen_at(tolls, tolls.height - 1);
    Pen numbers = pen_at(rows, 0);
    pen_take(&name, margin);
    pen_write(&name, STYLE_COIN, "toll");

    for (int32_t i = 0; i < board->count; i++) {
        const int32_t number = board->first + i;
        const Rect whole = {rect.y, name.x + i * width, rect.height, width};
        const int32_t column = whole.x + width / 2;
        const bool is_left = span_holds(marks->left, number);
        const bool is_marked = marks->has_marker && marks->marker == number;
        if (is_left)
            draw_toll((Rect){tolls.y, column, tolls.height, 1}, board_toll(board, number));
        draw_number(&numbers, column,
                    !is_left    ? STYLE_FAINT
                    : is_marked ? STYLE_INVERSE
                                : STYLE_STRONG,
                    is_left ? phrase("%d", number) : phrase("·"));
        Pen under = pen_at((Rect){rows.y, column, rows.height, 1}, 1);
        if (is_marked)
            pen_write(&under, STYLE_STRONG, "◆");
        else if (marks->hint && advice_is_perfect(marks->hint, number))
            pen_write(&under, STYLE_PERFECT, "*");
        if (marks->takes_clicks)
            target_add_choice(whole, number);
    }
}
