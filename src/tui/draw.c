/* Picks the view for the screen that we are on, and gives it its part of the window. */
#include "loop.h"

#include <curses.h>

#include "views/views.h"

bool window_is_large_enough(void)
{
    return COLS >= MIN_COLUMNS && LINES >= MIN_LINES;
}

Rect draw_frame(int32_t rows)
{
    return layout_frame(LINES, COLS, rows);
}

static void ask_for_a_larger_window(void)
{
    const Phrase size = phrase("%dx%d", MIN_COLUMNS, MIN_LINES);
    const Phrase sentence = phrase("hilo needs a %s window", size.s);
    Pen pen = {.y = LINES / 2, .end = COLS};
    pen_write(&pen, STYLE_PLAIN, (int32_t)strlen(sentence.s) <= COLS ? sentence.s : size.s);
}

Window window_open(const App *app, int32_t body_rows, const char *title)
{
    const int32_t margin = layout_has_margins(LINES);
    Rect frame = draw_frame(body_rows + 2 + 2 * margin);
    draw_key_line(app, rect_take_bottom(&frame, 1), margin);
    Window window = {.above_the_keys = pen_at(frame, frame.height - 1)};
    window.title = title ? draw_title(&frame, title) : (Pen){0};
    rect_take_top(&frame, title ? margin : 0);
    rect_take_bottom(&frame, margin);
    window.body = frame;
    return window;
}

Arrangement window_arrangement(void)
{
    return layout_arrangement(LINES, COLS);
}

/* The page is written twice: first out of sight, to learn how many rows it has. */
static Viewport draw_page(const App *app, PageWriter *write)
{
    enum {
        ENDLESS = 10000000,
        MOST_ROWS = 40,
        USUAL_ROWS = USUAL_FRAME_ROWS - 4,
        MOST_SPARE_ROWS = 7
    };
    const Rect endless = {0, draw_frame(0).x, ENDLESS, draw_frame(0).width};
    Page page = {.rect = endless, .is_roomy = LINES >= USUAL_FRAME_ROWS};
    pen_clip((Rect){0});
    write(app, &page);
    pen_unclip();
    const int32_t rows = page.rect.y;
    /* The buttons keep their usual place, unless that would leave a hole above them. */
    const int32_t wanted = rows < smaller(USUAL_ROWS, LINES - 2) - MOST_SPARE_ROWS
                               ? rows
                               : clamped(rows, USUAL_ROWS, MOST_ROWS);
    Window window = window_open(app, wanted, page.title.s);

    page.rect = endless;
    page.rect.y = window.body.y - app->view.scroll;
    pen_clip(window.body);
    write(app, &page);
    pen_unclip();
    Pen marks = layout_has_margins(LINES) ? window.above_the_keys : window.title;
    draw_scroll_marks(&marks, app->view.scroll, rows - app->view.scroll - window.body.height);
    draw_notice(app, window.above_the_keys);
    return (Viewport){.rows = rows, .rows_in_view = window.body.height};
}

Viewport draw(const App *app)
{
    static PageWriter *const pages[] = {
        [SCREEN_FORM] = write_form,     [SCREEN_HELP] = write_help,
        [SCREEN_SCORES] = write_scores, [SCREEN_ALL_TIME] = write_all_time,
        [SCREEN_REVIEW] = write_review, [SCREEN_FIGURES] = write_figures,
    };
    const Screen screen = app->view.screen;
    Viewport viewport = {0};
    targets_clear();
    pen_begin_screen();
    if (!window_is_large_enough())
        ask_for_a_larger_window();
    else if (pages[screen])
        viewport = draw_page(app, pages[screen]);
    else
        viewport = screen == SCREEN_MENU ? view_menu(app) : view_round(app);
    pen_end_screen();
    return viewport;
}
