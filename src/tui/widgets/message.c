/* Shows what the controller last said, and under it any warning. */
#include "widgets.h"

#include "hilo/base/width.h"
#include "hilo/words/notices.h"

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

static Style style_of_glyph(uint32_t code)
{
    static const struct {
        uint32_t code;
        Style style;
    } glyphs[] = {{U'█', STYLE_POSSIBLE}, {U'▒', STYLE_DOUBTFUL}, {U'■', STYLE_GOOD},
                  {U'▣', STYLE_TOO_HIGH}, {U'□', STYLE_BAD},      {U'✓', STYLE_GOOD}};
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
    const int32_t rows_to_spare =
        rect.height - wrap_count_lines(slice_of(app->message.text.s), rect.width);
    Rect below =
        rect_take_bottom(&rect, smaller(warning_rows, larger(rows_to_spare, FEWEST_WARNING_ROWS)));
    pen_paragraph(&below, STYLE_STRONG, slice_of(warning.s));

    for (Slice rest = slice_of(app->message.text.s); rest.length > 0;) {
        const Slice line = slice_take_field(&rest, '\n');
        Slice start = line;
        if (line.length > 0 && style_of_glyph(slice_take_character(&start)) != STYLE_PLAIN)
            draw_with_glyphs(pen_at(rect_take_top(&rect, 1), 0), line); /* the daily's squares */
        else
            pen_paragraph(&rect, STYLE_PLAIN, line);
    }
}

void draw_notice(const App *app, Rect row)
{
    if (app->notice.s[0] == '\0' || strcmp(app->notice.s, NOTICE_ASKING_AGAIN) == 0)
        return;
    Pen pen = pen_at(row, 0);
    pen_fill(row, STYLE_PLAIN, " ");
    pen_write(&pen, STYLE_NOTICE, app->notice.s);
}
