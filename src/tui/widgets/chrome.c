/* What frames the content: the title row, boxes and scroll marks. */
#include "widgets.h"

Pen draw_title(Rect *frame, const char *title)
{
    Pen pen = pen_at(rect_take_top(frame, 1), 0);
    pen_write(&pen, STYLE_TITLE, "hilo");
    if (title[0] != '\0') {
        pen_write(&pen, STYLE_FAINT, " · ");
        pen_write(&pen, STYLE_STRONG, title);
    }
    pen_take(&pen, 2);
    return pen;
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
    pen_write(&top, STYLE_STRONG, phrase(" %s ", title).s);
    return (Rect){rect.y + 1, rect.x + 2, rect.height - 2, rect.width - 4};
}

static void draw_scroll_mark(Pen *pen, const char *mark, Action action)
{
    const int32_t end = pen->end;
    if (pen_write_right(pen, STYLE_STRONG, mark))
        target_add_action((Rect){pen->y, pen->end, 1, end - pen->end}, action);
}

void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below)
{
    if (rows_below > 0)
        draw_scroll_mark(pen, " ↓ more ", ACTION_PAGE_DOWN);
    if (rows_above > 0)
        draw_scroll_mark(pen, " ↑ more ", ACTION_PAGE_UP);
}
