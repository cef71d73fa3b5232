/* Writes on one row of the screen, and never past its end. Text is always UTF-8 here: for a glyph
 * that the terminal lacks, the pen puts a stand-in. */
#pragma once

#include "hilo/base/text.h"
#include "layout.h"
#include "palette.h"

typedef struct {
    int32_t y, x;
    int32_t end; /* the first column that it may not write on */
} Pen;

/* Once, after ncurses has started. */
void pen_choose_styles(void);

typedef enum { GLYPHS_ALL, GLYPHS_OF_THE_CONSOLE, GLYPHS_OF_ASCII } GlyphSet;
GlyphSet pen_glyph_set(void);

/* For a glyph whose usual stand-in would mislead where it is. */
const char *pen_unless_ascii(const char *glyph, const char *in_ascii);

/* Until the next call or the next screen, rows outside this rectangle are not drawn. So a page that
 * is scrolled is drawn whole, from a row above the window. */
void pen_clip(Rect rect);
void pen_unclip(void);
bool pen_shows_row(int32_t y);

/* For a row outside the rectangle, a pen that has no space. */
Pen pen_at(Rect rect, int32_t row);

int32_t pen_space(const Pen *pen);

/* The cells that it may still write on. */
Rect pen_rect(const Pen *pen);

/* For the top row of `rect`, which is taken off it. */
Pen pen_next_row(Rect *rect);

/* Cuts the next so many columns off `pen`, and returns a pen for them. */
Pen pen_take(Pen *pen, int32_t columns);

/* False if it did not all fit, in which case it ends in an ellipsis. */
bool pen_write(Pen *pen, Style style, const char *text);
bool pen_write_slice(Pen *pen, Style style, Slice text);

/* Writes at the far end, and takes that off the space. False, with nothing written, if it is full.
 */
bool pen_write_right(Pen *pen, Style style, const char *text);

/* The first if it fits, and else the second. */
const char *pen_fitting(const Pen *pen, const char *wanted, const char *shorter);

void pen_repeat(Pen *pen, Style style, const char *glyph, int32_t count);

/* `rect` is one row high, or one column wide. */
void pen_fill(Rect rect, Style style, const char *glyph);

/* Wraps the text into the top rows of `rect`, and takes them off it. */
void pen_paragraph(Rect *rect, Style style, Slice text);

/* The same, with a style of its own for the text's first line. */
void pen_headed_paragraph(Rect *rect, Style style_of_head, Slice text);

/* Shows the terminal's cursor where the pen is. Without this call it is hidden. */
void pen_place_cursor(const Pen *pen);

/* Leaves it hidden there, for a screen reader to follow. */
void pen_park_cursor(const Pen *pen);

/* Around the drawing of one screen. */
void pen_begin_screen(void);
void pen_end_screen(void);
