/* The menu: a table of what there is to play, and a word on the row that is selected. */
#include "views.h"

#include <ctype.h>

#include "hilo/base/text.h"
#include "widgets/widgets.h"

enum { LOGO_ROWS = 3, WIDE = 60, FEWEST_LIST_ROWS = 3, HEIGHT_FOR_THE_LOGO = 22 };
enum {
    MARKER_WIDTH = 4,
    NARROWEST_NAME = 12,
    WIDEST_RANGE = 12,
    RECORD_WIDTH = sizeof "best 1900 ",
    NOTE_WIDTH = 33
};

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

static Columns measure_columns(const LevelList *levels, int32_t width)
{
    const MenuWidths widths = menu_widths(levels);
    Columns columns = {larger(widths.name, NARROWEST_NAME), smaller(widths.range, WIDEST_RANGE),
                       widths.tries, width >= WIDE ? 2 : 1};
    const int32_t space =
        width - MARKER_WIDTH - columns.range - columns.tries - 3 * columns.gap - NOTE_WIDTH;
    columns.name = smaller(columns.name, larger(space, NARROWEST_NAME));
    return columns;
}

/* A note that has no space in its row is added to `left_out`, as a sentence. */
static void draw_note(Pen *pen, const char *note, Text *left_out)
{
    const int32_t width = width_of(slice_of(note));
    if (width > 0 && width <= pen_space(pen)) {
        Pen cell = pen_take(pen, larger(width + 2, RECORD_WIDTH));
        pen_write(&cell, STYLE_PLAIN, note);
    } else if (width > 0) {
        text_add(left_out, "%c%s. ", toupper((unsigned char)note[0]), note + 1);
    }
}

static void draw_cells(Pen pen, const MenuRow *row, const MenuRecord *record,
                       const Columns *columns, Style name_style, Text *left_out)
{
    Pen cell = pen_take(&pen, columns->name);
    if (!pen_write(&cell, name_style, row->name))
        text_add(left_out, "%s. ", row->name);
    pen_take(&pen, columns->gap);
    /* The daily's day and size are wider than most ranges, and have no tries after them. */
    cell = pen_take(&pen, larger(columns->range + columns->gap + columns->tries,
                                 row->tries.s[0] ? 0 : width_of(slice_of(row->range.s))));
    if (!pen_write_right(&cell, STYLE_PLAIN, row->tries.s))
        text_add(left_out, "%s. ", row->tries.s);
    cell.end -= row->tries.s[0] != '\0';
    if (!pen_write(&cell, STYLE_PLAIN, row->range.s))
        text_add(left_out, "%s. ", row->range.s);
    pen_take(&pen, columns->gap);
    if (record->was_won || record->is_next) {
        pen_write(&pen, STYLE_GOOD, record->was_won ? "✓" : "◄");
        pen_take(&pen, 1);
    }
    draw_note(&pen, record->is_next ? "up next" : "", left_out);
    draw_note(&pen, record->figures.s, left_out);
    draw_note(&pen, row->twist.s, left_out);
}

static int32_t count_lines(const LevelList *levels)
{
    return menu_line_of(levels, menu_row_count(levels) - 1) + 1;
}

static void draw_list(const App *app, Rect list, Pen *title, Text *about)
{
    const LevelList *levels = app->setup.levels;
    const int32_t first = app->view.scroll;
    const int32_t key_width = digits_for((Span){1, levels->count});
    const Columns columns = measure_columns(levels, list.width - key_width + 1);
    draw_scroll_marks(title, first, count_lines(levels) - first - list.height);

    Text unwanted = {0};
    for (int32_t index = 0; index < menu_row_count(levels); index++) {
        Pen pen = pen_at(list, menu_line_of(levels, index) - first);
        if (pen_space(&pen) == 0)
            continue;
        const bool selected = index == app->session.menu_index;
        const Style style = selected ? STYLE_TITLE : STYLE_PLAIN;
        target_add_choice(pen_rect(&pen), index);
        if (selected)
            pen_park_cursor(&pen);
        pen_write(&pen, style, selected ? "►" : " ");
        const MenuRow row = app_menu_row(app, index);
        pen_write(&pen, style, phrase(" %*s ", key_width, row.key.s).s);
        const MenuRecord record = app_menu_record(app, index);
        draw_cells(pen, &row, &record, &columns, style, selected ? about : &unwanted);
        if (selected)
            text_add(about, "%s %s", row.about, record.remark.s);
    }
}

Viewport view_menu(const App *app, Rect frame)
{
    Pen title = draw_title(&frame, app->setup.name ? app->setup.name : "");
    if (frame.height + 1 >= HEIGHT_FOR_THE_LOGO) {
        rect_take_top(&frame, frame.height > HEIGHT_FOR_THE_LOGO);
        draw_logo(rect_take_top(&frame, LOGO_ROWS + 1));
    }
    const int32_t news_rows = smaller(message_rows(app, frame.width) + share_rows(app, frame.width),
                                      frame.height - FEWEST_LIST_ROWS);
    const int32_t about_rows = frame.width < WIDE ? 3 : 2;
    const int32_t spare_rows = frame.height - count_lines(app->setup.levels) - 1;
    Rect below = rect_take_bottom(&frame, larger(spare_rows, larger(news_rows, about_rows)));
    rect_take_bottom(&frame, 1);

    Text about = {0};
    draw_list(app, frame, &title, &about);
    if (news_rows > 0) {
        Rect news = rect_take_top(&below, news_rows);
        draw_share(app, rect_take_bottom(&news, share_rows(app, frame.width)));
        draw_message(app, news);
    } else {
        pen_paragraph(&below, STYLE_PLAIN, slice_of(about.s));
    }
    return (Viewport){.rows = count_lines(app->setup.levels), .rows_in_view = frame.height};
}
