/* Toll's board. A toll always has a coin beside it or under it, so that no one takes it for a
 * number. */
#include "widgets.h"

enum { WIDEST_COLUMN = 7, LABEL_WIDTH = sizeof "too high" };
enum { NOTE_WIDTH = sizeof " costs 5o" - 1 };

int32_t board_rows(const Board *board)
{
    int32_t tallest = DEAREST_DEALT_TOLL;
    for (int32_t i = 0; i < board->count; i++)
        tallest = larger(tallest, board->tolls[i]);
    return tallest + 2;
}

/* `allowed` is the least and the most that one number's column may take. */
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

/* Columns are alike while they can be. Then short numbers give way, and only then the long ones. */
static Span choose_widths(const Board *board, int32_t space)
{
    Span allowed = {WIDEST_COLUMN, space};
    while (allowed.first > 2 && width_of_columns(board, allowed) > space)
        allowed.first--;
    if (width_of_columns(board, allowed) > space)
        allowed.last = allowed.first = space / board->count;
    return allowed;
}

static void draw_toll(Rect column, int32_t toll, bool is_left)
{
    const Style style = is_left ? STYLE_COIN : STYLE_FAINT;
    const char *coin = is_left ? "●" : "○";
    const bool is_stacked = column.height > 1;
    const Rect stack = rect_take_bottom(&column, smaller(toll, column.height - 1));
    pen_fill((Rect){stack.y, stack.x, stack.height, 1}, style, coin);
    Pen pen = pen_at(column, column.height - 1);
    pen_write(&pen, style, phrase("%d%s", toll, is_stacked ? "" : coin).s);
}

/* One that would touch the last is left out. */
static void draw_number(Pen *row, Rect column, int32_t number, Style style)
{
    const int32_t digits = digits_for((Span){number, number});
    const char *pad = style == STYLE_CHOSEN && column.width >= digits + 2 ? " " : "";
    const int32_t start = column.x + larger(0, column.width - digits) / 2;
    if (start < row->x)
        return;
    row->x = start - (int32_t)strlen(pad);
    pen_write(row, style, phrase("%s%d%s", pad, number, pad).s);
    row->x = start + digits + 1;
}

/* The notes at the right come before the labels at the left, and both before wide columns. */
static Rect place_columns(Rect rect, const BoardMarks *marks, BoardColumns *columns)
{
    const int32_t spare =
        rect.width - width_of_columns(marks->board, (Span){NARROWEST_COLUMN, rect.width});
    const int32_t note = marks->has_sums && spare >= SUM_WIDTH     ? SUM_WIDTH
                         : !marks->has_sums && spare >= NOTE_WIDTH ? NOTE_WIDTH
                                                                   : 0;
    const bool has_labels = spare - note >= LABEL_WIDTH;
    columns->label_width = has_labels ? LABEL_WIDTH : 0;
    rect_take_left(&rect, columns->label_width);
    rect.width -= note;
    return rect;
}

BoardColumns draw_board(Rect *rect, const BoardMarks *marks)
{
    const Board *board = marks->board;
    /* Where a coin beside each toll would touch the next, one stands under it. */
    const bool is_tight = rect->width < NARROWEST_COLUMN * board->count;
    const Rect all = rect_take_top(rect, marks->has_stacks ? board_rows(board) : 2 + is_tight);
    BoardColumns columns = {.first = board->first};
    Rect free = place_columns(all, marks, &columns);
    const Span widths = choose_widths(board, free.width);
    Pen numbers = pen_at(all, all.height - 1);
    if (columns.label_width > 0) {
        Pen tolls = pen_at(all, all.height - 2);
        pen_write(&tolls, STYLE_COIN, "toll");
        pen_write(&numbers, STYLE_PLAIN, "number");
    } else {
        rect_take_left(&free, (free.width - width_of_columns(board, widths)) / 2);
    }
    for (int32_t i = 0; i < board->count; i++) {
        const int32_t number = board->first + i;
        const Rect column = rect_take_left(&free, column_width(number, widths));
        const int32_t digits = smaller(digits_for((Span){number, number}), column.width - 1);
        const bool is_left = span_holds(marks->left, number);
        const bool is_marked = marks->has_marker && marks->marker == number;
        columns.x[i] = column.x + (column.width - digits) / 2 + digits / 2;
        draw_toll((Rect){all.y, columns.x[i], all.height - 1, 2}, board->tolls[i], is_left);
        draw_number(&numbers, column, number,
                    is_marked ? STYLE_CHOSEN
                    : is_left ? STYLE_STRONG
                              : STYLE_FAINT);
        if (marks->takes_clicks && is_left)
            target_add_choice((Rect){column.y, column.x, column.height + 1, column.width}, number);
    }
    columns.note_x = free.x;
    columns.sum_x = smaller(all.x + all.width - SUM_WIDTH, free.x);
    if (columns.sum_x < free.x)
        columns.sum_x = smaller(columns.sum_x, columns.x[0] - 1);
    return columns;
}
