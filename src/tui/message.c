/* Shows what the controller last said. */
#include "widgets.h"

#include "hilo/tui/width.h"

static Slice slice_of_text(const Text *text)
{
    return (Slice){text->s, text->length};
}

static Text worded_warning(const App *app)
{
    Text warning = {0};
    if (app->warning.length > 0)
        text_add(&warning, "Warning: %s", app->warning.s);
    return warning;
}

/* Where rows are short, the message's lines are run together. */
static Text fitted_message(const App *app, int32_t rows, int32_t width)
{
    Text text = app->message.text;
    if (wrap_count_lines(slice_of_text(&text), width) > rows) {
        for (char *end = text.s; (end = strchr(end, '\n'));)
            *end = ' ';
    }
    return text;
}

int32_t message_rows(const App *app, Rect most)
{
    const Text warning = worded_warning(app);
    const int32_t warning_rows = wrap_count_lines(slice_of_text(&warning), most.width);
    const Text text = fitted_message(app, most.height - warning_rows, most.width);
    return warning_rows + wrap_count_lines(slice_of_text(&text), most.width);
}

void draw_message(const App *app, Rect rect)
{
    static const Style styles[] = {
        [TONE_PLAIN] = STYLE_PLAIN,       [TONE_TOO_LOW] = STYLE_TOO_LOW,
        [TONE_TOO_HIGH] = STYLE_TOO_HIGH, [TONE_GOOD] = STYLE_GOOD,
        [TONE_BAD] = STYLE_BAD,
    };
    const Text warning = worded_warning(app);
    const int32_t warning_rows = wrap_count_lines(slice_of_text(&warning), rect.width);
    Rect below = rect_take_bottom(&rect, smaller(warning_rows, rect.height * 2 / 3));
    pen_paragraph(&below, STYLE_BAD, slice_of_text(&warning));

    const Text text = fitted_message(app, rect.height, rect.width);
    Slice rest = slice_of_text(&text);
    for (int32_t line = 0; rest.length > 0; line++)
        pen_paragraph(&rect, line < 2 ? styles[app->message.tone] : STYLE_PLAIN,
                      slice_take_field(&rest, '\n'));
}
