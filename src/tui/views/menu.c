/* The menu: a list of what there is to play, and a card for the row that is chosen. */
#include "views.h"

#include <inttypes.h>

#include "hilo/words/about_tallies.h"

enum { LOGO_ROWS = LETTER_ROWS + 2, LIST_WIDTH = 30, FEWEST_LIST_ROWS = 4, MOST_LIST_ROWS = 24 };
enum { STACKED_CARD_ROWS = 13, ROWS_WITHOUT_A_CARD = 4 };

static void draw_logo(Rect rect)
{
    static const char *const lines[LETTER_ROWS] = {"I am thinking of a number.",
                                                   "You hear too low, or too high.",
                                                   "How few guesses do you need?"};
    const int32_t words = (int32_t)strlen(lines[1]);
    const bool has_words = rect.width >= lettering_width("HILO") + words + 6;
    rect_take_top(&rect, 1);
    rect_take_left(&rect, has_words ? 2 : (rect.width - lettering_width("HILO")) / 2);
    draw_lettering(&rect, STYLE_TOO_LOW, "HI");
    draw_lettering(&rect, STYLE_TOO_HIGH, "LO");
    rect_take_left(&rect, 3);
    for (int32_t row = 0; has_words && row < LETTER_ROWS; row++)
        pen_paragraph(&rect, STYLE_PLAIN, slice_of(lines[row]));
}

static void draw_row(Pen pen, const App *app, int32_t index)
{
    const LevelList *levels = app->setup.levels;
    const MenuRow row = menu_row(levels, index, app->session.now.date);
    const MenuRecord record = app_menu_record(app, index);
    const bool is_chosen = index == app->session.menu_index;
    const bool is_next = record.is_next && record.standing.track != TRACK_WEEK;
    const bool beckons =
        record.is_next || (record.standing.track == TRACK_WEEK && !app_past(app)->daily);
    const char *note = is_next                     ? "up next"
                       : record.state.s[0]         ? record.state.s
                       : menu_level(levels, index) ? row.range.s
                                                   : "";
    target_add_choice(pen_rect(&pen), index);
    if (is_chosen) {
        pen_fill(pen_rect(&pen), STYLE_CHOSEN, " ");
        pen_park_cursor(&pen);
    }
    pen_write(
        &pen, is_chosen ? STYLE_CHOSEN : STYLE_TITLE,
        phrase("%s %*s ", is_chosen ? "►" : " ", digits_for((Span){1, levels->count}), row.key.s)
            .s);
    if (record.was_won)
        pen_write_right(&(Pen){pen.y, pen.x, pen.end - 1}, is_chosen ? STYLE_CHOSEN : STYLE_PERFECT,
                        "✓");
    pen.end -= 3;
    if (width_of(slice_of(row.name)) + width_of(slice_of(note)) < pen_space(&pen))
        pen_write_right(&pen,
                        is_chosen ? STYLE_CHOSEN
                        : beckons ? STYLE_PERFECT
                                  : STYLE_FAINT,
                        note);
    pen_write(&pen, is_chosen ? STYLE_CHOSEN : STYLE_PLAIN, row.name);
}

static int32_t count_lines(const LevelList *levels)
{
    return menu_line_of(levels, menu_row_count(levels) - 1) + 1;
}

static void draw_list(const App *app, Rect list)
{
    const LevelList *levels = app->setup.levels;
    for (int32_t place = 0; place < menu_row_count(levels); place++) {
        const int32_t line = menu_line_of(levels, place) - app->view.scroll;
        if (menu_heading_at(levels, place))
            draw_heading(pen_at(list, line - 1), menu_heading_at(levels, place));
        if (span_holds((Span){0, list.height - 1}, line))
            draw_row(pen_at(list, line), app, menu_row_at(levels, place));
    }
}

static void draw_record(Rect rect, const Standing *standing)
{
    const Phrase won =
        phrase("Won %" PRId64 " of %" PRId64 " rounds.", standing->won, standing->played);
    Rect progress = rect_take_top(&rect, standing->track == TRACK_SCORES ? 5 : 4);
    draw_progress(&progress, standing, NULL);
    if (standing->track != TRACK_WEEK)
        pen_paragraph(&rect, STYLE_FAINT,
                      slice_of(standing->played > 0 ? won.s : "No round counted yet."));
}

