/* The pieces that the views are made of. Each has a file of its own. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/app/prompt.h"
#include "pen.h"

/* chrome.c */

/* Takes the top row of `frame`, and returns a pen for what is left of that row. */
Pen draw_title(Rect *frame, const char *title);

/* Returns the inside. */
Rect draw_box(Rect rect, const char *title);

/* "↑ 2 more  ↓ 5 more", at the far end. */
void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below);

/* key_line.c */
void draw_key_line(const App *app, Rect row);

/* message.c: the controller's message, and under it any warning. */
int32_t message_rows(const App *app, int32_t width);
void draw_message(const App *app, Rect rect);

/* Words in the terminal's own colour, and the glyphs among them in theirs. */
void draw_with_glyphs(Pen pen, Slice text);

/* Over the title, unless the screen asks a question and has it beside that. */
void draw_notice(const App *app, Rect row);

/* entry_line.c */

/* As much of the entry as fits round its cursor, which is shown if it has the focus. */
void draw_entry(Pen *pen, Style style, const Entry *entry, bool has_focus);

/* False if the preview needs the row above the prompt. */
bool preview_fits_on_prompt(const App *app, const Preview *preview, int32_t width);
void draw_prompt(const App *app, const Preview *preview, Rect row, Rect preview_row);

/* bar.c: what one bar shows of the numbers. */
typedef struct {
    Position position;
    Span perfect; /* empty unless it is to be shown */
    bool has_marker;
    int32_t marker;
    bool is_thin; /* for a bar with others right above and below it */
} BarMarks;

/* Fills the pen's room with a bar over `range`. */
void draw_bar(Pen pen, Span range, const BarMarks *marks);

/* Takes the pen by value, like draw_bar(). `marker_name` may be NULL. */
void draw_bar_legend(Pen pen, const BarMarks *marks, const char *marker_name);

/* big_number.c */
void draw_big_number(Rect rect, int32_t number, Style style, const char *badge);

/* range_bar.c */
void draw_range_bars(const Play *play, const Preview *preview, const RoundLayout *layout);

/* guess_list.c */
Viewport draw_guess_list(const App *app, Rect rect, bool boxed);
Style style_of_answer(Answer answer);
const char *glyph_of_answer(Answer answer);

/* score_panel.c */
void draw_score_panel(const App *app, Rect rect, bool boxed);
