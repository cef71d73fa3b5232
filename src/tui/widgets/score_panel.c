/* An open round's figures: in a box where there is space, and else the main ones on one line. */
#include "widgets.h"

#include "hilo/base/text.h"
#include "hilo/words/phrases.h"

enum { MOST_FIGURES = 4 };

typedef struct {
    const char *label;
    Phrase value;
    Phrase brief; /* for the single line, or for a value that is too long */
} Figure;

/* The most wanted come first, since the last are dropped where there is no space. */
typedef struct {
    int32_t count;
    Figure figures[MOST_FIGURES];
} Figures;

static void add(Figures *list, const char *label, Phrase value, Phrase brief)
{
    list->figures[list->count++] = (Figure){label, value, brief};
}

static void add_number(Figures *list, const char *label, int32_t number)
{
    const Phrase value = phrase("%d", number);
    add(list, label, value, value);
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
    add_number(list, "A win scores", play_score(play));
}

static void list_figures(Figures *list, const Play *play)
{
    const Round *round = &play->round;
    list->count = 0;
    if (round_has_a_limit(round))
        add_number(list, names_under(&round->rules)->tries_label, round_tries_left(round));
    if (play->game.kind == GAME_REVERSE)
        add_number(list, "Guesses", round->count);
    else
        add_prospects(list, play);
}

static void draw_in_rows(const Figures *list, Rect rect)
{
    for (int32_t i = 0; i < list->count; i++) {
        Pen pen = pen_at(rect, i);
        pen_write(&pen, STYLE_PLAIN, list->figures[i].label);
        pen_take(&pen, 1);
        if (!pen_write_right(&pen, STYLE_STRONG, list->figures[i].value.s))
            pen_write_right(&pen, STYLE_STRONG, list->figures[i].brief.s);
    }
}

static void draw_on_one_line(const Figures *list, Pen pen)
{
    for (int32_t i = 0; i < list->count; i++) {
        const Figure *figure = &list->figures[i];
        if (width_of(slice_of(figure->label)) + width_of(slice_of(figure->brief.s)) >=
            pen_space(&pen))
            continue;
        pen_write(&pen, STYLE_PLAIN, figure->label);
        pen_take(&pen, 1);
        pen_write(&pen, STYLE_STRONG, figure->brief.s);
        pen_take(&pen, 2);
    }
}

void draw_score_panel(const App *app, Rect rect, bool boxed)
{
    Figures list;
    list_figures(&list, app->session.play);
    if (boxed)
        draw_in_rows(&list, draw_box(rect, "Score"));
    else
        draw_on_one_line(&list, pen_at(rect, 0));
}
