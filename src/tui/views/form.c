/* The Custom form, with what perfect play could expect of the rules as they stand. */
#include "views.h"

#include "hilo/words/about_review.h"
#include "widgets/widgets.h"

enum { LABEL_WIDTH = 10, VALUE_WIDTH = 18, ABOUT_WIDTH = 40 };

static void draw_field(Pen pen, const Form *form, Rule rule)
{
    const FormField *field = form_field(rule);
    const bool has_focus = form->focus == rule;
    const Style style = has_focus ? STYLE_TITLE : STYLE_PLAIN;
    target_add_choice(pen_rect(&pen), (int32_t)rule);
    pen_write(&pen, style, has_focus ? "► " : "  ");
    Pen cell = pen_take(&pen, LABEL_WIDTH);
    pen_write(&cell, style, field->label);

    cell = pen_take(&pen, VALUE_WIDTH);
    if (field->choices[0]) {
        target_add(pen_rect(&cell), ACTION_TOGGLE, (int32_t)rule);
        pen_write(&cell, STYLE_FAINT, "◄ ");
    }
    if (has_focus)
        pen_park_cursor(&cell);
    draw_entry(&cell, STYLE_STRONG, &form->values[rule], has_focus && !field->choices[0]);
    if (field->choices[0])
        pen_write(&cell, STYLE_FAINT, " ►");
    if (pen_space(&pen) >= ABOUT_WIDTH)
        pen_write(&pen, STYLE_PLAIN, field->about);
}

Viewport view_form(const App *app, Rect frame)
{
    const bool is_tall = frame.height > 14;
    draw_title(&frame, CUSTOM_NAME);
    rect_take_top(&frame, is_tall);
    for (int32_t rule = 0; rule < FORM_FIELDS; rule++)
        draw_field(pen_at(rect_take_top(&frame, 1), 0), &app->session.form, (Rule)rule);
    rect_take_top(&frame, 1);
    if (frame.width < 2 + LABEL_WIDTH + VALUE_WIDTH + ABOUT_WIDTH)
        pen_paragraph(&frame, STYLE_PLAIN, slice_of(form_field(app->session.form.focus)->about));

    Rules rules;
    Text text = {0};
    if (app->message.text.length > 0) {
        draw_message(app, frame);
    } else if (form_rules(&app->session.form, &rules, &(Rule){RULE_MIN}, &text)) {
        say_outlook(&text, &rules, rules_par(&rules));
        pen_paragraph(&frame, STYLE_STRONG, slice_of(text.s));
    } else {
        pen_paragraph(&frame, STYLE_PLAIN, slice_of(phrase("Not yet: %s.", text.s).s));
    }
    return (Viewport){0};
}
