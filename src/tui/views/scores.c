/* The two tabs of the scores: this session's best wins, and the figures of all time. */
#include "views.h"

#include <inttypes.h>

#include "hilo/words/about_tallies.h"
#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"

enum {
    NARROWEST_TABLE = 37,
    BESIDE_A_WIN = sizeof "| 1  1200   |" - 1,
    LONGEST_HISTOGRAM_BAR = 40,
    FEWEST_FOR_A_FULL_BAR = 8
};

static void draw_tab(Pen *pen, const char *name, bool is_up)
{
    Pen tab = pen_take(pen, (int32_t)strlen(name) + 5);
    if (!is_up)
        target_add_action(pen_rect(&tab), ACTION_SWITCH);
    pen_write(&tab, is_up ? STYLE_CHOSEN : STYLE_PLAIN, phrase(is_up ? "► %s " : "[%s]", name).s);
}

static void write_tabs(const App *app, Page *page)
{
    Pen pen = pen_next_row(&page->rect);
    page->title = phrase("Scores");
    draw_tab(&pen, "This session", app->view.screen == SCREEN_SCORES);
    draw_tab(&pen, "All time", app->view.screen == SCREEN_ALL_TIME);
    page_gap(page);
}

static void draw_high_score(Pen pen, const Tally *tally, int32_t place, bool is_newest)
{
    const HighScore *win = &tally->high_scores[place - 1];
    if (is_newest)
        pen_fill(pen_rect(&pen), STYLE_WON, " ");
    pen_write(&pen, is_newest ? STYLE_WON : STYLE_FAINT, phrase("%d", place).s);
    if (place > tally->high_score_count) {
        pen_write(&pen, STYLE_FAINT, "     -");
        return;
    }
    pen_write(&pen, is_newest ? STYLE_WON : STYLE_STRONG, phrase("%6d  ", win->score).s);

    pen_write(&pen, is_newest ? STYLE_WON : STYLE_PLAIN, phrase_high_score(&tally->rules, win).s);
    if (is_newest)
        pen_write_right(&pen, STYLE_WON, pen_fitting(&pen, " latest ", "◄"));
}

static void write_table(Page *page, const Tally *tally, bool is_newest)
{
    Text title = {0};
    if (level_is_custom(tally->level))
        say_tally_title(&title, tally);
    else
        text_add(&title, "%s", tally->level);
    Page box = page_open_box(page);
    for (int32_t place = 1; place <= (page->is_roomy ? HIGH_SCORES : tally->high_score_count);
         place++)
        draw_high_score(pen_next_row(&box.rect), tally, place,
                        is_newest && place == tally->newest_place);
    if (tally->played > 0)
        page_write(&box, STYLE_FAINT,
                   phrase("won %" PRId64 " of %" PRId64, tally->won, tally->played).s);
    page_close_box(page, &box, title.s);
}

static int32_t width_of_tables(const Tallies *tallies)
{
    int32_t widest = NARROWEST_TABLE;
    for (size_t i = 0; i < tallies->count; i++) {
        const Tally *tally = tallies->all[i];
        for (int32_t place = 0; place < tally->high_score_count; place++)
            widest = larger(
                widest,
                BESIDE_A_WIN + (int32_t)strlen(
                                   phrase_high_score(&tally->rules, &tally->high_scores[place]).s));
    }
    return widest;
}

/* Two abreast, where they fit. */
void write_scores(const App *app, Page *page)
{
    const Tallies *tallies = &app->session.tallies;
    const size_t across =
        tallies->count > 1 && page->rect.width >= 2 * width_of_tables(tallies) + 2 ? 2 : 1;
    bool has_a_win = false;
    write_tabs(app, page);
    for (size_t first = 0; first < tallies->count; first += across) {
        Rect row = page->rect;
        for (size_t i = first; i < first + across && i < tallies->count; i++) {
            Page table = {.rect =
                              rect_take_left(&row, (page->rect.width + 2) / (int32_t)across - 2),
                          .is_roomy = page->is_roomy};
            rect_take_left(&row, 2);
            write_table(&table, tallies->all[i], i == 0);
            rect_take_top(&page->rect, table.rect.y - page->rect.y);
            has_a_win |= tallies->all[i]->high_score_count > 0;
        }
    }
    if (tallies->count == 0)
        write_table(page, &(Tally){.level = "High scores"}, false);
    page_gap(page);
    if (!has_a_win)
        page_write(page, STYLE_STRONG, NOTICE_NO_WINS_YET);
    page_write(page, STYLE_FAINT,
               "The fewer guesses a win takes, the more it scores.\nOn a board of Toll, more "
               "numbers score more. A hint costs 100 points.");
}

static void write_histogram(Page *page, const Tally *tally)
{
    const Span bars = histogram_bars(tally);
    const int32_t longest = smaller(LONGEST_HISTOGRAM_BAR, page->rect.width - 29);
    int64_t most = FEWEST_FOR_A_FULL_BAR;
    for (int32_t bar = bars.first; bar <= bars.last; bar++)
        most = tally->wins_in[bar] > most ? tally->wins_in[bar] : most;

    for (int32_t bar = bars.first; bar <= bars.last; bar++) {
        const int64_t wins = tally->wins_in[bar];
        Pen pen = pen_next_row(&page->rect);
        pen_write(&pen, STYLE_PLAIN, phrase("%-19s", phrase_histogram_bar(tally, bar).s).s);
        pen_repeat(&pen, STYLE_POSSIBLE, "▄", (int32_t)((wins * longest + most - 1) / most));
        if (wins > 0)
            pen_write(&pen, STYLE_PLAIN, phrase(" %s", phrase_count(wins, "round", "rounds").s).s);
    }
}

void write_all_time(const App *app, Page *page)
{
    const Past *past = app_past(app);
    const size_t count = app->setup.keeps_history ? past->tallies.count : 0;
    Text text = {0};
    write_tabs(app, page);
    page_write(page, STYLE_ALARM, past->warning.s);
    if (count == 0) {
        Page box = page_open_box(page);
        page_write(&box, STYLE_PLAIN, no_history_words(app->setup.keeps_history));
        page_close_box(page, &box, "All time");
    }
    bool needs_the_run = true;
    for (size_t i = 0; i < count; i++) {
        Page box = page_open_box(page);
        text_clear(&text);
        if (past->tallies.all[i]->is_daily && needs_the_run) {
            say_daily_run(&text, &past->tallies, app->session.now.date);
            text_start_line(&text);
            needs_the_run = false;
        }
        say_tally_figures(&text, past->tallies.all[i]);
        page_write(&box, STYLE_PLAIN, text.s);
        write_histogram(&box, past->tallies.all[i]);
        text_clear(&text);
        say_tally_title(&text, past->tallies.all[i]);
        page_close_box(page, &box, text.s);
    }
}
