/* The two tabs of the scores: this session's best wins, and the figures of all time. */
#include "views.h"

#include "hilo/words/about_tallies.h"
#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"
#include "widgets/pager.h"
#include "widgets/widgets.h"

enum { INDENT = 2, HIGH_SCORE_WIDTH = 28, LONGEST_HISTOGRAM_BAR = 40 };

static void draw_tab(Pen *pen, const char *name, bool is_up)
{
    Pen tab = pen_take(pen, (int32_t)strlen(name) + 3);
    if (!is_up)
        target_add_action(pen_rect(&tab), ACTION_SWITCH);
    pen_write(&tab, is_up ? STYLE_TITLE : STYLE_PLAIN, phrase(is_up ? "[%s]" : " %s ", name).s);
}

static Pager open_tabs(const App *app, Rect frame)
{
    const bool all_time = app->view.screen == SCREEN_ALL_TIME;
    Pager pager = pager_open(app, frame, "Scores");
    Pen pen = pen_at(rect_take_top(&pager.rect, 2), 0);
    draw_tab(&pen, "This session", !all_time);
    draw_tab(&pen, "All time", all_time);
    return pager;
}

static void draw_tally_title(Pager *pager, const Tally *tally)
{
    Text title = {0};
    say_tally_title(&title, tally);
    pager_gap(pager);
    pager_paragraph(pager, 0, STYLE_STRONG, title.s);
}

static void draw_high_score(Pager *pager, const Tally *tally, int32_t place, bool is_newest)
{
    const HighScore *win = &tally->high_scores[place - 1];
    const Style style = is_newest ? STYLE_GOOD : STYLE_PLAIN;
    Pen pen = pager_row(pager);
    pen_write(&pen, style,
              phrase("%s %d %6d %8d %8s", is_newest ? "►" : " ", place, win->score, win->length,
                     rules_have_balance(&tally->rules) ? phrase_balance(win->balance).s : "")
                  .s);
    Text marks = {0};
    if (win->hints > 0)
        text_add(&marks, "%s%s", phrase_count(win->hints, "hint", "hints").s,
                 win->practice ? ", " : "");
    if (win->practice)
        text_add(&marks, "practice");
    if ((int32_t)marks.length + HIGH_SCORE_WIDTH + 1 <= pager->rect.width)
        pager_continue(pager, pen, HIGH_SCORE_WIDTH + 1, style, marks.s);
    else
        pager_paragraph(pager, 7, style, marks.s);
}

Viewport view_scores(const App *app, Rect frame)
{
    Pager pager = open_tabs(app, frame);
    for (size_t i = 0; i < app->session.tallies.count; i++) {
        const Tally *tally = app->session.tallies.all[i];
        if (tally->high_score_count == 0)
            continue;
        draw_tally_title(&pager, tally);
        pager_paragraph(&pager, INDENT, STYLE_FAINT,
                        phrase("#  Score  %s  %s", names_under(&tally->rules)->length,
                               rules_have_balance(&tally->rules) ? "Balance" : "")
                            .s);
        for (int32_t place = 1; place <= tally->high_score_count; place++)
            draw_high_score(&pager, tally, place, i == 0 && place == tally->newest_place);
    }
    if (pager.rows == 0)
        pager_paragraph(&pager, 0, STYLE_PLAIN, NOTICE_NO_WINS_YET);
    return pager_close(&pager);
}

static void draw_histogram(Pager *pager, const Tally *tally)
{
    const Span bars = histogram_bars(tally);
    const int32_t longest = smaller(LONGEST_HISTOGRAM_BAR, pager->rect.width - 33);
    int64_t most = 1;
    for (int32_t bar = bars.first; bar <= bars.last; bar++)
        most = tally->wins_in[bar] > most ? tally->wins_in[bar] : most;

    for (int32_t bar = bars.first; bar <= bars.last; bar++) {
        const int64_t wins = tally->wins_in[bar];
        Pen pen = pager_row(pager);
        pen_write(&pen, STYLE_PLAIN, phrase("  %-19s", phrase_histogram_bar(tally, bar).s).s);
        pen_repeat(&pen, STYLE_POSSIBLE, "▄", (int32_t)((wins * longest + most - 1) / most));
        if (wins > 0)
            pen_write(&pen, STYLE_PLAIN, phrase(" %s", phrase_count(wins, "round", "rounds").s).s);
    }
}

Viewport view_all_time(const App *app, Rect frame)
{
    Pager pager = open_tabs(app, frame);
    Text text = {0};
    pager_paragraph(&pager, 0, STYLE_STRONG, app_past(app)->warning.s);
    if (app->setup.keeps_history)
        say_daily_run(&text, &app_past(app)->tallies, app->session.now.date);
    pager_paragraph(&pager, 0, STYLE_STRONG, text.s);

    for (size_t i = 0; app->setup.keeps_history && i < app_past(app)->tallies.count; i++) {
        const Tally *tally = app_past(app)->tallies.all[i];
        draw_tally_title(&pager, tally);
        text_clear(&text);
        say_tally_figures(&text, tally);
        pager_paragraph(&pager, INDENT, STYLE_PLAIN, text.s);
        draw_histogram(&pager, tally);
    }
    if (pager.rows == 0)
        pager_paragraph(&pager, 0, STYLE_PLAIN, no_history_words(app->setup.keeps_history));
    return pager_close(&pager);
}
