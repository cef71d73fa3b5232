/* Shows what the controller last said, and under it any warning. */
#include "widgets.h"

#include "hilo/base/width.h"

/* Enough for the cause, if not for the path after it. */
enum { FEWEST_WARNING_ROWS = 2 };

static Text worded_warning(const App *app)
{
    Text warning = {0};
    if (app->view.message.warning.length > 0)
        text_add(&warning, "Warning: %s", app->view.message.warning.s);
    return warning;
}

static int32_t rows_above_warning(const Message *message, int32_t width)
{
    return wrap_count_lines(slice_of(message->text.s), width) +
           wrap_count_lines(slice_of(message->share.s), width);
}

int32_t message_rows(const App *app, int32_t width)
{
    return rows_above_warning(&app->view.message, width) +
           wrap_count_lines(slice_of(worded_warning(app).s), width);
}

static Style style_of_glyph(uint32_t code)
{
    static const struct {
        uint32_t code;
        Style style;
    } glyphs[] = {{U'█', STYLE_POSSIBLE},
                  {U'▒', STYLE_DOUBTFUL},
                  {U'■', STYLE_GOOD},
                  {U'▣', STYLE_TOO_HIGH},
                  {U'□', STYLE_BAD}};
    for (int32_t i = 0; i < COUNT_OF(glyphs); i++) {
        if (glyphs[i].code == code)
            return glyphs[i].style;
    }
    return STYLE_PLAIN;
}

void draw_with_glyphs(Pen pen, Slice text)
{
    while (text.length > 0) {
        const Slice before = text;
        const Style style = style_of_glyph(slice_take_character(&text));
        pen_write_slice(&pen, style, slice_head(before, before.length - text.length));
    }
}

void draw_message(const App *app, Rect rect)
{
    const Text warning = worded_warning(app);
    const int32_t warning_rows = wrap_count_lines(slice_of(warning.s), rect.width);
    const int32_t rows_to_spare = rect.height - rows_above_warning(&app->view.message, rect.width);
    Rect below =
        rect_take_bottom(&rect, smaller(warning_rows, larger(rows_to_spare, FEWEST_WARNING_ROWS)));
    pen_paragraph(&below, STYLE_STRONG, slice_of(warning.s));

    pen_paragraph(&rect, STYLE_PLAIN, slice_of(app->view.message.text.s));
    for (Slice share = slice_of(app->view.message.share.s); share.length > 0;)
        draw_with_glyphs(pen_at(rect_take_top(&rect, 1), 0), wrap_take_line(&share, rect.width));
}

void draw_notice(const App *app, Rect row)
{
    if (app->reply.notice.s[0] == '\0' || app->reply.asks_again)
        return;
    Pen pen = pen_at(row, 0);
    pen_fill(row, STYLE_PLAIN, " ");
    pen_write(&pen, STYLE_NOTICE, app->reply.notice.s);
}
