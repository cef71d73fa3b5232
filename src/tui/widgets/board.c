/* Toll's board. Where there is space, each toll stands on a stack of coins, so that no one types it
 * for the number. */
#include "widgets.h"

enum { NAME_WIDTH = sizeof "number" - 1, WIDEST_COLUMN = 7, ROWS_UNDER_THE_TOLLS = 2 };

int32_t board_rows(const Board *board)
{
    int32_t tallest = DEAREST_DEALT_TOLL;
    for (int32_t i = 0; i < board->count; i++)
        tallest = larger(tallest, board->tolls[i]);
    return 1 + tallest + ROWS_UNDER_THE_TOLLS;
}

/* The least and the most that one number's column may take. */
static int32_t column_width(int32_t number, Span allowed)
{
    return clamped(digits_for((Span){number, number}) + 1, allowed.first, allowed.last);
}

static int32_t width_of_columns(const Board *board, Span allowed)
{
    int32_t width = 0;
    for (int32_t i = 0; i < board->count; i++)
        width += column_width(board->first + i, allowed);
    return width;
}

/* Columns are alike while they can be. Then short numbers give way, then the rows' names, and only
 * then the long numbers. */
static Span choose_widths(const Board *board, int32_t space)
{
    Span allowed = {WIDEST_COLUMN, space};
    while (allowed.first > 2 && width_of_columns(board, allowed) + NAME_WIDTH > space)
        allowed.first--;
    if (width_of_columns(board, allowed) > space)
        allowed.last = allowed.first = space / board->count;
    return allowed;
}

static void draw_toll(Rect stack, int32_t toll)
{
    if (stack.height > 1)
        pen_fill(rect_take_bottom(&stack, toll), STYLE_COIN, "●");
    Pen pen = pen_at(stack, stack.height - 1);
    pen_write(&pen, STYLE_COIN, phrase("%d", toll).s);
}

/* It ends under its toll. One that would touch the last is left out. */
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
    const Span widths = choose_widths(board, rect.width);
    const int32_t spare = rect.width - width_of_columns(board, widths);
    const int32_t name_width = spare >= NAME_WIDTH ? NAME_WIDTH : 0;
    rect_take_left(&rect, (spare - name_width) / 2);
    const int32_t toll_rows =
        rect.height >= board_rows(board) ? rect.height - ROWS_UNDER_THE_TOLLS : 1;
    Pen numbers = pen_at(rect, toll_rows);
    Rect names = rect_take_left(&rect, name_width);
    rect_take_top(&names, toll_rows - 1);
    if (name_width > 0) {
        pen_paragraph(&names, STYLE_COIN, slice_of("toll"));
        pen_write(&numbers, STYLE_PLAIN, "number");
    }
    for (int32_t number = board->first; number <= board_numbers(board).last; number++) {
        const Rect whole = rect_take_left(&rect, column_width(number, widths));
        const int32_t column =
            whole.x + clamped(digits_for((Span){number, number}), whole.width / 2, whole.width - 1);
        const bool is_left = span_holds(marks->left, number);
        const bool is_marked = marks->has_marker && marks->marker == number;
        if (is_left)
            draw_toll((Rect){whole.y, column, toll_rows, 1}, board_toll(board, number));
        draw_number(&numbers, column,
                    !is_left    ? STYLE_FAINT
                    : is_marked ? STYLE_INVERSE
                                : STYLE_STRONG,
                    is_left ? phrase("%d", number) : phrase("·"));
        Pen under = pen_at((Rect){whole.y, column, whole.height, 1}, toll_rows + 1);
        if (is_marked)
            pen_write(&under, STYLE_STRONG, "◆");
        else if (marks->hint && advice_is_perfect(marks->hint, number))
            pen_write(&under, STYLE_PERFECT, "*");
        if (marks->takes_clicks)
            target_add_choice(whole, number);
    }
}
