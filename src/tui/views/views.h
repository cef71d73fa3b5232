/* One function for each screen. It draws all of `frame` but the key line. */
#pragma once

#include "hilo/app/app.h"
#include "layout.h"

Viewport view_menu(const App *app, Rect frame);
Viewport view_form(const App *app, Rect frame);
Viewport view_round(const App *app, Rect frame);
Viewport view_help(const App *app, Rect frame);
Viewport view_scores(const App *app, Rect frame);
Viewport view_all_time(const App *app, Rect frame);
Viewport view_review(const App *app, Rect frame);
Viewport view_figures(const App *app, Rect frame);
