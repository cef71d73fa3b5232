/* One function for each screen. */
#pragma once

#include "widgets/widgets.h"

/* draw.c */

typedef struct {
    Pen title; /* the rest of its row */
    Rect body;
    Pen above_the_keys;
} Window;

/* Draws the buttons and any title, round a body of so many rows if the terminal has them. */
Window window_open(const App *app, int32_t body_rows, const char *title);
Arrangement window_arrangement(void);

/* These fit what they show to the window. */
Viewport view_menu(const App *app);
Viewport view_round(const App *app);

/* These take as many rows of the page as they like, and it is scrolled for them. */
typedef void PageWriter(const App *app, Page *page);
PageWriter write_form, write_help, write_scores, write_all_time, write_review, write_figures;
