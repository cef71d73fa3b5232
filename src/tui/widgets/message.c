/* Shows what was last said, and under it any warning. */
#include "widgets.h"

/* Enough for the cause, if not for the path after it. */
enum { FEWEST_WARNING_ROWS = 2 };

Remarks remarks_of_message(const App *app)
{
    const Message *message = &app->message;
    Remarks remarks = {.style = message->tone == TONE_REFUSAL ? STYLE_ALARM : STYLE_PLAIN};
    if (message->tone == TONE_TOO_LOW || message->tone == TONE_TOO_HIGH) {
        const AnswerLook look =
            look_of_answer(message->tone == TONE_TOO_LOW ? ANSWER_LOW : ANSWER_HIGH);
        remarks.style = look.loud;
        text_add(&remarks.text, "%s ", look.glyph);
    }
    text_add(&remarks.text, "%s", message->text.s);
    if (message->warning.length > 0)
        text_add(&remarks.warning, "Warning: %s", message->warning.s);
    return remarks;
}

/* The text makes way for it with blanks, so that the two wrap as one. */
void remarks_add_badge(Remarks *remarks, const char *badge, Style style)
{
    const Text text = remarks->text;
    text_clear(&remarks->text);
    text_add(&remarks->text, "%*s%s", (int)strlen(badge) + 3, "", text.s);
    remarks->badge = badge;
    remarks->style_of_badge = style;
}

int32_t remarks_rows(const Remarks *remarks, int32_t width)
{
    return wrap_count_lines(slice_of(remarks->text.s), width) +
           wrap_count_lines(slice_of(remarks->warning.s), width);
}

void draw_remarks(const Remarks *remarks, Rect rect)
{
    const int32_t warning_rows = wrap_count_lines(slice_of(remarks->warning.s), rect.width);
    const int32_t rows_to_spare = rect.height - remarks_rows(remarks, rect.width) + warning_rows;
    Rect below =
        rect_take_bottom(&rect, smaller(warning_rows, larger(rows_to_spare, FEWEST_WARNING_ROWS)));
    pen_paragraph(&below, STYLE_STRONG, slice_of(remarks->warning.s));

    Pen first_row = pen_at(rect, 0);
    pen_headed_paragraph(&rect, remarks->style, slice_of(remarks->text.s));
    if (remarks->badge)
        pen_write(&first_row, remarks->style_of_badge, phrase(" %s ", remarks->badge).s);
}

void draw_notice(const App *app, Pen row)
{
    if (app->reply.notice.s[0] == '\0')
        return;
    pen_fill(pen_rect(&row), STYLE_PLAIN, " ");
    pen_write(&row, STYLE_DEARER, app->reply.notice.s);
}
