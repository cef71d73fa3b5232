/* A page that may be longer than the window. A view writes all of it, row by row, and only the
 * rows that are scrolled into view reach the screen. */
#pragma once

#include "hilo/app/app.h"
#include "pen.h"

typedef struct {
    Pen title; /* the rest of the title row */
    Rect rect;
    int32_t scroll;
    int32_t rows; /* written so far */
} Pager;

Pager pager_open(const App *app, Rect frame, const char *title);
Viewport pager_close(Pager *pager);

Pen pager_row(Pager *pager);

/* A blank row, except at the very top. */
void pager_gap(Pager *pager);

void pager_paragraph(Pager *pager, int32_t indent, Style style, const char *text);

/* A paragraph that starts where `pen` stands, on a row that the pager has just given. */
void pager_continue(Pager *pager, Pen pen, int32_t indent, Style style, const char *text);
