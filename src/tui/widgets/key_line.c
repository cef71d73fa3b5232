/* The last line: the keys that work now, straight from the keymap. */
#include "widgets.h"

#include "hilo/app/keymap.h"
#include "hilo/base/text.h"

enum { NARROW = 56 };

typedef struct {
    Listing least;
    int32_t gap;
} Fitting;

static bool is_listed(const Binding *row, Fitting fitting)
{
    return row->listing == ONLY_IF_NARROW ? fitting.least == ALWAYS_LISTED
                                          : row->listing >= fitting.least;
}

static int32_t key_line_width(const App *app, Fitting fitting)
{
    int32_t width = -fitting.gap;
    for (const Binding *row = NULL; (row = keymap_next_binding(app, app->view.screen, row));) {
        if (is_listed(row, fitting))
            width +=
                width_of(slice_of(row->label)) + 1 + width_of(slice_of(row->meaning)) + fitting.gap;
    }
    return width;
}

void draw_key_line(const App *app, Rect row)
{
    static const Fitting fittings[] = {
        {IF_THERE_IS_ROOM, 3}, {IF_THERE_IS_ROOM, 2}, {ALWAYS_LISTED, 2}, {ALWAYS_LISTED, 1}};
    /* A window this narrow may be a phone's, which has no Esc. */
    int32_t choice = row.width < NARROW ? 2 : 0;
    while (choice + 1 < COUNT_OF(fittings) && key_line_width(app, fittings[choice]) > row.width)
        choice++;

    Pen pen = pen_at(row, 0);
    for (const Binding *key = NULL; (key = keymap_next_binding(app, app->view.screen, key));) {
        if (!is_listed(key, fittings[choice]))
            continue;
        pen_write(&pen, STYLE_STRONG, key->label);
        pen_take(&pen, 1);
        pen_write(&pen, STYLE_PLAIN, key->meaning);
        pen_take(&pen, fittings[choice].gap);
    }
}
