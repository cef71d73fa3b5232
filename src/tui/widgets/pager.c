/* Counts a page's rows, and hands out pens without space for those that are out of view. */
#include "pager.h"

#include "hilo/base/text.h"
#include "widgets.h"

enum { TALL_ENOUGH_FOR_MARGINS = 16 };

Pager pager_open(const App *app, Rect frame, const char *title)
{
    const Pen rest_of_title = draw_title(&frame, title);
    const int32_t margin = frame.height >= TALL_ENOUGH_FOR_MARGINS ? 1 : 0;
    rect_take_top(&frame, margin);
    rect_take_bottom(&frame, margin);
    return (Pager){.title = rest_of_title, .rect = frame, .scroll = app->view.scroll};
}

Viewport pager_close(Pager *pager)
{
    draw_scroll_marks(&pager->title, pager->scroll,
                      pager->rows - pager->scroll - pager->rect.height);
    return (Viewport){.rows = pager->rows, .rows_in_view = pager->rect.height};
}

Pen pager_row(Pager *pager)
{
    return pen_at(pager->rect, pager->rows++ - pager->scroll);
}

void pager_gap(Pager *pager)
{
    if (pager->rows > 0)
        pager->rows++;
}

void pager_continue(Pager *pager, Pen pen, int32_t indent, Style style, const char *text)
{
    for (Slice rest = slice_of(text);; pen = pager_row(pager)) {
        pen.x = pager->rect.x + indent;
        pen_write_slice(&pen, style, wrap_take_line(&rest, pager->rect.width - indent));
        if (rest.length == 0)
            return;
    }
}

void pager_paragraph(Pager *pager, int32_t indent, Style style, const char *text)
{
    if (text[0] != '\0')
        pager_continue(pager, pager_row(pager), indent, style, text);
}
