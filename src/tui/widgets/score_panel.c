/* An open round's figures, and the scores to beat: in a box, or else the main ones on one line. */
#include "widgets.h"

#include <inttypes.h>

#include "hilo/base/text.h"
#include "hilo/words/phrases.h"

enum { MOST_FIGURES = 4, TALLEST_BOX = 15, BORDER_ROWS = 2 };

typedef struct {
    const char *label, *brief_label;
    Phrase value, brief_value; /* the brief ones serve where the others are too long */
} Figure;

/* The most wanted come first, since the last are dropped where there is no space. */
typedef struct {
    int32_t count;
    Figure figures[MOST_FIGURES];
} Figures;

static void add(Figures *list, const char *label, Phrase value, Phrase brief_value)
{
    list->figures[list->count++] = (Figure){label, label, value, brief_value};
}

static void add_number(Figures *list, const char *label, const char *brief_label, int32_t number)
{
    const Phrase value = phrase("%d", number);
    list->figures[list->count++] = (Figure){label, brief_label, value, value};
}

static void add_prospects(Figures *list, const Play *play)
{
    const Advice *advice = review_advice(&play->review);
    const bool certain = advice_win_is_certain(advice);
    const int32_t left = position_size(advice->position);
    const int32_t wins = advice_wins(advice);
    if (play_is_hopeless(play))
        return;
    if (rules_have_odds(&play->round.rules) && (!certain || !review_began_certain(&play->review)))
        add(list, "Chance", phrase("%d in %d", wins, left), phrase_percent(wins, left));
    else if (!certain)
        add(list, "You need", phrase("luck"), phrase("luck"));
    add_number(list, "A win scores", "Worth", play_score(play));
}

/* `best` is left out if it is 0. */
static Figures list_figures(const Play *play, int32_t best)
{
    const Round *round = &play->round;
    const char *tries = names_under(&round->rules)->tries_label;
    Figures list = {0};
    if (round_has_a_limit(round))
        add_number(&list, tries, tries, round_tries_left(round));
    if (play->game.kind == GAME_REVERSE) {
        add_number(&list, "Guesses", "Guesses", round->count);
        return list;
    }
    if (best > 0)
        add_number(&list, "Best", "Best", best);
    add_prospects(&list, play);
    return list;
}

static void draw_row(Rect row, const char *label, Phrase value, Phrase brief_value)
{
    Pen pen = pen_at(row, 0);
    pen_write(&pen, STYLE_PLAIN, label);
    pen_take(&pen, 1);
    if (!pen_write_right(&pen, STYLE_STRONG, value.s))
        pen_write_right(&pen, STYLE_STRONG, brief_value.s);
}

static void draw_in_rows(const Figures *list, Rect *rect)
{
    for (const Figure *figure = list->figures; figure < list->figures + list->count; figure++)
        draw_row(rect_take_top(rect, 1), figure->label, figure->value, figure->brief_value);
}

static void draw_on_one_line(const Figures *list, Pen pen)
{
    for (const Figure *figure = list->figures; figure < list->figures + list->count; figure++) {
        const int32_t space = pen_space(&pen) - width_of(slice_of(figure->brief_value.s)) - 1;
        const char *label =
            width_of(slice_of(figure->label)) <= space ? figure->label : figure->brief_label;
        if (width_of(slice_of(label)) > space)
            continue;
        pen_write(&pen, STYLE_PLAIN, label);
        pen_take(&pen, 1);
        pen_write(&pen, STYLE_STRONG, figure->brief_value.s);
        pen_take(&pen, 2);
    }
}

static void draw_score(Rect row, const char *label, int32_t score)
{
    const Phrase value = score > 0 ? phrase("%d", score) : phrase("none");
    draw_row(row, label, value, value);
}

/* A heading, the best win, the rounds won and the best ever. */
enum { FEWEST_ROWS_TO_BEAT = 4 };

static void draw_scores_to_beat(const ScoresToBeat *scores, bool has_history, Rect rect)
{
    rect_take_top(&rect, rect.height > FEWEST_ROWS_TO_BEAT);
    if (has_history) {
        draw_score(rect_take_bottom(&rect, 1), "Best ever", scores->best_ever);
        rect_take_bottom(&rect, rect.height >= FEWEST_ROWS_TO_BEAT);
    }
    Pen heading = pen_at(rect_take_top(&rect, 1), 0);
    pen_write(&heading, STYLE_TITLE, "This session");
    if (scores->count + scores->won == 0)
        draw_row(rect_take_top(&rect, 1), "No win yet", phrase("%s", ""), phrase("%s", ""));
    for (int32_t i = 0; i < scores->count && rect.height > 1; i++)
        draw_score(rect_take_top(&rect, 1), place_words(i + 1), scores->best[i]);
    if (scores->played > 0)
        draw_row(rect, "Won", phrase("%" PRId64 " of %" PRId64, scores->won, scores->played),
                 phrase("%" PRId64, scores->won));
}

void draw_score_panel(const App *app, Rect rect, bool boxed)
{
    const Play *play = app->session.play;
    const ScoresToBeat scores = app_scores_to_beat(app);
    Figures list = list_figures(play, 0);
    const bool is_scored = play->game.kind != GAME_REVERSE;
    const bool has_space = boxed && rect.height >= BORDER_ROWS + list.count + FEWEST_ROWS_TO_BEAT;
    if (!has_space)
        list = list_figures(play, larger(scores.best[0], scores.best_ever));
    if (!boxed) {
        draw_on_one_line(&list, pen_at(rect, 0));
        return;
    }
    Rect inside =
        draw_box(rect_take_top(&rect, is_scored ? TALLEST_BOX : BORDER_ROWS + list.count), "Score");
    draw_in_rows(&list, &inside);
    if (is_scored && has_space)
        draw_scores_to_beat(&scores, app->setup.keeps_history, inside);
}
