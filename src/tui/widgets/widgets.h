/* The pieces that the views are made of. Each has a file of its own. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/app/prompt.h"
#include "targets.h"

/* chrome.c */

/* Takes the top row of `frame`, and returns a pen for what is left of that row. */
Pen draw_title(Rect *frame, const char *title);

/* With a rule that runs on to the pen's end. */
void draw_heading(Pen pen, const char *heading);

/* Returns the inside. */
Rect draw_box(Rect rect, const char *title);

/* "↑ more" and "↓ more", at the far end. Each is a button that turns the page. */
void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below);

/* A label, and at the far end its value. */
void draw_figure(Pen pen, const char *label, Style style, const char *value);

/* What is written on a page is taken off the top of its rectangle. */
typedef struct {
    Phrase title;
    Rect rect;
    bool is_roomy; /* otherwise it has no gaps, and a heading stands for each box */
} Page;

void page_gap(Page *page);
void page_write(Page *page, Style style, const char *text);

/* A box that is as high as what is written inside it, before it is closed. */
Page page_open_box(const Page *page);
void page_close_box(Page *page, const Page *inside, const char *title);

/* key_line.c: with a margin, a click just above a button is a click on it. */
void draw_key_line(const App *app, Rect row, int32_t margin);

/* message.c */

/* Words by the prompt, or under the menu. */
typedef struct {
    Text text;
    Style style;       /* of the first line */
    const char *badge; /* before that line, or NULL */
    Style style_of_badge;
    Text warning;
} Remarks;

/* The controller's message without its result, and any warning. */
Remarks remarks_of_message(const App *app);
void remarks_add_badge(Remarks *remarks, const char *badge, Style style);
int32_t remarks_rows(const Remarks *remarks, int32_t width);
void draw_remarks(const Remarks *remarks, Rect rect);

/* For a screen that has no prompt for it to stand by. */
void draw_notice(const App *app, Pen row);

/* entry_line.c */

/* As much of the entry as fits round its cursor, which is shown if it has the focus. */
void draw_entry(Pen *pen, Style style, const Entry *entry, bool has_focus);

/* False if the preview needs the row above the prompt. */
bool preview_fits_on_prompt(const App *app, const Preview *preview, int32_t width);

/* The preview goes on the row above, if that has any height. */
void draw_prompt(const App *app, const Preview *preview, Rect row, Rect above);

/* bar.c: what one bar shows of the numbers. Each function fills the space of its pen. */
typedef struct {
    Position position;
    Span perfect; /* empty unless it is to be shown */
    bool has_marker;
    int32_t marker;
} BarMarks;

/* A thin bar on which every number of `range` is as wide as any other. */
void draw_range_bar(Pen pen, Span range, const BarMarks *marks);

/* A bar of only the numbers that are left, each as wide as its weight. There must be one. */
void draw_weighted_bar(Pen pen, const BarMarks *marks);

/* The numbers that go under that: all if they fit, and else the ends of each kind, and the marker.
 */
void draw_bar_labels(Pen pen, const BarMarks *marks);

/* Makes each column of `rect`, which is as wide as that bar, a target for its number. */
void add_bar_targets(Rect rect, const BarMarks *marks);

void draw_bar_legend(Pen pen, const BarMarks *marks);

/* board.c: Toll's numbers, each under its toll. */

enum { NARROWEST_COLUMN = 3 }; /* that has a digit in its middle */
enum { SUM_WIDTH = sizeof " 5o + 12o = 17o x too much" - 1 };

typedef struct {
    const Board *board;
    Span left;
    bool has_marker;
    int32_t marker;
    bool has_stacks; /* of coins, and not only their figures */
    bool has_sums;   /* which want space beside the columns */
    bool takes_clicks;
} BoardMarks;

/* Where the rows under a board find its numbers, and the space on either side of them. */
typedef struct {
    int32_t first;
    int32_t x[MOST_TOLLS];
    int32_t label_width, note_x;
    int32_t sum_x; /* short of note_x, if a sum has to stand under its row */
} BoardColumns;

/* With its stacks. */
int32_t board_rows(const Board *board);

/* Takes its rows off the top of `rect`, as those below do. */
BoardColumns draw_board(Rect *rect, const BoardMarks *marks);

/* board_rows.c: one guess, and a bracket under each side that it leaves. */

typedef enum {
    ROW_PAID,     /* it was made, and only the side of its answer is left */
    ROW_UNPRICED, /* the sides have question marks */
    ROW_PRICED,   /* they have their prices, and the row ends in its sum */
} RowKind;

typedef struct {
    RowKind kind;
    Phrase label;
    Sum sum;
    Answer answer; /* of one that is paid */
    int32_t coins; /* that the sum is set against; or 0 */
} BoardRow;

void draw_board_row(Rect *rect, const BoardColumns *columns, const BoardRow *row);

/* A guess, and then the best way through its dearer side, down to one number. */
void draw_unfolded_sum(Page *page, BoardMarks marks, int32_t coins);

/* lettering.c: digits, the minus sign and the letters of HILO, three rows high. */
enum { LETTER_ROWS = 3 };
int32_t lettering_width(const char *text);
void draw_lettering(Rect *rect, Style style, const char *text); /* takes its columns off the left */

/* round_bars.c */
void draw_round_bars(const App *app, const Preview *preview, Rect rect);

/* guess_list.c */

typedef struct {
    Style style, loud;
    const char *glyph;
} AnswerLook;

AnswerLook look_of_answer(Answer answer);

/* `scroll` is the rows back from the newest. The marks for that go at the end of `marks`. */
Viewport draw_guess_list(const Play *play, Rect rect, int32_t scroll, Pen *marks);

/* progress.c: the high scores, the ladder or the week. `result` is NULL unless one is shown. */
void draw_progress(Rect *rect, const Standing *standing, const RoundResult *result);
void draw_progress_in_a_line(Pen *pen, const Standing *standing, const RoundResult *result);

/* score_panel.c: in a box if `rect` has the rows, and else on one line. */
void draw_score_panel(const App *app, Rect rect);
