/* Shares out rows and columns. */
#include "layout.h"

enum { SCORE_PANEL_WIDTH = 26, SCORE_PANEL_ROWS = 10, STACKED_SCORE_ROWS = 7, BORDER_ROWS = 2 };
enum { FEWEST_BOX_ROWS = 3, HEAD_ROWS = 5, ROWS_FOR_DIGITS = 3, MOST_ROWS_OF_GUESSES = 16 };

Rect rect_take_top(Rect *rect, int32_t rows)
{
    const Rect taken = {rect->y, rect->x, clamped(rows, 0, rect->height), rect->width};
    rect->y += taken.height;
    rect->height -= taken.height;
    return taken;
}

Rect rect_take_bottom(Rect *rect, int32_t rows)
{
    rows = clamped(rows, 0, rect->height);
    rect->height -= rows;
    return (Rect){rect->y + rect->height, rect->x, rows, rect->width};
}

Rect rect_take_left(Rect *rect, int32_t columns)
{
    const Rect taken = {rect->y, rect->x, rect->height, clamped(columns, 0, rect->width)};
    rect->x += taken.width;
    rect->width -= taken.width;
    return taken;
}

/* A short screen starts where a usual one does, so that the title keeps its place. */
Rect layout_frame(int32_t lines, int32_t columns, int32_t rows)
{
    const int32_t width = smaller(columns - 2, WIDEST_FRAME);
    const int32_t top = larger(0, lines - larger(rows, USUAL_FRAME_ROWS)) / 2;
    return (Rect){top, (columns - width) / 2, smaller(lines, rows), width};
}

bool layout_has_margins(int32_t lines)
{
    return lines >= 22;
}

Arrangement layout_arrangement(int32_t lines, int32_t columns)
{
    return columns >= 72 && lines >= 19 ? SIDE_BY_SIDE : lines >= 30 ? STACKED : UNBOXED;
}

/* These are kept even for a shorter message, so that the screen does not jump about. */
static int32_t usual_message_rows(RoundShape shape)
{
    static const int32_t rows[][2] = {
        [SIDE_BY_SIDE] = {2, 3}, [STACKED] = {4, 7}, [UNBOXED] = {2, 2}};
    return rows[shape.arrangement][shape.has_board];
}

int32_t layout_round_rows(RoundShape shape)
{
    const int32_t rest = (shape.has_board ? 0 : HEAD_ROWS) + usual_message_rows(shape) + 1;
    const int32_t rows = smaller(shape.main_rows, MOST_ROWS_OF_GUESSES);
    if (shape.arrangement == SIDE_BY_SIDE)
        return larger(rows, SCORE_PANEL_ROWS) + BORDER_ROWS + rest;
    return rows + (shape.arrangement == STACKED ? STACKED_SCORE_ROWS + BORDER_ROWS : 2) + rest;
}

/* The lower bar and its labels come first. The rest of the head appears as rows allow. */
static void lay_out_unboxed(Rect *parts, Rect body, bool has_bars, int32_t message_rows)
{
    enum { FEWEST_ROWS_TO_PLAY = 2 };
    const int32_t head = body.height >= 14 ? HEAD_ROWS : body.height >= 12 ? 4 : 2;
    parts[PART_MESSAGE] =
        rect_take_bottom(&body, smaller(message_rows, body.height - FEWEST_ROWS_TO_PLAY));
    parts[PART_HEAD] = rect_take_top(&body, has_bars ? smaller(head, body.height - 1) : 0);
    parts[PART_SCORE] = rect_take_bottom(&body, body.height > (has_bars ? 1 : FEWEST_ROWS_TO_PLAY));
    parts[PART_MAIN] = body;
}

/* The head stands by the message and the prompt, under the player's thumb. Large digits need less
 * of it than the bars, and leave the rest to a long result. */
static void lay_out_stacked(Rect *parts, Rect body, int32_t head, int32_t message_rows)
{
    parts[PART_SCORE] = rect_take_top(&body, STACKED_SCORE_ROWS);
    parts[PART_MESSAGE] =
        rect_take_bottom(&body, smaller(message_rows, body.height - head - FEWEST_BOX_ROWS));
    parts[PART_HEAD] = rect_take_bottom(&body, head);
    parts[PART_MAIN] = body;
}

static void lay_out_side_by_side(Rect *parts, Rect body, int32_t head, int32_t message_rows)
{
    parts[PART_HEAD] = rect_take_top(&body, head);
    parts[PART_MESSAGE] =
        rect_take_bottom(&body, smaller(message_rows, body.height - STACKED_SCORE_ROWS));
    parts[PART_MAIN] = rect_take_left(&body, body.width - SCORE_PANEL_WIDTH - 1);
    rect_take_left(&body, 1);
    parts[PART_SCORE] = body;
}

RoundLayout layout_round(Rect body, RoundShape shape, bool has_bars, int32_t message_rows)
{
    RoundLayout layout = {.parts[PART_PROMPT] = rect_take_bottom(&body, 1)};
    const int32_t usual = usual_message_rows(shape);
    const int32_t rows = larger(message_rows, usual);
    const int32_t head = shape.has_board ? 0 : HEAD_ROWS;
    const int32_t lent =
        has_bars || shape.has_board ? 0 : smaller(rows - usual, HEAD_ROWS - ROWS_FOR_DIGITS);
    if (shape.arrangement == SIDE_BY_SIDE)
        lay_out_side_by_side(layout.parts, body, head, rows);
    else if (shape.arrangement == STACKED)
        lay_out_stacked(layout.parts, body, head - lent, rows);
    else
        lay_out_unboxed(layout.parts, body, has_bars, rows);
    return layout;
}

static int32_t digits_of(int32_t number)
{
    int32_t digits = number < 0 ? 2 : 1;
    for (; number / 10 != 0; number /= 10)
        digits++;
    return digits;
}

int32_t digits_for(Span range)
{
    return larger(digits_of(range.first), digits_of(range.last));
}

/* The first cell whose centre is at this offset into the range, or after it. */
static int32_t cell_at(int64_t offset, int64_t size, int32_t cell_count)
{
    return (int32_t)((2 * offset * cell_count + size - 1) / (2 * size));
}

Span layout_cells(Span range, int32_t cell_count, Span numbers)
{
    numbers = span_overlap(numbers, range);
    const int32_t size = span_size(range);
    if (size == 0 || span_size(numbers) == 0)
        return SPAN_EMPTY;
    const int64_t start = numbers.first - range.first;
    const Span cells = {cell_at(start, size, cell_count),
                        cell_at(start + span_size(numbers), size, cell_count) - 1};
    const int32_t around_them =
        (int32_t)((2 * start + span_size(numbers)) * cell_count / (2 * (int64_t)size));
    return span_size(cells) > 0 ? cells : (Span){around_them, around_them};
}
