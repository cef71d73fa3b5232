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

static void draw_box_row(Pen pen, const char *left, const char *middle, const char *right)
{
    pen_repeat(&pen, STYLE_FAINT, left, 1);
    if (middle)
        pen_repeat(&pen, STYLE_FAINT, middle, pen_room(&pen) - 1);
    pen.x = pen.end - 1;
    pen_repeat(&pen, STYLE_FAINT, right, 1);
}

Rect draw_box(Rect rect, const char *title)
{
    Pen top = pen_at(rect, 0);
    draw_box_row(top, "┌", "─", "┐");
    for (int32_t row = 1; row < rect.height - 1; row++)
        draw_box_row(pen_at(rect, row), "│", NULL, "│");
    draw_box_row(pen_at(rect, rect.height - 1), "└", "─", "┘");
    pen_take(&top, 1);
    pen_write(&top, STYLE_STRONG, phrase(" %s ", title).s);
    return (Rect){rect.y + 1, rect.x + 2, rect.height - 2, rect.width - 4};
}

void draw_scroll_marks(Pen *pen, int32_t rows_above, int32_t rows_below)
{
    if (rows_above > 0 || rows_below > 0)
        pen_write_right(
            pen, STYLE_STRONG,
            phrase(" %s%s more ", rows_above > 0 ? "↑" : "", rows_below > 0 ? "↓" : "").s);
}
