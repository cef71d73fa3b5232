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

/* Bars gain from a large window, but long lines of text are hard to read, and a board has few
 * guesses. */
typedef enum { FRAME_FOR_TEXT, FRAME_FOR_BARS, FRAME_FOR_A_BOARD } FrameKind;

/* The part of the window that the game uses, centred. */
Rect layout_frame(int32_t lines, int32_t columns, FrameKind kind);

typedef enum {
    PART_NUMBER, /* in large digits, once the round is over */
    PART_UPPER_BAR,
    PART_BRACKET,
    PART_LOWER_BAR,
    PART_LABELS,
    PART_LEGEND,
    PART_BOARD, /* with tolls, in place of the bars */
    PART_GUESSES,
    PART_SCORE,
    PART_MESSAGE,
    PART_SHARE,
    PART_PROMPT,
    PART_COUNT,
} RoundPart;

typedef struct {
    bool has_panels; /* the guesses and the score stand side by side, in boxes */
    Rect parts[PART_COUNT];
} RoundLayout;

/* `body` is the frame without its title and its key line. */
RoundLayout layout_round(Rect body, int32_t message_rows);

/* The same with tolls. The board gets the rows that it wants, or else those of a small one. */
enum { SMALL_BOARD_ROWS = 3 };
RoundLayout layout_toll(Rect body, int32_t message_rows, int32_t board_rows);

/* The same for a round that is over, whose number has so many characters. The message's rows depend
 * on its width, so that is to be asked for first. */
int32_t layout_result_message_width(Rect body, int32_t digits);
RoundLayout layout_result(Rect body, int32_t digits, int32_t message_rows, int32_t share_rows);

/* The space for one large digit. */
enum { DIGIT_ROWS = 3, DIGIT_COLUMNS = 4 };

/* The columns that the longest number of a range takes. */
int32_t digits_for(Span range);

/* The cells of a bar over `range` whose centres lie in `numbers`: at least one, unless that is
 * empty. */
Span layout_cells(Span range, int32_t cell_count, Span numbers);
