/* The last line: the keys that work now, straight from the keymap. Each is also a button. */
#include "widgets.h"

#include "hilo/app/keymap.h"

enum { NARROW = 56, MOST_BUTTONS = 12, PADDING = 2 };

typedef struct {
    const Binding *row;
    Phrase words;
    bool fits;
} Button;

/* A window this narrow may be a phone's, which has no Enter, Tab or Esc to press. */
static Phrase words_of(const App *app, const Binding *row, int32_t line_width)
{
    if (!row->label || (line_width < NARROW && width_of(slice_of(row->label)) > 1))
        return keymap_meaning(app, row);
    return phrase("%s %s", row->label, keymap_meaning(app, row).s);
}

/* Marks those that fit, the most needed first. Returns how many columns each has to spare. */
static int32_t fit(Button *buttons, int32_t count, int32_t line_width)
{
    int32_t space = line_width + 1;
    int32_t fitted = 0;
    for (Listing listing = ALWAYS_LISTED; listing > ONLY_IN_HELP; listing--) {
        for (Button *button = buttons; button < buttons + count; button++) {
            if (button->row->listing != listing)
                continue;
            const bool is_an_arrow = (uint8_t)button->words.s[0] >= PAST_ASCII;
            if (is_an_arrow && width_of(slice_of(button->words.s)) >= space)
                button->words = phrase("%s", button->row->label);
            const int32_t width = width_of(slice_of(button->words.s)) + 1;
            if (width <= space) {
                button->fits = true;
                space -= width;
                fitted++;
            }
        }
    }
    return space / larger(fitted, 1);
}

void draw_key_line(const App *app, Rect line)
{
    Button buttons[MOST_BUTTONS];
    int32_t count = 0;
    for (const Binding *row = NULL; (row = keymap_next_binding(app, app->view.screen, row));) {
        if (row->listing != ONLY_IN_HELP && count < MOST_BUTTONS)
            buttons[count++] = (Button){row, words_of(app, row, line.width), false};
    }
    const char *padding = fit(buttons, count, line.width) >= PADDING ? " " : "";
    Pen pen = pen_at(line, 0);
    for (const Button *button = buttons; button < buttons + count; button++) {
        if (!button->fits)
            continue;
        const int32_t start = pen.x;
        pen_write(&pen, STYLE_INVERSE, phrase("%s%s%s", padding, button->words.s, padding).s);
        /* A finger is wider than a row, and may land under the last. */
        target_add_action((Rect){line.y, start, 2, pen.x - start}, button->row->action);
        pen_take(&pen, 1);
    }
}
