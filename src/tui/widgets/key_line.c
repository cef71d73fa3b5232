/* The last line: the keys that work now, straight from the keymap. Each is also a button. */
#include "widgets.h"

#include "hilo/app/keymap.h"

enum { NARROW = 58, MOST_BUTTONS = 12 };

/* A narrow window may be a phone's, which has no Enter, Tab or Esc to press. */
typedef enum { ALL_KEYS, KEYS_OF_ONE_CHARACTER, NO_KEYS } Naming;

typedef struct {
    const Binding *row;
    const char *key;
    Phrase label; /* either may be empty */
    bool is_main, fits;
} Button;

typedef struct {
    Button all[MOST_BUTTONS];
    int32_t count;
    Naming naming;
    int32_t gap;
} Buttons;

static bool has_ends(const Buttons *buttons, const Button *button)
{
    return button->is_main || buttons->naming != ALL_KEYS || !button->row->label;
}

static int32_t width_of_button(const Buttons *buttons, const Button *button)
{
    const int32_t key = width_of(slice_of(button->key));
    const int32_t label = width_of(slice_of(button->label.s));
    return key + label + (key > 0 && label > 0) + 2 * has_ends(buttons, button);
}

static const char *key_of(const Binding *row)
{
    return row->label ? row->label : "";
}

static void list(Buttons *buttons, const App *app, Naming naming)
{
    bool has_main = false;
    buttons->count = 0;
    buttons->naming = naming;
    for (const Binding *row = NULL; (row = keymap_next_binding(app, app->view.screen, row));) {
        if (row->listing == ONLY_IN_HELP || buttons->count == MOST_BUTTONS)
            continue;
        const char *key = key_of(row);
        const bool is_named =
            naming == ALL_KEYS || (naming != NO_KEYS && width_of(slice_of(key)) == 1);
        buttons->all[buttons->count++] =
            (Button){row, is_named ? key : "",
                     keymap_meaning(app, row, naming == ALL_KEYS ? IN_FULL : IN_BRIEF),
                     .is_main = row->listing == MAIN && !has_main};
        has_main |= row->listing == MAIN;
    }
}

/* Marks those that fit, the most needed first. False if one that is wanted does not. */
static bool fit(Buttons *buttons, int32_t line_width)
{
    buttons->gap = buttons->naming == ALL_KEYS ? 2 : 1;
    int32_t space = line_width + buttons->gap;
    int32_t fitted = 0;
    bool lacks_none = true;
    for (Listing listing = MAIN; listing > ONLY_IN_HELP; listing--) {
        for (Button *button = buttons->all; button < buttons->all + buttons->count; button++) {
            if (button->row->listing != listing)
                continue;
            const Action action = button->row->action;
            const bool is_cramped = width_of_button(buttons, button) + buttons->gap > space;
            if (action == ACTION_HELP
                    ? is_cramped
                    : buttons->naming == NO_KEYS && (action == ACTION_UP || action == ACTION_DOWN))
                *button = (Button){button->row, .key = key_of(button->row)};
            const int32_t width = width_of_button(buttons, button) + buttons->gap;
            button->fits = width <= space;
            lacks_none &= button->fits || listing == IF_IT_FITS;
            space -= button->fits ? width : 0;
            fitted += button->fits;
        }
    }
    buttons->gap += space >= fitted;
    return lacks_none;
}

static void draw_button(Pen *pen, const Buttons *buttons, const Button *button)
{
    const bool is_filled = button->is_main;
    if (has_ends(buttons, button))
        pen_write(pen, is_filled ? STYLE_CHOSEN : STYLE_TITLE, is_filled ? " " : "[");
    pen_write(pen, is_filled ? STYLE_CHOSEN : STYLE_TITLE, button->key);
    pen_write(pen, is_filled ? STYLE_CHOSEN : STYLE_PLAIN,
              phrase("%s%s", button->key[0] && button->label.s[0] ? " " : "", button->label.s).s);
    if (has_ends(buttons, button))
        pen_write(pen, is_filled ? STYLE_CHOSEN : STYLE_TITLE, is_filled ? " " : "]");
}

void draw_key_line(const App *app, Rect line, int32_t margin)
{
    Buttons buttons;
    list(&buttons, app, line.width < NARROW ? KEYS_OF_ONE_CHARACTER : ALL_KEYS);
    if (!fit(&buttons, line.width) && line.width < NARROW) {
        list(&buttons, app, NO_KEYS);
        fit(&buttons, line.width);
    }
    Pen pen = pen_at(line, 0);
    for (const Button *button = buttons.all; button < buttons.all + buttons.count; button++) {
        if (!button->fits)
            continue;
        const int32_t start = pen.x;
        draw_button(&pen, &buttons, button);
        /* A finger is wider than a row. */
        target_add_action((Rect){line.y - margin, start, 2 + margin, pen.x - start},
                          button->row->action);
        pen_take(&pen, buttons.gap);
    }
}
