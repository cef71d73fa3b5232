/* The Custom form, with what perfect play could expect of the rules as they stand. */
#include "views.h"

#include "hilo/words/about_review.h"

enum { LABEL_WIDTH = 10, VALUE_WIDTH = 16, ABOUT_WIDTH = 40 };

static void draw_field(Pen pen, const Form *form, Rule rule)
{
    const FormField *field = form_field(rule);
    const bool has_focus = form->focus == rule;
    const bool is_switched = field->choices[0] != NULL;
    target_add_choice(pen_rect(&pen), (int32_t)rule);
    Pen cell = pen_take(&pen, LABEL_WIDTH);
    pen_write(&cell, has_focus ? STYLE_CHOSEN : STYLE_PLAIN,
              phrase("%s %-7s", has_focus ? "►" : " ", field->label).s);

    cell = pen_take(&pen, VALUE_WIDTH);
    if (is_switched)
        target_add(pen_rect(&cell), ACTION_TOGGLE, (int32_t)rule);
    pen_write(&cell, is_switched ? STYLE_TITLE : STYLE_FAINT, is_switched ? "◄ " : "[ ");
    if (!is_switched)
        pen_write_right(&cell, STYLE_FAINT, "]");
    if (has_focus)
        pen_park_cursor(&cell);
    draw_entry(&cell, STYLE_STRONG, &form->values[rule], has_focus && !is_switched);
    if (is_switched)
        pen_write(&cell, STYLE_TITLE, " ►");
    pen_take(&pen, 2);
    if (pen_space(&pen) >= ABOUT_WIDTH)
        pen_write(&pen, has_focus ? STYLE_PLAIN : STYLE_FAINT, field->about);
}

void write_form(const App *app, Page *page)
{
    const Form *form = &app->session.form;
    page->title = phrase(CUSTOM_NAME);
    Page box = page_open_box(page);
    for (int32_t rule = 0; rule < FORM_FIELDS; rule++) {
        page_gap(&box);
        draw_field(pen_next_row(&box.rect), form, (Rule)rule);
    }
    page_gap(&box);
    page_close_box(page, &box, "Your rules");

    Rules rules;
    Text text = {0};
    if (app->message.text.length > 0) {
        page_write(page, STYLE_ALARM, app->message.text.s);
        return;
    }
    if (box.rect.width < LABEL_WIDTH + VALUE_WIDTH + 2 + ABOUT_WIDTH && page->is_roomy)
        page_write(page, STYLE_FAINT, form_field(form->focus)->about);
    box = page_open_box(page);
    if (form_rules(form, &rules, &(Rule){RULE_MIN}, &text)) {
        say_outlook(&text, &rules, rules_par(&rules));
        page_write(&box, STYLE_PLAIN, text.s);
    } else {
        page_write(&box, STYLE_BAD, phrase("Not yet: %s.", text.s).s);
    }
    page_close_box(page, &box, "Your chances");
}
