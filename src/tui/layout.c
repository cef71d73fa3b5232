/* Shares out rows and columns. */
#include "layout.h"

#include <stdio.h>

enum { MAX_FRAME_WIDTH = 98, MAX_FRAME_HEIGHT = 32 };
enum { SCORE_PANEL_WIDTH = 30, NARROWEST_FOR_PANELS = 68, ROWS_FOR_BARS = 6, ROWS_FOR_PANELS = 7 };

/* Room for two lines is kept even for one, so that the screen does not jump about. */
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

Rect layout_frame(int32_t lines, int32_t columns)
{
    const int32_t height = smaller(lines, MAX_FRAME_HEIGHT);
    const int32_t width = smaller(columns - 2, MAX_FRAME_WIDTH);
    return (Rect){(lines - height) / 2, (columns - width) / 2, height, width};
}

static void lay_out_panels(RoundLayout *layout, Rect body)
{
    rect_take_top(&body, 1);
    layout->parts[PART_CAPTION] = rect_take_top(&body, 1);
    layout->parts[PART_BAR] = rect_take_top(&body, 1);
    layout->parts[PART_BRACKET] = rect_take_top(&body, 1);
    layout->parts[PART_ZOOM] = rect_take_top(&body, 1);
    layout->parts[PART_LEGEND] = rect_take_top(&body, 1);
    layout->parts[PART_GUESSES] = layout->parts[PART_SCORE] = body;
    layout->parts[PART_GUESSES].width -= SCORE_PANEL_WIDTH + 1;
    layout->parts[PART_SCORE].x += body.width - SCORE_PANEL_WIDTH;
    layout->parts[PART_SCORE].width = SCORE_PANEL_WIDTH;
}

/* The bar and the newest guess come first. The rest appear, one by one, as rows allow. */
static void lay_out_stack(RoundLayout *layout, Rect body)
{
    const int32_t rows = body.height;
    layout->parts[PART_CAPTION] = rect_take_top(&body, rows >= 3);
    layout->parts[PART_BAR] = rect_take_top(&body, 1);
    layout->parts[PART_ZOOM] = rect_take_top(&body, rows >= 5);
    layout->parts[PART_LEGEND] = rect_take_top(&body, rows >= 9);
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
        lay_out_panels(&layout, body);
    else
        lay_out_stack(&layout, body);
    return layout;
}

int32_t digits_for(Span range)
{
    return larger(snprintf(NULL, 0, "%d", range.first), snprintf(NULL, 0, "%d", range.last));
}

/* The first cell that starts at this offset into the range, or after it. */
static int32_t cell_at(int64_t offset, int64_t size, int32_t cell_count)
{
    return (int32_t)((offset * cell_count + size - 1) / size);
}

Span layout_cells(Span range, int32_t cell_count, Span numbers)
{
    numbers = span_overlap(numbers, range);
    const int32_t size = span_size(range);
    if (size == 0 || span_size(numbers) == 0)
        return SPAN_EMPTY;
    const int32_t offset = numbers.first - range.first;
    /* A number has several cells if the bar is longer than the range, and shares one otherwise. */
    const int32_t first =
        smaller(cell_at(offset, size, cell_count), cell_at(offset + 1, size, cell_count) - 1);
    return (Span){first, cell_at(numbers.last - range.first + 1, size, cell_count) - 1};
}
