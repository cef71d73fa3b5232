/* The menu: a table of what there is to play, and a word on the row that is selected. */
#include "views.h"

#include "hilo/app/menu.h"
#include "hilo/tui/width.h"
#include "widgets.h"

enum { LOGO_ROWS = 3, ABOUT_ROWS = 3, FEWEST_LIST_ROWS = 3, ROOMY_HEIGHT = 22 };
enum { MARKER_WIDTH = 4, NARROWEST_NAME = 12 };

typedef struct {
    int32_t name, range, tries, gap;
} Columns;

static void draw_logo(Rect rect)
{
    static const char *const rows[LOGO_ROWS][3] = {
        {"█  █ █ ", "█   ▄▀▀▄", "I am thinking of a number."},
        {"█▀▀█ █ ", "█   █  █", "You hear too low, or too high."},
        {"█  █ █ ", "█▄▄ ▀▄▄▀", "How few guesses do you need?"},
    };
    for (int32_t row = 0; row < LOGO_ROWS; row++) {
        Pen pen = pen_at(rect, row);
        pen_take(&pen, MARKER_WIDTH);
        if (pen_has_unicode() && rect.width >= 56) {
            pen_write(&pen, STYLE_TOO_LOW, rows[row][0]);
            pen_write(&pen, STYLE_TOO_HIGH, rows[row][1]);
            pen_take(&pen, 4);
        }
        pen_write(&pen, STYLE_PLAIN, rows[row][2]);
    }
}

static Columns measure_columns(const App *app, int32_t width)
{
    Columns columns = {.gap = width >= 60 ? 2 : 1};
    for (int32_t i = 0; i < menu_row_count(app->setup.levels); i++) {
        const MenuRow row = menu_row(app->setup.levels, i, app->now.date);
        columns.name = larger(columns.name, width_of(slice_of(row.name)));
        columns.range = larger(columns.range, width_of(slice_of(row.range.s)));
        columns.tries = larger(columns.tries, width_of(slice_of(row.tries.s)));
    }
    const int32_t room = width - MARKER_WIDTH - columns.range - columns.tries - 2 * columns.gap;
    columns.name = smaller(columns.name, larger(room, NARROWEST_NAME));
    return columns;
}

/* What has no room in the row is added to `left_out`. */
static void draw_row(Pen pen, const MenuRow *row, const Columns *columns, Style style,
                     Text *left_out)
{
    Pen cell = pen_take(&pen, columns->name);
    if (!pen_write(&cell, style, row->name))
        text_add(left_out, "%s. ", row->name);
    pen_take(&pen, columns->gap);
    cell = pen_take(&pen, columns->range + columns->gap);
    if (!pen_write(&cell, style, row->range.s))
        text_add(left_out, "%s. ", row->range.s);
    cell = pen_take(&pen, columns->tries);
    if (!pen_write_right(&cell, style, row->tries.s))
        text_add(left_out, "%s. ", row->tries.s);
    pen_take(&pen, columns->gap + 1);
    if (width_of(slice_of(row->twist.s)) <= pen_room(&pen))
        pen_write(&pen, style, row->twist.s);
    else if (row->twist.s[0] != '\0')
        text_add(left_out, "%c%s. ", row->twist.s[0] - 'a' + 'A', row->twist.s + 1);
}

static void draw_list(const App *app, Rect list, Pen *title, Text *about)
{
    const LevelList *levels = app->setup.levels;
    const int32_t count = menu_row_count(levels);
    const int32_t first = clamped(app->menu_index - list.height / 2, 0, count - list.height);
    const Columns columns = measure_columns(app, list.width);
    draw_scroll_marks(title, first, count - first - list.height);

    for (int32_t index = first; index < smaller(count, first + list.height); index++) {
        const MenuRow row = menu_row(levels, index, app->now.date);
        const bool selected = index == app->menu_index;
        Pen pen = pen_at(list, index - first);
        Pen marker = pen_take(&pen, MARKER_WIDTH / 2);
        Pen digit = pen_take(&pen, MARKER_WIDTH / 2);
        if (index < smaller(levels->count, 9))
            pen_write(&digit, STYLE_FAINT, phrase("%d", index + 1).s);

        Text unused;
        text_clear(&unused);
        draw_row(pen, &row, &columns, selected ? STYLE_TITLE : STYLE_PLAIN,
                 selected ? about : &unused);
        if (selected) {
            pen_write(&marker, STYLE_TITLE, "►");
            pen_place_cursor(&marker);
            text_add(about, "%s", row.about);
        }
    }
}

Viewport view_menu(const App *app, Rect frame)
{
    Pen title = draw_title(&frame, "");
    if (frame.height + 1 >= ROOMY_HEIGHT) {
        rect_take_top(&frame, 1);
        draw_logo(rect_take_top(&frame, LOGO_ROWS + 1));
    }
    const int32_t news_rows =
        smaller(message_rows(app, frame.width), frame.height - FEWEST_LIST_ROWS);
    const int32_t spare_rows = frame.height - menu_row_count(app->setup.levels) - 1;
    Rect below = rect_take_bottom(&frame, larger(spare_rows, larger(news_rows, ABOUT_ROWS)));
    rect_take_bottom(&frame, 1);

    Text about = {0};
    draw_list(app, frame, &title, &about);
    if (news_rows > 0)
        draw_message(app, below);
    else
        pen_paragraph(&below, STYLE_PLAIN, slice_of(about.s));
    return (Viewport){.rows_in_view = frame.height};
}
