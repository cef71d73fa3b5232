/* What frames the content: the title row, headings, boxes and scroll marks. */
#include "widgets.h"

Pen draw_title(Rect *frame, const char *title)
{
    Pen pen = pen_next_row(frame);
    pen_write(&pen, STYLE_TITLE, "hilo");
    if (title[0] != '\0') {
        pen_write(&pen, STYLE_FAINT, " · ");
        pen_write(&pen, STYLE_STRONG, title);
    }
    pen_take(&pen, 2);
    return pen;
}

void draw_heading(Pen pen, const char *heading)
{
    pen_write(&pen, STYLE_TITLE, heading);
    pen_take(&pen, 1);
    pen_repeat(&pen, STYLE_FAINT, "─", pen_space(&pen));
}

static Rect inside_of(Rect box)
{
    return (Rect){box.y + 1, box.x + 2, box.height - 2, box.width - 4};
}

Rect draw_box(Rect rect, const char *title)
{
    const int32_t right = rect.x + rect.width - 1;
    const int32_t bottom = rect.y + rect.height - 1;
    pen_fill((Rect){rect.y, rect.x, rect.height, 1}, STYLE_FAINT, "│");
    pen_fill((Rect){rect.y, right, rect.height, 1}, STYLE_FAINT, "│");
    pen_fill((Rect){rect.y, rect.x, 1, rect.width}, STYLE_FAINT, "─");
    pen_fill((Rect){bottom, rect.x, 1, rect.width}, STYLE_FAINT, "─");
    pen_fill((Rect){rect.y, rect.x, 1, 1}, STYLE_FAINT, "┌");
    pen_fill((Rect){rect.y, right, 1, 1}, STYLE_FAINT, "┐");
    pen_fill((Rect){bottom, rect.x, 1, 1}, STYLE_FAINT, "└");
    pen_fill((Rect){bottom, right, 1, 1}, STYLE_FAINT, "┘");

    Pen top = pen_at(rect, 0);
    pen_take(&top, 1);
    top.end--;
    pen_write(&top, STYLE_STRONG, phrase(" %s ", title).s);
    return inside_of(rect);
}

static void draw_scroll_mark(Pen *pen, const char *mark, Action action)
{
    const int32_t end = pen->end;
    if (pen_write_right(pen, STYLE_TITLE, mark))
        target_add_action((Rect){pen->y, pen->end, 1, end - pen->end}, action);
}

void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below)
{
    if (rows_below > 0)
        draw_scroll_mark(pen, " ↓ more ", ACTION_PAGE_DOWN);
    if (rows_above > 0)
        draw_scroll_mark(pen, pen_fitting(pen, " ↑ more ", " ↑ "), ACTION_PAGE_UP);
}

void draw_figure(Pen pen, const char *label, Style style, const char *value)
{
    pen_write_right(&pen, style, value);
    pen_write(&pen, STYLE_PLAIN, label);
}

void page_gap(Page *page)
{
    rect_take_top(&page->rect, page->is_roomy);
}

void page_write(Page *page, Style style, const char *text)
{
    pen_paragraph(&page->rect, style, slice_of(text));
}

Page page_open_box(const Page *page)
{
    Page inside = *page;
    if (page->is_roomy)
        inside.rect = inside_of(page->rect);
    else
        rect_take_top(&inside.rect, 1);
    return inside;
}

void page_close_box(Page *page, const Page *inside, const char *title)
{
    const Rect box = rect_take_top(&page->rect, inside->rect.y - page->rect.y + page->is_roomy);
    if (page->is_roomy)
        draw_box(box, title);
    else
        draw_heading(pen_at(box, 0), title);
}
