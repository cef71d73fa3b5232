/* The pieces that the views are made of. Each has a file of its own. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/app/prompt.h"
#include "targets.h"

/* chrome.c */

/* Takes the top row of `frame`, and returns a pen for what is left of that row. */
Pen draw_title(Rect *frame, const char *title);

/* Returns the inside. */
Rect draw_box(Rect rect, const char *title);

/* "↑ more" and "↓ more", at the far end. Each is a button that turns the page. */
void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below);

/* key_line.c */
void draw_key_line(const App *app, Rect row);

/* message.c: the controller's message, and under it any warning. */
int32_t message_rows(const App *app, int32_t width);
void draw_message(const App *app, Rect rect);

/* The daily's line to share. */
int32_t share_rows(const App *app, int32_t width);
void draw_share(const App *app, Rect rect);

/* Over the title, on a screen that has no prompt for it to stand by. */
void draw_notice(const App *app, Rect row);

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
typedef struct {
    Span left;
    const Advice *hint; /* or NULL */
    bool has_marker;
    int32_t marker;
    bool takes_clicks;
} BoardMarks;

/* With fewer rows than this, the tolls have no stacks of coins. */
int32_t board_rows(const Board *board);
void draw_board(Rect rect, const Board *board, const BoardMarks *marks);

/* big_number.c */
void draw_big_number(Rect rect, Phrase digits, Style style, const char *badge);

/* round_bars.c */
void draw_round_bars(const App *app, const Preview *preview, const RoundLayout *layout);

/* guess_list.c: without a box, its scroll marks go in the title. */
Viewport draw_guess_list(const App *app, Rect rect, bool boxed, Pen *title);

/* score_panel.c */
void draw_score_panel(const App *app, Rect rect, bool boxed);
