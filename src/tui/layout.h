/* Geometry: where things go in a window of a given size. It is pure, so tests need no terminal. */
#pragma once

#include "hilo/base/span.h"

enum { MIN_COLUMNS = 40, MIN_LINES = 12 };

/* One of no height is not drawn. */
typedef struct {
    int32_t y, x, height, width;
} Rect;

/* Each cuts up to so many rows or columns off `rect`, and returns them. */
Rect rect_take_top(Rect *rect, int32_t rows);
Rect rect_take_bottom(Rect *rect, int32_t rows);
Rect rect_take_left(Rect *rect, int32_t columns);

/* Longer lines are hard to read. */
enum { WIDEST_FRAME = 98 };

enum { USUAL_FRAME_ROWS = 24 };

/* The part of the window that a screen of so many rows uses, centred. */
Rect layout_frame(int32_t lines, int32_t columns, int32_t rows);

/* Whether there are rows to spare for a gap under the title and another over the buttons. */
bool layout_has_margins(int32_t lines);

/* Of a round's two boxes, or of the menu's list and its card. */
typedef enum { SIDE_BY_SIDE, STACKED, UNBOXED } Arrangement;

Arrangement layout_arrangement(int32_t lines, int32_t columns);

/* What stays the same from a round's first guess to its result. */
typedef struct {
    Arrangement arrangement;
    bool has_board;
    int32_t main_rows; /* for the guesses, or for the board and its rows */
} RoundShape;

typedef enum {
    PART_HEAD, /* the bars, and then the number in large digits; a board has none */
    PART_MAIN,
    PART_SCORE,
    PART_MESSAGE,
    PART_PROMPT,
    PART_COUNT,
} RoundPart;

typedef struct {
    Rect parts[PART_COUNT];
} RoundLayout;

/* Of the body, which is the frame without its title, its buttons and their margins. */
int32_t layout_round_rows(RoundShape shape);

/* The boxes stay where they are, unless the message outgrows the rows that are kept for it. */
RoundLayout layout_round(Rect body, RoundShape shape, bool has_bars, int32_t message_rows);

/* The columns that the longest number of a range takes. */
int32_t digits_for(Span range);

/* The cells of a bar over `range` whose centres lie in `numbers`: at least one, unless that is
 * empty. */
Span layout_cells(Span range, int32_t cell_count, Span numbers);