/* A small window has only the words. */
static void draw_card(const App *app, Rect rect, Arrangement arrangement)
{
    const LevelList *levels = app->setup.levels;
    const int32_t index = app->session.menu_index;
    const MenuRow row = menu_row(levels, index, app->session.now.date);
    const MenuRecord record = app_menu_record(app, index);
    const Standing *standing = &record.standing;
    const char *about = row.about[0] != '\0' ? row.about : row.twist.s;
    const bool has_about = arrangement != UNBOXED || record.remark.s[0] == '\0';
    Text words = {0};
    text_add(&words, "%s\n%s%s%s", app_menu_headline(app, index, standing).s,
             has_about ? about : "", has_about && record.remark.s[0] ? " " : "", record.remark.s);
    if (arrangement == UNBOXED) {
        Pen rule = pen_next_row(&rect);
        draw_progress_in_a_line(&rule, standing, NULL);
        pen_take(&rule, standing->track != TRACK_SCORES);
        pen_repeat(&rule, STYLE_FAINT, "─", pen_space(&rule));
        pen_headed_paragraph(&rect, STYLE_STRONG, slice_of(words.s));
        return;
    }
    Rect inside = draw_box(rect, row.name);
    rect_take_top(&inside, inside.height >= 13);
    pen_headed_paragraph(&inside, STYLE_STRONG, slice_of(words.s));
    rect_take_top(&inside, 1);
    if (menu_level(levels, index) || standing->track == TRACK_WEEK)
        draw_record(inside, standing);
}

Viewport view_menu(const App *app)
{
    const Arrangement arrangement = window_arrangement();
    const int32_t lines = count_lines(app->setup.levels);
    const int32_t card_rows = arrangement == STACKED   ? STACKED_CARD_ROWS
                              : arrangement == UNBOXED ? ROWS_WITHOUT_A_CARD
                                                       : 0;
    Window window =
        window_open(app, LOGO_ROWS - 1 + smaller(lines, MOST_LIST_ROWS) + card_rows, NULL);
    Rect body = window.body;
    Remarks news = remarks_of_message(app);
    news.text = app_news(app);
    news.style = STYLE_STRONG;
    const int32_t news_rows =
        smaller(remarks_rows(&news, body.width), body.height - FEWEST_LIST_ROWS);
    draw_remarks(&news, rect_take_bottom(&body, news_rows));

    /* The news takes the place of the card's words, or else of the logo. */
    const Rect under =
        rect_take_bottom(&body, arrangement == UNBOXED && news_rows > 0
                                    ? 0
                                    : smaller(card_rows, body.height - FEWEST_LIST_ROWS));
    const bool has_logo = body.height >= LOGO_ROWS + smaller(lines, 16);
    Rect top = rect_take_top(&body, has_logo ? LOGO_ROWS : 1);
    Pen title = pen_at(top, 0);
    if (has_logo)
        draw_logo(top);
    if (!has_logo || app->setup.name)
        title = draw_title(&top, app->setup.name ? app->setup.name : "");

    const Rect list = rect_take_left(&body, arrangement == SIDE_BY_SIDE ? LIST_WIDTH : body.width);
    rect_take_left(&body, 2);
    draw_list(app, list);
    Pen marks = window.above_the_keys;
    marks.end = list.x + list.width;
    draw_scroll_marks(arrangement == SIDE_BY_SIDE && has_logo && news_rows == 0 ? &marks : &title,
                      app->view.scroll, lines - app->view.scroll - list.height);
    if (arrangement == SIDE_BY_SIDE || under.height > 0)
        draw_card(app, arrangement == SIDE_BY_SIDE ? rect_take_top(&body, lines) : under,
                  arrangement);
    draw_notice(app, window.above_the_keys);
    return (Viewport){.rows = lines, .rows_in_view = list.height};
}
