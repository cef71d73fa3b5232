/* Shares out rows and columns. */
#include "layout.h"

#include <stdio.h>

enum { SCORE_PANEL_WIDTH = 21, NARROWEST_FOR_PANELS = 68, ROWS_FOR_BARS = 6, ROWS_FOR_PANELS = 7 };
enum { ROWS_FOR_THICKER_BARS = 12, NARROWEST_MESSAGE = 48, NUMBER_MARGIN = 3, BADGE_WIDTH = 10 };
enum { ROWS_UNDER_A_TALL_BOARD = 8, ROWS_FOR_SHORT_PANELS = 5 };

/* Space for two lines is kept even for one, so that the screen does not jump about. */
enum { USUAL_MESSAGE_ROWS = 2, ROWS_FOR_BAR_AND_GUESS = 2 };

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

Rect layout_frame(int32_t lines, int32_t columns, FrameKind kind)
{
    const int32_t height = smaller(lines, kind == FRAME_FOR_BARS   ? 48
                                          : kind == FRAME_FOR_TEXT ? 32
                                                                   : 26);
    const int32_t width = smaller(columns - 2, kind == FRAME_FOR_BARS ? 156 : 98);
    return (Rect){(lines - height) / 2, (columns - width) / 2, height, width};
}

static void lay_out_panels(RoundLayout *layout, Rect body)
{
    layout->parts[PART_GUESSES] = rect_take_left(&body, body.width - SCORE_PANEL_WIDTH - 1);
    rect_take_left(&body, 1);
    layout->parts[PART_SCORE] = body;
}

static void lay_out_bars_and_panels(RoundLayout *layout, Rect body)
{
    const int32_t thickness = clamped(body.height / ROWS_FOR_THICKER_BARS, 1, 3);
    rect_take_top(&body, 1);
    layout->parts[PART_UPPER_BAR] = rect_take_top(&body, 1);
    layout->parts[PART_BRACKET] = rect_take_top(&body, 1);
    layout->parts[PART_LOWER_BAR] = rect_take_top(&body, thickness);
    layout->parts[PART_LABELS] = rect_take_top(&body, 1);
    layout->parts[PART_LEGEND] = rect_take_top(&body, 1);
    lay_out_panels(layout, body);
}

/* The lower bar and the newest guess come first. The rest appear, one by one, as rows allow. */
static void lay_out_stack(RoundLayout *layout, Rect body)
{
    const int32_t rows = body.height;
    layout->parts[PART_UPPER_BAR] = rect_take_top(&body, rows >= 9);
    layout->parts[PART_BRACKET] = rect_take_top(&body, rows >= 9);
    layout->parts[PART_LOWER_BAR] = rect_take_top(&body, 1);
    layout->parts[PART_LABELS] = rect_take_top(&body, rows >= 3);
    layout->parts[PART_LEGEND] = rect_take_top(&body, rows >= 11);
    layout->parts[PART_SCORE] = rect_take_top(&body, rows >= 4);
    layout->parts[PART_GUESSES] = body;
}

RoundLayout layout_round(Rect body, int32_t message_rows)
{
    RoundLayout layout = {.parts[PART_PROMPT] = rect_take_bottom(&body, 1)};
    layout.parts[PART_MESSAGE] = rect_take_bottom(
        &body, clamped(message_rows, USUAL_MESSAGE_ROWS, body.height - ROWS_FOR_BAR_AND_GUESS));
    layout.has_panels =
        body.width >= NARROWEST_FOR_PANELS && body.height >= ROWS_FOR_BARS + ROWS_FOR_PANELS;
    if (layout.has_panels)
        lay_out_bars_and_panels(&layout, body);
    else
        lay_out_stack(&layout, body);
    return layout;
}

RoundLayout layout_toll(Rect body, int32_t message_rows, int32_t board_rows)
{
    RoundLayout layout = {.parts[PART_PROMPT] = rect_take_bottom(&body, 1)};
    /* By the window alone, so that the board keeps its place whatever is said. */
    const bool is_tall = body.height >= board_rows + ROWS_UNDER_A_TALL_BOARD;
    rect_take_top(&body, is_tall);
    layout.parts[PART_BOARD] = rect_take_top(&body, is_tall ? board_rows : SMALL_BOARD_ROWS);
    layout.parts[PART_MESSAGE] =
        rect_take_bottom(&body, clamped(message_rows, USUAL_MESSAGE_ROWS, body.height));
    layout.has_panels = body.width >= NARROWEST_FOR_PANELS && body.height >= ROWS_FOR_SHORT_PANELS;
    if (layout.has_panels) {
        lay_out_panels(&layout, body);
    } else {
        layout.parts[PART_SCORE] = rect_take_top(&body, 1);
        layout.parts[PART_GUESSES] = body;
    }
    return layout;
}

int32_t layout_result_message_width(Rect body, int32_t digits)
{
    const int32_t beside = body.width - larger(digits * DIGIT_COLUMNS, BADGE_WIDTH) - NUMBER_MARGIN;
    return beside >= NARROWEST_MESSAGE ? beside : body.width;
}

/* The message comes first, and then the number, which can shrink to one row. */
RoundLayout layout_result(Rect body, int32_t digits, int32_t message_rows, int32_t share_rows)
{
    const int32_t message_width = layout_result_message_width(body, digits);
    RoundLayout layout = {.parts[PART_PROMPT] = rect_take_bottom(&body, 1)};
    /* With nothing beside them, so that a drag selects only them. */
    layout.parts[PART_SHARE] = rect_take_bottom(&body, share_rows);
    if (message_width < body.width) {
        rect_take_top(&body, body.height > ROWS_FOR_BARS + ROWS_FOR_PANELS);
        Rect top = rect_take_top(&body, larger(message_rows, digits > 0 ? DIGIT_ROWS + 2 : 1));
        layout.parts[PART_NUMBER] = rect_take_left(&top, top.width - message_width);
        layout.parts[PART_MESSAGE] = top;
    } else {
        const int32_t spare = body.height - message_rows;
        layout.parts[PART_NUMBER] =
            rect_take_top(&body, digits > 0 && spare >= DIGIT_ROWS ? DIGIT_ROWS : spare > 0);
        layout.parts[PART_MESSAGE] = rect_take_top(&body, message_rows);
    }
    layout.has_panels = body.width >= NARROWEST_FOR_PANELS && body.height >= ROWS_FOR_PANELS;
    layout.parts[PART_GUESSES] = body;
    return layout;
}

int32_t digits_for(Span range)
{
    return larger(snprintf(NULL, 0, "%d", range.first), snprintf(NULL, 0, "%d", range.last));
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
