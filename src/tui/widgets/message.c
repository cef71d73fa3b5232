/* Shows what the controller last said, and under it any warning. */
#include "widgets.h"

#include "hilo/base/text.h"

/* Enough for the cause, if not for the path after it. */
enum { FEWEST_WARNING_ROWS = 2 };

static Text worded_warning(const App *app)
{
    Text warning = {0};
    if (app->message.warning.length > 0)
        text_add(&warning, "Warning: %s", app->message.warning.s);
    return warning;
}

int32_t message_rows(const App *app, int32_t width)
{
    return wrap_count_lines(slice_of(app->message.text.s), width) +
           wrap_count_lines(slice_of(worded_warning(app).s), width);
}

int32_t share_rows(const App *app, int32_t width)
{
    return wrap_count_lines(slice_of(app->message.share.s), width);
}

void draw_share(const App *app, Rect rect)
{
    pen_paragraph(&rect, STYLE_STRONG, slice_of(app->message.share.s));
}

void draw_message(const App *app, Rect rect)
{
    const Text warning = worded_warning(app);
    const int32_t warning_rows = wrap_count_lines(slice_of(warning.s), rect.width);
    const int32_t rows_to_spare =
        rect.height - wrap_count_lines(slice_of(app->message.text.s), rect.width);
    Rect below =
        rect_take_bottom(&rect, smaller(warning_rows, larger(rows_to_spare, FEWEST_WARNING_ROWS)));
    pen_paragraph(&below, STYLE_STRONG, slice_of(warning.s));

    pen_paragraph(&rect, STYLE_PLAIN, slice_of(app->message.text.s));
}

void draw_notice(const App *app, Rect row)
{
    if (app->reply.notice.s[0] == '\0')
        return;
    Pen pen = pen_at(row, 0);
    pen_fill(row, STYLE_PLAIN, " ");
    pen_write(&pen, STYLE_INVERSE, app->reply.notice.s);
}
