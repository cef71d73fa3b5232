/* Geometry: where things go in a window of a given size. Pure, so it is tested without a terminal.
 */
#pragma once

#include "hilo/base/span.h"

enum { MIN_COLUMNS = 40, MIN_LINES = 12 };

/* One of no height is not drawn. */
typedef struct {
    int32_t y, x, height, width;
} Rect;

/* Each cuts up to so many rows off `rect`, and returns them. */
Rect rect_take_top(Rect *rect, int32_t rows);
Rect rect_take_bottom(Rect *rect, int32_t rows);

/* The part of the window that the game uses: centred, and never too wide to read. */
Rect layout_frame(int32_t lines, int32_t columns);

typedef enum {
    PART_CAPTION,
    PART_BAR,
    PART_BRACKET,
    PART_ZOOM,
    PART_LEGEND,
    PART_GUESSES,
    PART_SCORE,
    PART_MESSAGE,
    PART_PROMPT,
    PART_COUNT,
} RoundPart;

typedef struct {
    bool has_panels; /* the guesses and the score stand side by side, in boxes */
    Rect parts[PART_COUNT];
} RoundLayout;

/* `body` is the frame without its title and its key line. */
RoundLayout layout_round(Rect body, int32_t message_rows);

/* The columns that the longest number of a range takes. */
int32_t digits_for(Span range);

/* The cells of a bar over `range` that `numbers` touch: at least one, unless there are none. */
Span layout_cells(Span range, int32_t cell_count, Span numbers);
